// What a change's base commit has that its baseline does not, as when main's last job was cancelled.
import { resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { repositoryPath } from '../base/files.js';
import { acceptancesIn } from '../result/acceptances.js';
import type { BaselineLookup } from '../result/schema.js';
import type { PreparedSuite } from '../run/plan.js';
import { git } from '../store/working-tree.js';

/** Adds to the lookup of a saved baseline what the local clone shows of the commits between it and the base. */
export async function withBaseCommit(
  lookup: BaselineLookup,
  { settings }: PreparedSuite,
  files: { config?: string; baseline: string },
  ctx: Context,
): Promise<BaselineLookup> {
  if (lookup.state !== 'found' || !lookup.suite.saved) return lookup;
  const { origin, suite } = lookup;
  const recorded = suite.carried?.to ?? origin.commit;
  const base = recorded && /^[\da-f]+$/.test(recorded) && (await baseCommit(origin.branch, files.baseline, ctx));
  if (!base) return lookup;
  const commits = async (...paths: string[]) =>
    Number((await git(['rev-list', '--count', '--first-parent', `${recorded}..${base}`, '--', ...paths], ctx)) ?? 0);
  // A commit that checks the baseline in does not outdate it, and with `paths` nor does one that main would have skipped.
  const watched = settings.paths
    ?.map((glob) => `:(glob${glob.startsWith('!') ? ',exclude' : ''})${resolve(settings.dir, glob.replace(/^!/, ''))}`)
    .concat(settings.dataset, files.config ?? []);
  const [all, ofBaseline] = await Promise.all([
    commits(...(watched ?? [])),
    watched ? 0 : commits(resolve(ctx.cwd, files.baseline)),
  ]);
  const distance = all - ofBaseline;
  if (!distance) return lookup;
  const config = files.config && (await git(['show', `${base}:${repositoryPath(files.config, ctx.root)}`], ctx));
  return { ...lookup, origin: { ...origin, distance, accepted_on_base: acceptancesIn(config) } };
}

/** Where the change leaves the baseline's branch. On that branch itself, the change is the work tree or else the last commit. */
async function baseCommit(branch: string | undefined, baselineFile: string, ctx: Context): Promise<string | undefined> {
  const { CI_MERGE_REQUEST_DIFF_BASE_SHA: gitLabBase, GITHUB_BASE_REF } = ctx.env;
  const name = GITHUB_BASE_REF || branch;
  const tips = [
    ...(gitLabBase ? [gitLabBase] : []),
    ...(name ? [`refs/remotes/origin/${name}`, `refs/heads/${name}`] : []),
  ];
  const [head, changed, ...forks] = await Promise.all([
    git(['rev-parse', 'HEAD'], ctx),
    git(['diff', '--name-only', 'HEAD'], ctx),
    ...tips.map((tip) => git(['merge-base', 'HEAD', tip], ctx)),
  ]);
  const fork = forks.find(Boolean);
  const isEdited = changed
    ?.split('\n')
    .some((path) => path && resolve(ctx.root, path) !== resolve(ctx.cwd, baselineFile));
  return fork && fork === head && !isEdited ? git(['rev-parse', '--verify', '--quiet', 'HEAD^'], ctx) : fork;
}
