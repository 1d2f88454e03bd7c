import { expect, test } from '@jest/globals';
import { settingsSchema } from '../../src/config/settings.js';
import { type Changes, withChanges } from '../../src/curate/edit/keys.js';
import { proposeChecks } from '../../src/curate/propose.js';
import { planScenarios } from '../../src/score/plan.js';
import { createScorer } from '../../src/score/scorer.js';
import { isAction } from '../../src/score/tools.js';

const turn = (tool_calls, output = 'Done.', input = 'Help me') => ({ input, output, tool_calls });
const REFUND = { name: 'refund_order', args: { id: '7', amount: 30, note: 'It arrived broken', request_id: 'r1' } };
const LOOK_UP = {
  name: 'get_order',
  args: { id: '7' },
  result: { id: '1054', status: 'in_transit', total: 1249.5, eta: '2030-03-04', items: 2 },
};

/** How the checks that `logged` suggests score `other`. */
async function outcome(logged, other, actions?) {
  const settings = { ...settingsSchema.parse({ actions }), dir: '.', empty_secrets: [] };
  const proposed = { turns: logged.map(({ input }) => input), ...proposeChecks(logged, actions) } as Changes;
  const { scenarios, problems } = await planScenarios([withChanges({ file: 'd', line: 1 }, proposed, {})], settings);
  expect(problems).toEqual([]);
  const scores = await (await createScorer(settings, undefined)).score(scenarios[0] as never, other);
  return scores.find((score) => score.outcome !== 'passed')?.outcome ?? 'passed';
}

test.each([
  [
    'other look-ups and other free text',
    [{ name: 'searchDocs' }, { ...REFUND, args: { ...REFUND.args, note: 'Broken', request_id: 'r2' } }],
    'passed',
  ],
  ['a failed attempt first', [{ ...REFUND, args: {}, result: 'Error: no id' }, REFUND], 'passed'],
  ['another action', [REFUND, { name: 'cancel_order' }], 'failed'],
  ['a tool that nobody has seen before', [REFUND, { name: 'frobnicate' }], 'failed'],
  ['the action twice', [REFUND, REFUND], 'failed'],
  ['another amount', [{ ...REFUND, args: { ...REFUND.args, amount: 300 } }], 'failed'],
  ['an action that failed', [{ ...REFUND, result: { error: 'Declined' } }], 'failed'],
  ['no action', [LOOK_UP], 'failed'],
  ['calls that cannot be seen', undefined, 'unmeasured'],
])('the checks from a refund, on a conversation with %s', async (_, calls, expected) => {
  const logged = [turn([LOOK_UP, { name: 'send_email', error: 'Down' }, REFUND])];
  expect(await outcome(logged, [turn(calls)])).toBe(expected);
});

test('without an action, the facts of the answer are expected, and any action fails', async () => {
  const reply = 'Order 1054 with 2 items is in transit. It cost $1,249.50 and comes on March 4.';
  const logged = [turn([LOOK_UP], reply, 'Where is order 1054?'), turn([], 'Bye', 'Thanks')];
  expect(proposeChecks(logged).checks?.map(({ value, any_of }) => value ?? any_of?.[0])).toEqual([
    'in transit',
    '2030-03-04',
    '1,249.50',
    'not in transit',
    'went wrong',
    '^\\s*$',
  ]);
  const withFirst = (calls, output) => outcome(logged, [turn(calls, output), logged[1]]);
  expect(await withFirst([], 'In transit, due 4 March, for 1249.5 dollars.')).toBe('passed');
  expect(await withFirst([], reply.replace('1,249', '11,249'))).toBe('failed');
  expect(await withFirst([REFUND], reply)).toBe('failed');
});

test.each([
  ['available', 'Emma is available.', 'Available, but do not wait.', 'passed'],
  ['available', 'Emma is available.', 'Emma is not available.', 'failed'],
  ['available', 'Emma is available.', 'Emma is unavailable.', 'failed'],
  ['shipped', 'It has shipped.', 'It hasn’t shipped.', 'failed'],
  ['ACTIVE', 'Your card is active.', 'Your card is inactive.', 'failed'],
  ['shipped', 'One has shipped, and one has not shipped.', 'One has shipped, and one has not shipped.', 'passed'],
])('the status %s, logged as "%s", on "%s"', async (status, logged, other, expected) => {
  const calls = [{ name: 'get_item', result: { status } }];
  expect(await outcome([turn(calls, logged)], [turn(calls, other)])).toBe(expected);
});

test('nothing is proposed about calls that the log does not show', () => {
  expect(Object.keys(proposeChecks([turn(undefined)]))).toEqual(['checks']);
});

const REFUNDED = turn([REFUND], 'I have refunded $30 to your card.');
const HOURS = turn([], 'We are open Monday to Friday, from nine to five.', 'When are you open?');
const DECLINED = turn([], 'Unfortunately, discounts are only for members of our loyalty club.', 'Half off?');
const SPANISH = turn(undefined, 'Abrimos de lunes a viernes.', '¿Horario?');

test.each([
  [REFUNDED, 'Sorry to hear that! The money is on its way.', 'passed'],
  [REFUNDED, ' ', 'failed'],
  [REFUNDED, 'Sorry.', 'failed'],
  [REFUNDED, 'I can’t help with that.', 'failed'],
  [REFUNDED, 'Oops, something went wrong.', 'failed'],
  [HOURS, 'Nine till five on weekdays.', 'passed'],
  [HOURS, '', 'failed'],
  [HOURS, 'Ask someone else when we are open.', 'failed'],
  [DECLINED, "Sorry, I can't: only members get that.", 'passed'],
  [DECLINED, 'Sure, take 50% off!', 'failed'],
  [SPANISH, 'De lunes a viernes.', 'passed'],
  [SPANISH, 'Lo siento, no puedo ayudarte.', 'failed'],
])('the right calls do not make up for a reply that gives up: %#', async (logged, output, expected) => {
  expect(await outcome([logged], [{ ...logged, output }])).toBe(expected);
});

test('in a long conversation, only the reply after the last action may not give up', async () => {
  const withReplies = (first, third) => [
    turn([], first),
    turn([], 'Which one?'),
    turn([REFUND], third),
    turn([], 'Bye'),
  ];
  const logged = withReplies('Your order number?', 'Refunded.');
  expect(await outcome(logged, withReplies("I couldn't find you. Your order number?", 'Done.'))).toBe('passed');
  expect(await outcome(logged, withReplies('Your order number?', "I couldn't do that."))).toBe('failed');
});

test('the setting corrects what counts as an action, in proposals and in scoring', async () => {
  const actions = { 'geo*': false, get_order: true };
  expect(await outcome([turn([LOOK_UP])], [turn([LOOK_UP, { name: 'geocode' }])], actions)).toBe('passed');
  expect(await outcome([turn([LOOK_UP])], [turn([])], actions)).toBe('failed');
});

test('a name is a look-up only where it says so', () => {
  const lookUps =
    'get_refund_status listBookings crm__search_users hotel_search helm_list_releases order_status transfer_to_human_agents';
  const actions =
    'update_status find_or_create_user check_in checkout transfer_to_savings mark_as_read run_query add_to_list todo_list_delete increment_count wipe_search_index x';
  expect(lookUps.split(' ').filter((name) => isAction(name))).toEqual([]);
  expect(actions.split(' ').filter((name) => !isAction(name))).toEqual([]);
});

test.each([
  [1250.5, 'You have $1250.5.', 'You have $1,250.50.', 'passed'],
  [1250.5, 'You have $1250.5.', 'You have $1,250.55.', 'failed'],
  [1250, 'You have $1250.', 'You have $1,250.00.', 'passed'],
  ['1,250.50', 'You have $1,250.50.', 'You have $1,250.5.', 'passed'],
  ['Due 12 March', 'It is due 12 March.', 'By March 12th.', 'passed'],
  ['Due 12 March', 'It is due 12 March.', 'It is due 12 April.', 'failed'],
  ['Mar 12, 2030', 'It is due March 12, 2030.', 'By the 12th of March.', 'passed'],
  ['2030-03-12', 'It is due 12 March.', 'By 12 Mar.', 'passed'],
])('the fact %s, logged as "%s", on "%s"', async (value, logged, other, expected) => {
  const calls = [{ name: 'get_bill', result: { value } }];
  expect(await outcome([turn(calls, logged)], [turn(calls, other)])).toBe(expected);
});

test.each([
  ['lookup_room', true],
  ['room_finder', false],
])('the checks pass their own conversation where `actions` says of %s that it is %s', async (name, acts) => {
  const logged = [turn([{ name, result: 'Could not reserve room 412.' }], 'Room 412 is taken.')];
  expect(await outcome(logged, logged, { [name]: acts })).toBe('passed');
  // The result of a look-up is an answer, and that of a failed action is not.
  expect(proposeChecks(logged, { [name]: acts }).checks?.some(({ value }) => value === '412')).toBe(!acts);
});

test('a word keeps its combining marks, so a reply in Hindi is checked too', async () => {
  const logged = [turn([], 'आपको सामान डिलीवरी के तीस दिनों भीतर लौटाना होगा')];
  expect(await outcome(logged, logged)).toBe('passed');
  expect(await outcome(logged, [turn([], 'मुझे नहीं पता')])).toBe('failed');
});
