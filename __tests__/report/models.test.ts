import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decide } from '../../src/gate/decide.js';
import { plainText } from '../../src/report/document.js';
import { composeLineup } from '../../src/report/models/compose.js';
import { comparesModels, lineupOf } from '../../src/report/models/lineup.js';
import { RED, resultOf, steady, suiteOf } from './fixture.js';
import { swapOf } from './swap.js';

const lineup = (...swaps) => lineupOf(swaps.map(decide), ['a.json', 'b.json', 'c.json', 'd.json']);
const answerTo = (rows, options = {}) => lineup(swapOf(rows, options)).alternatives[0];
const textOf = (...swaps) =>
  composeLineup(lineup(...swaps))
    .flatMap((block: any) => block.rows?.map((row) => row.map(plainText).join('|')) ?? block.items ?? [block.line])
    .map((line) => plainText(line).trim());

const falling = (n, now, rest = {}) => steady(n).map((row) => ({ ...row, id: `f${row.id}`, now, ...rest }));
const QUARANTINED = { scenario: { quarantine: { reason: 'flaky', until: '2999-01-01' } } };

test.each([
  ['nothing differs', steady(60), {}, 'safe', /at most \d+ points? lower/],
  ['it is better', [...steady(40), ...falling(20, 'ppp', { before: 'fff' })], {}, 'safe', /33.3 points higher/],
  ['scenarios broke', RED, {}, 'not safe', /fails 2 scenarios that passed before: `b-001`, `r-002`/],
  [
    'the suite fell',
    [...steady(30), ...falling(30, 'ppf')],
    {},
    'not safe',
    /16.7 points lower, which is more than chance/,
  ],
  ['a suspect is open', [...steady(60), ...falling(1, 'fff')], {}, 'cannot tell yet', /may have broken/],
  ['there are few scenarios', steady(2), {}, 'cannot tell yet', /may be up to/],
  ['it left scenarios out', [...steady(60), ...falling(30, undefined)], {}, 'cannot tell yet', /60 of 90/],
  ['an exempt one fell', [...steady(200), ...falling(1, 'fff', QUARANTINED)], {}, 'cannot tell yet', /`fs-0`/],
  ['there was one run', falling(60, 'p'), { settings: { runs: 1 } }, 'cannot tell yet', /One run/],
  [
    'a fall was accepted',
    [...steady(30), ...falling(30, 'fff')],
    { settings: { gate: { accept: [{ suite: 'support', reason: 'It is cheaper.' }] } } },
    'not safe',
    /50 points lower/,
  ],
])('the answer where %s', (_, rows, options, answer, why) => {
  expect(answerTo(rows, options)).toMatchObject({ answer, why: expect.stringMatching(why) });
});

test('a model is safe exactly where the gate passes it and gives an assurance', () => {
  const trials = fc.constantFrom('ppp', 'ppp', 'ppp', 'ppp', 'ppf', 'pff', 'fff');
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(trials, trials), { maxLength: 8 }), fc.integer({ min: 1, max: 50 }), (pairs, n) => {
      const verdict = decide(
        swapOf([...steady(n), ...pairs.map(([before, now], at) => ({ id: `x${at}`, before, now }))]),
      );
      const [{ answer }] = lineupOf([verdict], []).alternatives;
      seen.add(answer);
      const assures = /^(No worse|Better)/.test(verdict.suites[0].comparison.answer);
      expect(answer === 'safe').toBe(verdict.verdict === 'pass' && assures);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect([seen.has('safe'), seen.has('cannot tell yet')]).toEqual([true, true]);
});

test('a result gets the worst answer of its suites, and a suite that it did not run leaves it open', () => {
  const both = resultOf([suiteOf(steady(60)), suiteOf(RED, { name: 'billing' })]);
  expect(lineup(both).alternatives[0]).toMatchObject({ answer: 'not safe', why: expect.stringMatching(/^`billing`/) });
  const short = { ...swapOf(steady(60)), removed_suites: ['billing'] };
  expect(lineup(short).alternatives[0]).toMatchObject({ answer: 'cannot tell yet', why: 'It did not run `billing`.' });
});

test('the models stand side by side with what each saves and loses', () => {
  const rows = RED.map((row) => ({ ...row, now: row.before, extra: '' }));
  const text = textOf(swapOf(rows, { model: 'medium', cost: 0.005 }), swapOf(RED, { cost: 0.001 }));
  expect(text[0]).toBe('It is safe to replace large with medium');
  expect(text[1]).toMatch(/^medium: Safe\. .* It saves 50%: 1,000 conversations cost \$5.00 instead of \$10.00\.$/);
  expect(text[2]).toMatch(/^small: Not safe\. .* It would save 90%/);
  expect(text.slice(3, 9)).toEqual([
    'large|97.5%||97.5%|$0.01|300 ms|',
    'medium|97.5%|0.0|97.5%|$0.005|300 ms|0',
    'small|94.2%|−3.3|90%|$0.001|300 ms|2, maybe 3',
    'b-001|3/3| 2/3',
    'r-002|3/3| 0/3',
    'r-003|3/3| 1/3',
  ]);
});

test('an unknown cost is no saving, and figures over other scenarios are marked', () => {
  const text = textOf(swapOf(steady(60), { cost: null }), swapOf(steady(50), { model: 'other', cost: 0.02 }));
  expect(text[1]).toContain('What it saves is unknown');
  expect(text[2]).toContain('It costs 100% more');
  expect(text.at(-1)).toMatch(/^other was compared on other scenarios or scores. On those 50 scenarios, large has/);
});

test('results of one model are told apart by their labels, and are no comparison of models', () => {
  const same = swapOf(steady(3), { model: 'large' });
  expect(textOf(same)[0]).toContain('whether b.json is as good as a.json');
  const mixed = lineupOf([same, swapOf(steady(3))].map(decide), ['a.json', 'b.json', 'c.json']);
  expect(mixed.alternatives.map(({ name }) => name)).toEqual(['large (b.json)', 'small']);
  const unnamed = resultOf([suiteOf(steady(3))]);
  expect(textOf(unnamed)[0]).toContain('whether b.json is as good as a.json');
  expect([same, unnamed, swapOf(steady(3))].map((result) => comparesModels(decide(result)))).toEqual([
    false,
    false,
    true,
  ]);
});
