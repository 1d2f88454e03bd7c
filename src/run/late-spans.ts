// Spans that came after their turn had been read, or that name no turn. The trials that they change are scored again, or
// left unmeasured.
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { ToolCall } from '../agent/agent.js';
import type { Context } from '../base/context.js';
import { hashOf } from '../base/json.js';
import { count } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import { named } from '../gate/tally.js';
import type { Fault, ScenarioResult, SuiteResult, Trial } from '../result/schema.js';
import { mapRecords, recordsOf, sidesOf, summariseTranscript } from '../result/trials.js';
import { isTrajectory, PREDICATE_PREFIX, readsToolCalls } from '../score/evaluators.js';
import type { LateTrace } from '../traces/receiver.js';
import { spendOf } from './conversation.js';
import type { ProgressTracker } from './execute.js';
import { faultsOf } from './faults.js';
import { GRADING_CONCURRENCY, Grader, saysTheSame, withEarlierJudgeSpend } from './grader.js';
import type { Services } from './services.js';
import type { Spending } from './spending.js';
import { applyTrace } from './tracing.js';

export const SPANS_AT_EXIT: Fault = {
  kind: 'setup',
  message: 'Spans that came only as the agent was stopped made some trials worse, too late for extra trials.',
  remedy: 'Have the agent flush its spans at the end of each turn.',
};

const CAME_LATE = 'Some spans came after this trial was scored, and';

interface SuiteDeps {
  /** The suite before its first trial, whose scenarios have not been redacted. */
  start: SuiteResult;
  settings: SuiteSettings;
  spending: Spending;
}

/** The suite with all that the receiver has learnt since its trials were scored, or the same suite if that is nothing. */
export async function withLateSpans(
  suite: SuiteResult,
  { receiver, tracedCookies }: Services,
  deps: SuiteDeps,
  tracker: ProgressTracker,
  ctx: Context,
): Promise<SuiteResult> {
  if (!receiver) return suite;
  const affected = sidesOf(suite).flatMap((side) =>
    recordsOf(suite, side).flatMap(({ trials }, index) =>
      trials.flatMap((trial) => {
        const traces = trial.transcript.map(({ trace_id = '' }) => receiver.takeLate(trace_id));
        const strays = trial.transcript.map(({ trace_id = '' }) => receiver.strayCalls(trace_id));
        const isAffected = traces.some(Boolean) || strays.some((calls) => calls.length > 0);
        return trial.error === undefined && isAffected ? { side, index, trial, traces, strays } : [];
      }),
    ),
  );
  if (affected.length === 0) return suite;

  // The suite's own grader is closed by the time that a stopping agent exports its last spans.
  let grader: Promise<Grader> | undefined;
  const lazyGrader = () => (grader ??= Grader.create(deps.settings, ctx, deps.spending));
  const replacements = new Map<Trial, Trial>();
  const replace = async ({ side, index, trial, traces, strays }: (typeof affected)[number]) => {
    const { scenario } = deps.start.scenarios[index] as ScenarioResult;
    const jars = tracedCookies.get(trial.transcript[0]?.session_id ?? '') ?? [];
    for (const cookies of jars) cookies.maskAll();
    const rescored = await rescore(scenario, trial, traces, lazyGrader, deps, ctx)
      .then((known) => unlessInDoubt(scenario, known, strays, lazyGrader, ctx))
      .catch((error) =>
        unmeasured(trial, `${CAME_LATE} the trial could not be scored again. ${faultsOf(error, ctx)[0]?.message}`),
      );
    for (const cookies of jars) cookies.release();
    if (rescored === trial) return;
    replacements.set(trial, rescored);
    tracker.rescored({ suite: suite.name, side, id: scenario.id }, rescored);
  };
  await pMap(affected, replace, { concurrency: GRADING_CONCURRENCY });
  await (await grader?.catch(() => undefined))?.close();
  if (replacements.size === 0) return suite;
  ctx.log(`${suite.name}: late or stray spans changed ${count(replacements.size, 'trial')}`);
  return mapRecords(suite, (record) => ({
    ...record,
    trials: record.trials.map((one) => replacements.get(one) ?? one),
  }));
}

async function rescore(
  scenario: Scenario,
  trial: Trial,
  traces: (LateTrace | undefined)[],
  grader: () => Promise<Grader>,
  { settings, spending }: SuiteDeps,
  { secrets }: Context,
): Promise<Trial> {
  if (!traces.some(Boolean)) return trial;
  const loss = traces.find((late) => late?.loss)?.loss;
  if (loss) return unmeasured(trial, loss);
  const unmasked = trial.masked ? secrets.unmask(trial.transcript) : trial.transcript;
  const transcript = (unmasked ?? trial.transcript).map((exchange) => ({ ...exchange }));
  for (const [turn, exchange] of transcript.entries()) {
    const late = traces[turn];
    if (!late) continue;
    // Documents that the reply itself named stay as they are.
    if (isDeepStrictEqual(exchange.retrieved_context, late.formerContext)) exchange.retrieved_context = undefined;
    await applyTrace(exchange, late.trace, settings);
  }
  if (hashOf(secrets.redactRecord(transcript)) === hashOf(trial.transcript)) return trial;
  if (!unmasked) return unmeasured(trial, `${CAME_LATE} a masked secret keeps the trial from being scored again.`);

  const { calls, ...spend } = spendOf(transcript);
  spending.addCost(Math.max(0, (spend.cost_usd ?? 0) - (trial.cost_usd ?? 0)));
  const summary = { ...summariseTranscript(transcript), ...spend };
  const amended = { ...trial, ...summary, transcript, masked: undefined, passed_former_expectation: undefined };
  const reusable = saysTheSame(unmasked, transcript) ? trial.scores : undefined;
  const fresh = await (await grader()).score(scenario, amended, reusable);
  const scored = reusable ? fresh : withEarlierJudgeSpend(fresh, trial);

  // A predicate may read live state, which later trials have changed, so only the other checks are believed afresh.
  const changed = scored.scores.filter(({ outcome }, at) => outcome !== trial.scores[at]?.outcome);
  const isPredicatesDoing =
    scored.outcome !== trial.outcome && changed.every(({ evaluator }) => evaluator.startsWith(PREDICATE_PREFIX));
  return isPredicatesDoing ? unmeasured(scored, `${CAME_LATE} a predicate now answers differently.`) : scored;
}

/** A stray call is never given to a turn by its time. It leaves a trial unmeasured where it could change the outcome. */
async function unlessInDoubt(
  scenario: Scenario,
  trial: Trial,
  strays: ToolCall[][],
  grader: () => Promise<Grader>,
  { secrets }: Context,
): Promise<Trial> {
  const evaluators = scenario.evaluators?.filter(readsToolCalls) ?? [];
  const names = new Set(strays.flat().map(({ name }) => name));
  if (evaluators.length === 0 || names.size === 0 || trial.outcome === 'unmeasured') return trial;
  if (trial.outcome === 'passed') {
    const transcript = trial.transcript.map((exchange, turn) => ({
      ...exchange,
      tool_calls: [...(exchange.tool_calls ?? []), ...(strays[turn] ?? [])],
    }));
    const supposed = await (await grader()).score(
      { ...scenario, evaluators },
      { ...trial, transcript, masked: undefined },
    );
    if (supposed.outcome === 'passed') return trial;
  } else {
    const failed = trial.scores.filter(({ outcome, trend }) => outcome === 'failed' && !trend);
    const mayBeMissing = scenario.expected_trajectory?.some(({ name }) => names.has(name));
    if (!mayBeMissing || !failed.every(({ evaluator }) => isTrajectory(evaluator))) return trial;
  }
  const error = `While this trial ran, a call of ${named([...names])} came in a trace of its own, and may be this trial's. Pass the turn's context on to the thread or service that runs the tool, or put the session id in the span's \`session.id\`.`;
  return unmeasured(trial, secrets.redact(error));
}

const unmeasured = (trial: Trial, error: string): Trial => ({ ...trial, outcome: 'unmeasured', error });
