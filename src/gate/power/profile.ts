import { meanRate, rateOf } from '../tally.js';
import type { Tally } from '../verdict.js';

/** How a suite's scenarios are spread between never and always passing: `share` of them pass with `chance`. */
export type Profile = { chance: number; share: number }[];

const STEPS = 24;

/**
 * A beta-binomial spread with the suite's own pass rate and flakiness. Undefined where no scenario has two trials to
 * show that flakiness, or nothing passed.
 */
export function profileOf(tallies: Tally[]): Profile | undefined {
  const repeated = tallies.filter(({ trials }) => trials > 1);
  const mean = meanRate(repeated);
  if (!mean) return undefined;
  if (mean === 1) return [{ chance: 1, share: 1 }];
  const within = repeated.reduce((sum, t) => sum + (rateOf(t) * (t.trials - t.passes)) / (t.trials - 1), 0);
  const flakiness = within / repeated.length / (mean * (1 - mean)) / (1 - 1 / STEPS);
  const bounded = Math.min(0.99, Math.max(1e-6, flakiness));
  const size = bounded / (1 - bounded);
  const [a, b] = [mean * size, (1 - mean) * size];

  const weights = [1];
  for (let i = 0; i < STEPS; i++) {
    weights.push(((weights[i] as number) * (STEPS - i) * (a + i)) / ((i + 1) * (b + STEPS - i - 1)));
  }
  const sum = weights.reduce((x, y) => x + y);
  return weights.map((weight, i) => ({ chance: i / STEPS, share: weight / sum })).filter(({ share }) => share > 1e-6);
}
