import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../base/context.js';

export const storePath = (ctx: Context): string => join(ctx.root, '.thrice');

/** Makes the folder of runs and drafts, which ignores itself in git. */
export function storeFolder(ctx: Context): string {
  const folder = storePath(ctx);
  const ignore = join(folder, '.gitignore');
  mkdirSync(folder, { recursive: true });
  if (!existsSync(ignore)) writeFileSync(ignore, '*\n');
  return folder;
}
