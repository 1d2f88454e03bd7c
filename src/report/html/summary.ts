import type { SuiteVerdict, Verdict } from '../../gate/verdict.js';
import { scope } from '../compose/metrics.js';
import { provenance } from '../compose/provenance.js';
import { answer, heading, opening, suiteOpening, worstFirst } from '../compose/report.js';
import type { View } from '../compose/view.js';
import { suiteHeadline } from '../headline.js';
import { type Content, markup as html } from '../markup.js';
import * as measures from '../measures.js';
import { blocks, inline } from './blocks.js';

export function verdictSection(verdict: Verdict, view: View): Content {
  const suites = worstFirst(verdict).map((suite) => {
    const title = verdict.suites.length > 1 ? [heading(2, suite.verdict, suiteHeadline(suite, verdict))] : [];
    const words = blocks([...title, ...suiteOpening(suite, view), ...answer(suite, view)]);
    return html`<div class="suite">${words}${tiles(suite)}${blocks([...scope(suite), provenance(suite, verdict.result, view)])}</div>`;
  });
  return html`<section id="verdict" class="card ${verdict.verdict}">${blocks(opening(verdict, view))}${suites}</section>`;
}

function tiles(suite: SuiteVerdict): Content {
  if (suite.metrics.pass_rate === null) return '';
  const all = [
    measures.passRate(suite),
    ...measures.steadiness(suite),
    measures.latency(suite, 'p95'),
    ...measures.spending(suite),
  ];
  const tile = ({ label, unit, before, now }: measures.Measure) => {
    if (now.value === null) return '';
    const known = before && before.value !== null ? before.value : undefined;
    const change = known !== undefined && `was ${unit.value(known)}`;
    const noise = now.noise !== null && `noise ${unit.gap(now.noise)}${unit === measures.RATE ? ' points' : ''}`;
    return html`<div><dt>${inline(label)}</dt><dd><b>${unit.value(now.value)}</b> <span>${[change, noise].filter(Boolean).join(' · ')}</span></dd></div>`;
  };
  return html`<dl class="tiles">${all.map(tile)}</dl>`;
}
