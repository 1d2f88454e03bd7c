import { rateOf } from './tally.js';
import type { Tally } from './verdict.js';

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push((logFactorials[i - 1] as number) + Math.log(i));
  return logFactorials[n] as number;
}

/** Zero where `k` is outside 0 to `n`. */
export function choose(n: number, k: number): number {
  return k < 0 || k > n ? 0 : Math.exp(logChoose(n, k));
}

function logChoose(n: number, k: number): number {
  return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

/** The chance of exactly `k` passes in `n` trials that each pass with chance `q`. */
export function binomial(k: number, n: number, q: number): number {
  if (k < 0 || k > n) return 0;
  if (q <= 0 || q >= 1) return k === (q <= 0 ? 0 : n) ? 1 : 0;
  return Math.exp(logChoose(n, k) + k * Math.log(q) + (n - k) * Math.log1p(-q));
}

/** The chance of at most `k` passes. */
export function binomialAtMost(k: number, n: number, q: number): number {
  if (k >= n) return 1;
  let sum = 0;
  for (let passes = 0; passes <= k; passes++) sum += binomial(passes, n, q);
  return Math.min(1, sum);
}

/** The chance of each count of passes, from 0 to `n`. */
export function binomialLaw(n: number, q: number): number[] {
  const law = new Array<number>(n + 1);
  // Outwards from the likeliest count, where nothing underflows.
  const mode = Math.round(n * q);
  const odds = q / (1 - q);
  law[mode] = binomial(mode, n, q);
  for (let k = mode; k < n; k++) law[k + 1] = ((law[k] as number) * odds * (n - k)) / (k + 1);
  for (let k = mode; k > 0; k--) law[k - 1] = ((law[k] as number) * k) / (odds * (n - k + 1));
  return law;
}

/** Fisher's exact test, one-sided: the chance that the first sample has `k` or more of the two samples' events. */
export function fisherExact(k: number, n: number, otherK: number, otherN: number): number {
  const events = k + otherK;
  let p = 0;
  for (let own = k; own <= Math.min(n, events); own++) {
    p += Math.exp(logChoose(n, own) + logChoose(otherN, events - own) - logChoose(n + otherN, events));
  }
  return Math.min(1, p);
}

/** The z of a two-sided 95% interval. */
const Z95 = 1.959963984540054;

/** The chance that a standard normal value exceeds `z`. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z > 3) {
    // Laplace's continued fraction keeps its relative accuracy far out, where the series cancels.
    let fraction = z;
    for (let depth = 40; depth > 0; depth--) fraction = z + depth / fraction;
    return density / fraction;
  }
  let sum = 0;
  for (let term = z, odd = 3; term > 1e-16; term *= (z * z) / odd, odd += 2) sum += term;
  return 0.5 - density * sum;
}

/** Wilson's 95% interval for a pass rate. */
export function wilson(passes: number, trials: number): [number, number] {
  if (trials === 0) return [0, 1];
  const z2 = Z95 * Z95;
  const centre = (passes + z2 / 2) / (trials + z2);
  const half = (Z95 * Math.sqrt((passes * (trials - passes)) / trials + z2 / 4)) / (trials + z2);
  return [passes === 0 ? 0 : centre - half, passes === trials ? 1 : centre + half];
}

/** The change in these scenarios' pass rate, with its 95% interval. Both sides of each have a measured trial. */
export function changeOf(pairs: { baseline: Tally; candidate: Tally }[]): {
  change: number;
  interval: [number, number];
} {
  let [sum, variance, trialsBefore, trialsNow] = [0, 0, 0, 0];
  for (const { baseline, candidate } of pairs) {
    const difference = rateOf(candidate) - rateOf(baseline);
    sum += difference;
    // One trial shows no spread of its own, so all of the difference may be noise.
    variance +=
      baseline.trials > 1 && candidate.trials > 1 ? varianceOf(baseline) + varianceOf(candidate) : difference ** 2;
    trialsBefore += baseline.trials;
    trialsNow += candidate.trials;
  }
  // As in Wilson's interval, trials that all agreed still leave room for a rare failure.
  const unseen = ((Z95 * Z95) / 2) * (trialsBefore ** -2 + trialsNow ** -2);
  const half = Z95 * Math.sqrt(variance / pairs.length ** 2 + unseen);
  const change = Math.abs(sum) < 1e-9 ? 0 : sum / pairs.length;
  return { change, interval: [Math.max(-1, change - half), Math.min(1, change + half)] };
}

function varianceOf(tally: Tally): number {
  return (rateOf(tally) * (1 - rateOf(tally))) / (tally.trials - 1);
}
