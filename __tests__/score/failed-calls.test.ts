import { expect, test } from '@jest/globals';
import { hasFailed } from '../../src/score/tools.js';
import { scoreTrajectory } from '../../src/score/trajectory.js';

const ERRORS = [
  'An error occurred while running the tool. Please try again. Error: full',
  'An error occurred.',
  'An unexpected error occurred: full',
  'Tool failed: full',
  "Tool 'book_slot' timed out after 5 seconds.",
  "Tool 'book_slot' failed after 3 attempts with ValueError: full",
  'Tool execution failed: full',
  'Tool execution was not approved.',
  'Tool call execution denied.',
  'Tool input validation error',
  'Error executing book_slot: full',
  "Error invoking tool 'book_slot' with kwargs {} with error:\n full",
  'Error: ValueError - full',
  'Error 503: unavailable',
  '[ERROR] full',
  'ValueError: full',
  "KeyError('slot')",
  'requests.exceptions.HTTPError: 500',
  'AI_InvalidToolInputError: Invalid input for tool book_slot',
  'MCP error -32602: Input validation error',
  'Unknown tool: book_slot',
  'Traceback (most recent call last):\n  File "a.py"',
  '1 validation error:\n```json\n[]\n```',
  'That slot is taken.\n\nFix the errors and try again.',
  '{"type":"text","text":"Error executing tool book_slot"}',
  [{ type: 'text', text: 'Error executing tool book_slot: full' }],
];
const NOT_DONE = ['Could not find the slot', 'Failed to book', 'Booking failed: full', 'failed', { status: 'error' }];
const ANSWERS = [
  'Error rate: 0.2%',
  'No errors',
  'No error occurred',
  'Errors: 0',
  'Error: none',
  'Error handling is switched on',
  'Error report 12 was filed',
  'Exception granted for order 7',
  'Failed: 0, sent: 12',
  'Failed payments were retried',
  'Nothing failed.',
  '0 validation errors for this form',
  'Booked. Error: the reminder was not sent',
  'Tool rental booked',
  [{ error: 'A line of a log' }],
];

test('a failed call is known by how its result starts', () => {
  const failing = (name, results) => results.filter((result) => hasFailed({ name, result }, {}));
  expect(failing('book_slot', [...ERRORS, ...NOT_DONE, ...ANSWERS])).toEqual([...ERRORS, ...NOT_DONE]);
  expect(failing('get_slot', [...ERRORS, ...NOT_DONE, ...ANSWERS])).toEqual(ERRORS);
});

test('the `actions` setting decides whether "Could not" is a failure or an answer', () => {
  const reason = (name, actions) => {
    const tool_calls = [{ name, result: 'Could not reach anyone.' }];
    return scoreTrajectory('no-other-action', [{ name }], [{ input: '', output: '', tool_calls }], actions).reason;
  };
  expect(reason('transfer_to_human', { transfer_to_human: true })).toBe('Every call of `transfer_to_human` failed.');
  expect(reason('geocode', { geocode: false })).toBeUndefined();
});

test('a failed call is neither the expected action nor another one', () => {
  const reason = (expected, result) =>
    scoreTrajectory('no-other-action', expected, [
      { input: '', output: '', tool_calls: [{ name: 'book_slot', result }] },
    ]).reason;
  expect(reason([{ name: 'book_slot' }], ERRORS[0])).toBe('Every call of `book_slot` failed.');
  expect(reason([], ERRORS[0])).toBeUndefined();
  expect(reason([], ANSWERS[0])).toContain('book_slot');
});
