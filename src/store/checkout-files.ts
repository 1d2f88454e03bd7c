// The content of chosen files in a checkout. Git's index already holds an id for the content of each unchanged file, so
// only the others are read, and a file has the same id before and after it is committed.
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../base/context.js';
import { repositoryPath } from '../base/files.js';
import { hashOf } from '../base/json.js';
import { git } from './working-tree.js';

const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };
/** Keeps a command line within what Windows allows. */
const FILES_PER_COMMAND = 100;

/** Something keeps the content of the files from being known. The message completes "because". */
export class UnknownContent extends Error {
  /** It has a `remedy` where the cause is a mistake in `paths`. */
  constructor(
    message: string,
    readonly remedy?: string,
  ) {
    super(message);
  }
}

interface Entry {
  mode: string;
  /** Absent where the file on disk may differ from the index. */
  id?: string;
}

/** The files that git tracks or does not ignore. Paths are from the repository's top. */
export class CheckoutFiles {
  private constructor(
    private readonly entries: Map<string, Entry>,
    private readonly ctx: Context,
  ) {}

  static async read(outer: Context): Promise<CheckoutFiles> {
    const ctx = { ...outer, root: realpathSync(outer.root) };
    const [indexed, changed] = await Promise.all([
      linesOf(['ls-files', '-z', '-v', '--stage'], '\0', ctx),
      linesOf(['ls-files', '-z', '-t', '--modified', '--others', '--exclude-standard'], '\0', ctx),
    ]);
    const entries = new Map<string, Entry>();
    const onDisk = changed.map((line) => line.slice(2).replace(/\/$/, ''));
    for (const line of indexed) {
      const tab = line.indexOf('\t');
      const [tag, mode = '', id] = line.slice(0, tab).split(' ');
      const path = line.slice(tab + 1);
      entries.set(path, { mode, id });
      // Git does not look at a file that is assumed unchanged, or that a sparse checkout leaves out.
      if (tag !== 'H' && (tag === 'h' || existsSync(join(ctx.root, path)))) onDisk.push(path);
    }
    for (const path of onDisk) {
      const mode = modeOf(join(ctx.root, path));
      if (mode) entries.set(path, { mode });
      else entries.delete(path);
    }
    return new CheckoutFiles(entries, ctx);
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  /** Submodules and links to folders, which hold files that are not listed under their paths. */
  get containers(): string[] {
    return [...this.entries].flatMap(([path, { mode }]) =>
      mode === MODES.submodule || (mode === MODES.link && isFolder(join(this.ctx.root, path))) ? path : [],
    );
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  /** A hash of these files' names, modes and content, and of what their links lead to. They may be ignored or missing. */
  async digest(paths: Iterable<string>): Promise<string> {
    const { root } = this.ctx;
    const counted = new Set(paths);
    const lines: string[] = [];
    const unread: { path: string; mode: string }[] = [];
    for (const path of counted) {
      const { mode, id } = this.entries.get(path) ?? { mode: modeOf(join(root, path)) };
      if (mode === MODES.link) {
        lines.push(`${path}\0${mode}\0${this.#follow(path, counted) ?? id}`);
      } else if (mode === MODES.submodule) {
        lines.push(`${path}\0${mode}\0${await this.#submoduleDigest(path, id)}`);
      } else if (id) {
        lines.push(`${path}\0${mode}\0${id}`);
      } else if (mode) {
        unread.push({ path, mode });
      }
    }
    for (let start = 0; start < unread.length; start += FILES_PER_COMMAND) {
      const batch = unread.slice(start, start + FILES_PER_COMMAND);
      const ids = await linesOf(['hash-object', '--', ...batch.map(({ path }) => path)], '\n', this.ctx);
      lines.push(...batch.map(({ path, mode }, index) => `${path}\0${mode}\0${ids[index]}`));
    }
    return hashOf(lines.sort().join('\0'));
  }

  /** Adds what a link leads to, and returns the link's text. It is undefined where the link is not on disk as one. */
  #follow(link: string, counted: Set<string>): string | undefined {
    const { root } = this.ctx;
    const file = join(root, link);
    if (modeOf(file) !== MODES.link) return undefined;
    if (!existsSync(file)) return readlinkSync(file);
    const target = repositoryPath(realpathSync(file), root);
    const isOne = this.has(target) || !isFolder(file);
    const targets = isOne ? [target] : this.paths.filter((path) => !target || path.startsWith(`${target}/`));
    if (targets.length === 0) throw new UnknownContent(`\`${link}\` links to a folder that git does not track`);
    for (const path of targets) counted.add(path);
    return target;
  }

  async #submoduleDigest(path: string, commit: string | undefined): Promise<string | undefined> {
    const root = join(this.ctx.root, path);
    if (!existsSync(join(root, '.git'))) return commit;
    const files = await CheckoutFiles.read({ ...this.ctx, root });
    return files.digest(files.paths);
  }
}

async function linesOf(args: string[], separator: string, ctx: Context): Promise<string[]> {
  const output = await git(args, ctx);
  if (output === undefined) throw new UnknownContent('git cannot read this checkout');
  return output.split(separator).filter(Boolean);
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The mode that git would give it, or undefined where it is not there. */
function modeOf(path: string): string | undefined {
  const stats = isFolder(join(path, '..')) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
  if (stats?.isSymbolicLink()) return MODES.link;
  if (stats?.isFile()) return stats.mode & 0o100 ? MODES.executable : MODES.file;
  return stats?.isDirectory() && existsSync(join(path, '.git')) ? MODES.submodule : undefined;
}
