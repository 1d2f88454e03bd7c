// Puts a suite's trials to the statistical rule, which sees only counts, and says what its answer means for the suite.
import { count } from '../base/text.js';
import type { Trial } from '../result/schema.js';
import { hasLiveBaseline, isAgentError, isPlanned } from '../result/trials.js';
import { idsOf } from './completeness.js';
import { type Finding, finding } from './findings.js';
import { type PairedScenario, type PairedSuite, usesFormerExpectation } from './paired-suite.js';
import { allTrials, type Batch, type History, type Observed, pool, suiteTrials, type Trials } from './rule/counts.js';
import { type HistoryEntry, historyEntries } from './rule/history.js';
import { ALPHA_SPENDING, applyRule, type TestConfig, type TestResult } from './rule/rule.js';
import { fitBaseline, type ScenarioBaseline } from './rule/scenario-test.js';
import { countOf, meanRate, points, rateOf, tallyOf } from './tally.js';
import type { Analysis, TrialRequest } from './verdict.js';

export interface RegressionTest {
  /** The scenarios that block because they got worse. */
  broken: Set<PairedScenario>;
  /** Scenarios that got worse, and that have an `otherCause`. */
  ambiguous: PairedScenario[];
  /** Scenarios that look worse, and that could not be given the trials that would tell. */
  open: PairedScenario[];
  /** The suite as a whole got worse. */
  dropped: boolean;
  /** Whether that drop goes beyond the broken scenarios. */
  isWidespread(): boolean;
  /** What became of a drop that only agent errors made. An `open` one neither blocks nor passes. */
  errors?: 'persist' | 'burst' | 'open';
  rule: TestResult;
  /** The next wave of trials. It is empty once there is nothing more to learn. */
  wanted: TrialRequest[];
  /** What a baseline run adds to the history of each scenario that was tested. */
  entries(): Map<PairedScenario, HistoryEntry>;
  /** How far the tested scenarios' pass rate is below the one in their history. */
  drop(): number;
}

/** It takes three for the middle one to outvote a run that the same burst of errors reached. */
const FRESH_RUNS = 3;
/** A suspect's retests that may be lost to a burst of agent errors. Later errors count as failures. */
const MAX_RETEST_ERRORS = 60;
/** A drop is widespread if the scenarios that are not broken still have a p-value up to this. */
const WIDESPREAD_P = 0.2;
/** Where no more runs can be made, a p-value up to this is mentioned. */
const MENTIONED_P = 0.09;

/** Whether the trial was made to see if errors last. */
export const isFresh = ({ reason }: Trial) => reason === 'agent-errors';

export function testRegressions(paired: PairedSuite, config: TestConfig): RegressionTest {
  const { tested } = paired;
  const baseline = fittedBaseline(tested, config);
  const test = (withErrors: boolean) => {
    const observed = tested.map((pair) => observe(pair, hasLiveBaseline(paired.suite), withErrors));
    return { observed, rule: applyRule(baseline, observed, config) };
  };
  const lastLimit = config.alpha * ALPHA_SPENDING.lastLook;

  // The rule takes trials as independent, which a burst of errors is not. So a drop that depends on errors has to come back.
  let { observed, rule } = test(true);
  let errors: RegressionTest['errors'];
  let fresh: TrialRequest[] = [];
  const hasErrors = () => tested.some(({ record }) => record.trials.some(isAgentError));
  if (rule.suiteDropped && rule.confirmed.length === 0 && hasErrors()) {
    const withoutErrors = test(false);
    if (withoutErrors.rule.pValue > lastLimit) {
      const passing = tested.filter(({ past }) => past.passes > 0);
      fresh = freshTrials(passing, FRESH_RUNS);
      errors = fresh.length > 0 ? 'open' : whetherErrorsPersist(passing);
      if (errors === 'burst') ({ observed, rule } = withoutErrors);
    }
  }

  const pairsAt = (indexes: number[]) => indexes.map((index) => tested[index] as PairedScenario);
  const confirmed = pairsAt(rule.confirmed);
  const pValueWithout = (isLeftOut: (pair: PairedScenario) => boolean) => {
    const kept = (_: unknown, at: number) => !isLeftOut(tested[at] as PairedScenario);
    return applyRule(fittedBaseline(tested.filter(kept), config), observed.filter(kept), config).pValue;
  };
  const suiteDropped = rule.suiteDropped && errors !== 'open';
  const dropIsAmbiguous = suiteDropped && tested.some(isAmbiguous) && pValueWithout(isAmbiguous) > lastLimit;
  const dropped = suiteDropped && !dropIsAmbiguous;
  const hasFailed = config.failed || dropped || confirmed.some((pair) => !isAmbiguous(pair));
  // Once the suite has failed, the scenarios that worked and now fail every trial are listed without being confirmed.
  const allOf = (i: number) => allTrials((observed[i] as Observed).candidate);
  const stopped = pairsAt(rule.open.filter((i) => hasFailed && baseline[i]?.mostlyPassed && allOf(i).passes === 0));
  const fell = dropIsAmbiguous
    ? tested.filter((pair, i) => isAmbiguous(pair) && rateOf(allOf(i)) < rateOf(pool(baseline[i]?.history ?? [])))
    : confirmed.filter(isAmbiguous);
  const wanted = rule.wanted.map(({ scenario, side, batch, count }): TrialRequest => {
    const { index } = tested[scenario] as PairedScenario;
    return { index, side, count, reason: batch === 'retests' ? 'suspect' : 'second-look' };
  });

  const broken = new Set([...confirmed, ...stopped].filter((pair) => !isAmbiguous(pair)));
  return {
    broken,
    ambiguous: fell,
    open: pairsAt(rule.open),
    dropped,
    isWidespread: () => dropped && pValueWithout((pair) => broken.has(pair)) <= WIDESPREAD_P,
    errors,
    rule,
    wanted: errors === 'open' ? fresh : wanted,
    entries: () => new Map(historyEntries(observed, rule).map((entry, i) => [tested[i] as PairedScenario, entry])),
    drop: () => {
      const before = meanRate(
        baseline.map(({ total }, i) => (observed[i]?.baseline ? suiteTrials(observed[i].baseline) : total)),
      );
      const now = meanRate(observed.map(({ candidate }) => suiteTrials(candidate)));
      return (before ?? 0) - (now ?? 0);
    },
  };
}

function fittedBaseline(pairs: PairedScenario[], { mode }: TestConfig): ScenarioBaseline[] {
  return fitBaseline(alignedHistories(pairs.map(testedHistory)), mode, pairs.map(passedWheneverAnswered));
}

/** Errors in main's one run may have been a bad moment, which must not leave a scenario unprotected. */
function passedWheneverAnswered({ baselineRecord }: PairedScenario): boolean {
  const has = (outcome: Trial['outcome']) => baselineRecord?.trials.some((trial) => trial.outcome === outcome) ?? false;
  return has('passed') && !has('failed');
}

const isAmbiguous = ({ otherCause }: PairedScenario) => otherCause !== undefined;

const asFormerlyScored = (trials: Trial[]): Trial[] =>
  trials.map((trial) => (trial.passed_former_expectation ? { ...trial, outcome: 'passed' } : trial));

export function testedHistory(pair: PairedScenario): History {
  if (!usesFormerExpectation(pair.baselineRecord)) return pair.reference;
  return [tallyOf(asFormerlyScored(pair.baselineRecord?.trials ?? []))];
}

/** Histories end with the same run, and the rule wants them all of one length. */
export function alignedHistories(histories: History[]): History[] {
  const length = histories.reduce((most, history) => Math.max(most, history.length), 0);
  return histories.map((history) =>
    history.length === length ? history : [...Array(length - history.length), ...history],
  );
}

function observe(pair: PairedScenario, live: boolean, withErrors: boolean): Observed {
  const trials = usesFormerExpectation(pair.baselineRecord) ? asFormerlyScored(pair.record.trials) : pair.record.trials;
  // Errors that the planned trials did not show are a bad moment, and not the failure that is to be confirmed.
  const failsByErrors = countOf(trials, (trial) => isPlanned(trial) && isAgentError(trial)) * 2 > pair.candidate.trials;
  // A scenario that never gets past its errors was not hit by a burst.
  const countsErrors =
    withErrors || trials.every(({ outcome }) => outcome === 'agent-error' || outcome === 'unmeasured');
  const candidate = countTrials(trials, countsErrors, failsByErrors);
  return live
    ? { candidate, baseline: countTrials(pair.baselineRecord?.trials ?? [], withErrors, failsByErrors) }
    : { candidate };
}

/** A scenario's trials as the rule counts them, with every agent error as a failure. */
export const countsOf = ({ record }: PairedScenario): Trials => countTrials(record.trials, true, true);

function countTrials(trials: Trial[], withErrors: boolean, retestsWithErrors: boolean): Trials {
  const batch = (): Batch => ({ passes: 0, trials: 0, attempts: 0 });
  const counts = { planned: batch(), reruns: batch(), retests: batch() };
  let lostToErrors = 0;
  for (const trial of trials) {
    if (isFresh(trial)) continue;
    const isRetest = trial.reason === 'suspect';
    if (isRetest && isAgentError(trial) && !retestsWithErrors && lostToErrors++ < MAX_RETEST_ERRORS) continue;
    const own = isRetest ? counts.retests : isPlanned(trial) ? counts.planned : counts.reruns;
    own.attempts++;
    if (trial.outcome === 'unmeasured' || (isAgentError(trial) && !withErrors && !isRetest)) continue;
    own.trials++;
    if (trial.outcome === 'passed') own.passes++;
  }
  return counts;
}

/** What these scenarios lack of `each` fresh trials. */
export function freshTrials(pairs: PairedScenario[], each: number): TrialRequest[] {
  return pairs.flatMap(({ record, index }) => {
    const count = each - countOf(record.trials, isFresh);
    return count > 0 ? [{ index, side: 'candidate' as const, reason: 'agent-errors' as const, count }] : [];
  });
}

/** Errors persist where most fresh runs keep at least half of the rise over the baseline. */
function whetherErrorsPersist(pairs: PairedScenario[]): RegressionTest['errors'] {
  const errorRate = (side: 'record' | 'baselineRecord', picks: (trial: Trial) => boolean) => {
    const trials = pairs.flatMap(
      (pair) => pair[side]?.trials.filter((t) => picks(t) && t.outcome !== 'unmeasured') ?? [],
    );
    return trials.length * 2 < pairs.length ? undefined : countOf(trials, isAgentError) / trials.length;
  };
  const wasTested = (trial: Trial) => isPlanned(trial) || trial.reason === 'second-look';
  const midway = ((errorRate('baselineRecord', wasTested) ?? 0) + (errorRate('record', wasTested) ?? 0)) / 2;
  const fresh = Array.from({ length: FRESH_RUNS }, (_, i) => errorRate('record', (t) => isFresh(t) && t.run === i + 1));
  const most = (test: (rate: number) => boolean) =>
    countOf(fresh, (rate) => rate !== undefined && test(rate)) * 2 > FRESH_RUNS;
  if (most((rate) => rate >= midway)) return 'persist';
  return most((rate) => rate < midway) ? 'burst' : 'open';
}

/** The test in words. A broken scenario has no finding, since it blocks by itself. */
export function checkRegressions(analysis: Analysis): Finding[] {
  const { suite, isMain, tested, test } = analysis;
  const { errors, rule } = test;
  const withCause = (cause: PairedScenario['otherCause']) =>
    isMain ? [] : test.ambiguous.filter(({ otherCause }) => otherCause === cause);
  const found = [
    ...editedAndFailing(withCause('edit'), suite.name),
    ...acceptedBefore(withCause('pending-acceptance')),
  ];
  const isSettled = test.dropped || test.broken.size > 0 || found.length > 0 || suite.faults.length > 0;
  if (test.dropped) {
    const cause = errors === 'persist' ? ' Agent errors made the drop, and they came back in fresh runs.' : '';
    const p = rule.pValue < 0.0001 ? 'p < 0.0001' : `p = ${Number(rule.pValue.toPrecision(2))}`;
    const evidence = ` (${count(tested.length, 'compared scenario')}, ${p}).${cause}`;
    found.push(finding('drop', `the suite ${gotWorse(analysis)}`, evidence));
  }
  if (errors === 'burst') {
    const message = 'A burst of agent errors did not come back in fresh runs, so the suite test leaves errors out.';
    found.push({ kind: 'burst', message });
  }
  const open = isSettled ? undefined : openQuestion(test);
  // A job that only joins main's shards may have no agent to call. Its baseline is still sound.
  const isCompareOnly = analysis.config.mode === 'compare';
  if (open) found.push(isMain && isCompareOnly ? { ...open, kind: 'unconfirmed', clause: undefined } : open);
  else if (!isSettled && isCompareOnly && rule.pValue <= MENTIONED_P) {
    const message = `The suite may have ${gotWorse(analysis)}, but no more runs could be made to tell.`;
    found.push({ kind: 'unconfirmed', message, rerun: {} });
  }
  return found;
}

/** The size of the drop is the one between the two pass rates that a report shows, unless they hide most of it. */
function gotWorse({ test, sides }: Analysis): string {
  const shown = -(sides?.change ?? 0);
  if (shown > 0 && shown * 2 >= test.drop()) return `got worse by ${points(shown)}`;
  return test.drop() > 0 ? `got worse by ${points(test.drop())} against its history` : 'got worse';
}

function openQuestion({ errors, open, rule }: RegressionTest): Finding | undefined {
  if (errors === 'open') {
    const rest = ', and no fresh runs show whether they were a passing burst.';
    return finding('agent-errors', 'agent errors lowered the pass rate', rest, { rerun: {} });
  }
  if (open.length > 0) {
    const clause = `${count(open.length, 'scenario')} may have broken, and could be given no extra trials: ${idsOf(open)}`;
    return finding('suspect', clause, '.', { rerun: { ids: open.map(({ record }) => record.scenario.id) } });
  }
  const clause = 'the suite may have got worse, and most of the runs that would tell could not be measured';
  return rule.suiteOpen ? finding('second-look', clause, '.', { remedy: 'Run it again.' }) : undefined;
}

function editedAndFailing(pairs: PairedScenario[], suite: string): Finding[] {
  if (!pairs[0]) return [];
  const { id, file, line } = pairs[0].record.scenario;
  const [fails, them] = pairs.length === 1 ? ['fails', 'it'] : ['fail', 'them'];
  const entry = pairs.length > 3 ? `suite: ${JSON.stringify(suite)}` : `id: ${JSON.stringify(id)}`;
  const clause = `${count(pairs.length, 'edited scenario')} passed on the baseline and ${fails} now: ${idsOf(pairs)}`;
  const rest = '. The cause may be the agent, or the edit to the input or the scoring.';
  const remedy = `Fix the agent or, if the edit is the cause, name ${them} in \`gate.accept\`, as in \`{ ${entry}, reason: WHY }\`.`;
  return [finding('edited', clause, rest, { remedy, file, line })];
}

function acceptedBefore(pairs: PairedScenario[]): Finding[] {
  if (pairs.length === 0) return [];
  const clause = 'main has accepted a regression that its baseline does not show yet';
  const rest = `, so ${count(pairs.length, 'scenario')} may have fallen there or here: ${idsOf(pairs)}.`;
  return [finding('pending-acceptance', clause, rest, { remedy: "Run main's job again, and then this one." })];
}
