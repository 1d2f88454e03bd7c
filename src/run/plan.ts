// Which scenarios run, and which of their trials are still to be made.
import { metadataPlaceholders } from '../agent/template.js';
import type { Context } from '../base/context.js';
import { InputError, type Problem, refuseErrors } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { hashOf, readPath } from '../base/json.js';
import { isSecretName, withoutLabels } from '../base/secrets.js';
import { nearest } from '../base/text.js';
import { startsAgent } from '../config/agent.js';
import type { Config } from '../config/load.js';
import { recordedRuns, recordedSchema, type SuiteSettings } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import type { TrialRequest } from '../gate/verdict.js';
import type { Result, ScenarioResult, SuiteResult } from '../result/schema.js';
import { isPlanned, plannedRuns, recordsOf, sidesOf, type TrialSlot } from '../result/trials.js';
import { expectationsOf } from '../score/evaluators.js';
import { defaultMatch } from '../score/plan.js';
import { checkSuite } from '../validate/suite.js';

export interface PreparedSuite {
  name: string;
  /** The job's other suites. */
  siblings: string[];
  settings: SuiteSettings;
  dataset: SuiteResult['dataset'];
  /** With no trials, and no hash of their scoring yet. */
  scenarios: ScenarioResult[];
  warnings: Problem[];
}

/** Loads and checks every suite before any is run, so that a broken dataset cannot shrink the denominator. */
export async function prepareSuites({ suites }: Config, ctx: Context): Promise<PreparedSuite[]> {
  if (suites.length === 0) {
    throw new InputError({ message: 'No dataset was given.', remedy: 'Name one, or set `dataset` in `thrice.yml`.' });
  }
  const checked = await Promise.all(
    suites.map(async (settings) => ({ settings, ...(await checkSuite(settings, ctx)) })),
  );
  for (const { settings, scenarios } of checked) {
    ctx.secrets.keep([settings.name, repositoryPath(settings.dataset, ctx.root)]);
    ctx.secrets.keep(scenarios.map(({ id }) => id));
  }
  ctx.secrets.announce();
  refuseErrors(checked.flatMap(({ problems }) => problems));

  return checked.map(({ settings, scenarios, problems }) => {
    const sentMetadata = metadataPlaceholders(settings);
    const records = scenarios.map((scenario) => recordOf(scenario, sentMetadata));
    const lines = records.map(({ scenario: { id, must_pass, status, quarantine }, hashes }) =>
      [id, hashes.input, hashes.expectation, must_pass, status, quarantine?.until].join(' '),
    );
    return {
      name: settings.name,
      siblings: suites.map(({ name }) => name).filter((name) => name !== settings.name),
      settings,
      dataset: { path: repositoryPath(settings.dataset, ctx.root), hash: hashOf(lines.sort().join('\n')) },
      scenarios: records,
      warnings: problems,
    };
  });
}

export function recordOf(scenario: Scenario, sentMetadata: string[]): ScenarioResult {
  const { history, actor, turns, setup, metadata } = scenario;
  const sent: unknown[] = [history, actor, turns.map((turn) => turn.input)];
  // These count only where a row uses them, so that other rows keep the hashes that stored baselines have.
  if (setup !== undefined) sent.push({ setup });
  if (turns.some(({ attachments }) => attachments?.length)) {
    sent.push({ attachments: turns.map(({ attachments = [] }) => attachments.map(({ hash }) => hash)) });
  }
  const values = sentMetadata.flatMap((name) => readPath({ metadata }, name) ?? []);
  if (values.length > 0) sent.push({ metadata: values });
  const input = hashOf(sent);
  const expectation = hashOf(expectationsOf(scenario));
  return { scenario, hashes: { input, expectation, scoring: '' }, trials: [] };
}

type Shard = NonNullable<Result['shard']>;

/** Reads a shard that is written as `2/4`. */
export function parseShard(text: string): Shard {
  const [, index = 0, total = 0] = (/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= total) return { index, total };
  throw new InputError({ message: `\`${text}\` is not a shard.`, remedy: 'Write `2/4` for the second of four.' });
}

/** It goes by the id alone, so that adding a scenario moves no other. */
function isInShard(id: string, { index, total }: Shard): boolean {
  return Number.parseInt(hashOf(id).slice(0, 8), 16) % total === index - 1;
}

/** The suites cut down to `only` and to the shard. A suite with none of the named scenarios is left out. */
export function selectScenarios(suites: PreparedSuite[], { only, shard }: Result): PreparedSuite[] {
  if (!only && !shard) return suites;
  if (only) refuseUnknownIds(only, suites);
  const wanted = only && new Set(only);
  const keep = (suite: PreparedSuite, test: (id: string) => boolean) => ({
    ...suite,
    scenarios: suite.scenarios.filter(({ scenario }) => test(scenario.id)),
  });
  return suites
    .map((suite) => keep(suite, (id) => wanted?.has(id) ?? true))
    .filter(({ scenarios }) => scenarios.length > 0)
    .map((suite) => keep(suite, (id) => !shard || isInShard(id, shard)));
}

function refuseUnknownIds(ids: string[], suites: PreparedSuite[]): void {
  const known = new Set(suites.flatMap(({ scenarios }) => scenarios.map(({ scenario }) => scenario.id)));
  const unknown = (ids.length === 0 ? [''] : ids).filter((id) => !known.has(id));
  if (unknown.length === 0) return;
  throw new InputError(
    unknown.slice(0, 20).map((id) => {
      const similar = nearest(id, known).map((near) => `\`${near}\``);
      return { message: `No scenario has the id \`${id}\`.`, remedy: `The nearest are ${similar.join(', ')}.` };
    }),
  );
}

/** A suite's result before its first trial. */
export function planSuite(
  { name, dataset, settings, scenarios }: PreparedSuite,
  job: Result,
  ctx: Context,
): SuiteResult {
  // Endpoints are compared between runs, so a secret in one is a bare `***` whatever it was called.
  const publicUrl = (url?: string) => url && withoutLabels(ctx.secrets.redact(url.replace(/^(\w+:\/\/)[^/]*@/, '$1')));
  const headers = Object.entries(settings.headers).filter(([header]) => !isSecretName(header));
  const link = typeof settings.traces === 'object' ? publicUrl(settings.traces.link) : undefined;
  const toRecord = {
    ...settings,
    ...recordedRuns(settings),
    endpoint: publicUrl(settings.endpoint),
    traces: link && { link },
    request_hash: hashOf([settings.request, headers.map(([header, value]) => [header.toLowerCase(), value]).sort()]),
  };
  const recorded = recordedSchema.parse(toRecord, { jitless: true });
  const measured = { name, dataset, settings: recorded, scenarios };
  return {
    ...measured,
    started_agent: startsAgent(settings),
    default_match: defaultMatch(settings),
    faults: [],
    history: [],
    baseline:
      settings.baseline_endpoint && job.purpose === 'gate'
        ? {
            ...measured,
            state: 'used',
            origin: { kind: 'live', result_id: job.id, created_at: job.created_at },
            settings: { ...recorded, endpoint: publicUrl(settings.baseline_endpoint) },
          }
        : { state: 'none', why: whyNotCompared(job) },
  };
}

function whyNotCompared({ purpose, shard }: Result): string {
  if (shard) return 'A shard is compared once all shards are merged.';
  return purpose === 'baseline' ? 'This run records the baseline.' : 'No baseline was given.';
}

/** The planned trials that the suite lacks, run after run, with the two sides of a scenario next to each other. */
export function missingTrials(suite: SuiteResult): TrialSlot[] {
  const slots: TrialSlot[] = [];
  const sides = sidesOf(suite);
  for (let run = 1; run <= suite.settings.runs; run++) {
    for (const [index, record] of suite.scenarios.entries()) {
      if (record.scenario.status !== 'approved' || run > plannedRuns(record, suite)) continue;
      for (const side of sides) {
        const made = recordsOf(suite, side)[index]?.trials.some((trial) => isPlanned(trial) && trial.run === run);
        if (!made) slots.push({ side, index, reason: 'planned', run });
      }
    }
  }
  return slots;
}

/** One wave of the gate's requests. They take turns, so that no scenario's trials all fall in one bad moment. */
export function extraTrials(suite: SuiteResult, requests: TrialRequest[]): TrialSlot[] {
  const turns: TrialSlot[][] = [];
  for (const { side, index, reason, count } of requests) {
    const made = recordsOf(suite, side)[index]?.trials.filter((trial) => trial.reason === reason) ?? [];
    const last = Math.max(0, ...made.map(({ run }) => run));
    for (let turn = 0; turn < count; turn++) {
      turns[turn] ??= [];
      turns[turn]?.push({ side, index, reason, run: last + turn + 1 });
    }
  }
  return turns.flat();
}
