// A score is what one evaluator made of one transcript. Results store it, and reports read its facts.
import * as z from 'zod';
import { count, json, spendKeys } from '../base/schemas.js';

export const MAX_FAILURES = 10;

const judgeStampSchema = z.object({
  requested_model: z.string(),
  answered_model: z.string().optional(),
  prompt_hash: z.string(),
  /** The hash of what the judge graded against: the rubric, the assertions or the expected responses. */
  rubric_hash: z.string(),
  /** Zero when the verdict was taken from an identical transcript. */
  calls: count,
  ...spendKeys,
});
export type JudgeStamp = z.infer<typeof judgeStampSchema>;

/** Where a call is: `transcript[turn].tool_calls[call]`. Both count from 0. */
const callPositionKeys = { turn: count.optional(), call: count.optional() };

/** One thing that was wrong, as data. Each key is absent where it does not apply. */
const failureSchema = z.object({
  /**
   * - `reply`: the reply in `turn` failed a check, or the judge's comparison with that turn's `expected`.
   * - `missing-call`: no call was left for an expected one. `turn` is the turn that the row asks for, if any.
   * - `wrong-argument`: this call came nearest to an expected one, and differs from it at `path`.
   * - `wrong-turn`: this call is as expected, but belongs in the turn that `expected` holds.
   * - `out-of-order`: this call is as expected, but not in its place among the others.
   * - `unexpected-call`: the row allows only the calls that it lists, and this is another.
   * - `forbidden-call`: the row forbids this call.
   * - `too-many-calls`: this is the first call past the limit in `expected`, of `actual` calls in all.
   * - `state`: the state after `turn` differs from `expected_state` at `path`.
   * - `retrieval`: the passage in `expected` was not retrieved, or the one in `actual` is not in the reference.
   */
  kind: z.enum([
    'reply',
    'missing-call',
    'wrong-argument',
    'wrong-turn',
    'out-of-order',
    'unexpected-call',
    'forbidden-call',
    'too-many-calls',
    'state',
    'retrieval',
  ]),
  ...callPositionKeys,
  /** The tool at fault. For `too-many-calls` it is the limit's key, and absent for a limit on all calls. */
  tool: z.string().optional(),
  /** The type of the check that a reply failed, such as `contains`. */
  type: z.string().optional(),
  /** The check was negated, so `expected` holds what the reply must not have. */
  not: z.literal(true).optional(),
  /** The place in the arguments, the state or a JSON reply, such as `items[0].sku`. It is absent for the whole value. */
  path: z.string().optional(),
  /**
   * What the row asks for. It may be a rule such as `{"$min": 1}`. For a reply it is the list of accepted values, unless
   * there is a `path`. With a `path`, an absent `expected` means that nothing should be there,
   * and an absent `actual` that nothing is.
   */
  expected: json.optional(),
  /** What was found instead. For a reply it is the text that was checked, unless there is a `path`. */
  actual: json.optional(),
  /** A value was too long to store, and has been replaced by the beginning of its text or JSON. */
  clipped: z.literal(true).optional(),
});
export type Failure = z.infer<typeof failureSchema>;

/**
 * What became of one call in `expected_trajectory`. All but a `missing-call` point to the call that was made for
 * it. In a score that fails for another reason, a call with hidden arguments counts as `met`.
 */
const expectedCallResultSchema = z.object({
  status: z.enum(['met', 'missing-call', 'wrong-argument', 'wrong-turn', 'out-of-order']),
  ...callPositionKeys,
});
export type ExpectedCallResult = z.infer<typeof expectedCallResultSchema>;

export const scoreSchema = z.object({
  /** The metric that it counts towards. */
  evaluator: z.string(),
  outcome: z.enum(['passed', 'failed', 'unmeasured']),
  /** For people, and never to be parsed. An evaluator puts reply text last and whole, since it is clipped later. */
  reason: z.string().optional(),
  /**
   * Why it failed, with the failure that `reason` describes first, and at most `MAX_FAILURES` of them. Predicates,
   * rubrics, assertions and results of format 1 have none.
   */
  failures: z.array(failureSchema).optional(),
  /** One entry for each call in `expected_trajectory`, in its order. Unmeasured scores and format 1 have none. */
  expected_calls: z.array(expectedCallResultSchema).optional(),
  /** It is unmeasured because some reply has no list of tool calls. */
  lacks_calls: z.literal(true).optional(),
  /** From 0 to 1, where the evaluator grades on a scale. */
  value: z.number().optional(),
  /** It is report-only, and has no say in whether the trial passes. */
  trend: z.literal(true).optional(),
  /** A verdict for each assertion or turn. */
  parts: z.array(z.object({ label: z.string(), passed: z.boolean(), reason: z.string().optional() })).optional(),
  /** Present when a judge gave the score, and absent when code did. */
  judge: judgeStampSchema.optional(),
});
export type Score = z.infer<typeof scoreSchema>;

/** What an evaluator written in code makes of a transcript. It has failed if there is a `reason`. */
export type EvaluatorResult = Pick<Score, 'reason' | 'failures' | 'expected_calls' | 'value'>;

/** The evaluator could not tell, which is neither a pass nor a failure. */
export class UnmeasurableError extends Error {
  constructor(
    message: string,
    readonly facts: Pick<Score, 'lacks_calls'> = {},
  ) {
    super(message);
  }
}
