// Measuring a job's suites: plans them, starts what they share, and takes each through its pipeline.
import pMap from 'p-map';
import { groupBy } from '../base/collections.js';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { hasAgent, NO_AGENT_REMEDY } from '../config/agent.js';
import { wantedTrials } from '../gate/decide.js';
import { newResult, type RunFacts } from '../result/create.js';
import type { Result, SuiteResult } from '../result/schema.js';
import { type FindBaseline, lookUpBaselines, removedSuites } from './baseline.js';
import { ProgressTracker, type RunListener } from './execute.js';
import { SPANS_AT_EXIT, withLateSpans } from './late-spans.js';
import { runSuite, type SuitePlan } from './pipeline.js';
import { missingTrials, type PreparedSuite, planSuite, selectScenarios } from './plan.js';
import { Services, servicesKey } from './services.js';
import { spendingMeters } from './spending.js';
import type { Replaying, Stage } from './stages/stage.js';

export interface RunOptions extends RunFacts, RunListener {
  /** Forwards tool calls to the live tools, and records their responses. */
  record?: boolean;
  /** Without it, every trial is live. */
  replaying?: Replaying;
  /** In place of the pipeline for its `purpose`. */
  stages?: Stage[];
  /** Without it, nothing is compared. */
  findBaseline?: FindBaseline;
  /** Called after the planned trials, when a nearer baseline may have been saved. What it gives is used instead. */
  settleBaselines?(): Promise<FindBaseline>;
  /** Adds what an interrupted run or the shards have already measured and spent. Those trials are not made again. */
  supply?(planned: SuiteResult): SuiteResult;
}

/** Runs every suite and returns what was observed. What stops a suite is among its faults, and is not thrown. */
export async function runSuites(suites: PreparedSuite[], options: RunOptions, ctx: Context): Promise<Result> {
  const job = {
    ...newResult({ ...options, tags: ctx.secrets.redactAll(options.tags) }),
    suite_names: suites.map(({ name }) => name),
  };
  const startedAt = performance.now();
  const plans = planJob(suites, job, options, ctx);
  const tracker = new ProgressTracker(options, ctx);

  const finished = new Map<SuitePlan, SuiteResult>();
  // Suites that share an agent run together. Others take turns, since their agents may want the same port.
  for (const group of groupBy(plans, ({ settings }) => servicesKey(settings)).values()) {
    const services = new Services(
      group.map(({ settings }) => settings),
      options.record ?? false,
      ctx,
    );
    const run = async (plan: SuitePlan) => finished.set(plan, await runSuite(plan, job, services, tracker, ctx));
    // A server's calls to its model may name no trial, so one suite's live calls must not meet another's replays.
    const concurrency = group.some(({ settings }) => settings.start && settings.model_proxy) ? 1 : Infinity;
    await pMap(group, run, { concurrency }).finally(() => services.stop());
    // An agent may export its last spans as it is stopped.
    for (const plan of group) {
      const before = finished.get(plan) as SuiteResult;
      const suite = await withLateSpans(before, services, plan, tracker, ctx);
      const isChanged = suite !== before && job.purpose === 'gate' && !job.shard && suite.faults.length === 0;
      const isInDoubt = isChanged && wantedTrials(suite, job).length > 0;
      finished.set(plan, isInDoubt ? { ...suite, faults: [SPANS_AT_EXIT] } : suite);
    }
  }

  const results = plans.map((plan) => finished.get(plan) as SuiteResult);
  const compared = !ctx.signal.aborted && job.purpose === 'gate';
  const lookups = compared ? await Promise.all(plans.map(({ lookup }) => lookup?.catch(() => undefined))) : [];
  return {
    ...job,
    partial: ctx.signal.aborted || results.some((suite) => missingTrials(suite).length > 0) || undefined,
    duration_ms: Math.round(performance.now() - startedAt),
    removed_suites: removedSuites(job, lookups),
    suites: results,
  };
}

function planJob(suites: PreparedSuite[], job: Result, options: RunOptions, ctx: Context): SuitePlan[] {
  const { findBaseline, settleBaselines, supply = (planned: SuiteResult) => planned } = options;
  if (options.record && !suites.some(({ settings }) => settings.tools)) {
    throw new InputError({
      message: 'There is nothing to record.',
      remedy: 'Name the live tools in `tools.upstreams`.',
    });
  }
  const selected = selectScenarios(suites, job);
  const meterFor = spendingMeters(suites, job.shard && selected);
  const plans = selected.map((prepared) => {
    const start = supply({ ...planSuite(prepared, job, ctx), source_hash: options.source_hash });
    if (!hasAgent(prepared.settings) && start.faults.length === 0 && missingTrials(start).length > 0) {
      throw new InputError({ message: `There is no endpoint for \`${prepared.name}\`.`, remedy: NO_AGENT_REMEDY });
    }
    return { start, settings: prepared.settings, spending: meterFor(prepared, start.spent) };
  });
  const stored = suites.filter(({ settings }) => !settings.baseline_endpoint || job.purpose !== 'gate');
  // A shard is not compared, but it replays the baseline, and under `runs: auto` the history says how many trials it makes.
  const needsBaseline =
    !job.shard ||
    suites.some(({ settings }) => settings.model_proxy?.replay || (job.purpose === 'gate' && settings.runs === 'auto'));
  const lookups = findBaseline && needsBaseline ? lookUpBaselines(stored, findBaseline) : undefined;
  let settled: Promise<typeof lookups> | undefined;
  const finalBaseline = async (name: string) => {
    if (lookups?.size) settled ??= settleBaselines?.().then((find) => lookUpBaselines(stored, find));
    return ((await settled) ?? lookups)?.get(name);
  };
  return plans.map((plan) => ({
    ...plan,
    stages: options.stages,
    replaying: options.replaying ?? { when: 'never', mayLackKey: false },
    lookup: lookups?.get(plan.start.name),
    finalBaseline: () => finalBaseline(plan.start.name),
  }));
}
