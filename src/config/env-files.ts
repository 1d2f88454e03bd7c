// The `.env` files that an agent may load by itself, which Thrice never sees in its own environment.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { parseEnv } from 'node:util';
import type { Context } from '../base/context.js';
import { splitModule } from './agent.js';
import type { Settings } from './settings.js';

export const ENV_FILE = /(^|[/\\])\.env\.[^/\\]+$|\.env$/;
/** These show what to fill in, and no agent loads them. */
const TEMPLATE = /[./\\](example|sample|template|dist)(\.env)?$/;

/** Those in a folder, or in its `config` folder. */
export function envFilesIn(folder: string): string[] {
  return [folder, join(folder, 'config')].flatMap((place) => {
    try {
      const paths = readdirSync(place)
        .filter((name) => ENV_FILE.test(name))
        .map((name) => join(place, name));
      return paths.filter((path) => !TEMPLATE.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile()).sort();
    } catch {
      return [];
    }
  });
}

/** Those in or above the working directory, the config's folder and the module's, as far as the repository's top. */
export function envFilesOf(suites: Pick<Settings, 'dir' | 'module'>[], { cwd, root }: Context): string[] {
  const starts = suites.flatMap(({ dir, module }) => [
    dir,
    module ? dirname(resolve(dir, splitModule(module).path)) : dir,
  ]);
  const folders = new Set([cwd, ...starts]);
  for (const folder of folders) if (folder.startsWith(root + sep)) folders.add(dirname(folder));
  return [...new Set([...folders].flatMap(envFilesIn))];
}

/** A file that Thrice may not read has none that an agent which it starts could read. */
export function variablesIn(path: string): NodeJS.Dict<string> {
  try {
    return parseEnv(readFileSync(path, 'utf8')) as NodeJS.Dict<string>;
  } catch {
    return {};
  }
}
