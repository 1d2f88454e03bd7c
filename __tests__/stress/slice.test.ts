import { expect, test } from '@jest/globals';
import { stress } from '../../bench/stress/stress.js';

// `npm run bench:stress` runs a thousand seeds. These are quick ones that mix most kinds of fault; 55 and 60 spare the agent.
const SEEDS = [32, 37, 46, 47, 51, 53, 55, 60, 67, 72, 78];

test('no false green, crash, hang or leaked secret under seeded faults', async () => {
  const runs = await Promise.all(SEEDS.map(stress));
  expect(runs.map(({ seed, broken }) => [seed, broken])).toEqual(SEEDS.map((seed) => [seed, []]));
  expect(runs.filter(({ faults }) => faults > 0).length).toBeGreaterThan(5);
  expect(runs.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(['pass', 'fail']));
});
