import { count, duration } from '../base/text.js';
import type { ScenarioResult } from '../result/schema.js';
import { isPlanned, isReplayed } from '../result/trials.js';
import type { Finding, FindingKind } from './findings.js';
import { latencyOf, metricsOf, withNoiseOfMain } from './metrics/metrics.js';
import { pairwiseOf } from './metrics/pairwise.js';
import { isFinished, spendingOf } from './metrics/spending.js';
import { isCompared, type PairedScenario, type PairedSuite } from './paired-suite.js';
import { sensitivityOf } from './sensitivity.js';
import { changeOf } from './stats.js';
import { countOf, points, roundUp } from './tally.js';
import { hasLikeConcurrency, MEASURES, type Measure, movementOf } from './thresholds.js';
import type { Analysis, Comparison, Metrics, Tally } from './verdict.js';

/** Both sides over the scenarios that they share. `metrics` are those of the whole suite. */
export function compareSides(paired: PairedSuite, metrics: Metrics): Omit<Comparison, 'answer'> | undefined {
  const { scenarios, suite } = paired;
  const pairs = scenarios.filter(isCompared);
  if (suite.baseline.state !== 'used' || pairs.length === 0) return undefined;
  const { runs } = suite.settings;
  const records = pairs.map(({ record }) => record);
  const earlier = pairs.map(({ baselineRecord }) => baselineRecord);
  const baseline = metricsOf(earlier, Math.min(runs, suite.baseline.settings.runs));
  const candidate = records.length === metrics.scenarios ? metrics : withNoiseOfMain(metricsOf(records, runs), suite);
  return {
    baseline: likeForLike(baseline, earlier, records),
    candidate: likeForLike(candidate, records, earlier),
    ...liveChangeOf(pairs),
    ...sensitivityOf(paired),
    pairwise: pairwiseOf(records.flatMap(({ preference }) => preference ?? [])),
  };
}

/** A replayed scenario is known not to have changed. It adds nothing to the change, and nothing to the doubt about it. */
function liveChangeOf(pairs: (PairedScenario & { baseline: Tally })[]): Pick<Comparison, 'change' | 'interval'> {
  const live = pairs.filter(({ record }) => !isReplayed(record));
  if (live.length === 0) return { change: 0, interval: [0, 0] };
  const { change, interval } = changeOf(live);
  const share = live.length / pairs.length;
  return { change: change * share, interval: [interval[0] * share, interval[1] * share] };
}

/** Keeps a side from looking cheaper or faster because its costly or slow scenarios ended in errors. */
function likeForLike(metrics: Metrics, records: ScenarioResult[], counterparts: ScenarioResult[]): Metrics {
  const alwaysFinishes = (side: ScenarioResult[]) => side.every(({ trials }) => trials.some(isFinished));
  if (alwaysFinishes(records) && alwaysFinishes(counterparts)) return metrics;
  const timedOnBoth = records.filter((_, index) =>
    counterparts[index]?.trials.some((trial) => isPlanned(trial) && trial.latency_ms !== undefined),
  );
  const timed = (timedOnBoth.length > 0 ? timedOnBoth : records).flatMap(({ trials }) => trials.filter(isPlanned));
  return { ...metrics, ...latencyOf(timed, metrics.runs), ...spendingOf(records, metrics.runs, counterparts) };
}

/** A possible drop larger than this, or than `gate.detect`, is no assurance. */
export const MAX_USEFUL_BOUND = 0.15;

/** These doubts are about a limit that the team has set, and leave the comparison itself whole. */
const ABOUT_LIMITS: FindingKind[] = ['floor-unknown', 'budget-unknown', 'too-coarse'];

type Sides = Pick<Comparison, 'baseline' | 'candidate' | 'change' | 'interval'>;

/** Whether a swap of models or prompts is safe, and what it buys. */
export function answerOf(sides: Sides, analysis: Analysis, doubts: Finding[], isAccepted: boolean): string {
  const { suite } = analysis;
  const isDoubted = doubts.some(({ kind }) => !ABOUT_LIMITS.includes(kind));
  const latency = hasLikeConcurrency(suite) ? latencyChange(sides) : undefined;
  const trade = [amountChange(sides), latency].filter((part) => part !== undefined);
  return [qualityOf(sides, analysis, isDoubted, isAccepted), ...trade].join(', ');
}

function qualityOf(
  { change, interval: [low, high], baseline, candidate }: Sides,
  { suite, test, verdicts, fall }: Analysis,
  isDoubted: boolean,
  isAccepted: boolean,
): string {
  const broken = countOf(verdicts, (one) => one.blocking && one.change === 'newly-failing');
  if (test.dropped) return change < 0 ? `Worse by ${points(change)}` : 'Worse on scenarios that had been steady';
  if (broken > 0) return `Worse on ${count(broken, 'scenario')}`;
  if (isDoubted) return 'Cannot tell yet: not everything was measured';
  if (verdicts.every(({ replayed, exempt, change }) => replayed || exempt === 'draft' || change === 'removed'))
    return 'Unaffected';
  if (baseline.noise_floor === null || candidate.noise_floor === null) return 'Cannot tell yet: one run shows no noise';
  // A rise over a main that has fallen may be main's own recovery.
  if (low > 0 && fall) return 'No worse than main, which has fallen';
  if (low > 0) return `Better by ${points(change)}`;
  const bound = roundUp(-low);
  const { detect } = suite.settings.gate;
  const isUseful = bound <= (detect === undefined ? MAX_USEFUL_BOUND : detect / 100);
  if (high < 0 && isAccepted) return `Worse by ${points(change)}, with an accepted regression`;
  if (high < 0) return `Cannot tell yet: it looks ${points(change)} worse, which is not confirmed`;
  return isUseful ? `No worse than ${points(bound)}` : `Cannot tell yet: it may be up to ${points(bound)} worse`;
}

/** Undefined where unknown, and zero where it is within the noise. */
function differenceIn(measure: Measure, sides: Sides): { by: number; share: number } | undefined {
  const moved = movementOf(measure, sides);
  if (!moved) return undefined;
  const by = Math.abs(moved.candidate - moved.baseline) > (moved.noise ?? 0) ? moved.candidate - moved.baseline : 0;
  return { by, share: by === 0 ? 0 : by / moved.baseline };
}

function amountChange(sides: Sides): string | undefined {
  const cost = differenceIn(MEASURES.cost_usd, sides);
  const difference = cost ?? differenceIn(MEASURES.tokens, sides);
  if (!difference) return undefined;
  const what = cost ? 'cost' : 'token use';
  const size = Math.round(Math.abs(difference.share) * 100);
  if (size === 0) return `at about the same ${what}`;
  return `at ${Number.isFinite(size) ? `${size}% ` : ''}${difference.by < 0 ? 'lower' : 'higher'} ${what}`;
}

function latencyChange(sides: Sides): string | undefined {
  const difference = differenceIn(MEASURES.p95_ms, sides);
  if (!difference) return undefined;
  const { by } = difference;
  return Math.abs(by) < 1 ? 'p95 about the same' : `p95 ${duration(Math.abs(by))} ${by < 0 ? 'faster' : 'slower'}`;
}
