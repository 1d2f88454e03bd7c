import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { InputError, messageOf } from '../base/error.js';
import { isObject, type Json, type JsonObject } from '../base/json.js';
import { repositoryPath } from '../base/paths.js';

export const CONFIG_NAMES = ['thrice.yml', 'thrice.yaml'];

export interface ConfigFile {
  path?: string;
  values: JsonObject;
  dir: string;
  /** Where a key stands, or the nearest key above it that the file has. */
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
