// Reads `thrice.yml`, finds the datasets that it names, and reports a bad setting with its line.
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import * as z from 'zod';
import type { Context } from '../base/context.js';
import { InputError, messageOf, type Problem } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { isObject, type Json, type JsonObject, readPath } from '../base/json.js';
import { didYouMean } from '../base/text.js';

export const CONFIG_NAMES = ['thrice.yml', 'thrice.yaml'] as const;

export interface ConfigFile {
  path?: string;
  values: JsonObject;
  dir: string;
  /** The line of a key or, where the file lacks it, of its nearest parent. */
  placeOf(path: PropertyKey[]): { file?: string; line?: number };
}

/** Reads the file that was named, else the working directory's `thrice.yml`, else nothing. */
export async function readConfigFile(named: string | undefined, ctx: Context): Promise<ConfigFile> {
  const path = named ? resolve(ctx.cwd, named) : CONFIG_NAMES.map((name) => resolve(ctx.cwd, name)).find(existsSync);
  if (!path) return { values: {}, dir: ctx.cwd, placeOf: () => ({}) };

  const file = repositoryPath(path, ctx.root);
  const { parseYaml } = await import('./yaml.js');
  const lines = new Map<string, number>();
  let documents: Json[];
  try {
    documents = parseYaml(await readFile(path, 'utf8'), (node) => {
      const at = node.path.join('\n');
      if (!lines.has(at)) lines.set(at, node.line);
    });
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.problems.map((problem) => ({ ...problem, file })));
    throw new InputError({
      file,
      message: `Could not read this file (${messageOf(error)}).`,
      remedy: 'Check the path.',
    });
  }
  const [values = {}, ...others] = documents.filter((document) => document !== null);
  if (!isObject(values) || others.length > 0) {
    throw new InputError({
      file,
      message: 'The file is not a mapping of keys.',
      remedy: 'Write one `key: value` a line.',
    });
  }

  const placeOf: ConfigFile['placeOf'] = (keys) => {
    if (keys.length === 0) return { file };
    const line = lines.get(keys.join('\n'));
    return line ? { file, line } : placeOf(keys.slice(0, -1));
  };
  return { path, values, dir: dirname(path), placeOf };
}

const NOT_DATASETS = new Set([...CONFIG_NAMES, 'job-definition.yaml', 'job-definition.yml']);

/**
 * The files that paths and globs name, absolute and sorted. Each has to name at least one, unless the command may
 * `create` its dataset.
 */
export async function findDatasets(
  patterns: string | string[] | undefined,
  dir: string,
  create = false,
): Promise<string[]> {
  const files = new Set<string>();
  for (const pattern of [patterns ?? []].flat()) {
    for (const file of await filesOf(pattern, dir, create)) files.add(file);
  }
  return [...files];
}

async function filesOf(pattern: string, dir: string, create: boolean): Promise<string[]> {
  const path = resolve(dir, pattern);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return [path];
  if (found) {
    throw new InputError({ file: pattern, message: 'This is a folder.', remedy: 'Name a file in it, or use a glob.' });
  }
  const { glob, isDynamicPattern } = await import('tinyglobby');
  const matches = await glob(pattern, { cwd: dir, absolute: true, ignore: ['**/node_modules/**'] });
  const files = matches.filter((file) => !NOT_DATASETS.has(basename(file))).map((file) => resolve(file));
  if (files.length > 0) return files.sort();
  if (create) return isDynamicPattern(pattern) ? [] : [path];
  throw new InputError({ message: `No dataset file matches \`${pattern}\`.`, remedy: 'Check the path.' });
}

type Place = (path: PropertyKey[]) => Pick<Problem, 'file' | 'line'>;

/** Parses settings, or throws every problem in them with its place. */
export function parseSettings<S extends z.ZodType>(schema: S, values: JsonObject, placeOf: Place): z.output<S> {
  // Compiling a schema takes longer than the one or two parses that it would speed up.
  const parsed = schema.safeParse(values, { jitless: true });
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
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_union') return false;
  const expected = issue.code === 'invalid_type' ? issue.expected : 'number';
  if (expected === 'number' && typeof value === 'string' && /^-?\d*\.?\d+$/.test(value.trim())) {
    holder[key] = Number(value);
  } else if (expected === 'string' && (Number.isSafeInteger(value) || typeof value === 'boolean')) {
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
