import { asText, type JsonObject, readPath } from '../../base/json.js';
import type { Scenario } from '../../dataset/scenario.js';
import type { Result, ScenarioResult, SuiteResult, TrendPoint, Trial } from '../../result/schema.js';
import { baselineOf, isAgentError, isPlanned } from '../../result/trials.js';
import { isCompared, type PairedScenario } from '../paired-suite.js';
import { countOf, meanRate, tallyOf } from '../tally.js';
import type { Breakdown, Metrics, Percentiles } from '../verdict.js';
import { evaluatorMetrics, passK, RateCounter, spreadOf } from './rates.js';
import { spendingOf } from './spending.js';

/**
 * Averages use every planned trial. Whatever grows or shrinks with the number of runs (spreads, `passing`) uses the
 * first `runs` of them, so that a deep baseline can stand beside a candidate.
 */
export function metricsOf(all: ScenarioResult[], usualRuns: number): Metrics {
  const records = all.filter(({ trials }) => trials.length > 0);
  // Under `runs: auto`, only the first run covers the whole suite.
  const runs = records.reduce((fewest, record) => Math.min(fewest, record.runs ?? fewest), usualRuns);
  const counter = new RateCounter(runs);
  const planned: Trial[] = [];
  let [passing, retries, made] = [0, 0, 0];
  for (const { trials, runs: own = usualRuns } of records) {
    let passes = 0;
    for (const trial of trials) {
      if (!isPlanned(trial)) continue;
      planned.push(trial);
      counter.add(trial.run, trial.outcome);
      retries += trial.retries ?? 0;
      if (trial.outcome === 'passed' && trial.run <= own) passes++;
    }
    counter.endScenario();
    made += trials.length;
    if (passes === own) passing++;
  }
  return {
    ...counter.rate(),
    runs,
    scenarios: records.length,
    passing,
    pass_k: passK(
      records.map(({ trials }) => tallyOf(trials)),
      runs,
    ),
    ...evaluatorMetrics(records, runs),
    ...latencyOf(planned, runs),
    ...spendingOf(records, runs),
    agent_errors: countOf(planned, isAgentError),
    unmeasured: countOf(planned, ({ outcome }) => outcome === 'unmeasured'),
    retries,
    extra_trials: made - planned.length,
  };
}

/** Under `runs: auto`, one run shows no noise of its own, so main's stands in for it. */
export function withNoiseOfMain(metrics: Metrics, suite: SuiteResult): Metrics {
  const baseline = baselineOf(suite);
  if (!baseline || metrics.runs === suite.settings.runs) return metrics;
  const main = metricsOf(baseline.scenarios, Math.min(suite.settings.runs, baseline.settings.runs));
  const noiseOf = (name: string) => main.evaluators.find((one) => one.name === name)?.noise_floor ?? null;
  return {
    ...metrics,
    noise_floor: main.noise_floor,
    evaluators: metrics.evaluators.map((one) => ({ ...one, noise_floor: noiseOf(one.name) })),
    latency_noise_ms: main.latency_noise_ms,
    tokens: metrics.tokens && { ...metrics.tokens, noise: main.tokens?.noise ?? null },
    cost_usd: { ...metrics.cost_usd, noise: main.cost_usd.noise },
  };
}

/** By nearest rank, so that each is a time that a trial really took. */
export function percentilesOf(values: number[]): Percentiles | null {
  if (values.length === 0) return null;
  const sorted = Float64Array.from(values).sort();
  return eachPercentile((rank) => sorted[Math.ceil((rank * sorted.length) / 100) - 1] as number);
}

function eachPercentile(at: (rank: 50 | 90 | 95 | 99) => number): Percentiles {
  return { p50: at(50), p90: at(90), p95: at(95), p99: at(99) };
}

export function latencyOf(
  planned: Trial[],
  runs: number,
): Pick<Metrics, 'latency_ms' | 'latency_noise_ms' | 'ttft_ms'> {
  const all: number[] = [];
  const firstTokens: number[] = [];
  const byRun = Array.from({ length: runs }, (): number[] => []);
  for (const { latency_ms, run, ttft_ms = [] } of planned) {
    if (latency_ms === undefined) continue;
    all.push(latency_ms);
    byRun[run - 1]?.push(latency_ms);
    firstTokens.push(...ttft_ms);
  }
  const own = byRun.flatMap((values) => percentilesOf(values) ?? []);
  const noise = (rank: 50 | 90 | 95 | 99) => spreadOf(own.map((percentiles) => percentiles[`p${rank}`])) ?? 0;
  return {
    latency_ms: percentilesOf(all),
    latency_noise_ms: own.length > 1 ? eachPercentile(noise) : null,
    ttft_ms: percentilesOf(firstTokens),
  };
}

const NONE = '(none)';

/** Metadata with more values than this names rows rather than groups of them. */
const MAX_VALUES = 12;
const MAX_FOUND_KEYS = 20;
/** What Thrice writes about a row's history, which says nothing of what the row tests. */
const BOOKKEEPING = new Set([
  'approved_by',
  'labelled_by',
  'review_note',
  'source',
  'derived_from',
  'citation',
  'guards',
]);

/** The metadata keys, with dots for nested ones, that divide these scenarios into a few groups. */
function groupingKeys(scenarios: Scenario[]): string[] {
  const seen = new Map<string, { values: Set<string>; rows: number }>();
  const visit = (metadata: JsonObject, prefix: string) => {
    for (const [name, value] of Object.entries(metadata)) {
      if (value && typeof value === 'object' && !Array.isArray(value)) {
        if (!prefix) visit(value, `${name}.`);
        continue;
      }
      const key = seen.get(prefix + name) ?? { values: new Set(), rows: 0 };
      seen.set(prefix + name, key);
      key.rows++;
      for (const item of [value].flat()) if (key.values.size <= MAX_VALUES) key.values.add(asText(item));
    }
  };
  for (const { metadata } of scenarios) visit(metadata, '');
  return [...seen]
    .filter(([key]) => !BOOKKEEPING.has(key))
    .filter(([, { values, rows }]) => values.size <= Math.min(MAX_VALUES, rows / 2))
    .filter(([, { values, rows }]) => values.size > 1 || rows < scenarios.length)
    .map(([key]) => key)
    .slice(0, MAX_FOUND_KEYS);
}

/**
 * The pass rate for each value of the chosen metadata keys, and of any other that has few values. A list counts under
 * each of its items.
 */
export function breakdownsOf(scenarios: PairedScenario[], chosen: string[]): Breakdown[] {
  const ran = scenarios.filter(({ record }) => record.trials.length > 0);
  const keys = new Set([...chosen, ...groupingKeys(ran.map(({ record }) => record.scenario))]);
  return [...keys].flatMap((key) => {
    const groups = new Map<string, PairedScenario[]>();
    for (const pair of ran) {
      for (const value of valuesOf(pair.record.scenario, key))
        if (!groups.get(value)?.push(pair)) groups.set(value, [pair]);
    }
    if (groups.size === (groups.has(NONE) ? 1 : 0)) return [];
    const rows = [...groups].map(([value, members]) => ({
      value,
      scenarios: members.length,
      pass_rate: meanRate(members.map(({ candidate }) => candidate)),
      before: meanRate(members.filter(isCompared).map(({ baseline }) => baseline)),
    }));
    return [{ key, groups: rows.sort((a, b) => b.scenarios - a.scenarios) }];
  });
}

/** The groups that a scenario is in. */
export function valuesOf({ metadata }: Scenario, key: string): Iterable<string> {
  const value = Object.hasOwn(metadata, key) ? metadata[key] : key.includes('.') ? readPath(metadata, key) : undefined;
  if (Array.isArray(value)) return value.length > 0 ? new Set(value.map(asText)) : [NONE];
  return [asText(value ?? '') || NONE];
}

/** What later reports remember of a baseline. */
export function trendPoint({ created_at, commit, uncommitted }: Result, suite: SuiteResult): TrendPoint {
  const { pass_rate, noise_floor, latency_ms, cost_usd } = metricsOf(suite.scenarios, suite.settings.runs);
  return {
    created_at,
    commit,
    uncommitted,
    pass_rate: pass_rate ?? 0,
    noise_floor,
    p95_ms: latency_ms?.p95 ?? null,
    cost_usd: cost_usd.agent,
    dataset_hash: suite.dataset.hash,
    judge_model: suite.judge?.answered_by[0] ?? suite.judge?.model,
  };
}
