import type { ScenarioVerdict, SuiteVerdict, Tally } from '../gate/verdict.js';
import type { Mark } from './document.js';

/** Where a scenario stands, most important first. Every format sorts, counts and labels by this. */
export const CATEGORIES = {
  blocking: 'fail',
  unmeasured: 'unmeasured',
  accepted: 'warning',
  'not confirmed': 'warning',
  'new and failing': 'warning',
  'edited and failing': 'warning',
  'newly passing': 'pass',
  flaky: 'info',
  failing: 'info',
  quarantined: 'info',
  'trend only': 'info',
  removed: 'info',
  draft: 'info',
  passing: 'pass',
} as const satisfies Record<string, Mark>;

export type Category = keyof typeof CATEGORIES;

export const hasFailures = ({ now }: ScenarioVerdict): boolean => now.passes < now.trials;

export const tallyText = (tally: Tally | undefined): string => (tally?.trials ? `${tally.passes}/${tally.trials}` : '');

const rate = ({ passes, trials }: Tally) => passes / trials;

/** How far its pass rate fell, where both sides ran the same inputs. */
export function fallOf({ before, now, change }: ScenarioVerdict): number {
  return before?.trials && now.trials && change !== 'edited' ? rate(before) - rate(now) : 0;
}

export function categoryOf(scenario: ScenarioVerdict, { suite }: SuiteVerdict): Category {
  const { blocking, change, exempt, now } = scenario;
  if (blocking) return 'blocking';
  if (change === 'removed') return 'removed';
  if (exempt === 'trend') return 'trend only';
  if (exempt && (exempt !== 'accepted' || hasFailures(scenario))) return exempt;
  if (now.trials < suite.settings.runs) return 'unmeasured';
  if (change === 'newly-failing') return 'not confirmed';
  if (change === 'newly-passing') return 'newly passing';
  if (!hasFailures(scenario)) return 'passing';
  if (change === 'edited') return 'edited and failing';
  // Without a baseline every scenario is new, which says nothing about it.
  if (change === 'new' && suite.baseline.state === 'used') return 'new and failing';
  return now.passes > 0 ? 'flaky' : 'failing';
}

export interface Ranked {
  scenario: ScenarioVerdict;
  category: Category;
}

const ORDER = new Map(Object.keys(CATEGORIES).map((category, at) => [category, at]));

const place = ({ category }: Ranked) => ORDER.get(category) ?? 0;
const mustPass = ({ scenario }: Ranked) => Number(scenario.record.scenario.must_pass);

/** By category; then must-pass scenarios, and those that fell furthest. */
export const byImportance = (a: Ranked, b: Ranked): number =>
  place(a) - place(b) || mustPass(b) - mustPass(a) || fallOf(b.scenario) - fallOf(a.scenario);

export const ranked = (suite: SuiteVerdict): Ranked[] =>
  suite.scenarios.map((scenario) => ({ scenario, category: categoryOf(scenario, suite) })).sort(byImportance);

/** A newly failing scenario that does not block was not confirmed, and is not counted. */
export const isNewlyFailing = ({ change, blocking }: ScenarioVerdict): boolean =>
  change === 'newly-failing' && blocking;

export const isNewlyPassing = ({ change }: ScenarioVerdict): boolean => change === 'newly-passing';
