import type { ScenarioVerdict, SuiteVerdict, Tally } from '../gate/verdict.js';
import type { Mark } from './document.js';

/** Where a scenario stands, most important first. Every format sorts, counts and labels by this. */
export const STANDINGS = {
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

export type Standing = keyof typeof STANDINGS;

export const hasFailures = ({ now }: ScenarioVerdict): boolean => now.passes < now.trials;

export const tallyText = (tally: Tally | undefined): string => (tally?.trials ? `${tally.passes}/${tally.trials}` : '');

const rate = ({ passes, trials }: Tally) => passes / trials;

/** How far its pass rate fell, where both sides ran the same inputs. */
export function fallOf({ before, now, change }: ScenarioVerdict): number {
  return before?.trials && now.trials && change !== 'edited' ? rate(before) - rate(now) : 0;
}

export function standingOf(scenario: ScenarioVerdict, { suite }: SuiteVerdict): Standing {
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
  standing: Standing;
}

const ORDER = new Map(Object.keys(STANDINGS).map((standing, at) => [standing, at]));

/** By standing; then must-pass scenarios, those that fell furthest, and the dataset's order. */
export function ranked(suite: SuiteVerdict): Ranked[] {
  const mustPass = ({ scenario }: Ranked) => Number(scenario.record.scenario.must_pass);
  const place = ({ standing }: Ranked) => ORDER.get(standing) ?? 0;
  return suite.scenarios
    .map((scenario) => ({ scenario, standing: standingOf(scenario, suite) }))
    .sort((a, b) => place(a) - place(b) || mustPass(b) - mustPass(a) || fallOf(b.scenario) - fallOf(a.scenario));
}

/** A newly failing scenario that does not block was not confirmed, and is not counted. */
export const isNewlyFailing = ({ change, blocking }: ScenarioVerdict): boolean =>
  change === 'newly-failing' && blocking;

export const isNewlyPassing = ({ change }: ScenarioVerdict): boolean => change === 'newly-passing';
