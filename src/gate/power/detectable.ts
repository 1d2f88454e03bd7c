import { weightOf } from '../rule/suite-test.js';
import { LOOK_AGAIN, lastLimit, SHARES } from '../rule/terms.js';
import { binomialLaw } from '../stats/binomial.js';
import { normalCutoff, normalTail } from '../stats/normal.js';
import { roundUp } from '../words.js';
import type { Profile } from './profile.js';

/** The size of a run, this one or one that might be made. */
export interface Plan {
  scenarios: number;
  runs: number;
  baselineRuns: number;
  budget: number;
  live: boolean;
  /** Whether the suite can be run again. */
  reruns: boolean;
}

const POWER = 0.8;

/**
 * The smallest drop, spread evenly over the scenarios, that the suite test catches four times in five. It is a normal
 * approximation, which `bench/gate` checks against the rule itself.
 */
export function detectableDrop(profile: Profile, plan: Plan): number | null {
  const { scenarios, runs, baselineRuns, budget, live } = plan;
  const looks = plan.reruns ? SHARES.looks.length : 1;
  const last = powerOfLook(profile, scenarios, baselineRuns * (live ? looks : 1), runs * looks, lastLimit(budget));
  const screen = Math.max(LOOK_AGAIN[0] as number, lastLimit(budget));
  const first = looks > 1 ? powerOfLook(profile, scenarios, baselineRuns, runs, screen) : () => 1;
  const catches = (fall: number) => {
    // The looks share trials, so getting past both is likelier than if they were independent, and no likelier than either.
    const [a, b] = [first(fall), last(fall)];
    return (a * b + Math.min(a, b)) / 2 >= POWER;
  };

  let [low, high] = [0.0002, 1];
  while (high / low > 1.02) {
    const middle = Math.sqrt(low * high);
    if (catches(middle)) high = middle;
    else low = middle;
  }
  const passRate = profile.reduce((sum, { chance, share }) => sum + chance * share, 0);
  return high === 1 ? null : roundUp(high * passRate);
}

/** The chance that one look gives a p-value within `limit`, when every scenario loses the share `fall` of its passes. */
function powerOfLook(profile: Profile, scenarios: number, before: number, now: number, limit: number) {
  const cutoff = normalCutoff(limit);
  const byBaseline = Array.from({ length: before + 1 }, (_, own) => momentsOf(own, before, now));
  // For each kind of scenario, the moments at each count of candidate passes, averaged over the baseline's.
  const kinds = profile.map(({ chance, share }) => {
    const moments = new Float64Array((now + 1) * MOMENTS);
    binomialLaw(before, chance).forEach((likelihood, own) => {
      addTo(moments, share * likelihood, byBaseline[own] as Float64Array, 0);
    });
    return { chance, moments };
  });
  return (fall: number): number => {
    const sums = new Float64Array(MOMENTS);
    for (const { chance, moments } of kinds) {
      const law = binomialLaw(now, chance * (1 - fall));
      for (let passes = 0; passes <= now; passes++) addTo(sums, law[passes] as number, moments, passes * MOMENTS);
    }
    const [lead = 0, variance = 0, third = 0, lead2 = 0, both = 0, variance2 = 0, step = 0] = sums;
    if (variance * scenarios < 1e-9) return 0;
    const deviation = Math.sqrt(variance * scenarios);
    const z = cutoff + ((third / variance / deviation) * (cutoff ** 2 - 1)) / 6;
    // The bar moves with the data too, since more failures widen the law that they are judged by.
    const slope = z / 2 / deviation;
    const spread = lead2 - 2 * slope * both + slope ** 2 * variance2 - (lead - slope * variance) ** 2;
    const bar = z * deviation + step / variance / 4;
    return normalTail((bar - lead * scenarios) / Math.sqrt(Math.max(1e-12, spread) * scenarios));
  };
}

const MOMENTS = 7;

function addTo(sums: Float64Array, factor: number, values: Float64Array, from: number): void {
  if (factor === 0) return;
  for (let i = 0; i < sums.length; i++) sums[i] = (sums[i] as number) + factor * (values[from + i] as number);
}

/**
 * For each count of candidate passes in turn: a scenario's weighted lead, the variance and third moment that the test
 * gives it, the products of the first two, and the size of one step.
 */
function momentsOf(own: number, before: number, now: number): Float64Array {
  const trials = before + now;
  const moments: number[] = [];
  for (let passes = own; passes <= own + now; passes++) {
    const weight = weightOf(passes, trials);
    const lead = weight * (own - (passes * before) / trials);
    const variance = (weight ** 2 * passes * (trials - passes) * before * now) / (trials ** 2 * (trials - 1));
    const third = (weight * variance * (trials - 2 * passes) * (now - before)) / (trials * Math.max(1, trials - 2));
    moments.push(lead, variance, third, lead * lead, lead * variance, variance ** 2, weight * variance);
  }
  return Float64Array.from(moments);
}
