import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { InputError, messageOf } from '../base/error.js';
import { isObject, type JsonObject, nestsTooDeep } from '../base/json.js';
import { repositoryPath } from '../base/paths.js';

export const CONFIG_NAMES = ['thrice.yml', 'thrice.yaml'];

export interface ConfigFile {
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
  const { parseDocument, LineCounter, isMap, isNode, isScalar } = await import('yaml');
  const lineCounter = new LineCounter();
  const refuse = (message: string, remedy: string, line?: number) => new InputError({ file, line, message, remedy });

  const text = await readFile(path, 'utf8').catch((error) => {
    throw refuse(`Could not read this file (${messageOf(error)}).`, 'Check the path.');
  });
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [slip] = document.errors;
  if (slip) {
    const remedy = 'Check the indentation, and quote values that hold `${`, `: ` or `#`.';
    throw refuse(`Not valid YAML: ${slip.message}.`, remedy, lineCounter.linePos(slip.pos[0]).line);
  }
  let values: unknown;
  try {
    values = document.toJS() ?? {};
  } catch (error) {
    throw refuse(`Not valid YAML: ${messageOf(error)}.`, 'Check its anchors and aliases.');
  }
  if (!isObject(values) || nestsTooDeep(values)) {
    throw refuse('This file is not a mapping of keys to values.', 'Write one `key: value` a line.');
  }

  const placeOf: ConfigFile['placeOf'] = (keys) => {
    if (keys.length === 0) return { file };
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(node) && node.range
      ? { file, line: lineCounter.linePos(node.range[0]).line }
      : placeOf(keys.slice(0, -1));
  };
  return { values, dir: dirname(path), placeOf };
}
