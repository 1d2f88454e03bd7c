import { count, percent } from '../base/text.js';
import type { Fault, SuiteResult } from '../result/schema.js';
import { isAgentError, isPlanned, plannedRuns } from '../result/trials.js';
import { countOf, exceedsLossAllowance, lacksTrials, tallyOf } from './tally.js';

/** Fewer runs cannot tell noise from a regression. */
export const MIN_BASELINE_RUNS = 3;
/** In an outage, the share of trials that end in an agent error rises by at least this much. */
const OUTAGE_RISE = 0.05;
/** Without an earlier baseline, it takes this share of errors to be an outage. */
const FIRST_OUTAGE_SHARE = 0.5;

type Measured = Pick<SuiteResult, 'settings' | 'scenarios'>;
type Flaw = { why: string; remedy: string };

/** Why this run must not become the baseline. A red run may: a merged regression must not block later changes. */
export function unfitAsBaseline(suite: SuiteResult, previous?: SuiteResult): Fault | undefined {
  const { runs } = suite.settings;
  const shallow = {
    why: `it has ${count(runs, 'run')}, too few to tell noise from a regression`,
    remedy: `Set \`runs\` to ${MIN_BASELINE_RUNS} or more.`,
  };
  const flaw = runs < MIN_BASELINE_RUNS ? shallow : flawAsBaseline(suite, previous);
  return flaw && { kind: 'not-a-baseline', message: `Not saved as the baseline: ${flaw.why}.`, remedy: flaw.remedy };
}

/** Why these trials, stored or live, would make a baseline that hides regressions. */
export function flawAsBaseline(suite: Measured, previous?: Measured): Flaw | undefined {
  const unfit = (why: string, remedy: string) => ({ why, remedy });
  const { runs } = suite.settings;
  const tallies = suite.scenarios.filter(({ trials }) => trials.length > 0).map(({ trials }) => tallyOf(trials));
  if (!tallies.some(({ passes }) => passes > 0)) {
    return unfit('no trial passed', 'Check the agent and the expectations, then run it again.');
  }
  const short = countOf(
    suite.scenarios,
    (record) => record.trials.length > 0 && lacksTrials(tallyOf(record.trials), plannedRuns(record, suite)),
  );
  if (exceedsLossAllowance(short, tallies.length)) {
    return unfit(`${count(short, 'scenario')} could not be measured in every run`, 'Run it again.');
  }

  const candidate = errorsOf(suite);
  const usual = previous && errorsOf(previous).share;
  // The share has to double or, where errors were already common, to get halfway to all trials.
  const isOutage =
    usual === undefined
      ? candidate.share >= FIRST_OUTAGE_SHARE
      : candidate.share >= Math.min(2 * usual, 0.5 + usual / 2) &&
        candidate.share - usual >= OUTAGE_RISE &&
        // One scenario's worth of errors is a regression in that scenario.
        Math.round((candidate.share - usual) * candidate.trials) > runs;
  if (!isOutage) return undefined;
  const against = usual === undefined ? '' : `, against ${percent(usual)} in the last baseline`;
  return unfit(
    `${percent(candidate.share)} of trials ended in an agent error${against}, which looks like an outage`,
    'Run it again once the agent is healthy. If some scenarios are meant to end in errors for now, quarantine them.',
  );
}

/** Over the scenarios that are not quarantined, which gives a team a way past errors that it has accepted. */
function errorsOf({ scenarios }: Measured): { share: number; trials: number } {
  const planned = scenarios.flatMap(({ scenario, trials }) => (scenario.quarantine ? [] : trials.filter(isPlanned)));
  return { share: countOf(planned, isAgentError) / Math.max(1, planned.length), trials: planned.length };
}
