import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { hashOf } from '../base/hash.js';
import type { Trial } from '../result/result.js';
import type { RunOptions, TrialOwner } from '../run/options.js';
import type { PreparedSuite } from '../run/prepare.js';
import { hashOfModule } from '../score/module-hash.js';
import { storeFolder } from './folder.js';
import { runsPath } from './runs.js';

const FLUSH_MS = 20;

/** The line with which each process that works on a run begins. */
export interface JournalHead {
  pid: number;
  /** Hashes of what has to stay the same for the run to be resumed. */
  fingerprint: Record<'dataset' | 'settings' | 'predicates' | 'commit' | 'selection', string>;
}

export const journalPath = (id: string, ctx: Context): string => join(runsPath(ctx), id, 'journal.jsonl');

/** Credentials may have been renewed, and a limit on spending raised, without making it another run. */
export async function fingerprintOf(
  suites: PreparedSuite[],
  options: RunOptions,
  ctx: Context,
): Promise<JournalHead['fingerprint']> {
  const modules = suites.flatMap(({ settings: { dir, predicates } }) => (predicates ? resolve(dir, predicates) : []));
  const settings = suites.map(({ settings: { dir, dataset, max_cost, max_calls, ...rest } }) => rest);
  return {
    dataset: hashOf(suites.map(({ name, dataset }) => [name, dataset.hash])),
    settings: hashOf(ctx.secrets.redactAll(settings)),
    predicates: hashOf(await Promise.all(modules.map(hashOfModule))),
    commit: options.commit ?? '',
    selection: hashOf([options.only, options.shard]),
  };
}

/** Each finished trial of a run, appended as it comes, for `--resume`. A journal that cannot be written is given up. */
export class Journal {
  /** Whether any trial has been written. */
  resumable = false;
  readonly #path: string;
  #head: string;
  #pending = '';
  #timer?: NodeJS.Timeout;
  #broken = false;

  constructor(
    id: string,
    fingerprint: JournalHead['fingerprint'],
    private readonly ctx: Context,
  ) {
    const head: JournalHead = { pid: process.pid, fingerprint };
    this.#path = journalPath(id, ctx);
    // The first newline ends a line that a kill cut short.
    this.#head = `\n${JSON.stringify(head)}\n`;
  }

  readonly add = (owner: TrialOwner, trial: Trial): void => {
    if (this.#broken) return;
    this.#pending += `${JSON.stringify({ owner, trial })}\n`;
    this.#timer ??= setTimeout(this.flush, FLUSH_MS);
  };

  readonly flush = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#pending) return;
    try {
      if (this.#head) {
        storeFolder(this.ctx);
        mkdirSync(dirname(this.#path), { recursive: true });
      }
      appendFileSync(this.#path, this.#head + this.#pending);
      this.resumable = true;
    } catch {
      this.#broken = true;
    }
    this.#head = '';
    this.#pending = '';
  };

  /** For a run that is whole and stored. */
  discard(): void {
    rmSync(this.#path, { force: true });
  }
}
