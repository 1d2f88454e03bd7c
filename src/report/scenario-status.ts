// Where a scenario stands and why a trial did not pass, worded once for every format.

import { groupBy } from '../base/collections.js';
import { pool } from '../gate/rule/counts.js';
import { fisherExact } from '../gate/stats.js';
import { rateOf, ratio } from '../gate/tally.js';
import type { ScenarioVerdict, SuiteVerdict, Tally } from '../gate/verdict.js';
import type { Trial } from '../result/schema.js';
import { isPlanned, plannedRuns } from '../result/trials.js';
import { isJudged, TRAJECTORY_EVALUATORS } from '../score/evaluators.js';
import type { Failure, Score } from '../score/score.js';
import type { Mark } from './document.js';
import { isFailure, keyOf, recordedDifferences } from './why/differences.js';

/** The categories of scenario with their marks, the most important first. */
export const CATEGORIES = {
  blocking: 'fail',
  unmeasured: 'unmeasured',
  accepted: 'warning',
  'broken on main': 'warning',
  'not confirmed': 'warning',
  'new and failing': 'warning',
  'edited and failing': 'warning',
  'new and flaky': 'warning',
  'edited and flaky': 'warning',
  'newly passing': 'pass',
  'new and passing': 'pass',
  flaky: 'info',
  failing: 'info',
  quarantined: 'info',
  'report-only': 'info',
  removed: 'info',
  draft: 'info',
  passing: 'pass',
} as const satisfies Record<string, Mark>;

const EVALUATOR_TITLES = new Map([
  [TRAJECTORY_EVALUATORS['any-order'], 'Tool calls'],
  [TRAJECTORY_EVALUATORS['in-order'], 'Tool calls in order'],
  [TRAJECTORY_EVALUATORS['exact-order'], 'Tool calls in exact order'],
  [TRAJECTORY_EVALUATORS['no-other-action'], 'Actions'],
]);

/** A scenario that passed this share of its history and now passes nothing is always mentioned. */
const STEADY_RATE = 0.9;
/** The chance that some scenario of an unchanged agent is said to look worse. */
const FALSE_MENTION_RATE = 0.05;

export type Category = keyof typeof CATEGORIES;

export const hasFailures = ({ candidate }: ScenarioVerdict): boolean => candidate.passes < candidate.trials;

export const tallyText = (tally: Tally | undefined): string => (tally?.trials ? ratio(tally) : '');

/** How far its pass rate fell, where both sides ran the same inputs. */
export function passRateDrop({ baseline, candidate, change }: ScenarioVerdict): number {
  return baseline?.trials && candidate.trials && change !== 'edited' ? rateOf(baseline) - rateOf(candidate) : 0;
}

/** Whether a scenario that does not block fell further than flakiness would explain in a suite of this size. */
function looksWorse(scenario: ScenarioVerdict, suiteSize: number): boolean {
  const { past } = scenario;
  if (!past) return false;
  const { passes, trials } = pool([scenario.candidate, scenario.extra]);
  if (passes === 0 && rateOf(past) >= STEADY_RATE) return true;
  return fisherExact(trials - passes, trials, past.trials - past.passes, past.trials) * suiteSize <= FALSE_MENTION_RATE;
}

export function categoryOf(scenario: ScenarioVerdict, { suite, verdict }: SuiteVerdict): Category {
  const { blocking, change, exempt, candidate } = scenario;
  if (blocking) return 'blocking';
  if (change === 'removed') return 'removed';
  if (exempt === 'trend') return 'report-only';
  if (exempt && (exempt !== 'accepted' || hasFailures(scenario))) return exempt;
  if (candidate.trials < plannedRuns(scenario.record, suite)) return 'unmeasured';
  if (change === 'broken-on-main') return 'broken on main';
  // In a suite that passes, extra trials have cleared the scenarios that fell, and most were only unlucky.
  const isCleared = () => verdict === 'pass' && !looksWorse(scenario, suite.scenarios.length);
  if (change === 'newly-failing' && !isCleared()) return 'not confirmed';
  if (change === 'newly-passing') return 'newly passing';
  // Without a baseline every scenario is new, which says nothing about it.
  const isNew = change === 'new' && suite.baseline.state === 'used';
  if (!hasFailures(scenario)) return isNew ? 'new and passing' : 'passing';
  const state = candidate.passes > 0 ? 'flaky' : 'failing';
  return isNew || change === 'edited' ? `${isNew ? 'new' : 'edited'} and ${state}` : state;
}

export interface CategorizedScenario {
  scenario: ScenarioVerdict;
  category: Category;
}

const ORDER = new Map(Object.keys(CATEGORIES).map((category, at) => [category, at]));

const place = ({ category }: CategorizedScenario) => ORDER.get(category) ?? 0;
const mustPass = ({ scenario }: CategorizedScenario) => Number(scenario.record.scenario.must_pass);

/** Sorts by category. Within one, must-pass scenarios come first, and then those that fell furthest. */
export const byImportance = (a: CategorizedScenario, b: CategorizedScenario): number =>
  place(a) - place(b) || mustPass(b) - mustPass(a) || passRateDrop(b.scenario) - passRateDrop(a.scenario);

export const ranked = (suite: SuiteVerdict): CategorizedScenario[] =>
  suite.scenarios.map((scenario) => ({ scenario, category: categoryOf(scenario, suite) })).sort(byImportance);

/** Whether a scenario explains why its suite did not pass. */
export function explainsVerdict({ scenario, category }: CategorizedScenario, suite: SuiteVerdict): boolean {
  if (suite.verdict === 'pass') return false;
  if (category === 'blocking') return true;
  if (scenario.exempt) return false;
  if (suite.verdict === 'unmeasured') {
    if (category === 'unmeasured') return evidenceOf(scenario) !== undefined;
    return category === 'not confirmed' || category === 'broken on main';
  }
  if (suite.metrics.pass_rate === 0) return category !== 'removed';
  return suite.blockers.some(({ kind }) => kind !== 'budget') && passRateDrop(scenario) > 0;
}

/** A newly failing scenario that does not block was not confirmed, and is not counted. */
export const isNewlyFailing = ({ change, blocking }: ScenarioVerdict): boolean =>
  change === 'newly-failing' && blocking;

export const isNewlyPassing = ({ change }: ScenarioVerdict): boolean => change === 'newly-passing';

/** The evaluator's name is checked too, because a judge that gave no verdict may have left no record of itself. */
export const isByJudge = ({ judge, evaluator }: Score): boolean => judge !== undefined || isJudged(evaluator);

interface Explanation {
  by: 'code' | 'judge' | 'code and judge';
  /** One for each evaluator that objected. */
  reasons: string[];
  /** All of them as one text. */
  reason: string;
}

/** Why a trial did not pass, and whether code or a judge found it. */
export function causeOf(trial: Trial | undefined): Explanation | undefined {
  if (!trial || trial.outcome === 'passed') return undefined;
  const scores = decidingScores(trial);
  const judged = scores.filter(isByJudge).length;
  const error = trial.outcome === 'agent-error' ? `Agent error: ${trial.error ?? 'no reply'}` : trial.error;
  const reasons = scores.map(({ evaluator, outcome, reason }) => reason ?? `\`${evaluator}\` ${outcome}.`);
  if (error || reasons.length === 0) reasons.unshift(error ?? `The trial is ${trial.outcome}.`);
  const by = judged === 0 ? 'code' : judged === scores.length ? 'judge' : 'code and judge';
  return { by, reasons, reason: reasons.join(' · ') };
}

/** The scores that gave a trial its outcome. Report-only scores are among them only if there are no others. */
function decidingScores(trial: Trial): Score[] {
  const agreeing = trial.scores.filter(({ outcome }) => outcome === trial.outcome);
  const gating = agreeing.filter(({ trend: reportOnly }) => !reportOnly);
  return gating.length > 0 ? gating : agreeing;
}

/** The calls, replies and states that made a trial fail, where its scores record them. */
export const failuresOf = (trial: Trial): Failure[] => decidingScores(trial).flatMap(({ failures = [] }) => failures);

/** An evaluator's name for readers. Settings and `--json` use its id. */
export const evaluatorTitle = (id: string): string => EVALUATOR_TITLES.get(id) ?? id;

/** The trial to show for a scenario that did not pass them all: the first one with its commonest failure. */
export function evidenceOf({ evidence, record, change }: ScenarioVerdict): Trial | undefined {
  if (change === 'removed') return undefined;
  // Errors among extra trials are often a passing burst.
  const failures = record.trials.filter((one) => (isPlanned(one) ? isFailure(one) : one.outcome === 'failed'));
  const alike = groupBy(failures, (trial) => {
    const difference = recordedDifferences(trial).find(({ kind }) => kind !== 'reply');
    return difference && keyOf(difference);
  });
  const isEvidence = ([first]: Trial[]) => Number(first === evidence);
  const [commonest] = [...alike.values()].sort((a, b) => b.length - a.length || isEvidence(b) - isEvidence(a));
  return commonest?.[0] ?? evidence ?? record.trials.find(({ outcome }) => outcome !== 'passed');
}

/** "trial 2", "extra trial 14". */
export const trialName = (trial: Trial): string => `${isPlanned(trial) ? 'trial' : 'extra trial'} ${trial.run}`;

/** A trace's address in the team's own viewer. `template` is the setting `traces.link`. */
export const traceLink = (template: string | undefined, id: string): string | undefined =>
  template?.replace(/\{\{\s*trace_id\s*\}\}/g, id.replace(/[^\w-]/g, ''));

/** A scenario's counts, and why it failed, in a few sentences. */
export function describeScenario(scenario: ScenarioVerdict): string {
  const { candidate, extra, baseline, note } = scenario;
  const cause = causeOf(evidenceOf(scenario));
  const counts = [
    candidate.trials > 0 ? `Passed ${tallyText(candidate)}` : 'Not measured',
    extra?.trials && `then ${tallyText(extra)}`,
    baseline?.trials && `against ${tallyText(baseline)} on the baseline`,
  ];
  const found = cause ? ` Found by ${cause.by}: ${cause.reason}` : '';
  return `${counts.filter(Boolean).join(', ')}${note ? ` (${note})` : ''}.${found}`;
}
