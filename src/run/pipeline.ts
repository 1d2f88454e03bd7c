// What happens to one suite: a short list of stages, which depends on what the job is for.

import { groupBy } from '../base/collections.js';
import type { Context } from '../base/context.js';
import type { SuiteSettings } from '../config/settings.js';
import { DefinitionCollector, mergeDefinitions } from '../definition/definition.js';
import type { BaselineLookup, Result, SuiteResult } from '../result/schema.js';
import { mapRecords } from '../result/trials.js';
import { withBaseline } from './baseline.js';
import { ProgressTracker, TrialRunner } from './execute.js';
import { faultsOf } from './faults.js';
import { Grader, redactScenarios } from './grader.js';
import { withLateSpans } from './late-spans.js';
import { slownessOf } from './schedule.js';
import type { Services } from './services.js';
import type { Spending } from './spending.js';
import { align, comparePairwise, reusableScoresFrom, withoutUnalignedBaseline } from './stages/align.js';
import { attachBaseline, checkFitness } from './stages/baseline.js';
import { explain } from './stages/explain.js';
import { findUnsteadyText, liveIfOverLimit, replay } from './stages/replay.js';
import type { Stage, StageTools } from './stages/stage.js';
import { chooseRuns, completeRuns, confirm, confirmIfPossible, execute } from './stages/trials.js';

const PIPELINES = {
  gate: [
    replay,
    chooseRuns,
    execute,
    attachBaseline,
    align,
    completeRuns,
    liveIfOverLimit,
    confirm,
    comparePairwise,
    explain,
  ],
  baseline: [
    replay,
    execute,
    attachBaseline,
    align,
    liveIfOverLimit,
    findUnsteadyText,
    checkFitness,
    confirmIfPossible,
  ],
  shard: [replay, chooseRuns, execute, align],
} satisfies Record<string, Stage[]>;

/** A suite that is ready to run. */
export interface SuitePlan {
  start: SuiteResult;
  settings: SuiteSettings;
  spending: Spending;
  /** It is under way from the start, so that it overlaps the agent's start and the planned trials. */
  lookup?: Promise<BaselineLookup>;
  finalBaseline: StageTools['finalBaseline'];
  replaying: StageTools['replaying'];
  stages?: Stage[];
}

/** Takes one suite through its stages. What stops it is among its faults, and is not thrown. */
export async function runSuite(
  plan: SuitePlan,
  job: Result,
  services: Services,
  tracker: ProgressTracker,
  outer: Context,
): Promise<SuiteResult> {
  const { start, settings, spending, lookup, finalBaseline, replaying } = plan;
  const stages: Stage[] = plan.stages ?? PIPELINES[job.shard ? 'shard' : job.purpose];
  const stop = new AbortController();
  const ctx = { ...outer, signal: AbortSignal.any([outer.signal, services.signal, stop.signal]) };
  const abort = (reason: unknown) => stop.abort(reason);
  const stopped = (suite: SuiteResult, error: unknown): SuiteResult => {
    abort(error);
    return { ...suite, faults: [...suite.faults, ...faultsOf(ctx.signal.reason, outer)] };
  };
  const firstBaseline = Promise.resolve(lookup).catch((error) => void abort(error));

  const grader = await Grader.create(settings, ctx, spending).catch((error) => ({ error }));
  if ('error' in grader) return redactScenarios(stopped(start, grader.error), ctx);
  const withFirstBaseline = firstBaseline.then((found) => withBaseline(start, found, job));
  // Main's history counts each job as new evidence, so main does not copy the judge's earlier verdicts.
  const mayReuseScores = job.purpose === 'gate' && grader.judge !== undefined;
  const reusableScores = mayReuseScores ? reusableScoresFrom(withFirstBaseline, ctx.secrets) : undefined;
  const priorities = withFirstBaseline.then(slownessOf);
  const collector = settings.model_proxy && new DefinitionCollector();
  const shared = { settings, services, grader, spending, priorities, ctx };
  const runner = new TrialRunner({ ...shared, tracker, reusableScores, collector, abort });
  /** The requests so far, joined with what the shards saw. A later stage may read it, so each stage is followed by this. */
  const withDefinition = (suite: SuiteResult): SuiteResult => {
    if (!collector && !start.definition) return suite;
    const definition = mergeDefinitions([start.definition, ctx.secrets.redactAll(collector?.result())]);
    const hasReplies = suite.scenarios.some(({ trials }) => trials.some(({ transcript }) => transcript.length > 0));
    const isUnused = hasReplies && !definition && services.proxy?.seen.calls === false;
    return { ...suite, definition, unused_proxy: start.unused_proxy || isUnused || undefined };
  };
  const tryWith: StageTools['tryWith'] = async (slots) => {
    const silent = new ProgressTracker({}, { ...ctx, log: () => {} });
    // A search comes here hundreds of times, and each runner leaves a listener on its signal.
    const brief = { ...ctx, signal: AbortSignal.any([ctx.signal]) };
    const own = new TrialRunner({ ...shared, ctx: brief, tracker: silent, abort: () => {} });
    let suite = mapRecords(start, (record) => ({ ...record, trials: [] }));
    let error: unknown;
    // A server has one address for all its calls, so the trials that are in flight there have to share their rewrite.
    for (const batch of groupBy(slots, ({ rewrite }) => settings.start && rewrite).values()) {
      if (!error) ({ suite, error } = await own.execute(suite, batch));
    }
    await own.close();
    // This throws a bug on. Any other error only ends these trials, which have no say in the verdict.
    if (error) faultsOf(error, outer);
    return slots.map(({ index, reason, run }) =>
      suite.scenarios[index]?.trials.find((trial) => trial.reason === reason && trial.run === run),
    );
  };
  const makeTrials: StageTools['makeTrials'] = async (before, slots) => {
    const { suite, error } = await runner.execute(before, slots);
    if (error) return stopped(suite, error);
    return Promise.resolve(services.receiver?.drain(ctx.signal))
      .then(() => withLateSpans(suite, services, plan, tracker, ctx))
      .catch((cause) => stopped(suite, cause));
  };
  const trials = { makeTrials, tryWith, converse: runner.converse.bind(runner) };
  const tools: StageTools = { ...shared, ...trials, job, replaying, withFirstBaseline, finalBaseline };

  let suite = mapRecords(start, (record) => grader.stamp(record));
  const remaining = [...stages];
  try {
    while (remaining.length > 0 && suite.faults.length === 0) {
      try {
        suite = withDefinition(await (remaining.shift() as Stage)(suite, tools));
      } catch (error) {
        suite = stopped(suite, error);
      }
    }
  } finally {
    await runner.close();
    await grader.close();
  }

  // A suite that stopped early is still shown beside its baseline, as far as both were scored alike.
  if (lookup && remaining.includes(attachBaseline)) {
    const interrupted = { ...suite, baseline: { state: 'none', why: 'The run was interrupted.' } } as const;
    suite = outer.signal.aborted ? interrupted : withBaseline(suite, await firstBaseline, job);
  }
  if (suite.faults.length > 0) suite = await withoutUnalignedBaseline(suite);
  return redactScenarios(grader.withJudgeRecord({ ...suite, spent: spending.spent }), ctx);
}
