// The tables of metrics and breakdowns.
import { clip, count, grouped, percent } from '../../base/text.js';
import type { Comparison, SuiteVerdict } from '../../gate/verdict.js';
import { type Block, code, limited, paragraph, right, table } from '../document.js';
import * as measures from '../measures.js';
import { type Measure, RATE, signed } from '../measures.js';
import { sides, type View } from './view.js';

export const intervalText = ({ interval }: Comparison): string => interval.map((end) => signed(end, RATE)).join(' to ');

const allCompared = ({ metrics, comparison }: SuiteVerdict) => comparison?.candidate.scenarios === metrics.scenarios;

export function metricsTable(suite: SuiteVerdict, view: View): Block[] {
  const { comparison } = suite;
  const overall = cells(measures.passRate(suite));
  if (comparison) overall[3] += ` (${intervalText(comparison)})`;
  const hasBudget = suite.suite.settings.budgets.cost_usd !== undefined;
  const evaluators = measures.evaluatorRates(suite);
  const others = [
    ...measures.passAllRuns(suite),
    // A lone evaluator's rate would only repeat the overall one.
    ...(evaluators.length > 1 ? evaluators.slice(0, view.rows) : []),
    ...measures.judgeScore(suite),
    ...[measures.latency(suite, 'p50'), measures.latency(suite, 'p95')].filter(measures.isKnown),
    ...measures.firstToken(suite),
    // What the job cost is said once. The cost of a run is added only where it has a budget.
    ...measures.spending(suite).filter(({ unit }) => unit !== measures.MONEY || hasBudget),
  ];
  const columns = [{ title: '' }, ...[...sides(suite, view), 'Change'].map(right)];
  return [...table(columns, [overall, ...others.map(cells)]), ...scope(suite)];
}

/** Says so where the compared figures leave some scenarios out. */
export function scope(suite: SuiteVerdict): Block[] {
  if (!suite.comparison || allCompared(suite)) return [];
  const shared = count(suite.comparison.candidate.scenarios, 'scenario');
  return [paragraph(`These figures cover the ${shared} that both sides ran with the same inputs.`)];
}

function cells(measure: Measure): string[] {
  const { before, now, change } = measures.figuresOf(measure);
  return [clip(measure.label, 100), before, now, change];
}

export function breakdownTables(suite: SuiteVerdict, view: View): Block[] {
  return suite.breakdowns
    .filter(({ groups }) => groups.length > 1)
    .slice(0, view.rows)
    .flatMap(({ key, groups }) => {
      const rate = (value: number | null) => (value === null ? '' : percent(value));
      const row = ({ value, scenarios, before, pass_rate }: (typeof groups)[number]) => [
        { text: clip(value, 60) },
        grouped(scenarios),
        rate(before),
        rate(pass_rate),
        // The candidate's rate includes new scenarios that the baseline lacks, so the two cannot be subtracted.
        before === null || pass_rate === null || !allCompared(suite) ? '' : signed(pass_rate - before, RATE),
      ];
      const figures = ['Scenarios', ...sides(suite, view), 'Change'].map(right);
      const columns = [{ title: ['By ', code(clip(key, 60))] }, ...figures];
      return limited(groups, view.rows, (shown) => table(columns, shown.map(row)));
    });
}
