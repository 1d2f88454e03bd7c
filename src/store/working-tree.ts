import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { appendFileSync, existsSync, fstatSync, readFileSync, readlinkSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../base/context.js';
import { repositoryPath } from '../base/files.js';
import { pathsUnder } from '../base/walk.js';
import { storePath } from './runs.js';

/** The command's output, or undefined outside a repository or without git. */
export async function git(args: string[], ctx: Context): Promise<string | undefined> {
  return (await runGit(args, ctx))?.trim();
}

/** As `git`, for a command whose entries each end in a null byte. */
async function gitEntries(args: string[], ctx: Context): Promise<string[] | undefined> {
  return (await runGit(args, ctx))?.split('\0').filter(Boolean);
}

function runGit(args: string[], { root, env }: Context): Promise<string | undefined> {
  if (!existsSync(join(root, '.git'))) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    execFile('git', args, { cwd: root, env, maxBuffer: Infinity }, (error, output) =>
      resolve(error ? undefined : output),
    );
  });
}

export async function checkedOut(ctx: Context): Promise<{ commit?: string; committed_at?: string; branch?: string }> {
  const [head, committed_at] = await Promise.all([
    git(['rev-parse', 'HEAD', '--abbrev-ref', 'HEAD'], ctx),
    git(['show', '--no-patch', '--no-show-signature', '--format=%cI', 'HEAD'], ctx),
  ]);
  const [commit, branch] = head?.split('\n') ?? [];
  return { commit, committed_at, branch: branch === 'HEAD' ? undefined : branch };
}

/** The host and `owner/name` of the `origin` remote. */
export async function originRemote(ctx: Context): Promise<{ host: string; repository: string } | undefined> {
  const url = (await git(['remote', 'get-url', 'origin'], ctx)) ?? '';
  const [, host, repository] =
    /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  return host && repository ? { host, repository } : undefined;
}

/** The remote's default branch, else a local `main` or `master`, else the branch that is checked out. */
export async function defaultBranch(ctx: Context): Promise<string | undefined> {
  const remote = await git(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'], ctx);
  const usual = await git(['branch', '--list', '--format=%(refname:short)', 'main', 'master'], ctx);
  return (
    remote?.replace(/^origin\//, '') ||
    usual?.split('\n')[0] ||
    (await git(['branch', '--show-current'], ctx)) ||
    undefined
  );
}

/** Outside a git repository, a folder with more files than this is not tracked. */
export const MAX_PLAIN_FILES = 10_000;
/** Once this many bytes were read, the remaining files are known by their size and time of change. */
const MAX_BYTES_HASHED = 16 << 20;

/** The state of the files that the commit does not account for. Paths are from the repository's top. */
export interface WorkingTree {
  /** A signature of each file that differs from the commit, or outside git of every file. Absent if there are too many. */
  files?: Record<string, string>;
  /** Files whose changes do not count: this run's outputs, and the inputs that have a fingerprint of their own. */
  exempt: string[];
}

/** A file, and what git says of it. */
type Listed = [path: string, status: string];

export async function readWorkingTree(exemptPaths: string[], ctx: Context): Promise<WorkingTree> {
  const exempt = exemptPaths.map((path) => repositoryPath(path, ctx.root));
  const listed = (await uncommitted('', ctx)) ?? plainFiles(ctx);
  if (!listed) return { exempt };
  const streams = [1, 2].map((descriptor) => fstatSync(descriptor)).filter((stream) => stream.isFile());
  const files = new Map<string, string>();
  let unread = MAX_BYTES_HASHED;
  for (const [path, status] of listed) {
    const file = join(ctx.root, path);
    const stats = attempt(() => statSync(file));
    // Thrice's own output may have been redirected to a file here.
    if (streams.some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino)) exempt.push(path);
    // Each file counts as at least one block, which bounds the number of small files that are read.
    const cost = Math.max(4096, stats?.size ?? 0);
    const read = stats?.isFile() && cost <= unread && !exempt.includes(path);
    if (read) unread -= cost;
    files.set(path, `${files.get(path) ?? ''}${status}${signatureOf(file, stats, read)}`);
  }
  return { files: Object.fromEntries(files), exempt };
}

/** The files that differ between two states, or undefined where that cannot be known. */
export function changedFiles(before: WorkingTree, now: WorkingTree, ctx: Context): string[] | undefined {
  if (!before.files || !now.files) return undefined;
  const paths = new Set([...Object.keys(before.files), ...Object.keys(now.files)]);
  const changed = [...paths].filter((path) => before.files?.[path] !== now.files?.[path]);
  return withoutExempt(changed, [...before.exempt, ...now.exempt], ctx);
}

/** Whether a checkout differs from its commit in more than Thrice's outputs. `inputs` count although they are exempt. */
export function hasUncommitted({ files = {}, exempt }: WorkingTree, inputs: string[], ctx: Context): boolean {
  const counted = inputs.map((path) => repositoryPath(path, ctx.root));
  const outputs = exempt.filter((path) => !counted.includes(path));
  return withoutExempt(Object.keys(files), outputs, ctx).length > 0;
}

/** For a journal that holds no state of the tree: the files that were written after `time`, or are missing. */
export async function filesChangedSince(time: number, now: WorkingTree, ctx: Context): Promise<string[] | undefined> {
  if (!now.files) return undefined;
  const tracked = (await gitEntries(['ls-files', '-z', '--recurse-submodules'], ctx)) ?? [];
  const changed = [...new Set([...tracked, ...Object.keys(now.files)])].filter((path) => {
    const stats = attempt(() => statSync(join(ctx.root, path)));
    return stats ? stats.ctimeMs > time : now.files?.[path] !== undefined;
  });
  return withoutExempt(changed, now.exempt, ctx);
}

/** Remembers files that a command wrote, so that they do not keep an interrupted run from being resumed. */
export function noteOutputs(paths: string[], ctx: Context): void {
  const known = notedOutputs(ctx);
  const added = paths.map((path) => repositoryPath(path, ctx.root)).filter((path) => !known.includes(path));
  // Where there is no store to write to, there is no run to resume either.
  if (added.length > 0) attempt(() => appendFileSync(outputsPath(ctx), `${added.join('\n')}\n`));
}

const outputsPath = (ctx: Context) => join(storePath(ctx), 'outputs.txt');
const notedOutputs = (ctx: Context) => attempt(() => readFileSync(outputsPath(ctx), 'utf8').split('\n')) ?? [];

function withoutExempt(paths: string[], exempt: string[], ctx: Context): string[] {
  const own = new Set([...exempt, ...notedOutputs(ctx)]);
  // A kill can leave the draft of an output behind.
  return paths.filter((path) => !own.has(path.replace(/\.[\da-f-]{36}\.tmp$/, '')));
}

/** Changed, staged and untracked files, also those of submodules. Undefined where git cannot tell. */
async function uncommitted(folder: string, ctx: Context): Promise<Listed[] | undefined> {
  const repository = { ...ctx, root: join(ctx.root, folder) };
  const status = 'status --porcelain=v2 -z --no-renames --untracked-files=all --ignore-submodules=none';
  const entries = await gitEntries(['--no-optional-locks', ...status.split(' ')], repository);
  if (!entries) return undefined;
  const listed: Listed[][] = [];
  for (const entry of entries) {
    // An entry is a kind, a number of fields that depends on the kind, and the path.
    const [, state = '', name] = /^(\? |1 (?:\S+ ){7}|u (?:\S+ ){9})(.*?)\/?$/s.exec(entry) ?? [];
    if (!name || name.startsWith('.thrice/')) continue;
    const path = folder ? `${folder}/${name}` : name;
    const nested = entry.endsWith('/') || /^1 \S+ S/.test(entry);
    const head = nested ? await gitEntries(['rev-parse', 'HEAD'], { ...ctx, root: join(ctx.root, path) }) : undefined;
    listed.push([[path, `${state}${head ?? ''}`]], (nested && (await uncommitted(path, ctx))) || []);
  }
  return listed.flat();
}

function plainFiles({ root }: Context): Listed[] | undefined {
  const paths = pathsUnder(root, MAX_PLAIN_FILES);
  return paths.length > MAX_PLAIN_FILES
    ? undefined
    : paths.filter((path) => !path.endsWith('/')).map((path) => [path, '']);
}

function signatureOf(file: string, stats: Stats | undefined, read: boolean | undefined): string {
  if (!stats?.isFile()) return attempt(() => readlinkSync(file)) ?? '';
  const content = read ? attempt(() => hash('sha256', readFileSync(file)).slice(0, 16)) : undefined;
  return content ?? `${stats.size}@${stats.ctimeMs}`;
}

/** A file can vanish or be unreadable at any moment. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
