import { expect, test } from '@jest/globals';
import { stress } from '../../bench/stress/stress.js';

// `npm run bench:stress` runs a thousand seeds. These are among the quick ones, and between them inject every fault.
const SEEDS = [1, 2, 3];

test('no false green, crash, hang or leaked secret under seeded faults', async () => {
  const runs = await Promise.all(SEEDS.map(stress));
  expect(runs.map(({ seed, broken }) => [seed, broken])).toEqual(SEEDS.map((seed) => [seed, []]));
  expect(new Set(runs.map(({ verdict }) => verdict))).toEqual(new Set(['pass', 'fail', 'unmeasured']));
});
