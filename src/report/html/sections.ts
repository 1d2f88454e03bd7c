import { percent } from '../../base/text.js';
import { trendPoint } from '../../gate/trend.js';
import type { SuiteVerdict, Verdict } from '../../gate/verdict.js';
import { breakdownTables, scope } from '../compose/metrics.js';
import { provenance } from '../compose/provenance.js';
import { remarks } from '../compose/remarks.js';
import { answer, heading, opening, suiteOpening, worstFirst } from '../compose/report.js';
import { sides, type View } from '../compose/view.js';
import { paragraph } from '../document.js';
import { suiteHeadline } from '../headline.js';
import { type Content, markup as html } from '../markup.js';
import * as measures from '../measures.js';
import { axisOver, rateAxis } from './axis.js';
import { blocks, inline } from './blocks.js';
import { latencyChart } from './latency-chart.js';
import { bandsOf, metricChart } from './metric-chart.js';
import { trendCharts } from './trend-chart.js';

const UNKNOWN_COST = 'Unknown: the replies report neither `usage` nor `cost_usd`.';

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

const panel = (title: string, about: string, body: Content, kind = '') =>
  html`<div class="card ${kind}"><h3>${title}</h3>${about && html`<p class="footnote">${about}</p>`}${body}</div>`;

export function metricsSection(suite: SuiteVerdict, verdict: Verdict, view: View): Content {
  const { metrics, comparison } = suite;
  if (metrics.pass_rate === null) return '';
  const titles = sides(suite, view);
  const rates = [measures.passRate(suite), ...measures.evaluatorRates(suite), ...measures.judgeScore(suite)];
  const axis = rateAxis(rates.flatMap(bandsOf));
  const interval =
    comparison &&
    ` The change in pass rate lies between ${comparison.interval.map((end) => measures.signed(end, measures.RATE)).join(' and ')} points (95%).`;
  const passK = Object.entries(metrics.pass_k)
    .slice(0, 12)
    .map(([k, rate]) => `pass^${k} ${percent(rate)}`);
  const quality = [
    metricChart(rates, () => axis, titles, true),
    html`<p class="footnote">${passK.join(' · ')}</p>`,
    blocks(scope(suite)),
  ];

  const times = (['p50', 'p90', 'p95', 'p99'] as const)
    .map((at) => measures.latency(suite, at))
    .filter(measures.isKnown);
  const timeAxis = axisOver(0, Math.max(4, ...times.flatMap(bandsOf)));
  const others = [...measures.firstToken(suite), ...measures.spending(suite)];
  const ownAxis = (measure: measures.Measure) => axisOver(0, Math.max(...bandsOf(measure)), 2);
  const breakdowns = breakdownTables(suite, view);
  const notes = remarks(suite, view);
  const { history } = suite.suite;
  const { only, partial, shard } = verdict.result;
  // A part of a suite is no point on the whole suite's trend.
  const trend =
    history.length > 0 &&
    !(only || partial || shard) &&
    trendCharts([...history, trendPoint(verdict.result, suite.suite)]);

  const panels = [
    panel('Pass rates', `A band spans the lowest and the highest run.${interval ?? ''}`, quality),
    panel(
      'Tokens and cost',
      others.some(measures.isKnown) ? 'A band is as wide as the gap between the lowest and the highest run.' : '',
      others.some(measures.isKnown) ? metricChart(others, ownAxis, titles, false) : blocks([paragraph(UNKNOWN_COST)]),
    ),
    times.length > 0 &&
      panel(
        'Latency',
        'The share of trials that took each time, over all their turns. The last bar includes slower ones.',
        html`<div class="pair">${latencyChart(suite)}${metricChart(times, () => timeAxis, titles, true)}</div>`,
        'wide',
      ),
    trend &&
      panel(
        'Trend over recent baselines',
        'A dashed line marks a change of dataset or judge: its two sides do not measure the same thing.',
        html`<div class="trends">${trend}</div>`,
        'wide',
      ),
    breakdowns.length > 0 && panel('Breakdown', '', blocks(breakdowns)),
    notes.length > 0 && panel('Worth knowing', '', blocks(notes)),
  ];
  return html`<section><h2>Metrics${verdict.suites.length > 1 && html` of ${inline({ text: suite.suite.name })}`}</h2><div class="panels">${panels}</div></section>`;
}
