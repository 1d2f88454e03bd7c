// The figures that reports show, each with its label, its unit and its value on both sides.
import { dollars, duration, grouped, percent } from '../base/text.js';
import type { Metrics, Percentiles, SuiteVerdict } from '../gate/verdict.js';
import { evaluatorTitle } from './scenario-status.js';

export interface Unit {
  value(amount: number): string;
  /** The size of a difference. */
  gap(amount: number): string;
  /** A label on an axis, which is not rounded. */
  tick(amount: number): string;
}

const whole = (amount: number) => grouped(Math.round(amount));
const exact = (amount: number, minimumFractionDigits = 0) =>
  amount.toLocaleString('en-US', { minimumFractionDigits, maximumFractionDigits: 10 });

export const RATE: Unit = {
  value: percent,
  gap: (rate) => (rate * 100).toFixed(1),
  tick: (rate) => `${exact(rate * 100)}%`,
};
export const TIME: Unit = {
  value: duration,
  gap: duration,
  tick: (ms) => (ms < 1000 ? `${exact(ms)} ms` : `${exact(ms / 1000)} s`),
};
/** Sums of prices can differ by a rounding error, which is shown as no difference. */
export const MONEY: Unit = {
  value: dollars,
  gap: (usd) => dollars(usd < 1e-9 ? 0 : usd),
  tick: (usd) => `$${exact(usd, 2)}`,
};
const NUMBER: Unit = { value: whole, gap: whole, tick: exact };

/** For example, "+0.2 s" or "−1.7". A change that rounds to zero has no sign. */
export function signed(change: number, unit: Unit): string {
  const size = unit.gap(Math.abs(change));
  return /[1-9]/.test(size) ? `${change < 0 ? '−' : '+'}${size}` : size;
}

/** Null means unknown. */
export interface Reading {
  value: number | null;
  noise: number | null;
  /** Each run's own value. */
  runs?: number[];
}

/** One figure on both sides, over the scenarios that they share. `baseline` is absent where nothing was compared. */
export interface Measure {
  /** It marks names with backticks. */
  label: string;
  unit: Unit;
  baseline?: Reading;
  candidate: Reading;
}

type Reader = (metrics: Metrics) => [value?: number | null, noise?: number | null, runs?: number[]];

function measure({ metrics, comparison }: SuiteVerdict, label: string, unit: Unit, read: Reader): Measure {
  const reading = (side: Metrics): Reading => {
    const [value = null, noise = null, runs] = read(side);
    return { value, noise, runs };
  };
  const baseline = comparison && reading(comparison.baseline);
  return { label, unit, baseline, candidate: reading(comparison?.candidate ?? metrics) };
}

/** A measure as text. A figure that does not apply is empty. */
export function figuresOf({ unit, baseline, candidate }: Measure) {
  const text = ({ value }: Reading) => (value === null ? 'unknown' : unit.value(value));
  const before = baseline?.value ?? null;
  return {
    before: baseline ? text(baseline) : '',
    now: text(candidate),
    change: before !== null && candidate.value !== null ? signed(candidate.value - before, unit) : '',
    noise: candidate.noise === null ? '' : unit.gap(candidate.noise),
  };
}

export const isKnown = ({ baseline, candidate }: Measure): boolean =>
  candidate.value !== null || typeof baseline?.value === 'number';

export const passRate = (suite: SuiteVerdict): Measure =>
  measure(suite, 'Pass rate', RATE, (m) => [m.pass_rate, m.noise_floor, m.run_rates]);

/** pass^k. Both sides use the candidate's k, because a baseline with more runs would have more of them to pass. */
export function passAllRuns(suite: SuiteVerdict): Measure[] {
  const k = suite.metrics.runs;
  return k < 2 ? [] : [measure(suite, `Passes all ${k} trials (pass^${k})`, RATE, (m) => [m.pass_k[k]])];
}

export function evaluatorRates(suite: SuiteVerdict): Measure[] {
  return (suite.comparison?.candidate ?? suite.metrics).evaluators.map(({ name, by, trend: reportOnly }) => {
    const title = evaluatorTitle(name) === name ? `\`${name}\`` : evaluatorTitle(name);
    return measure(suite, `${title} (${by}${reportOnly ? ', report-only' : ''})`, RATE, ({ evaluators }) => {
      const own = evaluators.find((evaluator) => evaluator.name === name);
      return [own?.pass_rate, own?.noise_floor, own?.run_rates];
    });
  });
}

export const judgeScore = (suite: SuiteVerdict): Measure[] =>
  [measure(suite, 'Average judge score', RATE, (m) => [m.judge_score])].filter(isKnown);

export const latency = (suite: SuiteVerdict, at: keyof Percentiles): Measure =>
  measure(suite, `${at} latency`, TIME, (m) => [m.latency_ms?.[at], m.latency_noise_ms?.[at]]);

export const firstToken = (suite: SuiteVerdict): Measure[] =>
  [measure(suite, 'p95 time to first token', TIME, (m) => [m.ttft_ms?.p95])].filter(isKnown);

/** An unknown cost is shown as unknown, never left out or taken for zero. */
export function spending(suite: SuiteVerdict): Measure[] {
  const tokens = measure(suite, 'Tokens per run', NUMBER, ({ tokens: t }) => [t && t.input + t.output, t?.noise]);
  const cost = measure(suite, 'Agent cost per run', MONEY, (m) => [m.cost_usd.agent, m.cost_usd.noise]);
  const judgeCost = measure(suite, 'Judge cost per run', MONEY, (m) => [m.cost_usd.judge]);
  return [...[tokens].filter(isKnown), cost, ...(suite.suite.judge ? [judgeCost] : [])];
}
