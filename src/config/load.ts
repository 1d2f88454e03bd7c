// Joins `thrice.yml` with flags or the Action's inputs, and works out the suites of a job.
import { resolve } from 'node:path';
import * as z from 'zod';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { isObject, type JsonObject } from '../base/json.js';
import { conflictsIn, withoutReplacedAgent } from './conflicts.js';
import { envFilesOf, variablesIn } from './env-files.js';
import { findDatasets, parseSettings, readConfigFile } from './file.js';
import { configSchema, LOADED_IN, type Settings, type SuiteSettings, settingsSchema } from './settings.js';
import { expandVariables, registerCredentials } from './variables.js';

/** Flags and Action inputs, as text. An empty one is not set. */
export interface Overrides {
  config?: string;
  dataset?: string[];
  name?: string;
  endpoint?: string;
  module?: string;
  command?: string;
  baseline_endpoint?: string;
  protocol?: string;
  model?: string;
  start?: string;
  runs?: string;
  concurrency?: string;
  timeout?: string;
  match?: string;
  sheet?: string;
  paths?: string[];
  /** `Name: value`. */
  headers?: string[];
  /** `key=value`. */
  tags?: string[];
  /** `key=column`. */
  columns?: string[];
}

/** The overrides that every suite takes, in the shape of the config file. */
export function overriddenSettings(overrides: Overrides): JsonObject {
  const { config, dataset, name, tags, headers, columns, sheet, paths, ...plain } = overrides;
  const settings: JsonObject = Object.fromEntries(Object.entries(plain).filter(([, text]) => text));
  if (sheet) settings.sheet = /^\d+$/.test(sheet) ? Number(sheet) : sheet;
  if (paths?.length) settings.paths = paths;
  if (headers?.length) settings.headers = parsePairs(headers, ':', 'Header', 'Name: value');
  if (columns?.length) settings.columns = parsePairs(columns, '=', 'Column mapping', 'key=column');
  return settings;
}

export function parseTags(tags: string[] = []): Record<string, string> {
  return parsePairs(tags, '=', 'Tag', 'key=value');
}

function parsePairs(lines: string[], separator: string, what: string, form: string): Record<string, string> {
  const pairs = lines
    .filter((line) => line.trim())
    .map((line, index) => {
      const at = line.indexOf(separator);
      // The text is not quoted: a malformed header is often a bare token.
      if (at < 1) throw new InputError({ message: `${what} ${index + 1} is malformed.`, remedy: `Write \`${form}\`.` });
      return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
    });
  return Object.fromEntries(pairs);
}

export interface Config {
  /** The config file's path, where there is one. */
  file?: string;
  /** The top level, for commands that need no dataset. */
  settings: Settings;
  suites: SuiteSettings[];
  tags: Record<string, string>;
}

/** A suite's entry replaces these whole; other mappings are merged key by key. */
const REPLACED = new Set(['request', 'auth']);
/** The top level's keys. Their values are checked once they are merged. */
const outline = z.strictObject({
  ...Object.fromEntries(Object.keys(settingsSchema.shape).map((key) => [key, z.unknown().optional()])),
  tags: configSchema.shape.tags,
  suites: z.array(z.looseObject({})).default([]),
});

export interface LoadOptions {
  /** An unset variable is no error. */
  lenient?: boolean;
  /** A dataset that does not exist yet is no error. */
  create?: boolean;
}

/** The config file, then a suite's entry, then the overrides. */
export async function loadConfig(
  overrides: Overrides,
  ctx: Context,
  { lenient = false, create }: LoadOptions = {},
): Promise<Config> {
  const given = overriddenSettings(overrides);
  registerCredentials(given, ctx.secrets);
  const file = await readConfigFile(overrides.config, ctx);
  // A path in a flag starts from the working directory, and one in the file from the file's folder.
  if (overrides.module) given.module = repositoryPath(resolve(ctx.cwd, overrides.module), file.dir);
  const { values, empty } = expandVariables(file, ctx, lenient);
  const { tags, suites: entries, ...top } = parseSettings(outline, values, file.placeOf);

  const settingsOf = (entry: JsonObject, at: PropertyKey[]): Settings => {
    const merged = [entry, given].reduce(merge, top as JsonObject);
    const emptySecrets = registerCredentials(merged, ctx.secrets);
    const placeOf = (path: PropertyKey[]) => {
      const key = String(path[0]);
      return key in given ? {} : file.placeOf(key in entry ? [...at, ...path] : path);
    };
    const parsed = parseSettings(settingsSchema, merged, placeOf);
    const conflicts = conflictsIn(parsed).map(({ key, ...problem }) => ({ ...placeOf([key]), ...problem }));
    if (conflicts.length > 0) throw new InputError(conflicts);
    const own_limits = 'max_cost' in entry || 'max_calls' in entry;
    const empty_secrets = emptySecrets.length > 0 ? emptySecrets : empty;
    return { ...parsed, own_limits, dir: file.dir, empty_secrets, [LOADED_IN]: ctx };
  };

  const settings = settingsOf({}, []);
  const listed: Unnamed[] = [];
  for (const [index, entry] of entries.entries()) {
    const own = settingsOf(entry as JsonObject, ['suites', index]);
    if (!own.dataset) {
      throw new InputError({ ...file.placeOf(['suites', index]), message: 'This suite has no `dataset`.' });
    }
    const files = await findDatasets(own.dataset, file.dir, create);
    const name = entry.name === undefined ? undefined : own.name;
    for (const dataset of files) listed.push({ ...own, dataset, name: nameAmong(files, name, dataset, ctx) });
  }

  const asked = overrides.dataset?.length ? await findDatasets(overrides.dataset, ctx.cwd, create) : undefined;
  const files = asked ?? [
    ...(await findDatasets(settings.dataset, file.dir, create)),
    ...listed.map((suite) => suite.dataset),
  ];
  const unnamed = [...new Set(files)].flatMap((dataset) => {
    const own = listed.filter((suite) => suite.dataset === dataset);
    return own.length > 0 ? own : [{ ...settings, dataset, name: undefined }];
  });
  const suites = nameSuites(unnamed, overrides.name || settings.name, ctx);
  for (const path of envFilesOf([settings, ...suites], ctx)) ctx.secrets.addEnvironment(variablesIn(path));
  return { file: file.path, settings, suites, tags: { ...tags, ...parseTags(overrides.tags) } };
}

type Unnamed = Omit<SuiteSettings, 'name'> & { name?: string };

function merge(lower: JsonObject, over: JsonObject): JsonObject {
  const under = withoutReplacedAgent(lower, over);
  const merged = { ...under, ...over };
  for (const [key, value] of Object.entries(over)) {
    const below = under[key];
    if (!isObject(value) || !isObject(below) || REPLACED.has(key)) continue;
    const names = new Set(Object.keys(value).map((name) => name.toLowerCase()));
    const kept = Object.entries(below).filter(([name]) => !names.has(name.toLowerCase()));
    merged[key] = { ...Object.fromEntries(kept), ...value };
  }
  return merged;
}

function nameAmong(files: string[], name: string | undefined, dataset: string, ctx: Context): string | undefined {
  return name && files.length > 1 ? `${name}/${repositoryPath(dataset, ctx.root)}` : name;
}

/** The job's name is the name of its only suite, and a prefix where there are several. */
function nameSuites(suites: Unnamed[], job: string | undefined, ctx: Context): SuiteSettings[] {
  const taken = new Set<string>();
  return suites.map((suite) => {
    const own = suite.name ?? repositoryPath(suite.dataset, ctx.root);
    const name = job ? (suites.length === 1 ? job : `${job}/${own}`) : own;
    if (taken.has(name)) {
      throw new InputError({ message: `Two suites are called \`${name}\`.`, remedy: 'Give each its own `name`.' });
    }
    taken.add(name);
    return { ...suite, name };
  });
}
