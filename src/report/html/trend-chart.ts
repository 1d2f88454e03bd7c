import type { TrendPoint } from '../../result/result.js';
import { breaksBefore } from '../compose/trend.js';
import { type Content, markup as html } from '../markup.js';
import { MONEY, RATE, TIME, type Unit } from '../measures.js';
import { at, axisOver, rateAxis } from './axis.js';

const [TOP, FLOOR] = [22, 142];

/** Pass rate, latency and cost over the recent baselines. The last point is this run. */
export function trendCharts(points: TrendPoint[]): Content {
  return [
    chart('Pass rate', RATE, points, ({ pass_rate }) => pass_rate),
    chart('p95 latency', TIME, points, ({ p95_ms }) => p95_ms),
    chart('Agent cost a run', MONEY, points, ({ cost_usd }) => cost_usd),
  ];
}

function chart(title: string, unit: Unit, points: TrendPoint[], read: (point: TrendPoint) => number | null): Content {
  const known = points.flatMap((point, index) => {
    const value = read(point);
    const reach = unit === RATE ? (point.noise_floor ?? 0) / 2 : 0;
    return value === null ? [] : [{ point, index, value, reach }];
  });
  if (known.length < 2) return '';
  const extent = known.flatMap(({ value, reach }) => [value - reach, value + reach]);
  const axis =
    unit === RATE
      ? rateAxis(extent)
      : axisOver(
          0,
          extent.reduce((a, b) => Math.max(a, b)),
        );
  const x = (index: number) => at(((index + 0.5) / points.length) * 100);
  const y = (value: number) => (FLOOR - (axis.share(value) / 100) * (FLOOR - TOP)).toFixed(1);
  const isNow = (index: number) => index === points.length - 1;

  const grid = axis.ticks.map(
    (tick) =>
      html`<line class="grid" x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text class="tick left" x="-8" y="${y(tick)}" dy="4">${unit.tick(tick)}</text>`,
  );
  const breaks = points.map((_, index) => {
    const changed = breaksBefore(points, index);
    const place = x(index - 0.5);
    return (
      changed.length > 0 &&
      html`<g class="break"><line x1="${place}" x2="${place}" y1="14" y2="${FLOOR}"/><text class="tick" x="${place}" y="10">${changed.map((what) => what[0]?.toUpperCase())}</text></g>`
    );
  });
  const path = known.map(({ index, value }, order) => {
    const last = known[order - 1];
    return (
      last && html`<line class="path" x1="${x(last.index)}" y1="${y(last.value)}" x2="${x(index)}" y2="${y(value)}"/>`
    );
  });
  const dots = known.map(({ point, index, value, reach }) => {
    const name = isNow(index) ? 'This run' : `${point.created_at.slice(0, 10)} ${point.commit?.slice(0, 7) ?? ''}`;
    const band =
      reach > 0 &&
      html`<line class="band" x1="${x(index)}" x2="${x(index)}" y1="${y(value - reach)}" y2="${y(value + reach)}"/>`;
    return html`<g class="${isNow(index) ? 'now' : 'before'}"><title>${name.trim()}: ${unit.value(value)}</title>${band}<circle cx="${x(index)}" cy="${y(value)}" r="4"/></g>`;
  });
  const ends = html`<text class="tick" x="${x(0)}" y="${FLOOR + 18}">${points[0]?.created_at.slice(0, 10)}</text><text class="tick" x="${x(points.length - 1)}" y="${FLOOR + 18}">this run</text>`;
  const label = `${title}, oldest first: ${known.map(({ value }) => unit.value(value)).join(', ')}`;
  return html`<figure class="chart trend"><figcaption>${title}</figcaption><svg height="${FLOOR + 24}" role="img" aria-label="${label}">${grid}${breaks}${path}${dots}${ends}</svg></figure>`;
}
