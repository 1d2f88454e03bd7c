// What a job is likely to take, worked out from its baseline without calling anything.
import pMap from 'p-map';
import type { Context } from '../base/context.js';
import { sharesState } from '../config/settings.js';
import { newResult } from '../result/create.js';
import { pairingOf } from '../result/pairing.js';
import type { Result, ScenarioResult, Trial } from '../result/schema.js';
import { mapRecords, sidesOf } from '../result/trials.js';
import { type FindBaseline, withBaseline } from './baseline.js';
import { Grader } from './grader.js';
import { missingTrials, type PreparedSuite, planSuite, selectScenarios } from './plan.js';
import type { RunOptions } from './run.js';
import { withAutoRuns } from './schedule.js';
import { spentOn } from './spending.js';

/** For the planned trials. A figure is null where the baseline does not show it. */
export interface Estimate {
  name: string;
  scenarios: number;
  trials: number;
  /** Requests to the agent. */
  calls: number;
  /** With the judge. */
  cost_usd: number | null;
  duration_ms: number | null;
}

/** Where the job has no baseline, `standIn` gives the trials to go by. */
type EstimateOptions = RunOptions & { standIn?: FindBaseline };

export function estimateJob(suites: PreparedSuite[], options: EstimateOptions, ctx: Context): Promise<Estimate[]> {
  const job = newResult(options);
  return pMap(selectScenarios(suites, job), (suite) => estimateSuite(suite, job, options, ctx), { concurrency: 1 });
}

async function estimateSuite(prepared: PreparedSuite, job: Result, options: EstimateOptions, ctx: Context) {
  const grader = await Grader.create(prepared.settings, ctx);
  const planned = mapRecords(planSuite(prepared, job, ctx), (record) => grader.stamp(record));
  await grader.close();
  const compared = withBaseline(planned, await (options.findBaseline ?? options.standIn)?.(prepared), job);
  const isAuto = planned.settings.auto_runs && options.findBaseline && job.purpose === 'gate';
  const suite = isAuto ? withAutoRuns(planned, compared) : planned;
  const slots = missingTrials(suite);
  const { same, edited } = pairingOf(compared);
  const pastTrials = planned.scenarios.map((record) => (same.get(record) ?? edited.get(record))?.trials ?? []);

  /** The amount of each planned trial. A scenario that the baseline does not know counts as the average one. */
  const amounts = (
    amountOf: (trial: Trial) => number | undefined,
    known?: (record: ScenarioResult) => number | undefined,
  ) => {
    const own = pastTrials.map(
      (trials, index) => known?.(planned.scenarios[index] as ScenarioResult) ?? mean(trials.map(amountOf)),
    );
    const usual = mean(own);
    return usual === undefined ? undefined : slots.map(({ index }) => own[index] ?? usual);
  };
  const turns = amounts(
    ({ transcript }) => transcript.length || undefined,
    ({ scenario }) => (scenario.actor ? undefined : scenario.turns.length),
  );
  const costs = amounts((trial) => (trial.error || spentOn(trial).unpriced ? undefined : spentOn(trial).cost_usd));
  const latencies = amounts(({ latency_ms }) => latency_ms);
  const concurrency = sharesState(prepared.settings) ? 1 : prepared.settings.concurrency * sidesOf(suite).length;
  return {
    name: suite.name,
    scenarios: new Set(slots.map(({ index }) => index)).size,
    trials: slots.length,
    calls: turns ? Math.round(sum(turns)) : slots.length,
    cost_usd: costs ? sum(costs) : null,
    duration_ms: latencies ? Math.round(timeToFinish(latencies, concurrency)) : null,
  };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function mean(values: (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? sum(known) / known.length : undefined;
}

/** Trials start slowest first, each in the slot that is free soonest. */
function timeToFinish(latencies: number[], concurrency: number): number {
  const busyUntil = new Array<number>(concurrency).fill(0);
  for (const latency of latencies.toSorted((a, b) => b - a)) {
    const soonest = Math.min(...busyUntil);
    busyUntil[busyUntil.indexOf(soonest)] = soonest + latency;
  }
  return Math.max(...busyUntil);
}
