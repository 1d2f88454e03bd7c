import { count, duration } from '../../base/text.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import type { ScenarioResult } from '../../result/result.js';
import { type Content, markup as html } from '../markup.js';
import { type Axis, at } from './axis.js';

const BINS = 40;
const [TOP, FLOOR] = [62, 170];

const latenciesOf = (records: ScenarioResult[]) =>
  records.flatMap(({ trials }) =>
    trials.flatMap(({ reason, latency_ms }) => (reason === 'planned' ? (latency_ms ?? []) : [])),
  );

/** How the planned trials' latencies are spread on each side, with this run's percentiles. */
export function latencyChart({ suite, metrics, comparison }: SuiteVerdict, axis: Axis): Content {
  const percentiles = metrics.latency_ms;
  if (!percentiles) return '';
  const now = latenciesOf(suite.scenarios);
  const before = comparison && suite.baseline.state === 'used' ? latenciesOf(suite.baseline.scenarios) : [];
  const shares = (latencies: number[]) => {
    const bins = new Array<number>(BINS).fill(0);
    for (const latency of latencies) {
      const bin = Math.min(BINS - 1, Math.floor((axis.share(latency) / 100) * BINS));
      bins[bin] = (bins[bin] ?? 0) + 1 / latencies.length;
    }
    return bins;
  };
  const sides = { before: shares(before), now: shares(now) };
  const tallest = Math.max(...sides.before, ...sides.now);
  const bars = Object.entries(sides).map(([side, bins]) => {
    const rects = bins.map((share, bin) => {
      const height = Math.max(1.5, (share / tallest) * (FLOOR - TOP));
      const x = at((bin * 100) / BINS);
      return (
        share > 0 &&
        html`<rect x="${x}" width="${at(92 / BINS)}" y="${(FLOOR - height).toFixed(1)}" height="${height.toFixed(1)}"/>`
      );
    });
    return html`<g class="${side}">${rects}</g>`;
  });
  // Each label has a line of its own, since percentiles often lie close together.
  const marks = Object.entries(percentiles).map(([name, value], index) => {
    const share = axis.share(value);
    const y = 11 + index * 14;
    const side = share > 70 ? html`text-anchor="end" dx="-5"` : html`dx="5"`;
    return html`<line class="rule" x1="${at(share)}" x2="${at(share)}" y1="${y - 9}" y2="${FLOOR}"/><text class="label" x="${at(share)}" y="${y}" ${side}>${name} ${duration(value)}</text>`;
  });
  const label = `Latency of ${count(now.length, 'trial')}: median ${duration(percentiles.p50)}, p99 ${duration(percentiles.p99)}`;
  return html`<svg class="histogram" height="${FLOOR + 8}" role="img" aria-label="${label}">${bars}${marks}<line class="grid" x1="0" x2="100%" y1="${FLOOR}" y2="${FLOOR}"/></svg>`;
}
