// Has the judge's model write a scenario for each unguarded line, and keeps those that do guard it.
import pMap from 'p-map';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { hashOf, type JsonObject } from '../base/json.js';
import { withChanges } from '../curate/edit/keys.js';
import { editDataset, openDataset } from '../curate/edit/open.js';
import { saveEdit } from '../curate/edit/save.js';
import type { Scenario } from '../dataset/scenario.js';
import { attemptsOf } from '../definition/search.js';
import { deleting } from '../definition/undo.js';
import { connectModel } from '../model/connect.js';
import { FENCE_RULE, fence } from '../model/model.js';
import type { SuiteResult } from '../result/schema.js';
import type { PreparedSuite } from '../run/plan.js';
import { type RunOptions, runSuites } from '../run/run.js';
import { spendingMeters, totalSpent } from '../run/spending.js';
import { experimentOn } from '../run/stages/explain.js';
import type { Stage } from '../run/stages/stage.js';
import { planScenarios } from '../score/plan.js';
import { inputKey } from '../validate/suite.js';
import { type Mutation, testableLines } from './mutate.js';

/** A draft has to pass this many trials with its line, and to fail as many without it. */
export const DRAFT_TRIALS = 3;

const SYSTEM = `You write one test for an AI agent. You are given its system prompt, and one line of that prompt. \
Write a message from a user which the agent can only handle rightly by following that line, and one statement about \
the agent's reply that is true if it follows the line and false if it has never seen it. The message must not give \
the line away, and the statement must be clear to a reader who has not seen the prompt. ${FENCE_RULE} \
Reply with one JSON object: {"input": "...", "assertion": "..."}`;

const SCHEMA = {
  type: 'object',
  properties: { input: { type: 'string' }, assertion: { type: 'string' } },
  required: ['input', 'assertion'],
  additionalProperties: false,
};

function read({ input, assertion }: JsonObject): { input: string; assertion: string } | undefined {
  const isText = (value: unknown): value is string => typeof value === 'string' && /[\p{L}\p{N}]/u.test(value);
  return isText(input) && isText(assertion) ? { input, assertion } : undefined;
}

/** Refuses, before anything is paid for, what would keep the drafts from being written. */
export async function checkDrafting(suites: PreparedSuite[], ctx: Context): Promise<void> {
  const [{ settings }, other] = suites as [PreparedSuite, PreparedSuite?];
  if (other) throw new InputError({ message: '`--draft` adds rows to one dataset.', remedy: 'Name the dataset.' });
  if (!settings.judge) {
    throw new InputError({ message: "`--draft` needs the judge's model.", remedy: 'Set `judge` in `thrice.yml`.' });
  }
  await openDataset(settings, ctx);
}

/** Adds the drafts to the dataset, and returns the coverage with their ids beside their lines. */
export async function draftGuards(
  prepared: PreparedSuite,
  mutation: Mutation,
  onProgress: (done: number, total: number) => void,
  ctx: Context,
): Promise<Mutation> {
  const { settings, dataset } = prepared;
  const { coverage } = mutation;
  const { definition, spent } = mutation.suites[0] as SuiteResult;
  const open = coverage.prompts?.flatMap(({ lines }) => lines.filter(({ status }) => status === 'unguarded')) ?? [];
  const lines = [...testableLines(definition).values()].filter(({ text }) => open.some((line) => line.text === text));
  if (!definition || !settings.judge || lines.length === 0) return mutation;

  const spending = spendingMeters([prepared], undefined)(prepared, spent);
  const model = await connectModel(settings.judge, settings.dir, ctx);
  const known = new Set(prepared.scenarios.map(({ scenario }) => inputKey(scenario)));
  let isCutShort = false;
  const write = async (line: (typeof lines)[number]) => {
    const prompt = definition.prompts[line.prompts[0]?.prompt ?? 0]?.lines.map(({ text }) => text);
    const material = { system_prompt: prompt, line: line.text };
    const ask = () => model.ask({ system: SYSTEM, user: fence(material), schema: SCHEMA, read, untrusted: material });
    const { value, error } = await spending
      .metered('judge', ask, (answer) => answer)
      .catch((cause: Error) => {
        isCutShort = true;
        return { value: undefined, error: cause.message };
      });
    if (!value) return void ctx.log(`warning: No scenario was drafted for "${line.text}". ${error}`);
    const { input, assertion } = ctx.secrets.redactAll(value);
    const row = { id: `guard-${hashOf([line.text, input]).slice(0, 8)}`, input, assertions: [assertion] };
    const changes = { ...row, status: 'ai-drafted', 'metadata.guards': line.text };
    const scenario = withChanges({ file: dataset.path, line: 0 }, changes, settings);
    return known.has(inputKey(scenario)) ? undefined : { line, scenario };
  };
  const written = await pMap(lines, write, { concurrency: settings.judge.concurrency }).finally(() => model.close());
  const drafts = written.filter((draft) => draft !== undefined);

  const kept = new Map<string, Scenario>();
  let trials = coverage.trials ?? 0;
  const verify: Stage = async (suite, tools) => {
    for (const [index, { line, scenario }] of drafts.entries()) {
      const experiment = experimentOn(
        [index],
        (applied) => deleting(applied.size > 0 ? [line] : [], definition),
        tools,
      );
      const always = async (outcome: boolean, deleted: number[]): Promise<boolean> => {
        const outcomes = await experiment(attemptsOf(Array(DRAFT_TRIALS).fill(0), new Set(deleted)));
        trials += outcomes.length;
        isCutShort ||= outcomes.length === 0;
        return outcomes.length > 0 && outcomes.every((passed) => passed === outcome);
      };
      const isNew = ![...kept.values()].some((other) => inputKey(other) === inputKey(scenario));
      if (isNew && (await always(true, [])) && (await always(false, [0]))) kept.set(line.text, scenario);
      onProgress(index + 1, drafts.length);
    }
    return suite;
  };
  const hashes = { input: '', expectation: '', scoring: '' };
  // A judge always counts on a must-pass scenario, whatever `judge.gate` says.
  const plan = await planScenarios(
    drafts.map(({ scenario }) => ({ ...scenario, must_pass: true })),
    settings,
  );
  const scenarios = plan.scenarios.map((scenario) => ({ scenario, hashes, trials: [] }));
  const supply = (planned: SuiteResult): SuiteResult => ({ ...planned, spent: spending.spent });
  const options: RunOptions = { purpose: 'gate', tags: {}, stages: [verify], supply };
  const { suites } = await runSuites([{ ...prepared, scenarios }], options, ctx);
  await editDataset(settings, ctx, (current) => saveEdit(current, { added: [...kept.values()] }));

  const prompts = coverage.prompts?.map((prompt) => ({
    lines: prompt.lines.map((line) => ({ ...line, draft: kept.get(line.text)?.id })),
  }));
  const total = totalSpent(suites.flatMap((suite) => suite.spent ?? []));
  return {
    ...mutation,
    coverage: { ...coverage, prompts, trials, drafts_tried: drafts.length, spent: total },
    isCutShort,
  };
}
