import { dollars, duration, percent } from '../base/text.js';
import type { Metrics, SuiteVerdict } from '../gate/verdict.js';

export interface Unit {
  value(amount: number): string;
  /** The size of a difference. */
  gap(amount: number): string;
}

const whole = (amount: number) => Math.round(amount).toLocaleString('en-US');
export const points = (fraction: number): string => (fraction * 100).toFixed(1);

export const RATE: Unit = { value: percent, gap: points };
export const TIME: Unit = { value: duration, gap: duration };
export const MONEY: Unit = { value: dollars, gap: dollars };
const NUMBER: Unit = { value: whole, gap: whole };

/** "+0.2 s", "−1.7", and no sign on what rounds to nothing. */
export function signed(change: number, unit: Unit): string {
  const size = unit.gap(Math.abs(change));
  return /[1-9]/.test(size) ? `${change < 0 ? '−' : '+'}${size}` : size;
}

/** One figure on both sides. Null means unknown; `before` is absent where nothing was compared. */
export interface Measure {
  /** Prose. */
  label: string;
  unit: Unit;
  before?: number | null;
  now: number | null;
  noise: number | null;
  /** The baseline's noise floor. */
  noiseBefore?: number | null;
}

type Reader = (metrics: Metrics) => [value: number | null | undefined, noise?: number | null];

/** Where there is a baseline, both sides are over the scenarios that they share. */
function measure({ metrics, comparison }: SuiteVerdict, label: string, unit: Unit, read: Reader): Measure {
  const [now = null, noise = null] = read(comparison?.now ?? metrics);
  if (!comparison) return { label, unit, now, noise };
  const [before = null, noiseBefore = null] = read(comparison.before);
  return { label, unit, before, now, noise, noiseBefore };
}

export const passRate = (suite: SuiteVerdict): Measure =>
  measure(suite, 'Pass rate', RATE, (m) => [m.pass_rate, m.noise_floor]);

export function evaluatorRates(suite: SuiteVerdict): Measure[] {
  return (suite.comparison?.now ?? suite.metrics).evaluators.map(({ name, by, trend }) =>
    measure(suite, `\`${name}\` (${by}${trend ? ', trend only' : ''})`, RATE, ({ evaluators }) => {
      const own = evaluators.find((evaluator) => evaluator.name === name);
      return [own?.pass_rate, own?.noise_floor];
    }),
  );
}

export const latency = (suite: SuiteVerdict, at: 'p50' | 'p90' | 'p95' | 'p99'): Measure =>
  measure(suite, `${at} latency`, TIME, (m) => [m.latency_ms?.[at], m.latency_noise_ms?.[at]]);

export const isKnown = ({ before, now }: Measure): boolean => now !== null || typeof before === 'number';

/** Those of the other figures that either side knows, and the cost even where it is unknown. */
export function otherMeasures(suite: SuiteVerdict): Measure[] {
  const optional = [
    measure(suite, 'Average judge score', RATE, (m) => [m.judge_score]),
    latency(suite, 'p50'),
    latency(suite, 'p95'),
    measure(suite, 'p95 time to first token', TIME, (m) => [m.ttft_ms?.p95]),
    measure(suite, 'Tokens a run', NUMBER, ({ tokens }) => [tokens && tokens.input + tokens.output, tokens?.noise]),
  ];
  const cost = measure(suite, 'Agent cost a run', MONEY, (m) => [m.cost_usd.agent, m.cost_usd.noise]);
  const judgeCost = measure(suite, 'Judge cost a run', MONEY, (m) => [m.cost_usd.judge]);
  return [...optional.filter(isKnown), cost, ...(suite.suite.judge ? [judgeCost] : [])];
}
