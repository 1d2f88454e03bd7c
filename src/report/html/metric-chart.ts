import type { Line } from '../document.js';
import { type Content, markup as html } from '../markup.js';
import { type Measure, type Reading, signed } from '../measures.js';
import { type Axis, amountAxis, at } from './axis.js';
import { inline } from './blocks.js';

/** The lowest and highest run, where each run's value is known; else the noise floor, centred on the value. */
function bandOf({ value, noise, runs }: Reading): number[] {
  if (value === null) return [];
  if (runs?.length) return [Math.min(...runs), Math.max(...runs)];
  return [value - (noise ?? 0) / 2, value + (noise ?? 0) / 2];
}

export const bandsOf = ({ before, now }: Measure): number[] => [...(before ? bandOf(before) : []), ...bandOf(now)];

/** A dot and a noise band for each side of each measure. Without a `shared` axis, each measure has its own.
 * `above` is a chart on the shared axis. */
export function metricChart(measures: Measure[], titles: Line[], shared?: Axis, above?: Content): Content {
  const compared = measures.some(({ before }) => before);
  const [before = '', now = ''] = titles;
  const head = [
    compared && html`<th class="right"><i class="key before"></i>${inline(before)}</th>`,
    html`<th class="right"><i class="key now"></i>${inline(now)}</th>`,
    compared && html`<th class="right">Change</th>`,
  ];
  const rows = measures.map((measure, index) => {
    const { label, unit, before, now } = measure;
    const text = ({ value }: Reading) => (value === null ? 'unknown' : unit.value(value));
    const change = before && before.value !== null && now.value !== null && signed(now.value - before.value, unit);
    const figures = [
      ...(before ? [text(before), text(now), change] : [text(now)]),
      now.noise !== null && unit.gap(now.noise),
    ];
    const plot =
      bandsOf(measure).length > 0 &&
      strip(measure, shared ?? amountAxis(bandsOf(measure)), !shared || index === measures.length - 1);
    return html`<tr><th scope="row">${inline(label)}</th><td class="plot">${plot}</td>${figures.map((figure) => html`<td class="right">${figure}</td>`)}</tr>`;
  });
  return html`<table class="measures"><thead><tr><td class="label"></td><td class="plot"></td>${head}<th class="right">Noise</th></tr></thead><tbody>${above && html`<tr class="above"><td></td><td class="plot">${above}</td></tr>`}${rows}</tbody></table>`;
}

function strip({ before, now, unit }: Measure, axis: Axis, labelled: boolean): Content {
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
  return html`<svg height="${labelled ? 54 : 30}" aria-hidden="true">${grid}${before && side('before', before, 9)}${side('now', now, before ? 21 : 15)}</svg>`;
}
