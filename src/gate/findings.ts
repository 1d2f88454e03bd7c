import type { Outcome, SuiteVerdict } from './verdict.js';

/** What each check of a suite adds to. */
export type Findings = Pick<SuiteVerdict, 'blockers' | 'doubts' | 'notes'>;

/** A failure stands whatever else could not be measured. */
export function outcomeOf(failed: boolean, doubted: boolean): Outcome {
  return failed ? 'fail' : doubted ? 'unmeasured' : 'pass';
}
