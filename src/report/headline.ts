import { clip, count, grouped, percent, printable, shortCommit } from '../base/text.js';
import { named } from '../gate/tally.js';
import { limitsOf } from '../gate/thresholds.js';
import type { Finding, Outcome, ScenarioVerdict, SuiteVerdict, Verdict } from '../gate/verdict.js';
import type { Mark } from './document.js';
import { type Category, categoryOf, isNewlyFailing, isNewlyPassing } from './scenario-status.js';
import { causesOf } from './why/causes.js';
import { reportOnlyWarnings } from './why/report-only.js';

const MAX_CLAUSE_LENGTH = 120;
/** Under this pass rate, a suite that nothing could block has no green tick. */
const MIN_RATE_FOR_TICK = 0.8;

/** The verdict with its numbers, as one printable line that marks names with backticks. */
export function headline(verdict: Verdict): string {
  const { suites, result } = verdict;
  const concerned = suites.filter((suite) => suite.verdict === verdict.verdict);
  const some = verdict.verdict !== 'pass' && concerned.length > 0;
  const several = some
    ? `${concerned.length} of ${suites.length} suites (${shortList(concerned.map(({ suite }) => suite.name))})`
    : count(suites.length, 'suite');
  const subject = suites.length > 1 ? several : clip(suites[0]?.suite.name ?? 'Thrice', 80);
  const shard = result.shard ? `, shard ${result.shard.index} of ${result.shard.total}` : '';
  const weakenings = suites.reduce((sum, suite) => sum + suite.weakenings.length, verdict.weakenings.length);
  const scores = suites.flatMap(reportOnlyWarnings).slice(0, 2);
  const clauses = [
    ...openingClauses(verdict),
    result.reused && whyNothingRan(result.reused),
    ...new Set(suites.flatMap(({ notes }) => notes.map((note) => note.clause && asClause(note)))),
    ...new Set(scores.map(({ clause }) => clause)),
    uncomparedPassRate(verdict),
    weakenings > 0 && `${count(weakenings, 'change')} to the gate itself`,
    ...(verdict.verdict === 'pass' ? additions(suites) : []),
  ];
  return printable(`${subject}${shard}: ${clauses.filter(Boolean).join('; ')}`);
}

/**
 * The symbol before a headline. A pass gets a warning where many trials fail and nothing was compared or could block,
 * where scenarios are broken on main and so were not tested, and where a report-only score fell or is missing.
 */
export function headlineMark(outcome: Outcome, suites: SuiteVerdict[]): Mark {
  const isHollow = (suite: SuiteVerdict) =>
    (!suite.comparison || cannotBlock(suite)) && (suite.metrics.pass_rate ?? 1) < MIN_RATE_FOR_TICK;
  const hasGap = ({ scenarios }: SuiteVerdict) =>
    scenarios.some(({ change, exempt }) => change === 'broken-on-main' && !exempt);
  const isQualified = (suite: SuiteVerdict) => isHollow(suite) || hasGap(suite) || reportOnlyWarnings(suite).length > 0;
  return outcome === 'pass' && suites.some(isQualified) ? 'warning' : outcome;
}

/** The headline of one suite among several. */
export function suiteHeadline(suite: SuiteVerdict, { result }: Verdict): string {
  return headline({ verdict: suite.verdict, result, doubts: [], weakenings: [], suites: [suite] });
}

function whyNothingRan({ from, commit }: NonNullable<Verdict['result']['reused']>): string {
  const earlier = from === 'baseline' ? 'the baseline' : 'this verdict was measured';
  const at = commit ? ` at ${shortCommit(commit)}` : '';
  return `no calls and no cost, as nothing in \`paths\` has changed since ${earlier}${at}`;
}

/** Warns of suites in which nothing can block. If that is true of every suite, the warning replaces the outcome. */
function openingClauses(verdict: Verdict): string[] {
  const { suites, result } = verdict;
  const unableToBlock = result.shard ? [] : suites.filter(cannotBlock);
  if (unableToBlock.length === 0) return [outcome(verdict)];
  const all = unableToBlock.length === suites.length;
  const limited = !result.only && unableToBlock.some(({ suite }) => Object.keys(suite.settings.budgets).length > 0);
  const where = all ? '' : ` in ${shortList(unableToBlock.map(({ suite }) => suite.name))}`;
  const warning = `${limited ? 'only the budgets' : 'nothing'} can block${where}`;
  if (verdict.verdict !== 'pass') return [outcome(verdict), warning];
  if (!all) return [warning, outcome(verdict)];
  const exemptions = new Set(unableToBlock.flatMap(({ scenarios }) => scenarios.map(({ exempt }) => exempt)));
  const reasons = (['trend', 'quarantined', 'draft'] as const).filter((one) => exemptions.has(one));
  const words = { trend: 'report-only', quarantined: 'quarantined', draft: 'a draft' };
  return [`${warning}, because every scenario is ${reasons.map((one) => words[one]).join(' or ')}`];
}

/** Whether a suite passed with every scenario exempt from the gate. Accepted regressions are reported separately. */
function cannotBlock({ verdict, scenarios }: SuiteVerdict): boolean {
  const current = scenarios.filter(({ change }) => change !== 'removed');
  return verdict === 'pass' && current.length > 0 && current.every(({ exempt }) => exempt && exempt !== 'accepted');
}

function outcome(verdict: Verdict): string {
  const { suites } = verdict;
  if (verdict.verdict === 'unmeasured') {
    const [doubt] = [...verdict.doubts, ...suites.flatMap(({ doubts }) => doubts)];
    return doubt ? `could not measure (${asClause(doubt)})` : 'could not measure';
  }
  const scenarios = suites.flatMap((suite) => suite.scenarios);
  const gains = counted(scenarios.filter(isNewlyPassing), 'newly passing');
  const parts = verdict.verdict === 'fail' ? failures(suites, scenarios) : [basisOfPass(verdict), gains];
  return parts.filter(Boolean).join(', ');
}

/** "In 2 ways", where there are several causes and they account for just these scenarios. */
function waysOf(suites: SuiteVerdict[], failing: ScenarioVerdict[]): string {
  const causes = suites.flatMap(causesOf).filter(({ scenarios }) => scenarios.some(isNewlyFailing));
  const explained = causes.flatMap(({ scenarios }) => scenarios.filter(isNewlyFailing));
  return causes.length > 1 && explained.length === failing.length ? `in ${count(causes.length, 'way')}` : '';
}

function failures(suites: SuiteVerdict[], scenarios: ScenarioVerdict[]): string[] {
  const newly = scenarios.filter(isNewlyFailing);
  const mustPass = newly.filter(({ record }) => record.scenario.must_pass);
  const others = scenarios.filter(
    (scenario) => scenario.blocking && scenario.record.scenario.must_pass && !isNewlyFailing(scenario),
  );
  const isOld = ({ baseline, change }: ScenarioVerdict) =>
    change !== 'edited' && baseline && baseline.passes < baseline.trials;
  const old = others.filter(isOld);
  const newlyFail = count(newly.length, 'scenario newly fails', 'scenarios newly fail');
  const [blocker, ...more] = suites.flatMap(({ blockers }) => blockers);
  return [
    newly.length > 0 ? `${newlyFail}${mustPass.length > 0 ? ` (${counted(mustPass, 'must-pass')})` : ''}` : '',
    waysOf(suites, newly),
    counted(others, `must-pass failing${old.length > 0 ? ` (${counted(old, 'already on the baseline')})` : ''}`),
    blocker ? asClause(blocker) : '',
    more.length > 0 ? count(more.length, 'more blocker') : '',
  ];
}

/** Says what a pass rests on, and claims no more than was compared. */
function basisOfPass({ suites, result }: Verdict): string {
  if (result.from_log) return 'logged conversations, which never block';
  if (result.shard) return 'not compared until the shards are merged';
  if (result.reused?.from === 'baseline') return 'unchanged';
  if (suites.every(({ suite }) => suite.saved)) {
    return `the baseline, with a history of ${count(Math.max(0, ...suites.map(({ history }) => history.length)), 'run')}`;
  }
  const compared = suites.filter(({ comparison }) => comparison);
  if (compared.length === 0) {
    const what = result.purpose === 'baseline' ? 'baseline run' : 'nothing to compare with';
    return `${what}; ${whatCouldBlock(suites, !result.only)}`;
  }
  const suspicious =
    inCategory(suites, ['not confirmed']).length > 0 ||
    compared.some(
      ({ comparison, notes, metrics }) =>
        // If extra trials ran and the suite still passed, the fall in the planned trials was chance.
        ((comparison?.interval[1] ?? 0) < 0 && metrics.extra_trials === 0) ||
        notes.some(({ kind }) => kind === 'unconfirmed' || kind === 'not-compared'),
    );
  const size = compared.reduce((sum, { comparison }) => sum + (comparison?.candidate.scenarios ?? 0), 0);
  const clean = `${suspicious ? 'no confirmed regression' : 'no regressions'} in ${count(size, 'scenario')}`;
  const found = suites.some(({ accepted }) => accepted.length > 0) ? 'passes with accepted regressions' : clean;
  const rest = suites.filter(({ comparison }) => !comparison);
  if (rest.length === 0) return found;
  const names = shortList(rest.map(({ suite }) => suite.name));
  return `${count(compared.length, 'suite')} compared and passed, nothing to compare with in ${names}`;
}

function whatCouldBlock(suites: SuiteVerdict[], whole: boolean): string {
  const ran = suites.flatMap(({ scenarios }) => scenarios).filter(({ candidate }) => candidate.trials > 0);
  const gating = ran.filter(({ exempt }) => !exempt);
  const mustPass = gating.filter(({ record }) => record.scenario.must_pass).length;
  // Floors and budgets are not applied to a part of a suite.
  const settings = whole ? suites.map(({ suite }) => suite.settings) : [];
  const checks = [
    mustPass > 0 && `the ${grouped(mustPass)} marked must-pass`,
    settings.some(({ gate }) => gate.min_pass_rate !== undefined || Object.keys(gate.floors).length > 0) &&
      'the floors',
    // A relative budget needs a baseline.
    settings.some(({ budgets }) => Object.values(budgets).some((budget) => limitsOf(budget).most < Infinity)) &&
      'the budgets',
  ].filter(Boolean);
  if (checks.length === 0 && gating.length === 0) return 'nothing gates';
  const blockers = mustPass === ran.length ? 'any failure' : `only ${checks.join(' and ') || 'failing every trial'}`;
  return `${count(ran.length, 'scenario')} ran, and ${blockers} could block`;
}

/** The headline gives the pass rate only where nothing was compared or could block, as it varies with every job. */
function uncomparedPassRate({ verdict, suites }: Verdict): string {
  const rate = overallPassRate(suites);
  const saysLittle = suites.every((suite) => !suite.comparison || cannotBlock(suite));
  return verdict === 'pass' && saysLittle && rate !== null ? `pass rate ${percent(rate)}` : '';
}

/** Over the scenarios of all suites that were measured. */
export function overallPassRate(suites: SuiteVerdict[]): number | null {
  const measured = suites.map(({ metrics }) => metrics).filter(({ pass_rate }) => pass_rate !== null);
  const size = measured.reduce((sum, { scenarios }) => sum + scenarios, 0);
  return size > 0
    ? measured.reduce((sum, { pass_rate, scenarios }) => sum + (pass_rate ?? 0) * scenarios, 0) / size
    : null;
}

/** New and edited scenarios cannot regress, so the headline says how they did. */
function additions(suites: SuiteVerdict[]): string[] {
  const unsteady = (['failing', 'flaky'] as const).map((state) => {
    const ids = inCategory(suites, [`new and ${state}`, `edited and ${state}`]).map(({ record }) => record.scenario.id);
    return ids.length > 0 ? `new or edited and ${state}: ${shortList(ids)}` : '';
  });
  const { length } = inCategory(suites, ['new and passing']);
  return [...unsteady, length > 0 ? count(length, 'new scenario passes', 'new scenarios pass') : ''];
}

function inCategory(suites: SuiteVerdict[], categories: Category[]): ScenarioVerdict[] {
  return suites.flatMap((suite) => suite.scenarios.filter((one) => categories.includes(categoryOf(one, suite))));
}

const counted = ({ length }: unknown[], label: string) => (length > 0 ? count(length, label, label) : '');

const shortList = (names: string[]) => named(names.map((name) => clip(name, 40)));

const asClause = ({ clause, message }: Finding): string => clip(clause ?? message, MAX_CLAUSE_LENGTH);
