import { isDeepStrictEqual } from 'node:util';
import type { Transcript } from '../agent/agent.js';
import type { Context } from '../base/context.js';
import { credentialsInArguments, credentialsInState } from '../base/credentials.js';
import { asText } from '../base/json.js';
import { LIMITS } from '../base/limits.js';
import type { Secrets } from '../base/secrets.js';
import { clip } from '../base/text.js';
import type { Scenario } from '../dataset/scenario.js';
import { fullView, type Judge } from '../judge/judge.js';
import { totalSpend } from '../model/model.js';
import { isStream } from '../proxy/recording.js';
import type { ScenarioResult, SuiteResult, Trial } from '../result/schema.js';
import { mapRecords } from '../result/trials.js';
import { isJudged } from '../score/evaluators.js';
import type { Failure, Score } from '../score/score.js';
import { createScorer, type Scorer, type ScorerSettings } from '../score/scorer.js';
import type { Spending } from './spending.js';

/** Trials that are graded at once. It is enough to keep the judge's own concurrency limit full. */
export const GRADING_CONCURRENCY = 256;
/** Of a name, path or value in a stored failure, in characters. */
const MAX_FACT_LENGTH = 200;

/** Scores one suite's trials with today's code checks, predicates and judge, and masks the secrets in them. */
export class Grader {
  private constructor(
    private readonly scorer: Scorer,
    readonly judge: Judge | undefined,
    private readonly secrets: Secrets,
  ) {}

  static async create(settings: ScorerSettings, ctx: Context, spending?: Spending): Promise<Grader> {
    const plain =
      settings.judge && (await (await import('../judge/create.js')).createJudge(settings.judge, settings.dir, ctx));
    const judge = plain && spending ? metered(plain, spending) : plain;
    return new Grader(await createScorer(settings, judge), judge, ctx.secrets);
  }

  /** The record with the hash that changes whenever the same transcript could be scored differently. */
  stamp(record: ScenarioResult): ScenarioResult {
    return { ...record, hashes: { ...record.hashes, scoring: this.scorer.hashFor(record.scenario) } };
  }

  /** The trial with today's scores, ready to be stored. A judge's verdicts among `earlier` are reused where they hold. */
  async score(scenario: Scenario, trial: Trial, earlier?: Score[]): Promise<Trial> {
    const releases = credentialsInCalls(trial).map((value) => this.secrets.hold(value));
    try {
      if (trial.error !== undefined) return redacted(trial, this.secrets);
      const transcript = trial.masked ? this.secrets.unmask(trial.transcript) : trial.transcript;
      const fresh = await this.scorer.score(scenario, transcript ?? trial.transcript, earlier);
      const scores = !transcript ? fresh.map((score) => validDespiteMask(score, trial)) : fresh;
      return redacted({ ...trial, scores, outcome: outcomeOf(scores) }, this.secrets);
    } finally {
      for (const release of releases) release();
    }
  }

  /** The record with its stored transcripts scored by the expectations that `today` has. */
  async rescore(record: ScenarioResult, today: ScenarioResult): Promise<ScenarioResult> {
    const edited = record.hashes.expectation !== today.hashes.expectation;
    const trials = await Promise.all(
      record.trials.map((trial) => this.score(today.scenario, edited ? { ...trial, scores: [] } : trial, trial.scores)),
    );
    return { ...record, trials, hashes: { ...record.hashes, scoring: today.hashes.scoring } };
  }

  /** Whether the score is from another model than the one that answers under the judge's name today. */
  isOutdated({ judge }: Score): boolean {
    const [today, other] = this.judge?.answeredBy() ?? [];
    return Boolean(today && !other && judge?.answered_model && judge.answered_model !== today);
  }

  /** Has the judge grade one stored trial, only to learn which model answers today. */
  async identifyJudge({ scenarios }: SuiteResult): Promise<void> {
    for (const { scenario, trials } of scenarios) {
      const judged = trials.find(({ scores }) => scores.some(({ judge }) => judge));
      if (judged) return void (await this.score(scenario, judged));
    }
  }

  /** The suite with the models that judged it, and with a fault where there was more than one. */
  withJudgeRecord(suite: SuiteResult): SuiteResult {
    if (!this.judge || !suite.settings.judge) return suite;
    const models = [...new Set([...this.judge.answeredBy(), ...judgeModelsIn(suite.scenarios)])];
    const calibration = this.judge.calibrationFor(
      suite.scenarios.map(({ scenario }) => scenario),
      models,
    );
    const judge = { model: suite.settings.judge.model, answered_by: models, calibration };
    if (models.length < 2) return { ...suite, judge };
    const message = `The judge changed in the middle of the run: ${models.map((model) => `\`${model}\``).join(' and ')} both answered.`;
    const remedy = 'Name a dated version in `judge.model`, keep the judge away from any router, and run again.';
    return { ...suite, judge, faults: [...suite.faults, { kind: 'judge-changed', message, remedy }] };
  }

  async close(): Promise<void> {
    await Promise.all([this.judge?.close(), this.scorer.close()]);
  }
}

export const judgeModelsIn = (records: ScenarioResult[]): string[] =>
  records.flatMap(({ trials }) =>
    trials.flatMap(({ scores }) => scores.flatMap(({ judge }) => judge?.answered_model ?? [])),
  );

/** Masks the credentials that only this trial's states and tool calls show, while `work` writes what is kept of it. */
export async function withCredentialsMasked<T>(trial: Trial, secrets: Secrets, work: () => Promise<T>): Promise<T> {
  const inStates = trial.transcript.flatMap(({ state }) => (state ? credentialsInState(state) : []));
  const releases = [...inStates, ...credentialsInCalls(trial)].map((value) => secrets.hold(value));
  try {
    return await work();
  } finally {
    for (const release of releases) release();
  }
}

function credentialsInCalls({ transcript, tool_calls }: Trial): string[] {
  if (!tool_calls) return [];
  const sent = transcript.map((turn) => turn.tool_calls?.map(({ args }) => args) ?? []);
  return credentialsInArguments(JSON.stringify(sent));
}

/** One failure fails a trial, whatever else could not be measured. Report-only scores count where there are no others. */
function outcomeOf(scores: Score[]): Trial['outcome'] {
  const gating = scores.filter(({ trend }) => !trend);
  const outcomes = (gating.length > 0 ? gating : scores).map(({ outcome }) => outcome);
  if (outcomes.includes('failed')) return 'failed';
  return outcomes.length > 0 && !outcomes.includes('unmeasured') ? 'passed' : 'unmeasured';
}

/** For a secret that cannot be put back. A judge only ever sees masked text, but code saw the secret when it first ran. */
function validDespiteMask(fresh: Score, { scores }: Trial): Score {
  const { evaluator, trend } = fresh;
  if (isJudged(evaluator)) return fresh;
  const reason = 'A secret is masked in the stored reply, so it cannot be checked against the new expectation.';
  return scores.find((score) => score.evaluator === evaluator) ?? { evaluator, outcome: 'unmeasured', reason, trend };
}

/** Text is redacted first and clipped after, since half a secret would not be recognised. */
function redacted(trial: Trial, secrets: Secrets): Trial {
  const safe = secrets.redactRecord(trial);
  // Most trials pass and hold no secret. A copy of each would cost a large run much of its memory.
  if (safe === trial && !trial.error && !trial.scores.some(({ reason }) => reason)) return trial;
  const shorten = (text?: string) => text && clip(text, LIMITS.reasonLength);
  const scores = safe.scores.map((score) =>
    score.reason ? { ...score, reason: shorten(score.reason), failures: score.failures?.map(clipped) } : score,
  );
  const masked = trial.masked || safe.transcript !== trial.transcript || undefined;
  // A stream may spell the same secret in pieces, which no mask would find.
  const mayLeak =
    safe.recording !== trial.recording ||
    (safe.transcript !== trial.transcript && trial.recording?.calls.some(isStream));
  const unrecorded = mayLeak && { recording: undefined, unrecorded: 'its calls hold a secret' };
  return { ...safe, scores, error: shorten(safe.error), masked, ...unrecorded };
}

function clipped(failure: Failure): Failure {
  const short = { ...failure };
  for (const key of ['tool', 'path', 'expected', 'actual'] as const) {
    const text = asText(failure[key] ?? '');
    if (text.length <= MAX_FACT_LENGTH) continue;
    short[key] = clip(text, MAX_FACT_LENGTH);
    short.clipped = true;
  }
  return short;
}

function metered(judge: Judge, spending: Spending): Judge {
  return {
    ...judge,
    grade: (...args) =>
      spending.metered(
        'judge',
        () => judge.grade(...args),
        (score) => score.judge,
      ),
    prefer: (...args) =>
      spending.metered(
        'judge',
        () => judge.prefer(...args),
        (preference) => preference,
      ),
  };
}

/** Whether all that a trial lacks is a judge's verdict, so that the agent need not be asked again. */
export function awaitsJudge({ scores }: Trial): boolean {
  const open = scores.filter(({ outcome, trend }) => outcome === 'unmeasured' && !trend);
  return scores.length > 0 && open.every(({ evaluator }) => isJudged(evaluator));
}

/** A second attempt, with what the judge cost on the first added to it. */
export function withEarlierJudgeSpend(trial: Trial, first: Trial | undefined): Trial {
  if (!first) return trial;
  const scores = trial.scores.map((score) => {
    const paid = first.scores.find(({ evaluator }) => evaluator === score.evaluator)?.judge;
    if (!paid || !score.judge) return score;
    return {
      ...score,
      judge: { ...score.judge, usage: undefined, cost_usd: undefined, ...totalSpend([paid, score.judge]) },
    };
  });
  return { ...trial, scores };
}

/** Whether a judge would see the same thing in both. */
export function saysTheSame(one: Transcript, other: Transcript): boolean {
  return isDeepStrictEqual(fullView({}, one), fullView({}, other));
}

/** Makes the suite fit to be stored and shown. Its trials were redacted as they finished. */
export function redactScenarios(suite: SuiteResult, { secrets }: Context): SuiteResult {
  return mapRecords(suite, (record) => ({
    ...record,
    scenario: secrets.redactRecord(record.scenario),
    preference: record.preference && secrets.redactRecord(record.preference),
  }));
}
