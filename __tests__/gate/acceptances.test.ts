import { expect, test } from '@jest/globals';
import { draw } from '../../bench/stress/faults.js';
import { acceptancesOf, rateToAccept } from '../../src/gate/acceptances.js';
import { resultOf, times } from './build.js';

/** The share of 200 seeded merges after which main's job is below the rate that the pull request measured. */
function exceeded(onPull: number[], onMain: number[]) {
  const job = (rates, seed, accept) => {
    const letters = (rate, row) => [1, 2, 3].map((run) => (draw(seed, row, run) < rate ? 'P' : 'F')).join('');
    const rows = rates.map((rate, row) => `PPP>${letters(rate, row)}`);
    return resultOf(rows, { settings: { gate: { accept } }, was: {} }).suites[0];
  };
  const merges = times(200, 0).filter((_, seed) => {
    const pass_rate = rateToAccept(job(onPull, `pull ${seed}`, []));
    const main = job(onMain, `main ${seed}`, [{ suite: 'support', pass_rate, reason: 'Cheaper.' }]);
    return acceptancesOf(main).exceeded.length > 0;
  });
  return merges.length / 200;
}

test.each([
  ['one flaky scenario', [0.5, ...times(9, 1)]],
  ['a few flaky ones', [0.2, 0.5, 0.8, 0, ...times(16, 1)]],
  ['only flaky ones', times(40, 0.7)],
])("noise seldom takes a suite with %s below its entry's pass rate", (_, rates) => {
  expect(exceeded(rates, rates)).toBeLessThanOrEqual(0.03);
});

test('a further fall does', () => {
  expect(exceeded([0, ...times(29, 1)], [0, 0, ...times(28, 1)])).toBe(1);
  expect(exceeded(times(40, 0.8), times(40, 0.5))).toBeGreaterThan(0.9);
});
