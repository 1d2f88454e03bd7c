import { count, percent } from '../../base/text.js';
import { trendPoint } from '../../gate/trend.js';
import { baselinesOf } from '../../result/baseline.js';
import type { Result, SuiteResult, TrendPoint } from '../../result/result.js';
import { type Block, code, paragraph } from '../document.js';

const BARS = '▁▂▃▄▅▆▇█';

/** What changed since the point before, so that the two do not measure the same thing. */
export function breaksBefore(history: TrendPoint[], at: number): string[] {
  const [previous, point] = [history[at - 1], history[at]];
  if (!previous || !point) return [];
  return [
    ...(previous.dataset_hash === point.dataset_hash ? [] : ['dataset']),
    ...(previous.judge_model === point.judge_model ? [] : ['judge']),
  ];
}

/** The recent baselines' pass rates as one line of bars. A run that becomes the baseline is the last of them. */
export function sparkline(suite: SuiteResult, result: Result): Block[] {
  const saved = baselinesOf(result).some(({ suites }) => suites[0]?.name === suite.name);
  const history = saved ? [...suite.history, trendPoint(result, suite)] : suite.history;
  const rates = history.map(({ pass_rate }) => pass_rate);
  if (rates.length < 2) return [];
  const high = rates.reduce((a, b) => Math.max(a, b));
  const low = rates.reduce((a, b) => Math.min(a, b));
  // The scale spans ten points at least, so that noise does not look like a cliff.
  const span = Math.max(high - low, 0.1);
  const bars = rates.map((rate, at) => {
    const bar = BARS[Math.round((1 - (high - rate) / span) * (BARS.length - 1))];
    return `${breaksBefore(history, at).length > 0 ? '┆' : ''}${bar}`;
  });
  const key = bars.some((bar) => bar.length > 1) ? '; ┆ marks a change of dataset or judge' : '';
  const range = ` from ${percent(rates[0] ?? 0)} to ${percent(rates.at(-1) ?? 0)}${key}.`;
  return [paragraph(`Pass rate of the last ${count(rates.length, 'baseline')}: `, code(bars.join('')), range)];
}
