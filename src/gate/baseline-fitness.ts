import { count, percent } from '../base/text.js';
import { pairingOf } from '../result/pairing.js';
import type { Fault, SuiteResult } from '../result/schema.js';
import { isAgentError, isPlanned, plannedRuns } from '../result/trials.js';
import { acceptancesOf, covers } from './acceptances.js';
import { countOf, exceedsLossAllowance, lacksTrials, tallyOf } from './tally.js';

/** Fewer runs cannot tell noise from a regression. */
export const MIN_BASELINE_RUNS = 3;
/** With agent errors in this share of its trials, a run that has no history to keep is taken for an outage. */
const OUTAGE_SHARE = 0.5;

type Measured = Pick<SuiteResult, 'settings' | 'scenarios'>;
type Flaw = { why: string; remedy: string };

/**
 * Why this run must not become the baseline. One that continues a history may be red or have gaps, since each scenario
 * keeps its good record. A first one has nothing to keep, and nor has one that starts most histories again.
 */
export function unfitAsBaseline(suite: SuiteResult): Fault | undefined {
  const { runs } = suite.settings;
  const shallow = {
    why: `it has ${count(runs, 'run')}, too few to tell noise from a regression`,
    remedy: `Set \`runs\` to ${MIN_BASELINE_RUNS} or more.`,
  };
  const flaw = runs < MIN_BASELINE_RUNS ? shallow : flawAsStart(suite);
  return flaw && { kind: 'not-a-baseline', message: `Not saved as the baseline: ${flaw.why}.`, remedy: flaw.remedy };
}

function flawAsStart(suite: SuiteResult): Flaw | undefined {
  const measured = suite.scenarios.filter(({ trials }) => tallyOf(trials).trials > 0);
  if (suite.baseline.state !== 'used' || measured.length === 0) return flawAsBaseline(suite);
  const [{ same }, { own }] = [pairingOf(suite), acceptancesOf(suite)];
  const restarted = countOf(measured, (record) => !same.has(record) || covers(own, record.scenario.id));
  return restarted * 2 > measured.length ? flawAsBaseline(suite, () => false) : undefined;
}

/** Why these trials alone, stored or live, would make a baseline that hides regressions. */
export function flawAsBaseline(suite: Measured, isTooMany = exceedsLossAllowance): Flaw | undefined {
  const ran = suite.scenarios.filter(({ trials }) => trials.length > 0);
  if (!ran.some(({ trials }) => tallyOf(trials).passes > 0)) {
    return { why: 'no trial passed', remedy: 'Check the agent and the expectations, then run it again.' };
  }
  const gating = ran.filter(({ scenario }) => !scenario.quarantine);
  const short = countOf(gating, (record) => lacksTrials(tallyOf(record.trials), plannedRuns(record, suite)));
  if (isTooMany(short, gating.length)) {
    const remedy = 'Put right what kept them from being measured, and then record the baseline.';
    return { why: `${count(short, 'scenario')} could not be measured in every run`, remedy };
  }
  return outageIn(suite);
}

export function outageIn({ scenarios }: Measured): Flaw | undefined {
  const planned = scenarios.flatMap(({ scenario, trials }) => (scenario.quarantine ? [] : trials.filter(isPlanned)));
  const share = countOf(planned, isAgentError) / Math.max(1, planned.length);
  if (share < OUTAGE_SHARE) return undefined;
  return {
    why: `${percent(share)} of trials ended in an agent error, which looks like an outage`,
    remedy:
      'Run it again once the agent is healthy. If some scenarios are meant to end in errors for now, quarantine them.',
  };
}
