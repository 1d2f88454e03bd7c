// The checks that `thrice import --propose` writes, in the form that the page edits. The page runs this too.
import type { Transcript } from '../agent/agent.js';
import type { Json } from '../base/json.js';
import { BLANK, GIVING_UP, proposeChecks } from '../curate/propose.js';
import type { Check, ExpectedCall } from '../dataset/scenario.js';
import type { Content } from './data.js';

export const forbidsBlank = ({ type, not, any_of }: Check): boolean =>
  type === 'regex' && not === true && any_of.join() === BLANK;

/** Whether a check is one of those proposed for every conversation, which say only that the agent does not give up. */
export const forbidsGivingUp = (check: Check): boolean =>
  forbidsBlank(check) ||
  (check.not === true && GIVING_UP.some((kind) => kind.every((one) => check.any_of.includes(one))));

export function proposedContent(transcript: Transcript, actions?: Record<string, boolean>): Partial<Content> {
  const { checks, expected_trajectory, trajectory } = proposeChecks(transcript, actions);
  const written = checks as (Check & { value: Json })[] | undefined;
  return {
    checks: written?.map(({ value, any_of = [value], ...check }) => ({ ...check, any_of })),
    expected_trajectory: expected_trajectory as ExpectedCall[] | undefined,
    trajectory,
  };
}
