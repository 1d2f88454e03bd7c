// Scoring both sides alike, so that a difference between them is the agent's.
import pMap from 'p-map';
import type { Secrets } from '../../base/secrets.js';
import { historyOf } from '../../gate/paired-suite.js';
import { mostlyPassed, tallyOf } from '../../gate/tally.js';
import { pairingOf } from '../../result/pairing.js';
import type { ScenarioResult, SuiteResult, Trial } from '../../result/schema.js';
import { isPlanned, isReplayed, recordsOf, type Side, type TrialSlot, withRecords } from '../../result/trials.js';
import { PREDICATE_PREFIX } from '../../score/evaluators.js';
import type { Score } from '../../score/score.js';
import { GRADING_CONCURRENCY, type Grader, saysTheSame } from '../grader.js';
import { expectSameState, stateScoreIs, withoutLeftOverPasses } from '../left-over-state.js';
import type { StageTools } from './stage.js';

type PairwiseTools = { grader: Grader; settings: Pick<StageTools['settings'], 'judge'> };
type RecordPair = Record<Side, ScenarioResult>;

export const isScoredDifferently = ({ candidate, baseline }: RecordPair): boolean =>
  candidate.trials.length > 0 && candidate.hashes.scoring !== baseline.hashes.scoring;

/** The scenarios that both sides ran with the same inputs. */
export const comparablePairs = (suite: SuiteResult): RecordPair[] =>
  Array.from(pairingOf(suite).same, ([candidate, baseline]) => ({ candidate, baseline }));

/** The suite with whatever today's checks, predicates and judge did not score scored again, on both sides. */
export async function align(suite: SuiteResult, { grader }: Pick<StageTools, 'grader'>): Promise<SuiteResult> {
  const isOutdated = ({ trials }: ScenarioResult) =>
    grader.judge !== undefined && trials.some(({ scores }) => scores.some((score) => grader.isOutdated(score)));
  const rescore = (pair: RecordPair) => rescoreBaseline(pair, grader);

  let aligned = await updatePairs(withoutLeftOverPasses(suite), isScoredDifferently, rescore);
  // Which model stands behind the judge's name shows only once it has answered, so this comes second.
  if (grader.judge) {
    const refresh = (record: ScenarioResult) => (isOutdated(record) ? grader.rescore(record, record) : record);
    aligned = { ...aligned, scenarios: await pMap(aligned.scenarios, refresh, { concurrency: GRADING_CONCURRENCY }) };
    aligned = await updatePairs(
      aligned,
      ({ candidate, baseline }) => candidate.trials.length > 0 && isOutdated(baseline),
      rescore,
    );
  }
  const recorded = new Map(recordsOf(suite, 'baseline').map(({ scenario, trials }) => [scenario.id, trials]));
  return updatePairs(aligned, isTightened, (pair) =>
    checkFormerExpectation(pair, recorded.get(pair.baseline.scenario.id) ?? [], grader),
  );
}

/** A copy of the suite in which `update` has replaced the pairs that `needsIt` picks. */
async function updatePairs(
  suite: SuiteResult,
  needsIt: (pair: RecordPair) => boolean,
  update: (pair: RecordPair) => Promise<RecordPair> | RecordPair,
): Promise<SuiteResult> {
  const replacements = new Map<ScenarioResult, ScenarioResult>();
  const replace = async (pair: RecordPair) => {
    const { candidate, baseline } = await update(pair);
    replacements.set(pair.candidate, candidate).set(pair.baseline, baseline);
  };
  await pMap(comparablePairs(suite).filter(needsIt), replace, { concurrency: GRADING_CONCURRENCY });
  if (replacements.size === 0) return suite;
  const replaced = (side: Side) => recordsOf(suite, side).map((record) => replacements.get(record) ?? record);
  return withRecords({ ...suite, scenarios: replaced('candidate') }, 'baseline', replaced('baseline'));
}

/**
 * A pass stands as it was recorded where today's scoring cannot tell, and where only a predicate objects. Users' code
 * may read live state, and would then be judging today's agent in place of the baseline's.
 */
async function rescoreBaseline({ candidate, baseline }: RecordPair, grader: Grader): Promise<RecordPair> {
  const rescored = await grader.rescore(baseline, candidate);
  const isStateUnlike = mayShowStateDifferently(candidate, rescored);
  const trials = rescored.trials.map((trial, index): Trial => {
    const former = baseline.trials[index] as Trial;
    const asRecorded = { ...former, scores: former.scores.filter((score) => !grader.isOutdated(score)) };
    if (isStateUnlike) return asRecorded;
    if (former.outcome !== 'passed' || trial.outcome === 'passed' || trial.scores.some(failsWithoutUserCode))
      return trial;
    return asRecorded;
  });
  const keepsScores = trials.some((trial, index) => trial !== rescored.trials[index]);
  // Earlier runs left no transcripts to score again, so their counts hold where these show no difference. A fallen
  // scenario needs its good record in any case. If the new scoring fails all that passed, the counts say nothing.
  const holds = keepsScores || historyOf(baseline).at(-1)?.fallen || hasSameOutcomes(trials, baseline.trials);
  const isVoid = !holds && mostlyPassed(tallyOf(baseline.trials)) && tallyOf(trials).passes === 0;
  return {
    candidate,
    baseline: {
      ...rescored,
      trials,
      passes_before_rescoring: baseline.passes_before_rescoring ?? tallyOf(baseline.trials).passes,
      history: isVoid ? undefined : baseline.history,
      history_outdated: baseline.history_outdated || !holds || undefined,
      keeps_former_scores: keepsScores || undefined,
    },
  };
}

export const hasSameOutcomes = (trials: Trial[], others: Trial[]): boolean =>
  trials.every(({ outcome }, index) => outcome === others[index]?.outcome);

/** Where only today's states meet an edited `expected_state`, the hook that shows them may have been edited with it. */
const mayShowStateDifferently = (candidate: ScenarioResult, rescored: ScenarioResult): boolean =>
  !expectSameState(candidate, rescored) &&
  candidate.trials.some((trial) => stateScoreIs('passed', trial)) &&
  rescored.trials.some((trial) => stateScoreIs('failed', trial)) &&
  !rescored.trials.some((trial) => stateScoreIs('passed', trial));

const failsWithoutUserCode = ({ outcome, evaluator, trend }: Score) =>
  outcome === 'failed' && !trend && !evaluator.startsWith(PREDICATE_PREFIX);

/** Whether the row's expectation was edited so that the baseline, which mostly passed, now mostly fails. */
function isTightened({ candidate, baseline }: RecordPair): boolean {
  if (candidate.hashes.expectation === baseline.hashes.expectation) return false;
  const { passes, trials } = tallyOf(baseline.trials);
  return (baseline.passes_before_rescoring ?? 0) * 2 > trials && passes * 2 <= trials;
}

/**
 * Where both sides fail the new expectation, only the former one can show whether the agent got worse. `recorded` are
 * the baseline's trials before rescoring. As there, a recorded pass stands where only a predicate objects.
 */
async function checkFormerExpectation(
  { candidate, baseline }: RecordPair,
  recorded: Trial[],
  grader: Grader,
): Promise<RecordPair> {
  const check = async (trial: Trial, former?: Trial): Promise<Trial> => {
    if (trial.outcome !== 'failed' || trial.passed_former_expectation !== undefined) return trial;
    const { outcome, scores } = await grader.score(baseline.scenario, { ...trial, scores: [] });
    const stands = former?.outcome === 'passed' && !scores.some(failsWithoutUserCode);
    return { ...trial, passed_former_expectation: outcome === 'passed' || stands };
  };
  const checked = async (record: ScenarioResult, formers: Trial[] = []) => ({
    ...record,
    trials: await Promise.all(record.trials.map((trial, index) => check(trial, formers[index]))),
  });
  return { baseline: await checked(baseline, recorded), candidate: await checked(candidate) };
}

/** For a suite that stopped before it was aligned: it keeps its baseline's trials only where they were scored alike. */
export function withoutUnalignedBaseline(suite: SuiteResult): Promise<SuiteResult> {
  return updatePairs(suite, isScoredDifferently, ({ candidate, baseline }) => ({
    candidate,
    baseline: { ...baseline, trials: [], history: undefined },
  }));
}

/** Has the judge weigh each scenario's first whole conversation against the baseline's. */
export async function comparePairwise(
  suite: SuiteResult,
  { grader: { judge }, settings }: PairwiseTools,
): Promise<SuiteResult> {
  if (!judge || !settings.judge?.pairwise) return suite;
  const firstWhole = ({ trials }: ScenarioResult) => trials.find(({ error }) => error === undefined)?.transcript;
  return updatePairs(
    suite,
    ({ candidate }) => !isReplayed(candidate),
    async ({ candidate, baseline }) => {
      const [theirs, ours] = [firstWhole(baseline), firstWhole(candidate)];
      const preference = theirs && ours && (await judge.prefer(candidate.scenario, theirs, ours));
      return { baseline, candidate: { ...candidate, preference } };
    },
  );
}

/**
 * A planned trial that says just what the baseline's trial of the same run said reuses its judge's verdicts. A failing
 * `must_pass` does not, since one old misgrade would then block every change.
 */
export function reusableScoresFrom(withBaseline: Promise<SuiteResult>, secrets: Secrets) {
  const compared = withBaseline.catch(() => undefined).then((suite) => suite && { suite, ...pairingOf(suite) });
  return async (slot: TrialSlot, { transcript }: Trial): Promise<Score[] | undefined> => {
    const { suite, same } = (isPlanned(slot) && slot.side === 'candidate' && (await compared)) || {};
    const record = suite?.scenarios[slot.index];
    const trial = record && same?.get(record)?.trials.find(({ run }) => run === slot.run);
    if (!trial || (record.scenario.must_pass && trial.outcome !== 'passed')) return undefined;
    return saysTheSame(trial.transcript, secrets.redactRecord(transcript)) ? trial.scores : undefined;
  };
}
