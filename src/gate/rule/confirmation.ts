import { binomial, binomialAtMost } from '../stats/binomial.js';
import type { Tally } from '../verdict.js';

/** What confirms a suspect against a stored baseline. It is fixed before any re-run; counts include planned trials. */
export interface Confirmation {
  /** Confirmed on reaching this many trials with no pass. */
  straight: number;
  /** Or on having at most `passes` passes in `trials` trials. */
  passes: number;
  trials: number;
}

/** Re-runs before anything is confirmed, so that a bad moment cannot do it. */
const FEWEST_RERUNS = 12;
/** Re-runs that may be spent on allowing for a few passes. A straight confirmation has no cap. */
const USUAL_RERUNS = 48;
const MOST_RERUN_PASSES = 12;

/** The most passes with which planned trials count as failing: one of three. */
export const failingAt = (trials: number) => Math.floor(trials / 3);
/** The fewest passes with which a baseline counts as steady: 80%. */
export const steadyAt = (trials: number) => Math.ceil((trials * 4) / 5);

/** It mostly fails on both sides. Only a scenario of this kind can fake a break, by a lucky baseline. */
export const isWeak = (before: Tally, now: Tally) =>
  now.passes <= failingAt(now.trials) && before.passes <= before.trials >> 1 && before.passes + now.passes > 0;

/** The pass chances over which the worst case is sought, evenly spaced in log odds. */
const CHANCES = Array.from({ length: 161 }, (_, i) => 1 / (1 + Math.exp(11 - i / 10)));

const known = new Map<string, Confirmation>();

/** The most lenient confirmation that an unchanged scenario meets with a chance of at most `limit`. */
export function confirmationFor(before: Tally, planned: number, limit: number): Confirmation {
  const key = `${before.passes} ${before.trials} ${planned} ${limit}`;
  const confirmation = known.get(key) ?? design(before, planned, limit);
  known.set(key, confirmation);
  return confirmation;
}

function design(before: Tally, planned: number, limit: number): Confirmation {
  // Each count of baseline passes that makes a suspect has a confirmation of its own, and they share the limit.
  const share = limit / (before.trials - steadyAt(before.trials) + 1);
  const risk = riskOf(before, planned);
  const straight = smallest(planned + FEWEST_RERUNS, (n) => risk({ straight: n, passes: 0, trials: n }) <= share / 2);

  const most = planned + USUAL_RERUNS;
  const fits = (passes: number, trials: number) => risk({ straight, passes, trials }) <= share;
  const tooMany = smallest(1, (passes) => passes > failingAt(planned) + MOST_RERUN_PASSES || !fits(passes, most));
  const passes = tooMany - 1;
  const trials = smallest(planned + FEWEST_RERUNS, (n) => fits(passes, n));
  return { straight: Math.min(straight, trials), passes, trials };
}

/**
 * The worst case, over every pass chance `q`, of the chance that an unchanged scenario has these baseline passes and is
 * confirmed, divided by the chance that it is weak. Summed over a suite, the divisors cancel the count of weak ones.
 */
export function riskOf(before: Tally, planned: number): (confirmation: Confirmation) => number {
  const failing = failingAt(planned);
  const odds = CHANCES.map((q) => {
    const mostlyFails = binomialAtMost(failing, planned, q) * binomialAtMost(before.trials >> 1, before.trials, q);
    const weak = mostlyFails - (1 - q) ** (before.trials + planned);
    return weak > 0 ? binomial(before.passes, before.trials, q) / weak : 0;
  });
  return ({ straight, passes, trials }) => {
    let worst = 0;
    for (const [i, q] of CHANCES.entries()) {
      const weight = odds[i] as number;
      if (weight <= worst) continue;
      let chance = straight < trials ? (1 - q) ** straight * (1 - binomialAtMost(passes, trials - straight, q)) : 0;
      for (let first = 0; first <= Math.min(failing, passes); first++) {
        chance += binomial(first, planned, q) * binomialAtMost(passes - first, trials - planned, q);
      }
      worst = Math.max(worst, weight * chance);
    }
    return worst;
  };
}

/** The first whole number from `start` at which `holds`, which stays true once it is. */
function smallest(start: number, holds: (n: number) => boolean): number {
  let [low, high] = [start - 1, start];
  for (let step = 1; !holds(high); step *= 2) [low, high] = [high, high + step];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle;
  }
  return high;
}
