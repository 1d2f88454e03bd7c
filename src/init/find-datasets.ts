import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { loadDataset } from '../dataset/load.js';
import { NEEDS } from '../score/evaluators.js';

const LIKELY_NAME = /golden|eval|dataset|scenario|benchmark|test.?cases/i;
const IGNORED = ['node_modules', 'dist', 'build', 'vendor', 'venv', 'site-packages'].map((name) => `**/${name}/**`);
/** Bounds on the search, so that it is quick in a large repository. */
const MOST_TRIED = 40;
const LARGEST_BYTES = 20 * 2 ** 20;

/** The files under the working directory that load as datasets with something to check, likeliest first. */
export async function findLikelyDatasets(ctx: Context): Promise<string[]> {
  const files = await glob('**/*.{json,jsonl,ndjson,csv,tsv,yaml,yml,xlsx}', {
    cwd: ctx.cwd,
    ignore: IGNORED,
    deep: 5,
  });
  const rank = (file: string) =>
    (LIKELY_NAME.test(file) ? 0 : 1000) + (/\.(json|ya?ml)$/.test(file) ? 10 : 0) + file.split('/').length;
  const found: string[] = [];
  for (const file of files
    .sort()
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_TRIED)) {
    if (await isDataset(resolve(ctx.cwd, file), ctx)) found.push(file);
  }
  return found;
}

async function isDataset(path: string, ctx: Context): Promise<boolean> {
  if (statSync(path).size > LARGEST_BYTES) return false;
  try {
    const { scenarios } = await loadDataset(path, { columns: {} }, ctx);
    return scenarios.some((scenario) => Object.values(NEEDS).some(([, isMet]) => isMet(scenario)));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
