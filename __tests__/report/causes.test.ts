import { expect, test } from '@jest/globals';
import { measurePlantedFaults, measureUnchanged } from '../../bench/causes/measures.js';
import { seeded } from '../../bench/gate/random.js';
import { behaviourChangesOf } from '../../src/report/why/behaviour.js';
import { causesOf } from '../../src/report/why/causes.js';
import { broken, call, saying, steady, TWO_CAUSES, verdictOf } from './fixture.js';

const found = (rows, suite = {}, result = {}) =>
  causesOf(verdictOf(rows, suite, result).suites[0]).map(
    ({ summary, scenarios }) => `${summary}: ${scenarios.map(({ record }) => record.scenario.id)}`,
  );
const [A, B] = [call('a'), call('b')];
const others = (turns) => steady(12).map((row) => ({ ...row, turns }));

test('two effects of one change are two causes, the larger first', () => {
  expect(found(TWO_CAUSES)).toEqual([
    '`issue_refund` is called with the wrong `amount`: refund-0,refund-1,refund-2',
    '`search_kb` is no longer called: kb-0,kb-1',
  ]);
});

test.each<[string, any, any]>([
  ['`b` is no longer called', [A, B], [A]],
  ['`b` is called where it was not before', [A], [A, B]],
  [
    '`a` is called with a different `items[].n`',
    [call('a', { items: [{ n: 1 }] })],
    [call('a', { items: [{ n: 2 }] })],
  ],
  ['`b` is now called before `a`', [A, B], [B, A]],
  ['`a` returns an error', [A, B], [{ ...A, error: 'Denied' }]],
  ['`a` is called more times than before', [A], [A, A, A]],
  ['`a` is called fewer times than before', [A, A], [A]],
])('one scenario is enough to say that %s', (summary, before, after) => {
  expect(found([broken('x', saying(before, after)), ...others(saying([A], [A]))])).toEqual([`${summary}: x`]);
});

test('the `actions` setting decides whether a result such as "Could not" is an error', () => {
  const rows = [broken('x', saying([A, B], [{ ...A, result: 'Could not find it.' }])), ...others(saying([A], [A]))];
  expect(found(rows)).toEqual(['`a` returns an error: x']);
  expect(found(rows, { settings: { actions: { a: false } } })).toEqual(['`b` is no longer called: x']);
});

test('a tool that the passing trials still call is not said to be gone', () => {
  const partly = { ...broken('x', saying([A, B], [A])), now: 'fpf' };
  expect(found([partly, ...others(saying([A], [A]))])).toEqual(['`b` is no longer always called: x']);
});

test('a difference that passing scenarios show too is a change in behaviour, and no cause', () => {
  const changed = (row) => ({ ...row, turns: saying([A, B], [A, B]), was: { turns: saying([A], [A]) } });
  const [suite] = verdictOf([broken('x', undefined), ...steady(12)].map(changed)).suites;
  expect(causesOf(suite)).toEqual([]);
  expect(behaviourChangesOf(suite)).toEqual(['now calls `b`']);
});

test('calls that could not be seen, and arguments that were withheld, are not differences', () => {
  const withheld = saying([call('a', { n: 1 })], [{ name: 'a', args_hidden: true }]);
  for (const turns of [saying([A], undefined), saying(undefined, [A]), withheld]) {
    expect(found([broken('x', turns), ...others(saying([A], [A]))])).toEqual([]);
  }
});

test('errors and reasons are grouped with their numbers and ids masked, and the rest stays ungrouped', () => {
  const failing = (id, text, now = 'fff') => ({ id, before: 'ppp', now, must_pass: true, text });
  const rows = [
    ...[failing('a', 'Order A-17 is late.'), failing('b', 'Order B-2 is late.'), failing('c', 'It was rude.')],
    ...[failing('d', 'after 31 ms', 'eee'), failing('e', 'after 45 ms', 'eee'), failing('f', 'after 9 ms', 'eee')],
  ];
  expect(found(rows)).toEqual([
    'The agent fails with an error, such as: HTTP 50x after 31 ms: d,e,f',
    'They fail for the same reason, such as: Order A-17 is late.: a,b',
  ]);
});

test('a suite-wide drop in which no scenario blocks has causes, and so has a fall on main', () => {
  const rows = steady(40).map((row, at) => ({ ...row, now: at < 25 ? 'ppf' : 'ppp', turns: saying([A, B], [A]) }));
  for (const purpose of ['gate', 'baseline']) {
    const [suite] = verdictOf(rows, {}, { purpose }).suites;
    expect(suite.scenarios.some(({ blocking }) => blocking)).toBe(false);
    expect(causesOf(suite).map(({ summary, scenarios }) => [summary, scenarios.length])).toEqual([
      ['`b` is no longer always called', 25],
    ]);
  }
});

test('faults that are planted in a noisy agent are named, and little else is', async () => {
  const { listed, named, groups, spurious } = await measurePlantedFaults({ seed: 'test', jobs: 15, merges: 1 });
  expect(listed).toBeGreaterThan(20);
  expect(named / listed).toBeGreaterThanOrEqual(0.9);
  expect(spurious / groups).toBeLessThanOrEqual(0.05);
});

test('an unchanged agent keeps its headline, and gets no note on behaviour', async () => {
  const headlines = await measureUnchanged({ seed: 'test', mains: 2, jobs: 10 });
  expect(headlines['support: no regressions in 40 scenarios']).toBeGreaterThanOrEqual(19);
});

test('a change in behaviour is mentioned only where it is large and beyond chance', () => {
  const changes = (size, output, calls) => {
    const turns = (text, tool_calls) => () => [{ input: 'Hi', output: text, tool_calls }];
    const rows = steady(size).map((row) => ({
      ...row,
      turns: turns(output, calls),
      was: { turns: turns('0123456789', [A]) },
    }));
    return behaviourChangesOf(verdictOf(rows).suites[0]).sort();
  };
  expect(changes(9, 'x'.repeat(16), [A, A])).toEqual(['calls `a` twice as often', 'gives replies that are 60% longer']);
  expect(changes(9, 'x'.repeat(11), [A])).toEqual([]);
  expect(changes(1, 'x'.repeat(16), [A, A])).toEqual([]);
});

/** A swap with one trial on each side, in which these calls replace those that passed. */
const swap = (changes) =>
  found(
    [
      ...changes.map(([good, bad], at) => ({
        id: `x${at}`,
        before: 'p',
        now: 'f',
        turns: saying(good, bad, undefined, 'I am u-1.'),
      })),
      ...steady(10).map((row) => ({ ...row, before: 'p', now: 'p', turns: saying([A], [A]) })),
    ],
    { settings: { runs: 1 } },
    { no_reruns: true },
  ).filter((line) => !/same re/.test(line));
const TOOLS = ['cancel', 'refund', 'book', 'send', 'pay', 'close', 'move', 'delete'];

test('a habit is one cause, although each scenario shows it with another tool', () => {
  expect(swap(TOOLS.map((tool, at) => [[], [call(tool), call(`get_${at}`)]]))).toEqual([
    'The agent takes an extra action: `cancel` in 1, `refund` in 1, `book` in 1 and others: x0,x1,x2,x3,x4,x5,x6,x7',
  ]);
  expect(swap(TOOLS.map((tool) => [[], [call(`get_${tool}`)]]))).toEqual([]);
});

test('an id is made up only where nobody gave it and the tool rejects it', () => {
  const asking = (user_id, result) =>
    swap(
      TOOLS.map((tool) => [
        [{ ...call(tool, { user_id: 'u-1' }), result: 'Ok' }],
        [{ ...call(tool, { user_id }), result }],
      ]),
    ).join();
  expect(asking('john_doe', 'Error: not found')).toMatch(
    /^The agent makes up ids, such as `john_doe` for `cancel`: x0.*x7$/,
  );
  expect(asking('U1', 'Error: not found')).not.toContain('makes up');
  expect(asking('john_doe', 'Ok')).not.toContain('makes up');
});

test('an unchanged agent that often takes a wrong action seldom gets a cause', () => {
  const random = seeded('halves');
  const letters = () => [0, 1].map(() => (random() < 0.6 ? 'p' : 'f')).join('');
  const named = Array.from({ length: 24 }, () => {
    const rows = steady(40).map(({ id }, at) => {
      const before = letters();
      return { id, before, now: letters(), must_pass: before === 'pp', turns: saying([A], [A, call(TOOLS[at % 3])]) };
    });
    return found(rows, { settings: { runs: 2 } }, { no_reruns: true });
  });
  expect(named.filter(({ length }) => length > 0).length).toBeLessThanOrEqual(4);
});
