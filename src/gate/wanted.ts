import type { Result, SuiteResult } from '../result/result.js';
import { applyRule } from './rule/rule.js';
import { standingOf } from './standing.js';
import type { TrialRequest } from './verdict.js';

/** The next wave of trials that the gate needs. Run them and ask again, until there are none. */
export function wantedTrials(suite: SuiteResult, result: Result): TrialRequest[] {
  if (suite.baseline.state !== 'used' || result.shard) return [];
  const { tested, terms } = standingOf(suite, result);
  return applyRule(tested, terms).wanted;
}
