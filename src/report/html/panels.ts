import { percent } from '../../base/text.js';
import { trendPoint } from '../../gate/trend.js';
import type { SuiteVerdict, Verdict } from '../../gate/verdict.js';
import { breakdownTables, intervalText } from '../compose/metrics.js';
import { remarks } from '../compose/remarks.js';
import { sides, type View } from '../compose/view.js';
import { type Content, markup as html } from '../markup.js';
import * as measures from '../measures.js';
import { axisOver, rateAxis } from './axis.js';
import { blocks, inline } from './blocks.js';
import { latencyChart } from './latency-chart.js';
import { bandsOf, metricChart } from './metric-chart.js';
import { trendCharts } from './trend-chart.js';

export function metricsSection(suite: SuiteVerdict, verdict: Verdict, view: View): Content {
  if (suite.metrics.pass_rate === null) return '';
  const breakdowns = breakdownTables(suite, view);
  const notes = remarks(suite, view);
  const panels = [
    rates(suite, view),
    latency(suite, view),
    spending(suite, view),
    trend(suite, verdict),
    breakdowns.length > 0 && panel('Breakdown', '', blocks(breakdowns), 'half'),
    notes.length > 0 && panel('Worth knowing', '', blocks(notes), 'half'),
  ];
  const whose = verdict.suites.length > 1 && [' of ', inline({ text: suite.suite.name })];
  return html`<section><h2>Metrics${whose}</h2><div class="panels">${panels}</div></section>`;
}

const panel = (title: string, about: string, body: Content, size = '') =>
  html`<div class="card ${size}"><h3>${title}</h3>${about && html`<p class="footnote">${about}</p>`}${body}</div>`;

function rates(suite: SuiteVerdict, view: View): Content {
  const { metrics, comparison } = suite;
  const all = [measures.passRate(suite), ...measures.evaluatorRates(suite), ...measures.judgeScore(suite)];
  const interval = comparison ? ` The pass rate changed by ${intervalText(comparison)} points (95% interval).` : '';
  const passK = Object.entries(metrics.pass_k).map(([k, rate]) => `pass^${k} ${percent(rate)}`);
  return panel('Pass rates', `A band spans the lowest and the highest run.${interval}`, [
    metricChart(all, sides(suite, view), rateAxis(all.flatMap(bandsOf))),
    html`<p class="footnote">${passK.join(' · ')}</p>`,
  ]);
}

function latency(suite: SuiteVerdict, view: View): Content {
  const ranks = (['p50', 'p90', 'p95', 'p99'] as const).map((rank) => measures.latency(suite, rank));
  const all = [...ranks.filter(measures.isKnown), ...measures.firstToken(suite)];
  if (all.length === 0) return '';
  const about = 'Over all turns of a trial. The bars show how the trials are spread; the last includes slower ones.';
  const axis = axisOver(0, Math.max(...all.flatMap(bandsOf), suite.metrics.latency_ms?.p99 ?? 0) * 1.05, 6);
  return panel('Latency', about, metricChart(all, sides(suite, view), axis, latencyChart(suite, axis)));
}

function spending(suite: SuiteVerdict, view: View): Content {
  const all = measures.spending(suite);
  return all.some(measures.isKnown)
    ? panel('Tokens and cost', 'A band is as wide as the noise floor.', metricChart(all, sides(suite, view)))
    : panel('Tokens and cost', 'Unknown: not every reply reported them.', '');
}

function trend({ suite }: SuiteVerdict, { result }: Verdict): Content {
  // A part of a suite is no point on the whole suite's trend.
  if (suite.history.length === 0 || result.only || result.partial || result.shard) return '';
  const about = 'D marks a change of dataset and J one of judge: the two sides of it do not measure the same thing.';
  const charts = trendCharts([...suite.history, trendPoint(result, suite)]);
  return panel('Trend over recent baselines', about, html`<div class="trends">${charts}</div>`);
}
