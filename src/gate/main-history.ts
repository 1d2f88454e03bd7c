// What main's history says, and what a baseline run adds to it.
import { count } from '../base/text.js';
import { isFitToSave } from '../result/baseline.js';
import { currentRecord, HISTORY_LENGTH, type PastRun, withRun } from '../result/history.js';
import type { TrendPoint } from '../result/schema.js';
import { baselineOf, isReplayed } from '../result/trials.js';
import { idsOf } from './completeness.js';
import { type Falls, isSameAgent, isSameCommit, short } from './falls.js';
import { type Finding, finding } from './findings.js';
import { trendPoint } from './metrics/metrics.js';
import { historyOf, type PairedScenario, type PairedSuite } from './paired-suite.js';
import { alignedHistories, type RegressionTest } from './regression.js';
import { pool } from './rule/counts.js';
import { changePointOf, declineOf, FALSE_REPORT_RATE } from './rule/history.js';
import { countOf, failuresOf, mostlyPassed, points, rateOf, tallyOf } from './tally.js';
import type { Analysis, Health, ScenarioVerdict } from './verdict.js';

/** A scenario is chronically flaky once it has both passed and failed in this many runs. */
const FLAKY_RUNS = 3;

/** Main's runs, and each scenario's counts in them. For a baseline run, the last is this one. */
export interface MainHistory {
  runs: TrendPoint[];
  scenarios: PastRun[][];
}

export function mainHistory(paired: PairedSuite, test: RegressionTest, falls: Falls): MainHistory {
  const { suite, result, scenarios, waived } = paired;
  if (suite.saved) return { runs: suite.history, scenarios: suite.scenarios.map(historyOf) };
  if (!isFitToSave(suite, result)) return { runs: suite.history, scenarios: scenarios.map(({ history }) => history) };

  const entries = test.entries();
  const runOf = (pair: PairedScenario): PastRun => {
    // A replay, and the verdicts of a judge that cannot be relied on, are no evidence.
    const own = isReplayed(pair.record) || pair.untrusted ? { passes: 0, trials: 0 } : pair.candidate;
    const { tally = own, change } = entries.get(pair) ?? {};
    if (falls.scenarios.has(pair)) return { ...tally, fallen: true };
    // What `gate.accept` covered was not tested, and an edit ends a fall. Both set the standard from now on.
    const isEndedFall = pair.baselineRecord?.fall && !pair.fall;
    if (change === 'rose' || waived || pair.exempt === 'accepted' || isEndedFall) return { ...tally, restart: true };
    // A scenario that is newer than the suite's fall has no good record to keep, and one without trials does not join it.
    const isInvolved = pair.comparable && pair.past.trials > 0 && (tally.trials > 0 || pair.history.at(-1)?.fallen);
    const fellWithSuite = falls.suite !== undefined && isInvolved;
    return change === 'fell' || fellWithSuite ? { ...tally, fallen: true } : tally;
  };
  const added = scenarios.map(runOf);

  // A commit counts once, however often it is run, unless something has fallen or changed.
  const isAsBefore = ({ index, history }: PairedScenario) =>
    !added[index]?.restart && !added[index]?.fallen && !history.at(-1)?.fallen;
  const replacesLast = isSameCommit(suite, result) && scenarios.every(isAsBefore);
  const next = (pair: PairedScenario): PastRun[] => {
    const run = added[pair.index] as PastRun;
    if (pair.record.trials.length === 0) return [];
    const earlier = pair.comparable || pair.fall ? pair.history : [];
    const last = earlier.at(-1);
    if (!last) return [{ ...run, restart: undefined }];
    if (replacesLast) return run.trials > 0 ? earlier.with(-1, { ...run, restart: last.restart }) : earlier;
    const firstFallen = earlier.length - (falls.earlierRuns.get(pair) ?? 0);
    const marked = earlier.map((one, at) => (at < firstFallen ? one : { ...one, fallen: true }));
    return withRun(marked, run);
  };
  const drift = replacesLast ? suite.history.at(-1)?.drift : isSameAgent(paired) || undefined;
  const runs = [
    ...(replacesLast ? suite.history.slice(0, -1) : suite.history),
    { ...trendPoint(result, suite), drift },
  ];
  return { runs: runs.slice(-HISTORY_LENGTH), scenarios: scenarios.map(next) };
}

const nameOf = (run: Pick<TrendPoint, 'commit' | 'created_at'>) =>
  run.commit ? short(run.commit) : `the run of ${run.created_at.slice(0, 10)}`;

/** Whether main is reliably below its best, and whether its history has a gap. */
export function notesOnMain({ suite, isMain, history }: Analysis): Finding[] {
  const notes: Finding[] = [];
  const { baseline } = suite;
  if (baseline.state === 'none' && baseline.new_history) {
    const severity = baseline.new_history === 'lost' ? 'warning' : undefined;
    notes.push({ kind: 'new-history', severity, message: `${baseline.why} A new history starts with this run.` });
  }
  const incomplete = (isMain ? suite : baselineOf(suite))?.incomplete_run;
  if (incomplete) {
    const message = `Main's last job, at ${nameOf(incomplete)}, could not measure everything, so the baseline is partly older.`;
    notes.push({ kind: 'incomplete-baseline', severity: 'warning', message, remedy: "Run main's job again." });
  }
  const histories = alignedHistories(history.scenarios.filter((runs) => runs.length > 0));
  const length = histories[0]?.length ?? 0;
  const decline = length > 1 ? declineOf(histories, FALSE_REPORT_RATE) : undefined;
  const since = decline && history.runs.at(decline.since - length);
  if (decline && since) {
    const message = `Main has been ${points(decline.drop)} below its best since ${nameOf(since)}, ${count(length - decline.since, 'baseline run')} ago.`;
    notes.push({ kind: 'decline', severity: 'warning', message });
  }
  return notes;
}

/** For a pull request whose baseline is older than its base: what main did in between may be taken for its own doing. */
export function checkBaselineAge({ suite, isMain, scenarios, waived, test, verdicts }: Analysis): Finding[] {
  const { distance, commit = '', branch = 'main', dataset_changed_since } = baselineOf(suite)?.origin ?? {};
  if (!distance || isMain) return [];
  const failed = test.dropped || verdicts.some(({ blocking }) => blocking);
  const remedy = `Wait for the baseline of \`${branch}\`, or run its workflow there, and then run this again.`;
  const open = scenarios.filter(
    ({ exempt, comparable, past, candidate }) =>
      !exempt && comparable && !mostlyPassed(past) && candidate.trials > 0 && !mostlyPassed(candidate),
  );
  const doubts = [
    failed ? ` What got worse may have done so on \`${branch}\` since.` : '',
    open.length > 0 ? ` If \`${branch}\` has fixed ${idsOf(open)} since, this change breaks that again.` : '',
  ];
  const stale: Finding = {
    kind: 'stale-baseline',
    clause: `the baseline is older than the base${open.length > 0 ? `, which leaves failing ${idsOf(open)} open` : ''}`,
    message: `The baseline is from ${short(commit)}, ${count(distance, 'commit')} behind this change's base.${doubts.join('')}`,
    remedy,
  };
  const unknown = scenarios.filter(
    ({ baselineRecord, exempt, candidate }) => !baselineRecord && !exempt && candidate.passes * 2 < candidate.trials,
  );
  const mayBeBroken = finding(
    'baseline',
    `\`${branch}\` has changed the dataset since its baseline`,
    `, so nothing shows whether these passed before: ${idsOf(unknown)}.`,
    { remedy: `${remedy} If this change adds them, name them in \`gate.accept\`.` },
  );
  return [
    ...(failed || open.length > 0 ? [stale] : []),
    ...(dataset_changed_since && unknown.length > 0 && !waived ? [mayBeBroken] : []),
  ];
}

export function healthOf(scenarios: ScenarioVerdict[], runs: TrendPoint[], k: number): Health {
  const health: Health = { broken: [], flaky: [], never_pass: [], changed: [], must_pass: [] };
  for (const { record, fall, history: all } of scenarios) {
    const { id, must_pass } = record.scenario;
    const current = currentRecord(all);
    const history = pool(current);
    // A job that is not saved is missing from the history, so a fall that it found has only its own trials.
    if (fall) health.broken.push({ id, history: all.at(-1)?.fallen ? history : tallyOf(record.trials), fall });
    if (fall || history.trials === 0) continue;
    // A fall that has ended left the scenario as it was.
    const good = all.map((run) => (run.fallen ? { passes: 0, trials: 0 } : run));
    const change = changePointOf(good, FALSE_REPORT_RATE / scenarios.length) ?? lastRestartOf(good);
    if (change) {
      const [previous, run] = [runs.at(change.run - all.length - 1), runs.at(change.run - all.length)];
      const { before, after } = change;
      health.changed.push({
        id,
        commit: run?.commit,
        since_commit: previous?.commit,
        created_at: run?.created_at,
        drift: run?.drift,
        before,
        after,
      });
    }
    const settled = change ? good.slice(change.run) : current;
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
  const [before, after] = [pool(currentRecord(history.slice(0, Math.max(0, run)))), pool(history.slice(run))];
  return run > 0 && Math.abs(rateOf(before) - rateOf(after)) >= 0.5 && after.trials > 3
    ? { run, before, after }
    : undefined;
}
