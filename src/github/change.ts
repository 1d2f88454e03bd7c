import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PreparedSuite } from '../run/plan.js';
import { explain, type GitHub, unlessAbsent } from './client.js';

/** GitHub lists at most this many files in a comparison. */
const MAX_LISTED = 300;

const reading = explain('read what this change touches', 'contents: read');

/** What a pull request or merge group does to the files. GitHub is asked only when a baseline is missing or differs. */
export class Change {
  #files?: Promise<{ filename: string; status: string; previous_filename?: string }[]>;

  constructor(
    private readonly github: GitHub,
    private readonly base: string,
    private readonly head: string,
    /** The checkout of `head`. */
    private readonly root: string,
  ) {}

  /** Whether it deletes the file or moves it away. */
  async removes(path: string): Promise<boolean> {
    const files = await this.#list();
    return files.some(({ status, filename, previous_filename }) =>
      status === 'removed' ? filename === path : status === 'renamed' && previous_filename === path,
    );
  }

  /** Whether it adds, edits or deletes the file, or moves another to its place. */
  async touches(path: string): Promise<boolean> {
    const files = await this.#list();
    if (files.some(({ filename }) => filename === path)) return true;
    return files.length >= MAX_LISTED && (await this.textBefore(path)) !== (await this.#textAt(path, this.head));
  }

  /** The files that it edits, moves or deletes, by their new paths. */
  async altered(): Promise<string[]> {
    return (await this.#list()).filter(({ status }) => status !== 'added').map(({ filename }) => filename);
  }

  async adds(path: string): Promise<boolean> {
    const files = await this.#list();
    const file = files.find(({ filename }) => filename === path);
    if (file || files.length < MAX_LISTED) return file?.status === 'added';
    return (await this.textBefore(path)) === undefined;
  }

  /** The file at the base commit, under the name that it had there. GitHub gives an empty text for a large file. */
  readonly textBefore = async (path: string): Promise<string | undefined> => {
    const before = (await this.#list()).find(({ filename }) => filename === path)?.previous_filename ?? path;
    return this.#textAt(before, this.base);
  };

  readonly textNow = (path: string): Promise<string | undefined> =>
    readFile(join(this.root, path), 'utf8').catch(() => undefined);

  /** Whether a file had every word of some scenario's first input, and has lost one of them. */
  async takesRowsFrom(path: string, records: PreparedSuite['scenarios']): Promise<boolean> {
    if (!(await this.altered()).includes(path)) return false;
    const [before, now] = await Promise.all([this.textBefore(path), this.textNow(path)]);
    if (before === '' && now === undefined) return true;
    const [had, has] = [new Set(wordsOf(before)), new Set(wordsOf(now))];
    return records.some(({ scenario }) => {
      const words = wordsOf(JSON.stringify(scenario.turns[0]?.input ?? ''));
      return words.every((word) => had.has(word)) && words.some((word) => !has.has(word));
    });
  }

  async #textAt(path: string, ref: string): Promise<string | undefined> {
    const { api, repo } = this.github;
    const query = { ...repo, path, ref };
    const found = await api.repos.getContent(query).catch(unlessAbsent).catch(reading);
    return found && Buffer.from('content' in found.data ? found.data.content : '', 'base64').toString();
  }

  #list() {
    const { api, repo } = this.github;
    this.#files ??= api.repos
      .compareCommitsWithBasehead({ ...repo, basehead: `${this.base}...${this.head}`, per_page: 1 })
      .then(({ data }) => data.files ?? [], reading);
    return this.#files;
  }
}

export const wordsOf = (text = '') =>
  text
    .replace(/\\[nrt]/g, ' ')
    .split(/[^\p{L}\p{N}_-]+/u)
    .filter(Boolean);
