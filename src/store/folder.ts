import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '../base/context.js';
import { codeOf } from '../base/error.js';

export const storePath = (ctx: Context): string => join(ctx.root, '.thrice');

/** Makes the folder of runs and drafts, which ignores itself in git. */
export async function storeFolder(ctx: Context): Promise<string> {
  const folder = storePath(ctx);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, '.gitignore'), '*\n', { flag: 'wx' }).catch((error) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  return folder;
}
