import { clip, count, grouped, percent } from '../../base/text.js';
import type { Comparison, SuiteVerdict } from '../../gate/verdict.js';
import { type Block, code, type Line, paragraph, table } from '../document.js';
import * as measures from '../measures.js';
import { type Measure, RATE, type Reading, signed } from '../measures.js';
import { leftOut, sides, type View } from './view.js';

const right = (title: Line) => ({ title, align: 'right' as const });

export const intervalText = ({ interval }: Comparison): string => interval.map((end) => signed(end, RATE)).join(' to ');

const allCompared = ({ metrics, comparison }: SuiteVerdict) => comparison?.now.scenarios === metrics.scenarios;

/** A lone evaluator's rate would only repeat the overall one. */
function evaluatorRows(suite: SuiteVerdict): Measure[] {
  const all = measures.evaluatorRates(suite);
  return all.length > 1 ? all : [];
}

/** Whether an evaluator's rate moved or, where there is no baseline, is short of 100%. */
const standsOut = ({ before, now }: Measure) => Math.abs((before?.value ?? 1) - (now.value ?? 0)) > 1e-9;

const columnsOf = (suite: SuiteVerdict, view: View) => [
  { title: '' },
  ...[...sides(suite, view), 'Change', 'Noise floor'].map(right),
];

/** The evaluators that a `brief` table leaves out. */
export function quietEvaluators(suite: SuiteVerdict, view: View): Block[] {
  const quiet = evaluatorRows(suite).filter((measure) => !standsOut(measure));
  return table(columnsOf(suite, view), quiet.slice(0, view.rows).map(cells));
}

export function metricsTable(suite: SuiteVerdict, view: View, brief: boolean): Block[] {
  const { comparison } = suite;
  const overall = cells(measures.passRate(suite));
  if (comparison) overall[3] += ` (${intervalText(comparison)})`;
  const evaluators = evaluatorRows(suite).filter((measure) => !brief || standsOut(measure));
  const others = [
    ...measures.steadiness(suite),
    ...evaluators.slice(0, view.rows),
    ...measures.judgeScore(suite),
    ...[measures.latency(suite, 'p50'), measures.latency(suite, 'p95')].filter(measures.isKnown),
    ...measures.firstToken(suite),
    ...measures.spending(suite),
  ];
  return [...table(columnsOf(suite, view), [overall, ...others.map(cells)]), ...scope(suite)];
}

/** Says so where the compared figures leave some scenarios out. */
export function scope(suite: SuiteVerdict): Block[] {
  if (!suite.comparison || allCompared(suite)) return [];
  const shared = count(suite.comparison.now.scenarios, 'scenario');
  return [paragraph(`These figures cover the ${shared} that both sides ran with the same inputs.`)];
}

function cells({ label, unit, before, now }: Measure): string[] {
  const shown = ({ value }: Reading) => (value === null ? 'unknown' : unit.value(value));
  return [
    clip(label, 100),
    before ? shown(before) : '',
    shown(now),
    before && before.value !== null && now.value !== null ? signed(now.value - before.value, unit) : '',
    now.noise === null ? '' : unit.gap(now.noise),
  ];
}

export function breakdownTables(suite: SuiteVerdict, view: View): Block[] {
  return suite.breakdowns
    .filter(({ groups }) => groups.length > 1)
    .slice(0, view.rows)
    .flatMap(({ key, groups }) => {
      const rate = (value: number | null) => (value === null ? '' : percent(value));
      const rows = groups.slice(0, view.rows).map(({ value, scenarios, before, pass_rate }) => [
        { text: clip(value, 60) },
        grouped(scenarios),
        rate(before),
        rate(pass_rate),
        // A group's rate now includes its new scenarios, which the baseline's does not.
        before === null || pass_rate === null || !allCompared(suite) ? '' : signed(pass_rate - before, RATE),
      ]);
      const columns = ['Scenarios', ...sides(suite, view), 'Change'].map(right);
      return [
        ...table([{ title: ['By ', code(clip(key, 60))] }, ...columns], rows),
        ...leftOut(groups.length, rows.length),
      ];
    });
}
