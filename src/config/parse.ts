import * as z from 'zod';
import { InputError, type Problem } from '../base/error.js';
import { isObject, type JsonObject, readPath } from '../base/json.js';
import { didYouMean } from '../base/nearest.js';

type Place = (path: PropertyKey[]) => Pick<Problem, 'file' | 'line'>;

/** Parses settings, or throws every problem in them with its place. */
export function parseSettings<S extends z.ZodType>(schema: S, values: JsonObject, placeOf: Place): z.output<S> {
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  const retyped = structuredClone(values);
  if (parsed.error.issues.filter((issue) => retype(retyped, issue)).length > 0) {
    return parseSettings(schema, retyped, placeOf);
  }
  throw new InputError(parsed.error.issues.flatMap((issue) => problemsOf(issue, schema, values, placeOf)));
}

/** Flags and variables are always text, and YAML reads `X-Tenant: 42` as a number. The schema says which is meant. */
function retype(values: JsonObject, issue: z.core.$ZodIssue): boolean {
  const holder = issue.path.slice(0, -1).reduce((value, key) => value[key as string] as JsonObject, values);
  const key = String(issue.path.at(-1));
  const value = holder[key];
  if (issue.code !== 'invalid_type') return false;
  if (issue.expected === 'number' && typeof value === 'string' && /^-?\d*\.?\d+$/.test(value.trim())) {
    holder[key] = Number(value);
  } else if (issue.expected === 'string' && (Number.isSafeInteger(value) || typeof value === 'boolean')) {
    holder[key] = String(value);
  }
  return !Object.is(holder[key], value);
}

function problemsOf(issue: z.core.$ZodIssue, schema: z.ZodType, values: JsonObject, placeOf: Place): Problem[] {
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), issue.path);
    return issue.keys.map((key) => ({
      ...placeOf([...issue.path, key]),
      message: `Unknown setting \`${[...issue.path, key].join('.')}\`.`,
      remedy: didYouMean(key, known) ?? `The settings here are: ${known.join(', ')}.`,
    }));
  }
  const key = issue.path.join('.');
  const given = readPath(values, key);
  const remedy = issue.code === 'invalid_value' ? didYouMean(String(given), issue.values.map(String)) : undefined;
  const cause = given === undefined && issue.code === 'invalid_type' ? 'is missing' : `is not valid. ${issue.message}`;
  return [{ ...placeOf(issue.path), message: `\`${key}\` ${cause.replace(/\.$/, '')}.`, remedy }];
}

function keysAt(schema: unknown, path: PropertyKey[]): string[] {
  if (!isObject(schema)) return [];
  const choices = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(choices)) return [...new Set(choices.flatMap((choice) => keysAt(choice, path)))];
  const properties = isObject(schema.properties) ? schema.properties : {};
  if (path.length === 0) return Object.keys(properties);
  return keysAt(properties[String(path[0])] ?? schema.items ?? schema.additionalProperties, path.slice(1));
}
