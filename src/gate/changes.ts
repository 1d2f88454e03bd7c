import { percent } from '../base/text.js';
import type { Trial } from '../result/schema.js';
import { isAgentError, isPlanned, isReplayed, plannedRuns } from '../result/trials.js';
import type { Falls } from './falls.js';
import type { MainHistory } from './main-history.js';
import type { PairedScenario, PairedSuite } from './paired-suite.js';
import type { RegressionTest } from './regression.js';
import { failuresOf, mostlyPassed, rateOf, ratio, tallyOf } from './tally.js';
import type { Change, ScenarioVerdict, Tally } from './verdict.js';

/** A scenario is newly passing only where it passed at most this share of its trials on main. */
const SELDOM = 0.1;

/** Every scenario's change and its say in the gate, in the dataset's order, and then the removed ones. */
export function scenarioVerdicts(
  { suite, isMain, scenarios, removed, waived }: PairedSuite,
  test: RegressionTest,
  falls: Falls,
  main: MainHistory,
): ScenarioVerdict[] {
  const editedFalls = new Set(test.ambiguous.filter(({ otherCause }) => otherCause === 'edit'));
  const current = scenarios.map((pair): ScenarioVerdict => {
    const { record, baselineRecord, candidate, baseline } = pair;
    const fall = falls.scenarios.get(pair);
    const isStillBroken = fall !== undefined && !falls.earlierRuns.has(pair) && (isMain || !mostlyPassed(candidate));
    const change = isStillBroken
      ? 'broken-on-main'
      : editedFalls.has(pair)
        ? 'edited'
        : changeOf(pair, test.broken.has(pair));
    const isWaived = waived && change === 'newly-failing' && !record.scenario.must_pass;
    const extra = tallyOf(record.trials, isExtra);
    return {
      record,
      baselineRecord,
      change,
      blocking: test.broken.has(pair) || breaksMustPass(pair) || (isMain && fall !== undefined && !pair.exempt),
      exempt: pair.exempt ?? (isWaived ? 'accepted' : undefined),
      candidate,
      baseline,
      history: main.scenarios[pair.index] ?? [],
      past: change === 'edited' || !baselineRecord ? baseline : pair.past,
      fall,
      extra: extra.trials > 0 ? extra : undefined,
      evidence: candidate.passes < plannedRuns(record, suite) ? evidenceOf(record.trials) : undefined,
      note: noteOn(pair, suite.settings.runs),
      replayed: isReplayed(record) || undefined,
      first_difference: record.replay?.state === 'differs' ? record.replay.why : undefined,
    };
  });
  const gone = removed.map((record): ScenarioVerdict => {
    const baseline = tallyOf(record.trials);
    const tallies = { candidate: tallyOf([]), baseline, past: baseline };
    return { record, baselineRecord: record, change: 'removed', blocking: false, history: [], ...tallies };
  });
  return current.concat(gone);
}

const isExtra = (trial: Trial) => !isPlanned(trial);
const isMixed = ({ passes, trials }: Tally) => passes > 0 && passes < trials;

export function breaksMustPass({ record, exempt, untrusted, candidate }: PairedScenario): boolean {
  if (!record.scenario.must_pass || exempt) return false;
  if (!untrusted) return failuresOf(candidate) > 0;
  const failsByCode = ({ scores }: Trial) => scores.some(({ outcome, judge }) => outcome === 'failed' && !judge);
  return record.trials.some((trial) => isPlanned(trial) && (isAgentError(trial) || failsByCode(trial)));
}

function changeOf(pair: PairedScenario, confirmed: boolean): Change {
  const { record, baselineRecord, comparable, candidate } = pair;
  if (!baselineRecord || (baselineRecord.scenario.status !== 'approved' && record.scenario.status === 'approved'))
    return 'new';
  if (!comparable) return 'edited';
  if (isReplayed(record)) return 'unchanged';
  if (confirmed) return 'newly-failing';
  const { past } = pair;
  if (past.trials > 0 && candidate.trials > 0) {
    const [was, is] = [rateOf(past), rateOf(candidate)];
    // After a fall, main may have recovered by itself.
    const mayBeCredited = !pair.history.at(-1)?.fallen;
    if (record.scenario.must_pass) {
      if (is < 1 && pair.baseline && failuresOf(pair.baseline) === 0) return 'newly-failing';
      const wasWorse = was ** candidate.trials < 0.5 && (past.trials <= candidate.trials || was <= SELDOM);
      if (mayBeCredited && is === 1 && wasWorse) return 'newly-passing';
    }
    if (was > 0.5 && is < 0.5) return 'newly-failing';
    // Under `runs: auto`, a single pass is too little to tell.
    const all = tallyOf(record.trials, () => true);
    if (mayBeCredited && was <= SELDOM && failuresOf(all) === 0 && (record.runs === undefined || all.trials >= 3))
      return 'newly-passing';
  }
  return isMixed(candidate) ? 'flaky' : 'unchanged';
}

/** A wrong answer says more than an error, and an error more than a trial that was not measured. */
function evidenceOf(trials: Trial[]): Trial | undefined {
  const first = (outcome: Trial['outcome']) => trials.find((trial) => isPlanned(trial) && trial.outcome === outcome);
  return first('failed') ?? first('agent-error') ?? first('unmeasured');
}

function noteOn(pair: PairedScenario, runs: number): string | undefined {
  const { record, baselineRecord, exempt, untrusted, comparable, baseline } = pair;
  const { quarantine, must_pass } = record.scenario;
  if (exempt === 'quarantined') return `quarantined until ${quarantine?.until}: ${quarantine?.reason}`;
  if (exempt) return undefined;
  if (pair.fall && mostlyPassed(pair.candidate)) return 'broken in the baseline';
  if (untrusted) return 'not measured, because the judge cannot be relied on';
  const reruns = baselineRecord && tallyOf(baselineRecord.trials, ({ reason }) => reason === 'suspect');
  if (reruns?.trials) return `the baseline passed ${ratio(reruns)} extra trials`;
  if (must_pass && comparable && baseline && failuresOf(baseline) > 0 && failuresOf(pair.candidate) > 0) {
    return `already failing on the baseline${isMixed(baseline) ? `; ${blockChance(pair.past, runs)}` : ''}`;
  }
  return quarantine && `its quarantine ended on ${quarantine.until}`;
}

/** How often pass^k fails an agent that passes as often as the baseline did. */
export function blockChance(baseline: Tally, runs: number): string {
  return `at ${ratio(baseline)} it blocks about ${percent(Math.min(0.99, Math.round((1 - rateOf(baseline) ** runs) * 100) / 100))} of clean pull requests`;
}
