import { expect, test } from '@jest/globals';
import { stress } from '../../bench/stress/stress.js';
import { useOwnProcesses } from '../support/processes.js';

// `npm run bench:stress` runs a thousand seeds. These are quick ones that mix edits, breakages and faults, and have
// none of the faults that depend on the clock.
const SEEDS = [27, 50, 58, 81, 83, 127, 200, 473, 829, 113, 115];

test('no promise is broken under seeded edits and faults', async () => {
  useOwnProcesses();
  const runs = await Promise.all(SEEDS.map(stress));
  expect(runs.map(({ seed, broken }) => [seed, broken])).toEqual(SEEDS.map((seed) => [seed, []]));
  expect(runs.filter(({ faults }) => faults > 0).length).toBeGreaterThan(2);
  expect(runs.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(['pass', 'fail', 'unmeasured']));
});
