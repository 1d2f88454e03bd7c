// What main's history says, and what a baseline run adds to it.
import { count, percent } from '../base/text.js';
import { isFitToSave } from '../result/baseline.js';
import { HISTORY_LENGTH, type PastRun, sinceRestart } from '../result/history.js';
import type { TrendPoint } from '../result/schema.js';
import { baselineOf } from '../result/trials.js';
import { idsOf } from './completeness.js';
import { trendPoint } from './metrics/metrics.js';
import { historyOf, type PairedScenario, type PairedSuite } from './paired-suite.js';
import { alignedHistories, type RegressionTest } from './regression.js';
import { pool } from './rule/counts.js';
import { changePointOf, declineOf } from './rule/history.js';
import { countOf, failuresOf, points, rateOf } from './tally.js';
import type { Finding, Findings, Health, ScenarioVerdict } from './verdict.js';

/** A collapse loses this share of main's passes, and more than this many scenarios' worth of them. */
const COLLAPSE = { share: 0.25, scenarios: 2 };
/** How often a steady main may be said to have declined, or one of its scenarios to have changed. */
const FALSE_REPORT_RATE = 0.01;
/** A scenario is chronically flaky once it has both passed and failed in this many runs. */
const FLAKY_RUNS = 3;

/** Main's runs, and each scenario's counts in them. For a baseline run, the last is this one. */
export interface MainHistory {
  runs: TrendPoint[];
  scenarios: PastRun[][];
}

/** Main's history without this run. */
export function earlierHistory({ suite, scenarios }: PairedSuite): MainHistory {
  return { runs: suite.history, scenarios: scenarios.map(({ history }) => history) };
}

export function mainHistory(paired: PairedSuite, test: RegressionTest): MainHistory {
  const { suite, result, scenarios } = paired;
  if (suite.saved) return { runs: suite.history, scenarios: suite.scenarios.map(historyOf) };
  if (result.purpose === 'gate' || !isFitToSave(suite, result)) return earlierHistory(paired);

  // A commit counts once, however often it is run.
  const replacesLast = isSameCommit(suite.history.at(-1), result);
  const entries = test.entries();
  const next = (pair: PairedScenario): PastRun[] => {
    if (pair.record.trials.length === 0) return [];
    const { tally = pair.candidate, restart = false } = entries.get(pair) ?? {};
    const earlier = pair.comparable ? pair.history : [];
    // What `gate.accept` covered was not tested, and may have fallen. Later pull requests must not be blamed for that.
    const restarts =
      restart || paired.waived || pair.exempt === 'accepted' || (replacesLast && earlier.at(-1)?.restart);
    const kept = replacesLast ? earlier.slice(0, -1) : earlier;
    return [...kept, { ...tally, restart: Boolean(restarts && kept.length > 0) }].slice(-HISTORY_LENGTH);
  };
  const earlierRuns = replacesLast ? suite.history.slice(0, -1) : suite.history;
  return { runs: [...earlierRuns, trendPoint(result, suite)].slice(-HISTORY_LENGTH), scenarios: scenarios.map(next) };
}

type Checkout = Pick<TrendPoint, 'commit' | 'uncommitted'>;

const isSameCommit = (a: Checkout | undefined, b: Checkout): boolean =>
  b.commit !== undefined && a?.commit === b.commit && !a.uncommitted && !b.uncommitted;

const short = (run: Pick<TrendPoint, 'commit' | 'created_at'>) =>
  run.commit ? `\`${run.commit.slice(0, 7)}\`` : `the run of ${run.created_at.slice(0, 10)}`;

/** For a baseline run that got worse: which commits did it, or that none did. */
export function fallOnMain({ suite, result }: PairedSuite, test: RegressionTest, history: MainHistory): Finding[] {
  const [previous, own] = [suite.history.at(-1), result];
  if (!previous || (!test.dropped && test.broken.size === 0)) return [];
  const broken = [...test.broken];
  const which = broken.length > 0 ? ` in ${idsOf(broken)}` : '';
  if (isSameCommit(previous, result)) {
    const message = `Main drifted${which}: it got worse with no change to commit ${short(own)}.`;
    return [
      {
        kind: 'drift',
        message,
        remedy: "Look at what the agent depends on, such as its provider's model, its tools and its data.",
      },
    ];
  }
  // A fall may have begun in a run that was too small to confirm it.
  const runsAgo = broken.reduce((most, { index }) => {
    const runs = history.scenarios[index] ?? [];
    return Math.max(most, runs.length - (changePointOf(runs, FALSE_REPORT_RATE)?.run ?? runs.length));
  }, 1);
  const lastGood = history.runs.at(-1 - runsAgo) ?? previous;
  const range =
    lastGood.commit && own.commit
      ? `\`git log ${lastGood.commit.slice(0, 7)}..${own.commit.slice(0, 7)}\` lists those commits. `
      : '';
  const message = `Main got worse${which}, after ${short(lastGood)} and up to ${own.commit ? short(own) : 'this run'}.`;
  return [{ kind: 'fall', message, remedy: `${range}Fix or revert the change that did it.` }];
}

/** For a baseline run that is not a pass: whether it lost too much to be believed at once, as in an outage. */
export function collapseOf({ suite, scenarios, waived }: PairedSuite): Finding | undefined {
  if (waived || baselineOf(suite)?.unconfirmed_collapse) return undefined;
  const compared = scenarios.filter(
    ({ comparable, exempt, past, candidate }) => comparable && !exempt && past.trials > 0 && candidate.trials > 0,
  );
  const sum = (side: 'past' | 'candidate') => compared.reduce((total, pair) => total + rateOf(pair[side]), 0);
  const [before, now] = [sum('past'), sum('candidate')];
  if (before - now <= COLLAPSE.scenarios + 1e-9 || before - now < before * COLLAPSE.share) return undefined;
  return {
    kind: 'collapse',
    message: `Not saved as the baseline: the pass rate fell from ${percent(before / compared.length)} to ${percent(now / compared.length)}, which may be an outage.`,
    remedy: 'The old baseline stays. If the next baseline run sees the same, that run is saved.',
  };
}

/** Whether main is reliably below its best, and whether its last run collapsed. */
export function notesOnMain({ suite, result }: PairedSuite, history: MainHistory): Finding[] {
  const notes: Finding[] = [];
  const { baseline } = suite;
  if (baseline.state === 'none' && baseline.new_history) {
    const severity = baseline.new_history === 'lost' ? 'warning' : undefined;
    notes.push({ kind: 'new-history', severity, message: `${baseline.why} A new history starts with this run.` });
  }
  const collapse = result.purpose === 'gate' ? baselineOf(suite)?.unconfirmed_collapse : suite.unconfirmed_collapse;
  if (collapse) {
    const at = collapse.commit ? ` at \`${collapse.commit.slice(0, 7)}\`` : '';
    const message = `Main's last run${at} passed only ${percent(collapse.pass_rate)}, and was not saved. This is the baseline before it.`;
    notes.push({
      kind: 'collapse',
      severity: 'warning',
      message,
      remedy: 'Run the baseline job again, to learn whether main is broken.',
    });
  }
  const histories = alignedHistories(history.scenarios.filter((runs) => runs.length > 0));
  const length = histories[0]?.length ?? 0;
  const decline = length > 1 ? declineOf(histories, FALSE_REPORT_RATE) : undefined;
  const since = decline && history.runs.at(decline.since - length);
  if (decline && since) {
    const message = `Main has been ${points(decline.drop)} below its best since ${short(since)}, ${count(length - decline.since, 'baseline run')} ago.`;
    notes.push({ kind: 'decline', severity: 'warning', message });
  }
  return notes;
}

/** For a pull request whose baseline is older than its base: what main did in between may be taken for its own doing. */
export function staleBaseline(
  { suite, result, scenarios, waived }: PairedSuite,
  failed: boolean,
): Omit<Findings, 'blockers'> {
  const { distance, commit = '', branch = 'main', dataset_changed_since } = baselineOf(suite)?.origin ?? {};
  if (!distance || !result.change_commits) return { doubts: [], notes: [] };
  const remedy = `Wait for the baseline of \`${branch}\`, or run its workflow there, and then run this again.`;
  const stale: Finding = {
    kind: 'stale-baseline',
    severity: 'warning',
    message: `The baseline is from \`${commit.slice(0, 7)}\`, ${count(distance, 'commit')} behind this change's base. What got worse may have done so on \`${branch}\` since.`,
    remedy,
  };
  const unknown = scenarios.filter(
    ({ baselineRecord, exempt, candidate }) => !baselineRecord && !exempt && candidate.passes * 2 < candidate.trials,
  );
  const mayBeBroken: Finding = {
    kind: 'baseline',
    message: `\`${branch}\` has changed the dataset since its baseline, so nothing shows whether these passed before: ${idsOf(unknown)}.`,
    remedy: `${remedy} If this change adds them, name them in \`gate.accept\`.`,
  };
  return {
    doubts: dataset_changed_since && unknown.length > 0 && !waived ? [mayBeBroken] : [],
    notes: failed ? [stale] : [],
  };
}

export function healthOf(scenarios: ScenarioVerdict[], runs: TrendPoint[], k: number): Health {
  const health: Health = { flaky: [], never_pass: [], changed: [], must_pass: [] };
  for (const { record, history: all } of scenarios) {
    const { id, must_pass } = record.scenario;
    const current = sinceRestart(all);
    const history = pool(current);
    if (history.trials === 0) continue;
    const change = changePointOf(all, FALSE_REPORT_RATE / scenarios.length) ?? lastRestartOf(all);
    if (change) {
      const [previous, run] = [runs.at(change.run - all.length - 1), runs.at(change.run - all.length)];
      const { before, after } = change;
      health.changed.push({
        id,
        commit: run?.commit,
        since_commit: previous?.commit,
        created_at: run?.created_at,
        before,
        after,
      });
    }
    const settled = change ? all.slice(change.run) : current;
    const isFlaky =
      countOf(settled, ({ passes }) => passes) >= FLAKY_RUNS && countOf(settled, failuresOf) >= FLAKY_RUNS;
    if (isFlaky) health.flaky.push({ id, history });
    if (history.passes === 0) health.never_pass.push({ id, history });
    if (must_pass) health.must_pass.push({ id, history, blocks: 1 - rateOf(history) ** k });
  }
  health.flaky.sort((a, b) => Math.abs(rateOf(a.history) - 0.5) - Math.abs(rateOf(b.history) - 0.5));
  health.changed.sort((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? ''));
  health.must_pass.sort((a, b) => b.blocks - a.blocks);
  return health;
}

/** A restart of the whole suite, or one that `gate.accept` caused, need not mean that this scenario changed much. */
function lastRestartOf(history: PastRun[]) {
  const run = history.findLastIndex(({ restart }) => restart);
  const [before, after] = [pool(sinceRestart(history.slice(0, Math.max(0, run)))), pool(history.slice(run))];
  return run > 0 && Math.abs(rateOf(before) - rateOf(after)) >= 0.5 && after.trials > 3
    ? { run, before, after }
    : undefined;
}
