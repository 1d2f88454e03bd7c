import { clip, count } from '../../base/text.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import { CATEGORIES, fallOf, type Ranked, tallyText } from '../category.js';
import { causeOf, evidenceOf } from '../cause.js';
import { type Block, code, joined, type Line, mark, strong, table } from '../document.js';
import { fileLink, leftOut, sides, type View } from './view.js';

/** Whether a scenario explains why its suite did not pass. */
export function explains({ scenario, category }: Ranked, suite: SuiteVerdict): boolean {
  if (suite.verdict === 'pass') return false;
  if (category === 'blocking') return true;
  if (scenario.exempt) return false;
  if (suite.verdict === 'unmeasured') {
    return category === 'not confirmed' || (category === 'unmeasured' && evidenceOf(scenario) !== undefined);
  }
  if (suite.metrics.pass_rate === 0) return category !== 'removed';
  return suite.blockers.length > 0 && fallOf(scenario) > 0;
}

export function scenarioTable(all: Ranked[], suite: SuiteVerdict, view: View): Block[] {
  const [before, now] = sides(suite, view);
  const rows = all.slice(0, view.rows).map((one) => row(one, view));
  const columns = [
    { title: '' },
    { title: 'Scenario' },
    ...[before, now].map((title) => ({ title, align: 'center' as const })),
    { title: 'By' },
    { title: 'Why' },
  ];
  return [...table(columns, rows), ...leftOut(all.length, rows.length)];
}

function row({ scenario, category }: Ranked, view: View): Line[] {
  const { record, before, now, extra, blocking, note } = scenario;
  const { id, file, line, must_pass } = record.scenario;
  const name = code(clip(id, 80), category === 'removed' ? undefined : fileLink(view, file, line));
  const gained = category === 'newly passing';
  const cause = gained ? undefined : causeOf(evidenceOf(scenario));
  const [first, ...more] = cause?.reasons ?? [];
  const counts = tallyText(now) || '–';
  return [
    CATEGORIES[category] === 'info' ? '' : mark(CATEGORIES[category]),
    joined([name, must_pass && strong('must-pass'), !blocking && !gained && category], ' '),
    tallyText(before),
    joined([blocking ? strong(counts) : counts, !!extra?.trials && `then ${tallyText(extra)}`], ', '),
    cause?.by ?? '',
    joined(
      [
        gained && 'Newly passing',
        first && clip(first, view.text),
        more.length > 0 && `(+${more.length} more)`,
        note && `(${clip(note, view.text)})`,
      ],
      ' ',
    ),
  ];
}

/** "1 not confirmed, 1 flaky, 35 passing". */
export function census(all: Ranked[]): string {
  const sizes = new Map<string, number>();
  for (const { category } of all) sizes.set(category, (sizes.get(category) ?? 0) + 1);
  return [...sizes].map(([label, size]) => count(size, label, label === 'draft' ? 'drafts' : label)).join(', ');
}
