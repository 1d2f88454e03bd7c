// The page's charts, as SVG that needs no script.

import { countEach } from '../../base/collections.js';
import { count, duration, shortCommit } from '../../base/text.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import type { ScenarioResult, TrendPoint } from '../../result/schema.js';
import type { Line } from '../document.js';
import { type Content, markup as html } from '../markup.js';
import { figuresOf, type Measure, MONEY, RATE, type Reading, TIME, type Unit } from '../measures.js';
import { inline } from './blocks.js';

const BINS = 40;
/** The top and the bottom of the histogram and of a trend chart, in pixels. */
const [TOP, FLOOR] = [62, 170];
const [TREND_TOP, TREND_FLOOR] = [22, 142];

/** A linear scale between round numbers. Positions are percentages, so that a chart fits any width. */
interface Axis {
  ticks: number[];
  /** From 0 to 100, clamped. */
  share(value: number): number;
}

/** Covers `low` to `high` with about `steps` round steps. */
export function axisOver(low: number, high: number, steps = 4): Axis {
  const rough = (high - low || Math.abs(high) || 1) / steps;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 2.5, 5].find((factor) => factor * magnitude >= rough * (1 - 1e-9)) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12))),
    share: (value) => Math.min(100, Math.max(0, ((value / step - first) / (last - first)) * 100)),
  };
}

/** An axis for rates. It is at least ten points wide, so that noise does not look like a cliff. */
export function rateAxis(rates: number[]): Axis {
  const low = rates.reduce((a, b) => Math.min(a, b), 1);
  const high = rates.reduce((a, b) => Math.max(a, b), 0);
  const margin = Math.max(0.01, (0.1 - (high - low)) / 2);
  return axisOver(Math.min(0.9, Math.max(0, low - margin)), Math.max(0.1, Math.min(1, high + margin)), 5);
}

/** An axis for times, tokens and money, with a margin of 5% around the values. */
function amountAxis(amounts: number[]): Axis {
  return axisOver(Math.max(0, Math.min(...amounts) * 0.95), Math.max(...amounts) * 1.05, 5);
}

export const at = (share: number): string => `${share.toFixed(2)}%`;

/** The lowest and highest run, where each run's value is known; else the noise floor, centred on the value. */
function bandOf({ value, noise, runs }: Reading): number[] {
  if (value === null) return [];
  if (runs?.length) return [Math.min(...runs), Math.max(...runs)];
  return [value - (noise ?? 0) / 2, value + (noise ?? 0) / 2];
}

export const bandsOf = ({ baseline, candidate }: Measure): number[] => [
  ...(baseline ? bandOf(baseline) : []),
  ...bandOf(candidate),
];

/**
 * A table with a dot and a noise band for each side of each measure. Without a `shared` axis, each measure has its own.
 * `above` is a chart on the shared axis.
 */
export function metricChart(measures: Measure[], titles: Line[], shared?: Axis, above?: Content): Content {
  const compared = measures.some(({ baseline }) => baseline);
  const [baseline = '', candidate = ''] = titles;
  const head = [
    compared && html`<th class="right"><i class="key baseline"></i>${inline(baseline)}</th>`,
    html`<th class="right"><i class="key candidate"></i>${inline(candidate)}</th>`,
    compared && html`<th class="right">Change</th>`,
  ];
  const rows = measures.map((measure, index) => {
    const { before, now, change, noise } = figuresOf(measure);
    const figures = compared ? [before, now, change, noise] : [now, noise];
    const plot =
      bandsOf(measure).length > 0 &&
      strip(measure, shared ?? amountAxis(bandsOf(measure)), !shared || index === measures.length - 1);
    return html`<tr><th scope="row">${inline(measure.label)}</th><td class="plot">${plot}</td>${figures.map((figure) => html`<td class="right">${figure}</td>`)}</tr>`;
  });
  return html`<table class="measures"><thead><tr><td class="label"></td><td class="plot"></td>${head}<th class="right">Noise floor</th></tr></thead><tbody>${above && html`<tr class="above"><td></td><td class="plot">${above}</td></tr>`}${rows}</tbody></table>`;
}

function strip({ baseline, candidate, unit }: Measure, axis: Axis, labelled: boolean): Content {
  const grid = axis.ticks.map((tick, index) => {
    const x = at(axis.share(tick));
    const isEnd = index === 0 || index === axis.ticks.length - 1;
    const label =
      labelled && html`<text class="${isEnd ? 'tick' : 'tick inner'}" x="${x}" y="41">${unit.tick(tick)}</text>`;
    return html`<line class="grid" x1="${x}" x2="${x}" y1="0" y2="30"/>${label}`;
  });
  const side = (name: string, reading: Reading, y: number) => {
    if (reading.value === null) return '';
    const [low = 0, high = 0] = bandOf(reading).map(axis.share);
    return html`<g class="${name}"><rect class="band" x="${at(low)}" width="${at(high - low)}" y="${y - 5}" height="10" rx="3"/><circle cx="${at(axis.share(reading.value))}" cy="${y}" r="4"/></g>`;
  };
  return html`<svg height="${labelled ? 54 : 30}" aria-hidden="true">${grid}${baseline && side('baseline', baseline, 9)}${side('candidate', candidate, baseline ? 21 : 15)}</svg>`;
}

const latenciesOf = (records: ScenarioResult[]) =>
  records.flatMap(({ trials }) =>
    trials.flatMap(({ reason, latency_ms }) => (reason === 'planned' ? (latency_ms ?? []) : [])),
  );

/** How the planned trials' latencies are spread on each side, with this run's percentiles. */
export function latencyChart({ suite, metrics, comparison }: SuiteVerdict, axis: Axis): Content {
  const percentiles = metrics.latency_ms;
  if (!percentiles) return '';
  const candidate = latenciesOf(suite.scenarios);
  const baseline = comparison && suite.baseline.state === 'used' ? latenciesOf(suite.baseline.scenarios) : [];
  const shares = (latencies: number[]) => {
    const bins = countEach(
      latencies.map((latency) => Math.min(BINS - 1, Math.floor((axis.share(latency) / 100) * BINS))),
    );
    return [...bins].map(([bin, trials]) => ({ bin, share: trials / latencies.length }));
  };
  const sides = { baseline: shares(baseline), candidate: shares(candidate) };
  const tallest = Math.max(...[...sides.baseline, ...sides.candidate].map(({ share }) => share));
  const bars = Object.entries(sides).map(([side, bins]) => {
    const rects = bins.map(({ bin, share }) => {
      const height = Math.max(1.5, (share / tallest) * (FLOOR - TOP));
      return html`<rect x="${at((bin * 100) / BINS)}" width="${at(92 / BINS)}" y="${(FLOOR - height).toFixed(1)}" height="${height.toFixed(1)}"/>`;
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
  const label = `Latency of ${count(candidate.length, 'trial')}: median ${duration(percentiles.p50)}, p99 ${duration(percentiles.p99)}`;
  return html`<svg class="histogram" height="${FLOOR + 8}" role="img" aria-label="${label}">${bars}${marks}<line class="grid" x1="0" x2="100%" y1="${FLOOR}" y2="${FLOOR}"/></svg>`;
}

export const baselineName = ({ created_at, commit }: TrendPoint): string =>
  `${created_at.slice(0, 10)} ${shortCommit(commit ?? '')}`.trim();

/** Pass rate, latency and cost over the recent baselines. The last point is this run. */
export function trendCharts(points: TrendPoint[]): Content {
  const charts = [
    trendChart('Pass rate', RATE, points, 'pass_rate'),
    trendChart('p95 latency', TIME, points, 'p95_ms'),
    trendChart('Agent cost per run', MONEY, points, 'cost_usd'),
  ];
  const key = html`<p class="footnote">D marks a change of dataset and J one of judge: the two sides of it do not measure the same thing.</p>`;
  return html`<div class="trends">${charts}</div>${breaksIn(points).length > 0 && key}`;
}

/** The points that cannot be compared with the one before, each with the letters of what changed. */
function breaksIn(points: TrendPoint[]): { index: number; letters: string }[] {
  return points.flatMap(({ dataset_hash, judge_model }, index) => {
    const before = points[Math.max(0, index - 1)];
    const letters =
      (before?.dataset_hash === dataset_hash ? '' : 'D') + (before?.judge_model === judge_model ? '' : 'J');
    return letters ? { index, letters } : [];
  });
}

/** A line across a chart at each tick, with its label. */
export function horizontalGrid({ ticks }: Axis, unit: Unit, y: (value: number) => string | number): Content {
  const label = (tick: number) => html`<text class="tick left" x="-8" y="${y(tick)}" dy="4">${unit.tick(tick)}</text>`;
  return ticks.map((tick) => html`<line class="grid" x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/>${label(tick)}`);
}

function trendChart(title: string, unit: Unit, points: TrendPoint[], key: 'pass_rate' | 'p95_ms' | 'cost_usd') {
  const known = points.flatMap((point, index) => {
    const value = point[key];
    const reach = unit === RATE ? (point.noise_floor ?? 0) / 2 : 0;
    return value === null ? [] : [{ point, index, value, reach }];
  });
  if (known.length < 2) return '';
  const extent = known.flatMap(({ value, reach }) => [value - reach, value + reach]);
  const highest = extent.reduce((a, b) => Math.max(a, b));
  const axis = unit === RATE ? rateAxis(extent) : axisOver(0, highest);
  const x = (index: number) => at(((index + 0.5) / points.length) * 100);
  const y = (value: number) => (TREND_FLOOR - (axis.share(value) / 100) * (TREND_FLOOR - TREND_TOP)).toFixed(1);
  const isLatest = (index: number) => index === points.length - 1;

  const grid = horizontalGrid(axis, unit, y);
  const breaks = breaksIn(points).map(({ index, letters }) => {
    const place = x(index - 0.5);
    return html`<g class="break"><line x1="${place}" x2="${place}" y1="14" y2="${TREND_FLOOR}"/><text class="tick" x="${place}" y="10">${letters}</text></g>`;
  });
  const path = known.slice(1).map((to, order) => {
    const from = known[order] ?? to;
    return html`<line class="path" x1="${x(from.index)}" y1="${y(from.value)}" x2="${x(to.index)}" y2="${y(to.value)}"/>`;
  });
  const dots = known.map(({ point, index, value, reach }) => {
    const name = isLatest(index) ? 'This run' : baselineName(point);
    const band =
      reach > 0 &&
      html`<line class="band" x1="${x(index)}" x2="${x(index)}" y1="${y(value - reach)}" y2="${y(value + reach)}"/>`;
    return html`<g class="${isLatest(index) ? 'candidate' : 'baseline'}"><title>${name}: ${unit.value(value)}</title>${band}<circle cx="${x(index)}" cy="${y(value)}" r="4"/></g>`;
  });
  const ends = html`<text class="tick" x="${x(0)}" y="${TREND_FLOOR + 18}">${points[0]?.created_at.slice(0, 10)}</text><text class="tick" x="${x(points.length - 1)}" y="${TREND_FLOOR + 18}">this run</text>`;
  const label = `${title}, oldest first: ${known.map(({ value }) => unit.value(value)).join(', ')}`;
  return html`<figure class="chart trend"><figcaption>${title}</figcaption><svg height="${TREND_FLOOR + 24}" role="img" aria-label="${label}">${grid}${breaks}${path}${dots}${ends}</svg></figure>`;
}
