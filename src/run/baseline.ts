// Finding the stored baseline that each suite of a job is compared with.
import { exceededAcceptances } from '../gate/acceptances.js';
import { flawAsBaseline } from '../gate/baseline-fitness.js';
import { trendPoint } from '../gate/metrics/metrics.js';
import { tallyOf } from '../gate/tally.js';
import type { ScenarioVerdict, SuiteVerdict, Verdict } from '../gate/verdict.js';
import { isFitToSave } from '../result/baseline.js';
import { formatHistory, HISTORY_LENGTH } from '../result/history.js';
import { pairScenarios } from '../result/pairing.js';
import type {
  BaselineLookup,
  Result,
  ScenarioResult,
  SuiteResult,
  TrendPoint,
  UsedBaseline,
} from '../result/schema.js';
import { isPlanned, isReplayed } from '../result/trials.js';
import type { PreparedSuite } from './plan.js';

export type FindBaseline = (suite: PreparedSuite) => Promise<BaselineLookup>;
/** Whether this many scenarios without a score, of all, make a plain result useless as a baseline. */
type Gaps = (short: number, all: number) => boolean;
export type FoundBaseline = Extract<BaselineLookup, { state: 'found' }>;

/** Each suite's baseline, by its name. A scenario that has moved from another suite brings its baseline along. */
export function lookUpBaselines(suites: PreparedSuite[], find: FindBaseline): Map<string, Promise<BaselineLookup>> {
  const lookups = suites.map(find);
  const complete = async (suite: PreparedSuite, index: number) => {
    const own = await (lookups[index] as Promise<BaselineLookup>);
    if (own.state === 'unusable') return own;
    const { same } = pairScenarios(own.state === 'found' ? own.suite.scenarios : [], suite.scenarios);
    const added = suite.scenarios.filter((record) => !same.has(record));
    return added.length === 0 ? own : withMovedScenarios(own, added, await Promise.all(lookups), suites);
  };
  return new Map(
    suites.map((suite, index) => {
      const lookup = complete(suite, index);
      lookup.catch(() => {}); // The suite that awaits it reports the error.
      return [suite.name, lookup];
    }),
  );
}

function withMovedScenarios(
  own: BaselineLookup,
  added: ScenarioResult[],
  lookups: BaselineLookup[],
  suites: PreparedSuite[],
): BaselineLookup {
  const wanted = new Set(added.map(({ hashes }) => hashes.input));
  let lookup = own;
  for (const found of lookups.filter((one) => one.state === 'found')) {
    for (const former of found.result.suites) {
      const successor = suites[lookups.findIndex((one) => one.state === 'found' && one.suite === former)];
      const kept = new Set(successor?.scenarios.map(({ hashes }) => hashes.input));
      const moved = former.scenarios.filter(({ hashes }) => !kept.has(hashes.input) && wanted.delete(hashes.input));
      if (moved.length === 0) continue;
      const base: FoundBaseline =
        lookup.state === 'found' ? lookup : { ...found, suite: { ...former, history: [], scenarios: [] } };
      lookup = { ...base, suite: { ...base.suite, scenarios: [...base.suite.scenarios, ...moved] } };
    }
  }
  return lookup;
}

/** The suite with main's history, and with a copy of its baseline's planned trials. */
export function withBaseline(
  suite: SuiteResult,
  lookup: BaselineLookup | undefined,
  job: Result,
  isTooMany?: Gaps,
): SuiteResult {
  if (!lookup) return suite;
  if (lookup.state !== 'found') {
    const { former_suites, temporary, ...baseline } = lookup;
    // A baseline run starts a new history where the last one is gone for good, but does not lose it to a passing fault.
    if (job.purpose === 'gate' || temporary) return { ...suite, baseline };
    const new_history = lookup.state === 'none' ? 'first' : 'lost';
    return { ...suite, baseline: { state: 'none', why: lookup.why, new_history } };
  }
  const flaw = whyUnfit(lookup, job.only, isTooMany);
  const why = `The baseline cannot be used: ${flaw}.`;
  if (flaw && job.purpose === 'baseline') return withBaseline(suite, { state: 'unusable', why }, job);
  return {
    ...suite,
    history: runsOf(lookup.result, lookup.suite),
    baseline: flaw ? { state: 'unusable', why, remedy: 'Record it again.' } : baselineFrom(lookup, suite, job),
  };
}

/** Main's runs up to and including a baseline's own. */
function runsOf(result: Result, suite: SuiteResult): SuiteResult['history'] {
  return suite.saved ? suite.history : [...suite.history, trendPoint(result, suite)].slice(-HISTORY_LENGTH);
}

function baselineFrom({ suite: stored, origin }: FoundBaseline, suite: SuiteResult, job: Result): UsedBaseline {
  const { name, dataset, settings, source_hash, definition, fall, incomplete_run } = stored;
  const all = stored.scenarios.map(({ scenario, hashes, trials, history, fall }) => ({
    scenario,
    hashes,
    history,
    fall,
    trials: trials.filter(isPlanned),
  }));
  const unselected = new Set(job.only && pairScenarios(all, suite.scenarios).removed);
  const scenarios = all.filter((record) => !unselected.has(record));
  return { state: 'used', origin, name, dataset, settings, source_hash, definition, fall, incomplete_run, scenarios };
}

/** A baseline run was checked before it was saved. Any other result is checked here. */
function whyUnfit(
  found: Pick<FoundBaseline, 'result' | 'suite'>,
  wanted?: string[],
  isTooMany?: Gaps,
): string | undefined {
  const {
    result: { purpose, only },
    suite,
  } = found;
  if (only && !wanted?.every((id) => only.includes(id))) return 'it ran only some scenarios, with `--only`';
  return purpose === 'baseline' ? undefined : flawAsBaseline(suite, isTooMany)?.why;
}

/** The suites that the baseline's job had and this one lacks. */
export function removedSuites(job: Result, lookups: (BaselineLookup | undefined)[]): string[] | undefined {
  const found = lookups.filter((lookup) => lookup?.state === 'found');
  const kept = new Set([...job.suite_names, ...found.map(({ suite }) => suite.name)]);
  const former = lookups.flatMap((one) => {
    if (one?.state !== 'found') return one?.former_suites ?? [];
    // Several jobs may save to one file, which names the suites of the last.
    return one.result.suite_names.includes(one.suite.name) ? one.result.suite_names : [];
  });
  const removed = new Set(former.filter((name) => !kept.has(name)));
  return removed.size > 0 && !job.only ? [...removed] : undefined;
}

/**
 * What a baseline run leaves for later jobs: a result for each suite, which holds only that suite. Where a run of the
 * same files could not be saved, that is the old baseline with a mark, so that `paths` does not skip the next job.
 */
export async function baselinesToSave(
  { result, suites }: Verdict,
  previousOf: (suite: string) => Promise<BaselineLookup | undefined>,
): Promise<Result[]> {
  const save = async (verdict: SuiteVerdict): Promise<Result[]> => {
    const { name, source_hash } = verdict.suite;
    const own = { ...result, partial: undefined, removed_suites: undefined };
    if (isFitToSave(verdict.suite, result)) return [{ ...own, suites: [asBaseline(verdict, result)] }];
    const wasCancelled = verdict.suite.faults.some(({ kind }) => kind === 'interrupted');
    const previous = result.purpose === 'baseline' && source_hash && !wasCancelled ? await previousOf(name) : undefined;
    if (previous?.state !== 'found' || !previous.suite.saved || previous.suite.source_hash !== source_hash) return [];
    const carried = { to: result.commit, measured_in: previous.origin.url };
    const suite = { ...previous.suite, carried, incomplete_run: provenanceOf(result) };
    return [{ ...previous.result, tags: result.tags, suites: [suite] }];
  };
  return (await Promise.all(suites.map(save))).flat();
}

const provenanceOf = ({ created_at, commit, branch }: Result) => ({ created_at, commit, branch });

/** An earlier baseline in the form in which it is saved again, whichever release or command wrote it. */
export function keptBaseline(result: Result, suite: SuiteResult): SuiteResult | undefined {
  if (suite.saved) return suite;
  if (result.shard || result.faults.length > 0 || suite.faults.length > 0 || whyUnfit({ result, suite }))
    return undefined;
  return asBaseline({ suite, scenarios: [], history: runsOf(result, suite), doubts: [] }, result);
}

/** A baseline keeps its planned trials and its history. Extra trials and the baseline before it would only add weight. */
function asBaseline(
  {
    suite,
    scenarios,
    history,
    fall,
    doubts,
  }: Pick<SuiteVerdict, 'suite' | 'scenarios' | 'history' | 'fall' | 'doubts'>,
  result: Result,
): SuiteResult {
  const { settings } = suite;
  // An entry that main fell short of is kept for its next job, but only for as long as main is broken.
  const unspent = fall || scenarios.some((one) => one.fall) ? exceededAcceptances(suite) : [];
  const accept = settings.gate.accept.filter((entry) => !unspent.includes(entry));
  return {
    ...suite,
    settings: { ...settings, gate: { ...settings.gate, accept } },
    saved: true,
    fall,
    incomplete_run: doubts.length > 0 ? provenanceOf(result) : undefined,
    history: history.map((run, index) => (index < history.length - 1 ? rounded(run) : run)),
    baseline: { state: 'none', why: 'This run records the baseline.' },
    scenarios: suite.scenarios.map((record, index) => {
      const verdict = scenarios[index];
      return {
        scenario: record.scenario,
        hashes: record.hashes,
        history: verdict?.history.length ? formatHistory(verdict.history) : undefined,
        fall: verdict?.fall,
        trials: (lastMeasured(verdict) ?? record).trials.filter(isPlanned),
      };
    }),
  };
}

/** A scenario that was replayed keeps its last live trials. So does one that was not measured, unless its history starts again. */
function lastMeasured(verdict: ScenarioVerdict | undefined): ScenarioResult | undefined {
  if (verdict && isReplayed(verdict.record)) return verdict.baselineRecord;
  if (!verdict || verdict.candidate.trials > 0 || verdict.history.length < 2) return undefined;
  const { baselineRecord, history } = verdict;
  return !history.at(-1)?.restart && tallyOf(baselineRecord?.trials ?? []).trials > 0 ? baselineRecord : undefined;
}

/** Earlier runs are only charted. Their further digits would not compress, and would be much of a small baseline. */
function rounded(run: TrendPoint): TrendPoint {
  const round = (value: number) => Number(value.toPrecision(3));
  return {
    ...run,
    created_at: run.created_at.replace(/\.\d+/, ''),
    pass_rate: round(run.pass_rate),
    noise_floor: run.noise_floor && round(run.noise_floor),
    p95_ms: run.p95_ms && round(run.p95_ms),
    cost_usd: run.cost_usd && round(run.cost_usd),
  };
}
