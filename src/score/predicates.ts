// The user's own evaluators, which are functions in Python or JavaScript. A row names one as `code:NAME`, from the file in
// the `predicates` setting, or as `code:FILE#FUNCTION`.
import { readFileSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Transcript } from '../agent/agent.js';
import { memoized } from '../base/collections.js';
import type { Context } from '../base/context.js';
import { InputError, messageOf } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { hashOf, isObject, type Json } from '../base/json.js';
import { pythonImports } from '../base/python-imports.js';
import { withoutReasoning } from '../base/reasoning.js';
import { didYouMean, duration } from '../base/text.js';
import { fileOf } from '../config/agent.js';
import { LOADED_IN, type Settings } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import { PREDICATE_PREFIX } from './evaluators.js';
import { type EvaluatorResult, UnmeasurableError } from './score.js';
import { withinTimeLimit } from './time-limit.js';

const LIMIT_MS = 10_000;
const IMPORT_LIMIT_MS = 120_000;
const NO_ANSWER = `no answer within ${duration(LIMIT_MS)}`;
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]+)["']/g;
/** A path that leaves the repository, or leads into installed packages or stored data. */
const NOT_THE_PROJECTS = /(^|\/)(node_modules|site-packages|\.\.|\.git|\.thrice|\.?venv)\//;

type Predicate = (trial: object) => Promise<unknown>;

interface Module {
  functions: Map<string, Predicate>;
  /** Stops the processes that Python's functions run in. */
  close?(): Promise<void>;
}

/** A file, and the name after its `#` if it has one. */
const partsOf = (target: string): [file: string, name: string] => [
  fileOf(target),
  target.slice(fileOf(target).length + 1),
];

/** The file that a row's evaluator names for itself, as it is written. */
export function ownFileOf(evaluator: string): string | undefined {
  const [file, name] = partsOf(evaluator.slice(PREDICATE_PREFIX.length));
  return evaluator.startsWith(PREDICATE_PREFIX) && name ? file : undefined;
}

/** Every file that a suite's predicates are in, with an absolute path. */
export function predicateFiles({ dir, predicates }: PredicateSettings, records: { scenario: Scenario }[]): string[] {
  const named = records.flatMap(({ scenario }) => scenario.evaluators?.flatMap((one) => ownFileOf(one) ?? []) ?? []);
  return [...new Set([...(predicates ? [fileOf(predicates)] : []), ...named])].map((file) => resolve(dir, file));
}

export type PredicateSettings = Pick<Settings, 'predicates' | 'dir' | typeof LOADED_IN>;

/** One suite's predicates. Each file is loaded when it is first needed. */
export class Predicates {
  readonly #modules = new Map<string, Promise<Module>>();
  readonly #hashOf = memoized(hashOfModule);

  constructor(private readonly settings: PredicateSettings) {}

  /** Loads the `predicates` setting, where it is set. Rejects with an `InputError`. */
  async open(): Promise<void> {
    if (!this.settings.predicates) return;
    const [file, only] = partsOf(this.settings.predicates);
    const { functions } = await this.#load(file);
    if (!only || functions.has(only)) return;
    await this.close();
    const remedy = didYouMean(only, functions.keys()) ?? 'Check the name after the `#` in `predicates`.';
    throw new InputError({ file, message: `This module has no function \`${only}\`.`, remedy });
  }

  /** Rejects with an `InputError`. */
  readonly find = memoized(async (evaluator: string): Promise<Predicate> => {
    const own = ownFileOf(evaluator);
    const target = evaluator.slice(PREDICATE_PREFIX.length);
    const message = `There is no predicate for \`${evaluator}\`.`;
    const [file, only] = partsOf(own ? target : (this.settings.predicates ?? ''));
    const objection = own && (await this.#objectionTo(own));
    if (objection || !file) {
      const remedy = 'Write it as `code:FILE#FUNCTION`, or name its file as `predicates` in `thrice.yml`.';
      throw new InputError({ message, remedy: objection || remedy });
    }
    const { functions } = await this.#load(file);
    const name = own ? only : target;
    const names = only && !own ? [only] : [...functions.keys()];
    if (names.includes(name)) return functions.get(name) as Predicate;
    const source = own ? `\`${own}\`` : 'the `predicates` module';
    throw new InputError({ message, remedy: didYouMean(name, names) ?? `Export it from ${source}.` });
  });

  /** Changes with the files of these evaluators' functions, and with the files that those import. */
  hashFor(evaluators: string[]): string {
    const { dir, predicates = '' } = this.settings;
    const files = new Set(evaluators.map((evaluator) => resolve(dir, ownFileOf(evaluator) ?? fileOf(predicates))));
    return [...files].map(this.#hashOf).join();
  }

  async close(): Promise<void> {
    // One that could not be loaded has nothing left running.
    await Promise.allSettled([...this.#modules.values()].map(async (module) => (await module).close?.()));
  }

  /** A dataset is less trusted than `thrice.yml`, so a row may run only the project's own code. */
  async #objectionTo(file: string): Promise<string | undefined> {
    const { dir, [LOADED_IN]: ctx } = this.settings;
    const path = await realpath(resolve(dir, file)).catch(() => undefined);
    if (!path) return `\`${file}\` does not exist. Its path starts from the folder of \`thrice.yml\`.`;
    const inRepository = repositoryPath(path, await realpath(ctx?.root ?? dir));
    if (!isAbsolute(inRepository) && !NOT_THE_PROJECTS.test(inRepository)) return undefined;
    return "A row may name only one of the repository's own files. Name any other as `predicates` in `thrice.yml`.";
  }

  #load(file: string): Promise<Module> {
    const { dir, [LOADED_IN]: ctx } = this.settings;
    const path = resolve(dir, file);
    if (!this.#modules.has(path))
      this.#modules.set(path, file.endsWith('.py') ? inPython(path, ctx as Context) : inJavaScript(path, file));
    return this.#modules.get(path) as Promise<Module>;
  }
}

async function inJavaScript(path: string, file: string): Promise<Module> {
  try {
    const exported = await import(/* webpackIgnore: true */ pathToFileURL(path).href);
    const functions: Module['functions'] = new Map();
    for (const [name, value] of Object.entries({ ...exported.default, ...exported })) {
      if (typeof value === 'function') functions.set(name, (trial) => inTime(name, () => value(trial)));
    }
    return { functions };
  } catch (error) {
    const remedy = 'Fix the module, or the path that names it.';
    throw new InputError({ file, message: `Could not load the predicates (${messageOf(error)}).`, remedy });
  }
}

async function inPython(path: string, ctx: Context): Promise<Module> {
  const { Pool } = await import('../agent/processes/pool.js');
  const targets = new Map([[`${path}#`, 'predicates']]);
  const pool = new Pool({ targets, concurrency: availableParallelism(), startTimeoutMs: IMPORT_LIMIT_MS }, ctx);
  const names = await pool.open().catch((error) => pool.stop().then(() => Promise.reject(error)));
  const ask = async (name: string, trial: object) => {
    const lease = pool.lease();
    try {
      await lease.acquire();
      const request = { target: `${path}#${name}`, input: trial as Json };
      const { value, error } = await lease.send(request, AbortSignal.timeout(LIMIT_MS));
      if (error !== undefined) throw new Error(error);
      return value;
    } catch (error) {
      throw error instanceof DOMException && error.name === 'TimeoutError' ? new Error(NO_ANSWER) : error;
    } finally {
      lease.release();
    }
  };
  return { functions: new Map(names.map((name) => [name, (trial) => ask(name, trial)])), close: () => pool.stop() };
}

export async function askPredicate(
  evaluator: string,
  predicates: Predicates,
  scenario: Scenario,
  transcript: Transcript,
): Promise<EvaluatorResult> {
  const name = evaluator.slice(PREDICATE_PREFIX.length);
  // A baseline's row may name one that has gone since.
  const predicate = await predicates.find(evaluator).catch((error) => {
    throw error instanceof InputError ? new UnmeasurableError(error.message) : error;
  });
  // A copy, so that a predicate cannot change what is stored or what the next evaluator sees.
  const trial = structuredClone({
    input: transcript.at(-1)?.input,
    output: withoutReasoning(transcript.at(-1)?.output ?? ''),
    expected: scenario.turns.at(-1)?.expected?.[0],
    tool_calls: transcript.every((turn) => turn.tool_calls && !turn.unseen_calls)
      ? transcript.flatMap((turn) => turn.tool_calls)
      : undefined,
    session_id: transcript.at(-1)?.session_id,
    state: transcript.at(-1)?.state,
    metadata: scenario.metadata,
    scenario,
    transcript,
  });
  const answer = await predicate(trial).catch((error) => {
    throw new UnmeasurableError(`The predicate \`${name}\` failed: ${messageOf(error)}`);
  });
  const { pass, reason, score } = isObject(answer) ? answer : { pass: answer, reason: undefined, score: undefined };
  if (typeof pass !== 'boolean') {
    throw new UnmeasurableError(`The predicate \`${name}\` returned neither true, false nor \`{pass, reason}\`.`);
  }
  return {
    value: typeof score === 'number' && score >= 0 && score <= 1 ? score : undefined,
    reason: pass
      ? undefined
      : String(reason || `The predicate \`${name}\` returned false for: ${transcript.at(-1)?.output}`),
  };
}

async function inTime(name: string, call: () => unknown): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(reject, LIMIT_MS, new Error(NO_ANSWER));
  });
  try {
    return await Promise.race([late, withinTimeLimit(`\`${name}\``, call, LIMIT_MS)]);
  } finally {
    clearTimeout(timer);
  }
}

/** Changes with the module's text, and with that of every file of the project that it imports. */
export function hashOfModule(path: string): string {
  const paths = new Set([fileOf(path)]);
  const texts: string[] = [];
  for (const file of paths) {
    const text = textOf(file);
    if (file.endsWith('.py')) {
      // Most of the places where Python would look hold no such file.
      if (!text) continue;
      for (const imported of pythonImports(file.replaceAll('\\', '/'), text, [])) paths.add(resolve(imported));
    }
    texts.push(text.replaceAll('\r\n', '\n'));
    for (const [, imported = ''] of text.matchAll(RELATIVE_IMPORT)) paths.add(resolve(dirname(file), imported));
  }
  return hashOf(texts);
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
