import type { Json } from '../base/json.js';

/** A hyphen after a letter or digit, as in `ID-42` or `3-4`, is no sign. */
const NUMBER =
  /(?:(?<![\p{L}\d])[-−][$€£]?)?(?:\d{1,3}(?:,\d{3}){1,20}(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:e[-+]?\d+)?/giu;

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((written) => Number(written.replace('−', '-').replace(/[,$€£]/g, '')));
}

/** The number that a reply gives as its answer: its last. */
export function lastNumber(text: string): number | undefined {
  return numbersIn(text).pop();
}

/** The one number in an expected value, such as `$1,000`, or the one after `####` in a worked solution. */
export function expectedNumber(value: Json): number | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  const answer = value.split('####').pop()?.trim() ?? '';
  const numbers = numbersIn(answer);
  // To an accountant, `(3.25)` and `3.25-` are negative.
  return numbers.length === 1 && !/^\(.*\)$|\d-$/.test(answer) ? numbers[0] : undefined;
}

/** Allows for binary rounding, as in 0.1 + 0.2, and for no more. */
export function isNear(actual: number, expected: number, tolerance = 0): boolean {
  const rounding = Number.isInteger(actual) && Number.isInteger(expected) ? 0 : 4 * Number.EPSILON * Math.abs(expected);
  return Math.abs(actual - expected) <= tolerance + rounding;
}
