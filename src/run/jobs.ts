import type { TrialRequest } from '../gate/verdict.js';
import type { ScenarioResult, SuiteResult } from '../result/result.js';
import type { Side } from './options.js';
import type { Job } from './trial-runner.js';

/** The records that are run on each side. The baseline's are run only where it is live. */
export function sidesOf({ scenarios, baseline }: SuiteResult): [Side, ScenarioResult[]][] {
  const live = baseline.state === 'used' && baseline.origin.kind === 'live';
  return [['candidate', scenarios], ...(live ? [['baseline', baseline.scenarios] as [Side, ScenarioResult[]]] : [])];
}

/** The planned trials not yet made: run after run, with the two sides of a scenario next to each other. */
export function plannedJobs(suite: SuiteResult): Job[] {
  const jobs: Job[] = [];
  const sides = sidesOf(suite);
  for (let run = 1; run <= suite.settings.runs; run++) {
    for (const [index, { scenario }] of suite.scenarios.entries()) {
      if (scenario.status !== 'approved') continue;
      for (const [side, records] of sides) {
        const record = records[index] as ScenarioResult;
        const made = record.trials.some((trial) => trial.reason === 'planned' && trial.run === run);
        if (!made) jobs.push({ record, side, reason: 'planned', run });
      }
    }
  }
  return jobs;
}

/** One wave of the gate's requests, taking turns so that no scenario's trials all fall in one bad moment. */
export function extraJobs(requests: TrialRequest[]): Job[] {
  return requests
    .flatMap(({ record, side, reason, count }) => {
      const last = record.trials.reduce(
        (most, trial) => (trial.reason === reason ? Math.max(most, trial.run) : most),
        0,
      );
      return Array.from({ length: count }, (_, turn) => ({
        turn,
        job: { record, side, reason, run: last + turn + 1 },
      }));
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ job }) => job);
}

/** Planned trials first, in run order, as a result file has them. */
export function orderTrials({ trials }: ScenarioResult): void {
  trials.sort((a, b) => (a.reason === 'planned' ? a.run : 1e6) - (b.reason === 'planned' ? b.run : 1e6));
}
