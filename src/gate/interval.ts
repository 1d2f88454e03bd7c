import { Z95 } from './stats/normal.js';
import { rateOf } from './tally.js';
import type { Tally } from './verdict.js';

/** Wilson's 95% interval for a pass rate. */
export function wilson(passes: number, trials: number): [number, number] {
  if (trials === 0) return [0, 1];
  const z2 = Z95 * Z95;
  const centre = (passes + z2 / 2) / (trials + z2);
  const half = (Z95 * Math.sqrt((passes * (trials - passes)) / trials + z2 / 4)) / (trials + z2);
  return [passes === 0 ? 0 : centre - half, passes === trials ? 1 : centre + half];
}

/** The change in these scenarios' pass rate, with its 95% interval. Both sides of each have a measured trial. */
export function changeOf(pairs: { before: Tally; now: Tally }[]): { change: number; interval: [number, number] } {
  let [sum, variance, trialsBefore, trialsNow] = [0, 0, 0, 0];
  for (const { before, now } of pairs) {
    const difference = rateOf(now) - rateOf(before);
    sum += difference;
    // One trial shows no spread of its own, so all of the difference may be noise.
    variance += before.trials > 1 && now.trials > 1 ? varianceOf(before) + varianceOf(now) : difference ** 2;
    trialsBefore += before.trials;
    trialsNow += now.trials;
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
