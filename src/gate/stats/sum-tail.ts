import { normalTail } from './normal.js';

/** `copies` independent values, each of which is `step * i` with chance `chances[i]`. */
export interface Term {
  chances: number[];
  step: number;
  copies: number;
}

/** Multiplications that an exact answer may take: about a millisecond's worth. */
const EXACT_WORK = 600_000;

/** The chance that the terms add up to `total` or more. */
export function sumTail(terms: Term[], total: number): number {
  if (total <= 0) return 1;
  const unit = terms.reduce((divisor, { step }) => gcd(divisor, step), 0);
  const scaled = terms.map((term) => ({ ...term, step: term.step / unit }));
  let [span, cells] = [0, 0];
  for (const { chances, step, copies } of scaled) {
    span += (chances.length - 1) * step * copies;
    cells += chances.length * copies;
  }
  return (span * cells) / 2 <= EXACT_WORK ? convolved(scaled, span, total / unit) : approximated(scaled, total / unit);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function convolved(terms: Term[], span: number, total: number): number {
  let [law, next] = [new Float64Array(span + 1), new Float64Array(span + 1)];
  law[0] = 1;
  let top = 0;
  for (const { chances, step, copies } of terms) {
    const reach = (chances.length - 1) * step;
    for (let copy = 0; copy < copies; copy++) {
      next.fill(0, 0, top + reach + 1);
      for (let i = 0; i < chances.length; i++) {
        const chance = chances[i] as number;
        for (let from = 0, to = i * step; from <= top; from++, to++) {
          next[to] = (next[to] as number) + chance * (law[from] as number);
        }
      }
      [law, next] = [next, law];
      top += reach;
    }
  }
  return Math.min(
    1,
    law.subarray(total).reduce((sum, chance) => sum + chance, 0),
  );
}

/** A normal approximation, corrected for skew, which a deep baseline brings. */
function approximated(terms: Term[], total: number): number {
  let [mean, variance, third] = [0, 0, 0];
  for (const { chances, step, copies } of terms) {
    const moment = (about: number, power: number) =>
      chances.reduce((sum, chance, i) => sum + chance * (i * step - about) ** power, 0);
    const own = moment(0, 1);
    mean += copies * own;
    variance += copies * moment(own, 2);
    third += copies * moment(own, 3);
  }
  return normalTail(unskewed((total - 0.5 - mean) / Math.sqrt(variance), third / variance ** 1.5));
}

/** The normal z with the same tail as `x` has in a standardised law with this skew (Wilson and Hilferty's cube root). */
function unskewed(x: number, skew: number): number {
  return Math.abs(skew) < 1e-6 ? x : (6 / skew) * (Math.cbrt(1 + (skew * x) / 2) - 1) + skew / 6;
}
