// From observations to a verdict. Each suite is analysed once, and every check then reads that analysis.

import type { Result, SuiteResult } from '../result/schema.js';
import { notesOnAcceptedRate } from './acceptances.js';
import { MIN_BASELINE_RUNS } from './baseline-fitness.js';
import { breaksMustPass, scenarioVerdicts } from './changes.js';
import { answerOf, compareSides } from './comparison.js';
import { checkCompleteness } from './completeness.js';
import { testDroppedCalls } from './dropped-calls.js';
import { checkFalls, fallsOf } from './falls.js';
import { byEffect, type Finding, finding, findingOf } from './findings.js';
import { checkBaselineAge, healthOf, mainHistory, notesOnMain } from './main-history.js';
import { breakdownsOf, metricsOf, withNoiseOfMain } from './metrics/metrics.js';
import { notesOn } from './notes.js';
import { type PairedSuite, pairSuite } from './paired-suite.js';
import { checkRegressions, type RegressionTest, testRegressions } from './regression.js';
import { checkRenamedTools } from './renamed-tools.js';
import { notesOnReplay } from './replays.js';
import type { TestConfig } from './rule/rule.js';
import { tooCoarse } from './sensitivity.js';
import { checkModel, checkTested } from './tested-agent.js';
import { checkAnyPassed, checkBudgets, checkFloors, isWhole } from './thresholds.js';
import { checkToolCoverage } from './untested.js';
import {
  type Analysis,
  outcomeOf,
  type SuiteVerdict,
  type TrialRequest,
  type Verdict,
  type Weakening,
} from './verdict.js';
import { loosenedSettings, weakenedScenarios } from './weakenings.js';

type Check = (analysis: Analysis) => Finding[];

const onChanges =
  (check: Check): Check =>
  (analysis) =>
    analysis.isMain || analysis.result.shard ? [] : check(analysis);

/** Reports list findings in this order. The verdict does not depend on it. */
const CHECKS: Check[] = [
  checkBaselineAge,
  checkCompleteness,
  checkFalls,
  checkRegressions,
  onChanges(checkModel),
  onChanges((analysis) => testDroppedCalls(analysis).doubts),
  onChanges(checkRenamedTools),
  onChanges(checkTested),
  checkAnyPassed,
  checkFloors,
  checkBudgets,
  onChanges((analysis) => (analysis.sides && isWhole(analysis) ? tooCoarse(analysis, analysis.sides.detectable) : [])),
  checkToolCoverage,
  notesOnAcceptedRate,
  notesOnMain,
  notesOnReplay,
  notesOn,
];

/** The next wave of trials that the gate needs. Run them and ask again, until there are none. */
export function wantedTrials(suite: SuiteResult, result: Result): TrialRequest[] {
  if (suite.baseline.state !== 'used' || result.no_reruns) return [];
  const paired = pairSuite(suite, result);
  const config = configOf(paired);
  const test = testRegressions(paired, config);
  const { wanted, dropped, broken } = test;
  if (paired.isMain) return [...wanted, ...fallsOf(paired, test).wanted];
  const isSettled = config.failed || dropped || broken.size > 0;
  return wanted.length > 0 || isSettled ? wanted : testDroppedCalls(paired).wanted;
}

/** Whether the trials so far break a floor or a budget. */
export function breaksThreshold(suite: SuiteResult, result: Result): boolean {
  return decideSuite(suite, result).blockers.some(({ kind }) => kind === 'floor' || kind === 'budget');
}

/** A failing `must_pass` settles a pull request's verdict. Main goes on, since its history has to learn of every fall. */
function configOf({ config, scenarios, isMain }: PairedSuite): TestConfig {
  return { ...config, failed: !isMain && scenarios.some(breaksMustPass) };
}

/** The one place where observations become a verdict. It reads nothing else, not even the clock. */
export function decide(result: Result): Verdict {
  const suites = result.suites.map((suite) => decideSuite(suite, result));
  const doubts = jobDoubts(result, suites);
  const weakenings = (result.removed_suites ?? []).map(
    (name): Weakening => ({ kind: 'suite', subject: name, message: `The suite \`${name}\` was removed.` }),
  );
  const any = (outcome: string) => suites.some(({ verdict }) => verdict === outcome);
  const verdict = outcomeOf(any('fail'), doubts.length > 0 || any('unmeasured'));
  return { verdict, result, doubts, weakenings, suites };
}

function jobDoubts({ faults, partial }: Result, suites: SuiteVerdict[]): Finding[] {
  if (faults.length > 0) return faults.map(findingOf);
  if (suites.length === 0) return [finding('nothing-selected', 'no scenario was selected')];
  const isExplained = suites.some(({ doubts, suite }) => doubts.length > 0 || suite.faults.length > 0);
  if (!partial || isExplained) return [];
  return [finding('interrupted', 'the job stopped before it was complete', '.', { remedy: 'Run it again.' })];
}

function analyse(suite: SuiteResult, result: Result): Analysis {
  const { paired, test } = finalTest(pairSuite(suite, result));
  const falls = fallsOf(paired, test);
  const history = mainHistory(paired, test, falls);
  const metrics = withNoiseOfMain(metricsOf(suite.scenarios, suite.settings.runs), suite);
  const verdicts = scenarioVerdicts(paired, test, falls, history);
  return { ...paired, test, falls, history, verdicts, metrics, sides: compareSides(paired, metrics) };
}

/** A result in which the gate still wants trials, as when it was interrupted, is judged on those that it has. */
function finalTest(paired: PairedSuite): { paired: PairedSuite; test: RegressionTest } {
  const test = testRegressions(paired, configOf(paired));
  if (test.wanted.length === 0 || paired.config.mode === 'compare') return { paired, test };
  return finalTest({ ...paired, config: { ...paired.config, mode: 'compare' } });
}

function decideSuite(suite: SuiteResult, result: Result): SuiteVerdict {
  const { settings, baseline } = suite;
  const analysis = analyse(suite, result);
  const { isMain, verdicts, metrics, history, sides } = analysis;
  const findings = byEffect(CHECKS.flatMap((check) => check(analysis)));
  const failed = findings.blockers.length > 0 || verdicts.some(({ blocking }) => blocking);
  const accepted = acceptedIn(analysis);
  const k = Math.min(settings.runs, MIN_BASELINE_RUNS);
  return {
    suite,
    verdict: outcomeOf(failed, findings.doubts.length > 0 || result.faults.length > 0),
    ...findings,
    weakenings:
      !isMain && baseline.state === 'used'
        ? [...loosenedSettings(baseline.settings, settings), ...weakenedScenarios(analysis)]
        : [],
    accepted,
    untested: findings.doubts.some(({ kind }) => kind === 'untested'),
    scenarios: verdicts,
    metrics,
    breakdowns: breakdownsOf(analysis.scenarios, settings.breakdown),
    history: history.runs,
    health: result.purpose === 'baseline' ? healthOf(verdicts, history.runs, k) : undefined,
    fall: analysis.falls.suite,
    comparison: sides && { ...sides, answer: answerOf(sides, analysis, findings.doubts, accepted.length > 0) },
  };
}

function acceptedIn({ acceptances, scenarios, suite }: PairedSuite): SuiteVerdict['accepted'] {
  const covered = new Set(
    scenarios.flatMap(({ exempt, record }) => (exempt === 'accepted' ? [record.scenario.id] : [])),
  );
  return acceptances.own
    .filter(({ id }) => id === undefined || covered.has(id))
    .map(({ id, reason }) => ({ target: id ?? suite.name, reason }));
}
