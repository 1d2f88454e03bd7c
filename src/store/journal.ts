import { appendFileSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { signalProcess } from '../agent/processes/process-tree.js';
import type { Context } from '../base/context.js';
import { InputError, type Problem } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { hashOf, isObject, parseJson } from '../base/json.js';
import { withoutLabels } from '../base/secrets.js';
import { count, grouped } from '../base/text.js';
import { envFilesOf } from '../config/env-files.js';
import type { Config } from '../config/load.js';
import { named } from '../gate/tally.js';
import { migrateTrial } from '../result/migrations.js';
import { type SuiteResult, type Trial, trialSchema } from '../result/schema.js';
import { mapRecords, withTrials } from '../result/trials.js';
import { ownerKey, type TrialOwner } from '../run/execute.js';
import type { PreparedSuite } from '../run/plan.js';
import type { RunOptions } from '../run/run.js';
import { spentOn, totalSpent } from '../run/spending.js';
import { hashOfModule, predicateFiles } from '../score/predicates.js';
import { resultPath, runIds, runsPath, storeFolder } from './runs.js';
import { changedFiles, filesChangedSince, MAX_PLAIN_FILES, type WorkingTree } from './working-tree.js';

const FLUSH_MS = 20;

/** What a run that goes on must have in common with the one that was interrupted. */
interface RunState {
  /** Hashes of what has to stay the same, beside the files. */
  fingerprint: Record<'dataset' | 'settings' | 'predicates' | 'commit' | 'selection', string>;
  tree: WorkingTree;
}

/** The line with which each process that works on a run begins. The journals of release 1.0.0 have no `tree`. */
type JournalHead = Pick<RunState, 'fingerprint'> & { pid: number; tree?: WorkingTree };

const journalPath = (id: string, ctx: Context): string => join(runsPath(ctx), id, 'journal.jsonl');

/**
 * Credentials may have been renewed, and a limit on spending raised, without making it another run. Journals of earlier
 * releases hold these hashes too, so a new setting must leave them as they are while it has its default value.
 */
export async function fingerprintOf(suites: PreparedSuite[], options: RunOptions, ctx: Context) {
  const modules = suites.flatMap(({ settings, scenarios }) => predicateFiles(settings, scenarios));
  const settings = suites.map(
    ({ settings: { dir, dataset, max_cost, max_calls, own_limits, trust_endpoint, explain, ...rest } }) => rest,
  );
  return {
    dataset: hashOf(suites.map(({ name, dataset }) => [name, dataset.hash])),
    settings: hashOf(JSON.parse(withoutLabels(JSON.stringify(ctx.secrets.redactAll(settings))))),
    predicates: hashOf(modules.map(hashOfModule)),
    commit: options.commit ?? '',
    selection: hashOf([options.only, options.shard]),
  };
}

/** The files that the fingerprint judges by their meaning and not their bytes, and the recordings that a run writes. */
export function fingerprintedFiles({ file, suites }: Config, recording = false): string[] {
  const recordings = suites.flatMap(({ dir, tools }) => (recording && tools ? resolve(dir, tools.recordings) : []));
  return [...(file ? [file] : []), ...suites.map(({ dataset }) => dataset), ...recordings];
}

/** Git ignores most `.env` files, but a change to one makes it another agent. A renewed secret does not. */
export async function withEnvFiles(tree: WorkingTree, { suites }: Config, ctx: Context): Promise<WorkingTree> {
  const paths = envFilesOf(suites, ctx).map((path) => repositoryPath(path, ctx.root));
  if (!tree.files || paths.length === 0) return tree;
  const { envFileHash } = await import('./source-hash.js');
  const hashes = Object.fromEntries(paths.map((path) => [path, envFileHash(path, ctx)]));
  return { ...tree, files: { ...tree.files, ...hashes } };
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
    state: RunState,
    private readonly ctx: Context,
  ) {
    const head: JournalHead = { pid: process.pid, ...state };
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

/** The newest interrupted run of the same thing: its id, and the trials that it measured. */
export async function resumeRun(state: RunState, ctx: Context): Promise<Pick<RunOptions, 'id' | 'supply'>> {
  const ids = (await runIds(ctx)).filter((id) => existsSync(journalPath(id, ctx)));
  let refusal: Problem | undefined;
  for (const id of ids.sort().reverse()) {
    const { head, trials, total } = await readJournal(journalPath(id, ctx));
    if (!head) continue;
    const problem = await obstacleTo(id, head, state, ctx);
    if (!problem) {
      ctx.log(`Resuming run ${id} after ${count(total, 'trial')}`);
      return { id, supply: (planned) => withJournalTrials(planned, trials) };
    }
    refusal ??= problem;
  }
  refusal ??= { message: 'There is no interrupted run to resume.', remedy: 'Run without `--resume`.' };
  throw new InputError(refusal);
}

function withJournalTrials(planned: SuiteResult, journal: Map<string, Trial[]>): SuiteResult {
  const supplied: Trial[] = [];
  const suite = mapRecords(planned, (record, side) => {
    const trials = journal.get(ownerKey({ suite: planned.name, side, id: record.scenario.id })) ?? [];
    supplied.push(...trials);
    return withTrials(record, trials);
  });
  return { ...suite, spent: totalSpent(supplied.map(spentOn)) };
}

/** Why the run cannot be resumed. Trials of the agent as it was must not count for the agent as it is. */
async function obstacleTo(id: string, head: JournalHead, now: RunState, ctx: Context): Promise<Problem | undefined> {
  const because = (why: string, remedy: string) => ({ message: `Run ${id} cannot be resumed: ${why}.`, remedy });
  const parts = Object.keys(now.fingerprint) as (keyof RunState['fingerprint'])[];
  const differing = parts.filter((part) => head.fingerprint[part] !== now.fingerprint[part]).join(' and ');
  if (differing) {
    return because(
      `its ${differing} changed`,
      'Repeat the flags of the first command, or start again without `--resume`.',
    );
  }
  if (head.pid !== process.pid && signalProcess(head.pid, 0)) {
    return {
      message: `Run ${id} is still going on, in process ${head.pid}.`,
      remedy: 'Wait for it, or stop it first.',
    };
  }
  const { birthtimeMs, mtimeMs } = statSync(journalPath(id, ctx));
  const changed = head.tree
    ? changedFiles(head.tree, now.tree, ctx)
    : await filesChangedSince(birthtimeMs || mtimeMs, now.tree, ctx);
  if (!changed) {
    const why = `without git, Thrice cannot tell whether a folder of more than ${grouped(MAX_PLAIN_FILES)} files changed`;
    return because(why, "Start again without `--resume`, in a git repository or in the agent's own folder.");
  }
  const remedy =
    'Undo the change, or start again without `--resume`. Files that git ignores do not count, apart from `.env` files.';
  return changed.length > 0 ? because(`the working tree changed, in ${named(changed)}`, remedy) : undefined;
}

/** Runs that were killed before they stored a result, and so are in no listing. */
export async function abandonedRuns(ctx: Context): Promise<string[]> {
  const abandoned: string[] = [];
  for (const id of await runIds(ctx)) {
    if (existsSync(resultPath(id, ctx)) || !existsSync(journalPath(id, ctx))) continue;
    const { head } = await readJournal(journalPath(id, ctx));
    if (head && !signalProcess(head.pid, 0)) abandoned.push(id);
  }
  return abandoned;
}

/** Keeps the planned trials that were measured. Extra ones were chosen against a baseline that may have changed. */
async function readJournal(path: string) {
  const trials = new Map<string, Trial[]>();
  let head: JournalHead | undefined;
  let total = 0;
  for await (const line of (await open(path)).readLines()) {
    const entry = parseJson(line);
    if (!isObject(entry)) continue;
    if (isObject(entry.fingerprint)) head = entry as unknown as JournalHead;
    if (isObject(entry.trial)) migrateTrial(entry.trial);
    const trial = trialSchema.safeParse(entry.trial).data;
    if (trial?.reason !== 'planned' || !isObject(entry.owner)) continue;
    const key = ownerKey(entry.owner as unknown as TrialOwner);
    const known = trials.get(key) ?? [];
    // A trial that late spans changed is written again, and its last entry holds.
    const kept = known.filter(({ run }) => run !== trial.run).concat(trial.outcome === 'unmeasured' ? [] : trial);
    trials.set(key, kept);
    total += kept.length - known.length;
  }
  return { head, trials, total };
}
