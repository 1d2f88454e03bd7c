// A dropped call is retried, and the trial may then pass. An agent that has begun to crash would hide behind that.
import { percent } from '../base/text.js';
import type { Trial } from '../result/schema.js';
import { isPlanned, isReplayed } from '../result/trials.js';
import { idsOf } from './completeness.js';
import { type Finding, finding } from './findings.js';
import type { PairedScenario, PairedSuite } from './paired-suite.js';
import { freshTrials, isFresh } from './regression.js';
import { binomialAtMost, fisherExact } from './stats.js';
import type { TrialRequest } from './verdict.js';

/** A smaller rise in the share of dropped calls is the scatter of any network. */
const MIN_RISE = 0.05;
/** One scenario is singled out only where it drops this share of its calls. */
const MIN_SCENARIO_RATE = 1 / 3;
/** Planned trials lead to fresh ones at this p-value. */
const SCREENING_P = 0.05;
const FRESH_TRIALS = { suite: 60, scenario: 12 };
const MAX_SCENARIOS = 60;

interface Calls {
  dropped: number;
  total: number;
}

interface DroppedCallsTest {
  doubts: Finding[];
  wanted: TrialRequest[];
}

const NOTHING: DroppedCallsTest = { doubts: [], wanted: [] };
const rateOf = ({ dropped, total }: Calls) => dropped / Math.max(1, total);
const add = (a: Calls, b: Calls): Calls => ({ dropped: a.dropped + b.dropped, total: a.total + b.total });

function callsIn(
  pairs: PairedScenario[],
  counts: (trial: Trial) => boolean,
  side: 'record' | 'baselineRecord' = 'record',
) {
  const calls: Calls = { dropped: 0, total: 0 };
  for (const { [side]: record } of pairs) {
    for (const trial of record?.trials.filter(counts) ?? []) {
      const dropped = trial.dropped ?? trial.retries ?? 0;
      calls.dropped += dropped;
      calls.total += dropped + (trial.outcome === 'unmeasured' ? 0 : (record?.scenario.turns.length ?? 0));
    }
  }
  return calls;
}

/** Whether the agent drops more calls than the baseline did, beyond chance and in extra trials too. */
export function testDroppedCalls({ scenarios, waived, config }: PairedSuite): DroppedCallsTest {
  if (waived) return NOTHING;
  if (!scenarios.some(({ record }) => record.trials.some(({ dropped }) => dropped))) return NOTHING;
  const paired = scenarios.filter(
    ({ record, baselineRecord, exempt }) => baselineRecord?.trials.length && !exempt && !isReplayed(record),
  );
  const [baseline, candidate] = [callsIn(paired, isPlanned, 'baselineRecord'), callsIn(paired, isPlanned)];
  const suite = testSuite(paired, baseline, candidate, config.alpha / 2);
  return suite === NOTHING ? testScenarios(paired, baseline, candidate, config.alpha / 5) : suite;
}

function testSuite(scenarios: PairedScenario[], baseline: Calls, candidate: Calls, alpha: number): DroppedCallsTest {
  const p = (calls: Calls) => fisherExact(calls.dropped, calls.total, baseline.dropped, baseline.total);
  const rise = rateOf(candidate) - rateOf(baseline);
  if (rise < MIN_RISE || p(candidate) > SCREENING_P) return NOTHING;
  const step = Math.ceil(scenarios.length / MAX_SCENARIOS);
  const sample = scenarios.filter((_, index) => index % step === 0);
  const wanted = freshTrials(sample, Math.ceil(FRESH_TRIALS.suite / sample.length));
  const fresh = callsIn(sample, isFresh);
  const clause = `the agent dropped ${percent(rateOf(add(candidate, fresh)))} of its calls, against ${percent(rateOf(baseline))} on the baseline`;
  if (wanted.length > 0)
    return { doubts: p(candidate) <= alpha ? [finding('dropped-calls', clause, '.', { rerun: {} })] : [], wanted };
  const persists = rateOf(fresh) - rateOf(baseline) >= Math.max(MIN_RISE, rise / 3);
  return persists && p(add(candidate, fresh)) <= alpha ? confirmed(clause) : NOTHING;
}

function testScenarios(
  scenarios: PairedScenario[],
  baseline: Calls,
  candidate: Calls,
  alpha: number,
): DroppedCallsTest {
  const standsOut = (pair: PairedScenario, counts: (trial: Trial) => boolean, limit: number) => {
    const [own, planned] = [callsIn([pair], counts), callsIn([pair], isPlanned)];
    const others = rateOf({ dropped: candidate.dropped - planned.dropped, total: candidate.total - planned.total });
    const usual = Math.max(MIN_RISE, rateOf(baseline), others);
    return rateOf(own) >= MIN_SCENARIO_RATE && 1 - binomialAtMost(own.dropped - 1, own.total, usual) <= limit;
  };
  const suspects = scenarios
    .filter(({ record }) => record.trials.some(({ dropped }) => dropped))
    .filter(
      (pair) => callsIn([pair], isPlanned, 'baselineRecord').dropped === 0 && standsOut(pair, isPlanned, SCREENING_P),
    )
    .slice(0, MAX_SCENARIOS);
  const wanted = freshTrials(suspects, FRESH_TRIALS.scenario);
  if (wanted.length > 0) return { doubts: [], wanted };
  const dropping = suspects.filter((pair) => standsOut(pair, isFresh, alpha / suspects.length));
  if (dropping.length === 0) return NOTHING;
  return confirmed(`the agent keeps dropping calls in ${idsOf(dropping)}, and dropped none there on the baseline`);
}

function confirmed(clause: string): DroppedCallsTest {
  const remedy =
    "Retries hid these resets, 502s, 503s or 504s. Look for a crash in the agent's log, or run it again if the network was at fault.";
  return { doubts: [finding('dropped-calls', clause, '.', { remedy })], wanted: [] };
}
