import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { writeAtomically } from '../base/files.js';
import { parseJson } from '../base/json.js';
import { parseTags } from '../config/load.js';
import type { Verdict } from '../gate/verdict.js';
import { publicNamesOf, readResult, writeResult } from '../result/file.js';
import type { Result } from '../result/schema.js';

export const storePath = (ctx: Context): string => join(ctx.root, '.thrice');

/** Makes the folder of runs and drafts, which ignores itself in git. */
export function storeFolder(ctx: Context): string {
  const folder = storePath(ctx);
  const ignore = join(folder, '.gitignore');
  mkdirSync(folder, { recursive: true });
  if (!existsSync(ignore)) writeFileSync(ignore, '*\n');
  return folder;
}

// Each run has a folder of its own and nothing is shared, so runs at the same time cannot disturb each other.

const figure = z.number().nullable();
const summarySchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  created_at: z.string(),
  /** Orders the runs. A rescored one is as old as its trials, and is still the latest. */
  saved_at: z.number(),
  commit: z.string().optional(),
  branch: z.string().optional(),
  tags: z.record(z.string(), z.string()),
  verdict: z.string(),
  /** Interrupted, stopped early, a shard, or cut down by `--only`. */
  partial: z.boolean(),
  suites: z.array(
    z.object({
      name: z.string(),
      dataset_version: z.string(),
      scenarios: z.number(),
      runs: z.number(),
      pass_rate: figure,
      noise_floor: figure,
      p95_ms: figure,
      cost_usd: figure,
    }),
  ),
});

/** Kept beside a result, so that runs can be listed without reading their transcripts. */
export type RunSummary = z.output<typeof summarySchema>;

export const runsPath = (ctx: Context): string => join(storePath(ctx), 'runs');
export const resultPath = (id: string, ctx: Context): string => join(runsPath(ctx), id, 'result.json');

/** The summary is written last: a run is listed only once it is whole. */
export async function saveRun({ result, verdict, suites }: Verdict, ctx: Context): Promise<void> {
  const { id, created_at, commit, branch, tags } = result;
  const summary: RunSummary = {
    ...{ id, created_at, saved_at: Date.now(), commit, branch, tags, verdict },
    partial: Boolean(result.partial || result.shard || result.only),
    suites: suites.map(({ suite, metrics }) => ({
      name: suite.name,
      dataset_version: suite.dataset.hash,
      scenarios: metrics.scenarios,
      runs: metrics.runs,
      pass_rate: metrics.pass_rate,
      noise_floor: metrics.noise_floor,
      p95_ms: metrics.latency_ms?.p95 ?? null,
      cost_usd: metrics.cost_usd.agent,
    })),
  };
  storeFolder(ctx);
  await writeResult(resultPath(id, ctx), result);
  await writeAtomically(join(runsPath(ctx), id, 'summary.json'), JSON.stringify(summary));
}

export async function runIds(ctx: Context): Promise<string[]> {
  return readdir(runsPath(ctx)).catch(() => []);
}

/** The runs that have all of `tags`, newest first. */
export async function listRuns(tags: Record<string, string>, ctx: Context): Promise<RunSummary[]> {
  const runs: RunSummary[] = [];
  for (const id of await runIds(ctx)) {
    const text = await readFile(join(runsPath(ctx), id, 'summary.json'), 'utf8').catch(() => '');
    const run = summarySchema.safeParse(parseJson(text)).data;
    if (run?.id === id && Object.entries(tags).every(([key, value]) => run.tags[key] === value)) runs.push(run);
  }
  return runs.sort((a, b) => b.saved_at - a.saved_at);
}

export function removeRun(id: string, ctx: Context): Promise<void> {
  return rm(join(runsPath(ctx), id), { recursive: true, force: true });
}

/** Opens a file, `latest`, a run's id or either end of it, or the newest whole run with the tags `K=V[,K=V]`. */
export async function openResult(reference: string, ctx: Context): Promise<Result> {
  const path = resolve(ctx.cwd, reference);
  const result = await readResult(existsSync(path) ? path : resultPath(await findRun(reference, ctx), ctx));
  ctx.secrets.keep(publicNamesOf(result));
  return result;
}

async function findRun(reference: string, ctx: Context): Promise<string> {
  const remedy = 'Give a result file, or an id or a `key=value` tag from `thrice history`.';
  const byTag = /^[^=/]+=/.test(reference);
  const runs = await listRuns(byTag ? parseTags(reference.split(/,(?=[^,=]+=)/)) : {}, ctx);
  const matches = runs.filter(({ id, partial }) => {
    if (byTag) return !partial;
    return reference === 'latest' || (reference.length >= 4 && (id.startsWith(reference) || id.endsWith(reference)));
  });
  const [newest] = matches;
  if (!newest) throw new InputError({ message: `\`${reference}\` is neither a file nor a whole stored run.`, remedy });
  if (matches.length > 1 && !byTag && reference !== 'latest') {
    throw new InputError({
      message: `${matches.length} stored runs match \`${reference}\`.`,
      remedy: 'Give the whole id.',
    });
  }
  return newest.id;
}
