import { messageOf } from '../base/error.js';
import { asText, type Json, parseJson } from '../base/json.js';
import { count } from '../base/text.js';
import type { Check } from '../dataset/scenario.js';
import { expectedNumber, isNear, lastNumber } from './number.js';
import { findMatch, matchesAnything } from './regex.js';
import { firstDifference, jsonIn } from './structure.js';

type Eventually<T> = T | Promise<T>;

interface CheckType {
  /** Completes "The reply should …", before the value. */
  verb: string;
  /** True where it holds; else false, or what was found in place of the value. */
  test(value: Json, output: string, check: Check): Eventually<boolean | string>;
  /** Why the value cannot be checked for. */
  flaw?(value: Json): Eventually<string | undefined>;
}

const NOT_JSON = 'It is not JSON';
const schemas = () => import('./json-schema.js');
const blank = (value: Json) => (asText(value).trim() === '' ? 'it is empty, so every reply would match' : undefined);

function textTest(holds: (output: string, value: string) => boolean): CheckType['test'] {
  const tidy = (text: string) => text.trim().replaceAll('\r\n', '\n').normalize();
  return (value, output, { ignore_case }) => {
    const [reply, wanted] = [tidy(output), tidy(asText(value))];
    if (holds(reply, wanted)) return true;
    return holds(reply.toLowerCase(), wanted.toLowerCase()) && (ignore_case || `Letter case differs: ${output}`);
  };
}

const sameText = textTest((output, value) => output === value);

function sameJson(value: Json, output: string): true | string {
  const actual = jsonIn(output);
  if (actual === undefined) return `${NOT_JSON}: ${output}`;
  const written = typeof value === 'string' ? parseJson(value) : undefined;
  const difference = firstDifference(written === undefined ? value : written, actual);
  return difference === undefined || `But ${difference}`;
}

const TYPES: Record<Check['type'], CheckType> = {
  exact: {
    verb: 'be',
    test: (value, output, check) =>
      typeof value === 'object' && value !== null ? sameJson(value, output) : sameText(value, output, check),
  },
  contains: { verb: 'contain', test: textTest((output, value) => output.includes(value)), flaw: blank },
  'starts-with': { verb: 'start with', test: textTest((output, value) => output.startsWith(value)), flaw: blank },
  regex: {
    verb: 'match',
    test: async (value, output, { ignore_case }) => (await findMatch(asText(value), output, ignore_case)) !== null,
    flaw: (value) => (matchesAnything(asText(value)) ? 'every reply would match' : undefined),
  },
  number: {
    verb: 'end on the number',
    test(value, output, { tolerance }) {
      const actual = lastNumber(output);
      if (actual === undefined) return `It has no number: ${output}`;
      return (
        isNear(actual, expectedNumber(value) ?? Number.NaN, tolerance) || `Its last number is ${actual}: ${output}`
      );
    },
    flaw: (value) =>
      expectedNumber(value) === undefined ? 'it does not hold exactly one number, written like -1,234.5' : undefined,
  },
  json: { verb: 'equal the expected JSON', test: sameJson },
  'is-json': { verb: 'be JSON', test: (_, output) => jsonIn(output) !== undefined },
  'json-schema': {
    verb: 'fit the JSON Schema',
    async test(schema, output) {
      const actual = jsonIn(output);
      if (actual === undefined) return `${NOT_JSON}: ${output}`;
      const violation = await (await schemas()).schemaViolation(schema, actual);
      return violation === undefined || `But ${violation}.`;
    },
    flaw: async (schema) => void (await schemas()).compileSchema(schema),
  },
};

/** Why the reply fails the check, or undefined where it passes. */
export async function failureOf(check: Check, output: string): Promise<string | undefined> {
  let found: string | undefined;
  for (const value of check.type === 'is-json' ? [null] : check.any_of) {
    const held = await TYPES[check.type].test(value, output, check);
    if (held === true) return check.not ? `Should not ${demand(check, [value])}. Got: ${output}` : undefined;
    found ??= held || undefined;
  }
  if (check.not) return undefined;
  return `Should ${demand(check, check.any_of)}. ${found ?? (output.trim() ? `Got: ${output}` : 'The reply is empty.')}`;
}

function demand({ type }: Check, values: Json[]): string {
  if (type.includes('json')) return TYPES[type].verb;
  const shown = values.slice(0, 3).map((value) => (type === 'number' ? expectedNumber(value) : `“${asText(value)}”`));
  const more = values.length > 3 ? [count(values.length - 3, 'other')] : [];
  return `${TYPES[type].verb} ${[...shown, ...more].join(' or ')}`;
}

/** Why the check cannot be made, or undefined where it can. */
export async function flawOf({ type, any_of }: Check): Promise<string | undefined> {
  if (any_of.length === 0 && type !== 'is-json') return `The \`${type}\` check has no value.`;
  for (const value of any_of) {
    let flaw: string | undefined;
    try {
      flaw = await TYPES[type].flaw?.(value);
    } catch (error) {
      flaw = messageOf(error);
    }
    if (flaw) return `A \`${type}\` check cannot use this value: ${flaw}.`;
  }
  return undefined;
}
