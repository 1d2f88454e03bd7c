import { expect, test } from '@jest/globals';
import { findCulprits, MAX_SEARCH_TRIALS } from '../../src/definition/culprits.js';
import { findGuards } from '../../src/definition/guards.js';
import type { Experiment } from '../../src/definition/search.js';

type Breaks = (applied: ReadonlySet<number>) => boolean;

const BROKEN = { before: { passes: 29, trials: 30 }, now: { passes: 0, trials: 12 } };
const experimentOn =
  (scenarios: Breaks[]): Experiment =>
  async (attempts) =>
    attempts.map(({ subject, applied }) => !scenarios[subject]?.(applied));
const by =
  (edit: number): Breaks =>
  (applied) =>
    applied.has(edit);

async function culpritsOf(edits: number, ...scenarios: Breaks[]) {
  const { culprits } = await findCulprits(
    edits,
    scenarios.map(() => BROKEN),
    experimentOn(scenarios),
  );
  return culprits.map(({ kind, edits: found, subjects }) => [kind, found.toSorted((a, b) => a - b), subjects]);
}

test.each([1, 2, 7, 20, 100])('names whichever of %i edits is at fault', async (edits) => {
  for (const edit of new Set([0, edits >> 1, edits - 1])) {
    expect(await culpritsOf(edits, by(edit))).toEqual([['alone', [edit], [0]]]);
  }
});

test('names no single culprit where there is none', async () => {
  for (const [edits, a, b] of [
    [2, 0, 1],
    [12, 3, 10],
  ] as const) {
    expect(await culpritsOf(edits, by(a), by(b), by(a))).toEqual([
      ['alone', [a], [0, 2]],
      ['alone', [b], [1]],
    ]);
    expect(await culpritsOf(edits, (on) => on.has(a) && on.has(b))).toEqual([['together', [a, b], [0]]]);
    expect(await culpritsOf(edits, (on) => on.has(a) || on.has(b))).toEqual([['each', [a, b], [0]]]);
    expect(await culpritsOf(edits, () => true, by(b))).toEqual([
      ['elsewhere', [], [0]],
      ['alone', [b], [1]],
    ]);
    expect(await culpritsOf(edits, () => false)).toEqual([]);
  }
});

test('keeps to its cap, and stops when trials are refused or cannot be measured', async () => {
  let made = 0;
  const alternating: Experiment = async (attempts) => attempts.map(() => made++ % 2 === 0);
  const { trials } = await findCulprits(20, [BROKEN, BROKEN], alternating);
  expect(trials).toBe(made);
  expect(made).toBeLessThanOrEqual(MAX_SEARCH_TRIALS);
  expect(await findCulprits(5, [BROKEN], async () => [])).toEqual({ culprits: [], trials: 0, isCutShort: true });
  expect(await findCulprits(5, [BROKEN], async () => [undefined])).toEqual({
    culprits: [],
    trials: 3,
    isCutShort: true,
  });
});

test('a line is guarded only if deleting it alone fails a scenario', async () => {
  const scenarios: Breaks[] = [
    by(4),
    by(4),
    (gone) => gone.has(0) || gone.has(7) || gone.has(11),
    (gone) => gone.has(2) && gone.has(9),
    () => false,
  ];
  const steady = scenarios.map(() => ({ passes: 3, trials: 3 }));
  const { guards, unfinished } = await findGuards(12, steady, experimentOn(scenarios));
  expect(guards.map(({ line }) => line).sort((a, b) => a - b)).toEqual([0, 4, 7, 11]);
  expect(unfinished).toEqual([]);
});

test.each([
  [2, 1],
  [6, 3],
  [30, 2],
  [30, 40],
])('finds a guard that another deletion hides, among %i lines and %i scenarios', async (lines, count) => {
  for (let limit = 1; limit < lines; limit += 4) {
    const overpays: Breaks = (gone) => gone.has(limit) && !gone.has(0);
    const scenarios = [overpays, ...Array<Breaks>(count - 1).fill(() => false)];
    const steady = scenarios.map(() => ({ passes: 3, trials: 3 }));
    const { guards, unfinished } = await findGuards(lines, steady, experimentOn(scenarios));
    expect([guards.map(({ line }) => line), unfinished]).toEqual([[limit], []]);
  }
});
