import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError } from '../base/error.js';
import { CONFIG_NAMES } from './file.js';

const NOT_DATASETS = new Set([...CONFIG_NAMES, 'job-definition.yaml', 'job-definition.yml']);

/** The files that paths and globs name, absolute and in a steady order. Each has to name at least one. */
export async function findDatasets(patterns: string | string[] | undefined, dir: string): Promise<string[]> {
  const files = new Set<string>();
  for (const pattern of [patterns ?? []].flat()) {
    for (const file of await filesOf(pattern, dir)) files.add(file);
  }
  return [...files];
}

async function filesOf(pattern: string, dir: string): Promise<string[]> {
  const path = resolve(dir, pattern);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return [path];
  if (found) {
    throw new InputError({ file: pattern, message: 'This is a folder.', remedy: 'Name a file in it, or use a glob.' });
  }
  const { glob } = await import('tinyglobby');
  const matches = await glob(pattern, { cwd: dir, absolute: true, ignore: ['**/node_modules/**'] });
  const files = matches.filter((file) => !NOT_DATASETS.has(basename(file))).map((file) => resolve(file));
  if (files.length > 0) return files.sort();
  throw new InputError({ message: `No dataset file matches \`${pattern}\`.`, remedy: 'Check the path.' });
}
