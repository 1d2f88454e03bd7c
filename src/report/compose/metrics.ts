import { clip, count, percent } from '../../base/text.js';
import type { Metrics, SuiteVerdict } from '../../gate/verdict.js';
import { type Block, code, type Line, paragraph, table } from '../document.js';
import { evaluatorRates, type Measure, otherMeasures, passRate, RATE, signed } from '../measures.js';
import { leftOut, sides, type View } from './view.js';

const right = (title: Line) => ({ title, align: 'right' as const });

export function metricsTable(suite: SuiteVerdict, view: View): Block[] {
  const { metrics, comparison } = suite;
  if (metrics.pass_rate === null) return [];
  const overall = cells(passRate(suite));
  if (comparison) overall[3] += ` (${comparison.interval.map((end) => signed(end, RATE)).join(' to ')})`;
  const evaluators = evaluatorRates(suite);
  // A lone evaluator's rate would only repeat the overall one.
  const others = [...(evaluators.length > 1 ? evaluators.slice(0, view.rows) : []), ...otherMeasures(suite)];
  const columns = [{ title: '' }, ...[...sides(suite, view), 'Change', 'Noise floor'].map(right)];
  const shared = comparison && comparison.now.scenarios !== metrics.scenarios;
  const scope = `These figures cover the ${count(comparison?.now.scenarios ?? 0, 'scenario')} that both sides ran. Over all ${metrics.scenarios}, the pass rate is ${percent(metrics.pass_rate)}.`;
  return [
    ...table(columns, [overall, ...steadiness(suite), ...others.map(cells)]),
    ...(shared ? [paragraph(scope)] : []),
  ];
}

function cells({ label, unit, before, now, noise }: Measure): string[] {
  const shown = (value: number | null) => (value === null ? 'unknown' : unit.value(value));
  return [
    clip(label, 100),
    before === undefined ? '' : shown(before),
    shown(now),
    typeof before === 'number' && now !== null ? signed(now - before, unit) : '',
    noise === null ? '' : unit.gap(noise),
  ];
}

/** pass^k, at this run's k on both sides: a deeper baseline has more runs to pass. */
function steadiness({ metrics, comparison }: SuiteVerdict): string[][] {
  const { runs } = metrics;
  if (runs < 2) return [];
  const read = ({ pass_k }: Metrics) => pass_k[runs] ?? null;
  const before = comparison && read(comparison.before);
  const label = `Passes all ${runs} runs (pass^${runs})`;
  return [cells({ label, unit: RATE, before, now: read(comparison?.now ?? metrics), noise: null })];
}

export function breakdownTables(suite: SuiteVerdict, view: View): Block[] {
  return suite.breakdowns
    .filter(({ groups }) => groups.length > 1)
    .slice(0, view.rows)
    .flatMap(({ key, groups }) => {
      const rate = (value: number | null) => (value === null ? '' : percent(value));
      const rows = groups
        .slice(0, view.rows)
        .map(({ value, scenarios, before, pass_rate }) => [
          { text: clip(value, 60) },
          scenarios.toLocaleString('en-US'),
          rate(before),
          rate(pass_rate),
          before === null || pass_rate === null ? '' : signed(pass_rate - before, RATE),
        ]);
      const columns = ['Scenarios', ...sides(suite, view), 'Change'].map(right);
      return [
        ...table([{ title: ['By ', code(clip(key, 60))] }, ...columns], rows),
        ...leftOut(groups.length, rows.length),
      ];
    });
}
