// `thrice compare` and `thrice rescore`, which work on stored results and call no agent.
import pMap from 'p-map';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { count } from '../base/text.js';
import type { Config } from '../config/load.js';
import { recordedSchema, type Settings } from '../config/settings.js';
import { lookupIn } from '../result/baseline.js';
import { newRunId } from '../result/create.js';
import { pairScenarios } from '../result/pairing.js';
import type { Result, ScenarioResult, SuiteResult } from '../result/schema.js';
import { baselineOf, isPlanned, recordsOf } from '../result/trials.js';
import { isJudged } from '../score/evaluators.js';
import { defaultMatch } from '../score/plan.js';
import type { ScorerSettings } from '../score/scorer.js';
import { removedSuites, withBaseline } from './baseline.js';
import { faultsOf } from './faults.js';
import { GRADING_CONCURRENCY, Grader, judgeModelsIn, redactScenarios } from './grader.js';
import type { PreparedSuite } from './plan.js';
import { align, comparablePairs, comparePairwise, hasSameOutcomes, isScoredDifferently } from './stages/align.js';

/** A stored result cannot be run again. The report names each gap, so a few of them leave the rest comparable. */
const isTooManyGaps = (short: number, all: number): boolean => short > Math.max(1, all / 5);

/** `candidate` with `baseline` as its baseline. A judge is called only where the two were scored in different ways. */
export async function compareResults(
  baseline: Result,
  candidate: Result,
  config: Config,
  ctx: Context,
  reference?: string,
): Promise<Result> {
  if (candidate.shard) {
    throw new InputError({ message: 'The candidate is one shard of a run.', remedy: 'Join them with `thrice merge`.' });
  }
  const job: Result = { ...candidate, purpose: 'gate', reused: undefined };
  const ranAgainstIt = (suite: SuiteResult) => baselineOf(suite)?.origin.result_id === baseline.id;
  const lookups = candidate.suites.map((suite) => {
    const siblings = candidate.suite_names.filter((name) => name !== suite.name);
    return lookupIn(baseline, { ...suite, siblings }, { reference });
  });
  const paired = candidate.suites.map((suite, index) => {
    const scenarios = ranAgainstIt(suite) ? suite.scenarios : suite.scenarios.map(withoutComparison);
    const faults = suite.faults.filter(({ kind }) => kind !== 'not-a-baseline');
    const plain = { ...suite, scenarios, faults, saved: undefined, fall: undefined, incomplete_run: undefined };
    return withBaseline(plain, lookups[index], job, isTooManyGaps);
  });
  if (!paired.some((suite) => suite.baseline.state === 'unusable' || comparablePairs(suite).length > 0)) {
    const remedy = 'Compare two runs of the same dataset.';
    throw new InputError({ message: 'The two results have no scenario in common.', remedy });
  }
  const settingsOf = (suite: SuiteResult) => config.suites.find(({ name }) => name === suite.name) ?? config.settings;
  return {
    ...job,
    no_reruns: candidate.no_reruns || !candidate.suites.every(ranAgainstIt) || undefined,
    removed_suites: removedSuites(job, lookups),
    suites: await pMap(paired, (suite) => alignStored(suite, settingsOf(suite), ctx), { concurrency: 1 }),
  };
}

/** Extra trials and preferences were chosen against one baseline, and say nothing about another. */
function withoutComparison({ scenario, hashes, runs, trials }: ScenarioResult): ScenarioResult {
  const planned = trials.filter(isPlanned).map(({ passed_former_expectation, ...trial }) => trial);
  return { scenario, hashes, runs, trials: planned };
}

async function alignStored(
  suite: SuiteResult,
  settings: Omit<Settings, 'name' | 'dataset'>,
  ctx: Context,
): Promise<SuiteResult> {
  const unlike = comparablePairs(suite)
    .filter(isScoredDifferently)
    .map(({ candidate }) => candidate);
  const answered = suite.judge?.answered_by ?? [];
  const judgeDiffers =
    answered.length > 0 && judgeModelsIn(recordsOf(suite, 'baseline')).some((model) => !answered.includes(model));
  const pairwise = settings.judge?.pairwise && !suite.scenarios.some(({ preference }) => preference);
  if (unlike.length === 0 && !judgeDiffers && !pairwise) return suite;

  const needsJudge = judgeDiffers || pairwise || unlike.some(({ scenario }) => scenario.evaluators?.some(isJudged));
  const refuse = (what: string) =>
    new InputError({
      message: `The two results of \`${suite.name}\` were scored in different ways, and scoring the baseline again needs ${what}.`,
      remedy: "Give the candidate's config with `--config`, or put both on today's with `thrice rescore`.",
    });
  if (needsJudge && !settings.judge) throw refuse("the candidate's judge");
  return withGrader({ ...settings, judge: needsJudge ? settings.judge : undefined }, ctx, async (grader) => {
    if (unlike.some((record) => grader.stamp(record).hashes.scoring !== record.hashes.scoring)) {
      throw refuse("the candidate's judge and predicates");
    }
    if (judgeDiffers) await grader.identifyJudge(suite);
    const aligned = await align(suite, { grader });
    return pairwise ? comparePairwise(aligned, { grader, settings }) : aligned;
  });
}

/** A new result with the same transcripts, scored by today's expectations, predicates and judge. */
export async function rescoreResult(old: Result, today: PreparedSuite[], ctx: Context): Promise<Result> {
  const rescore = (suite: SuiteResult) => {
    const prepared =
      today.find(({ name }) => name === suite.name) ??
      today.find(({ dataset }) => dataset.path === suite.dataset.path) ??
      (today.length === 1 && old.suites.length === 1 ? today[0] : undefined);
    if (prepared) return rescoreSuite(suite, prepared, !old.only && !old.shard, ctx);
    const remedy = 'Name it with `--dataset`.';
    throw new InputError({ message: `No dataset was given for \`${suite.name}\`.`, remedy });
  };
  const suites = await pMap(old.suites, rescore, { concurrency: 1 });
  const tags = { ...old.tags, rescored_from: old.id };
  return { ...old, id: newRunId(), no_reruns: true, reused: undefined, tags, suites };
}

async function rescoreSuite(
  old: SuiteResult,
  prepared: PreparedSuite,
  whole: boolean,
  ctx: Context,
): Promise<SuiteResult> {
  const { same } = pairScenarios(old.scenarios, prepared.scenarios);
  if (same.size === 0) {
    const message = `\`${prepared.dataset.path}\` has no scenario in common with the result.`;
    throw new InputError({ message, remedy: 'Name the dataset that was run with `--dataset`.' });
  }
  const lost = old.scenarios.length - same.size;
  if (lost > 0) ctx.log(`${old.name}: leaving out ${count(lost, 'scenario')} whose inputs the dataset no longer has`);
  // A `must_pass` that was never run stays in, as unmeasured.
  const kept = prepared.scenarios.filter((record) => same.has(record) || (whole && record.scenario.must_pass));
  const unrun = prepared.scenarios.length - kept.length;
  if (unrun > 0 && whole) ctx.log(`${old.name}: leaving out ${count(unrun, 'scenario')} that the result did not run`);

  const { match, extract, trajectory, predicates, retrieval, judge } = prepared.settings;
  return withGrader(prepared.settings, ctx, async (grader) => {
    await grader.identifyJudge({
      ...old,
      scenarios: kept.map((record) => ({ ...record, trials: same.get(record)?.trials ?? [] })),
    });
    const rescore = async (record: ScenarioResult) => {
      const today = grader.stamp(record);
      const former = same.get(record) ?? today;
      const { trials } = await grader.rescore(former, today);
      // Earlier runs left only counts, which hold as long as nothing shows that the scoring is another.
      const { history, fall } = hasSameOutcomes(trials, former.trials) ? former : today;
      return { ...today, history, fall, runs: former.runs, trials };
    };
    const rescored: SuiteResult = {
      ...old,
      dataset: prepared.dataset,
      source_hash: undefined,
      settings: recordedSchema.parse({ ...old.settings, match, extract, trajectory, predicates, retrieval, judge }),
      default_match: defaultMatch(prepared.settings),
      judge: undefined,
      faults: old.faults.filter(({ kind }) => kind !== 'judge-changed'),
      scenarios: await pMap(kept, rescore, { concurrency: GRADING_CONCURRENCY }),
    };
    return redactScenarios(grader.withJudgeRecord(await align(rescored, { grader })), ctx);
  });
}

/** No run is there to carry a fault, so whatever stops the grader is reported as bad input. */
async function withGrader<T>(settings: ScorerSettings, ctx: Context, work: (grader: Grader) => Promise<T>): Promise<T> {
  const grader = await Grader.create(settings, ctx);
  try {
    return await work(grader);
  } catch (error) {
    throw new InputError(faultsOf(error, ctx));
  } finally {
    await grader.close();
  }
}
