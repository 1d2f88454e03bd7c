// Starts processes that have imported the user's functions, and explains why one could not.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../base/context.js';
import { InputError, type Problem } from '../../base/error.js';
import { repositoryPath } from '../../base/files.js';
import { didYouMean, duration } from '../../base/text.js';
import { splitModule } from '../../config/agent.js';
import { ForkServer } from './fork-server.js';
import { isPython, type Runner, runnerFor } from './interpreter.js';
import { isFile, showLog } from './process-tree.js';
import { type RunnerMessage, type RunnerProcess, spawnRunner, Worker } from './worker.js';

/** The variables that one process gets beside the job's. They are set before any code can have read them. */
export type EnvOf = (processId: string) => Context['env'];

/** Functions in one language, as `FILE#FUNCTION` with an absolute path, each with the setting that names it. */
export type Targets = Map<string, string>;

const MISSING_PACKAGE = /^(ModuleNotFound|Import)Error|Cannot find (module|package)/;

/** The forks of one server. Each costs a little at its start, and most jobs need no more than the first has. */
const FORKS = { first: 32, later: 128 };

export class Launcher {
  readonly #workers = new Set<Worker>();
  readonly #servers: ForkServer[] = [];
  /** Node's processes that are starting up, and have yet to be told to import anything. */
  readonly #spares: { id: string; process: RunnerProcess }[] = [];
  readonly #stopping = new AbortController();
  readonly #first: string;
  #runner?: Runner;
  #forks: boolean;

  constructor(
    private readonly targets: Targets,
    private readonly envOf: EnvOf,
    private readonly ctx: Context,
  ) {
    this.#first = targets.keys().next().value as string;
    // Elsewhere than on Linux, the system's own libraries do not survive a fork.
    this.#forks = process.platform === 'linux' && isPython(splitModule(this.#first).path);
  }

  /**
   * Rejects with an `InputError`, once the process that failed has gone. Node cannot fork, so `ahead` of its processes
   * start up now for this launch and the next ones, and the first still imports the project alone.
   */
  async launch(timeoutMs: number, ahead = 0): Promise<Worker> {
    this.#runner ??= this.#findRunner();
    const isNode = !isPython(splitModule(this.#first).path);
    while (isNode && this.#spares.length < ahead) {
      const id = randomUUID();
      this.#spares.push({ id, process: this.#spawn(this.#runner, this.envOf(id)) });
    }
    // A process that is asked for after an interruption is there to clean up.
    const signal = AbortSignal.any([this.#stopping.signal, ...(this.ctx.signal.aborted ? [] : [this.ctx.signal])]);
    const done = new AbortController();
    const timeout = sleep(timeoutMs, undefined, { signal: AbortSignal.any([signal, done.signal]) });
    timeout.catch(() => {});
    try {
      for (;;) {
        signal.throwIfAborted();
        const spare = this.#spares.shift();
        const id = spare?.id ?? randomUUID();
        const process = spare?.process ?? (await Promise.race([this.#start(this.#runner, this.envOf(id)), timeout]));
        if (!process) throw this.#failure(undefined, '', timeoutMs);
        if (isNode) process.requests.write('\n');
        const worker = new Worker(id, process);
        this.#workers.add(worker);
        void process.ended.then(() => worker.stop()).then(() => this.#workers.delete(worker));
        const first = await Promise.race([worker.firstMessage, timeout]);
        if (first?.ready && !first.unforkable) return worker;
        await worker.stop();
        signal.throwIfAborted();
        if (!first?.unforkable) throw this.#failure(first, process.log(), timeoutMs);
        this.#stopForking(first.unforkable);
      }
    } finally {
      done.abort();
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    const spares = this.#spares.map(({ process }) => process);
    await Promise.all([...this.#workers, ...this.#servers, ...spares].map((one) => one.stop()));
  }

  #findRunner(): Runner {
    for (const [target, setting] of this.targets) {
      const { path } = splitModule(target);
      if (isFile(path)) continue;
      throw new InputError({
        file: repositoryPath(path, this.ctx.root),
        message: `\`${setting}\` names this file, which does not exist.`,
        remedy: "Check the path. In `thrice.yml`, it starts from that file's folder.",
      });
    }
    return runnerFor(splitModule(this.#first).path, this.ctx);
  }

  async #start(runner: Runner, env: Context['env']): Promise<RunnerProcess> {
    const targets = [...this.targets.keys()];
    while (this.#forks) {
      const slots = this.#servers.length === 0 ? FORKS.first : FORKS.later;
      if (!this.#servers.at(-1)?.canFork) this.#servers.push(new ForkServer(runner, targets, slots, this.ctx));
      const server = this.#servers.at(-1) as ForkServer;
      const objection = await server.objection;
      this.#stopping.signal.throwIfAborted();
      if (objection) this.#stopForking(objection);
      else if (server.canFork) return server.fork(env);
    }
    return this.#spawn(runner, env);
  }

  #spawn(runner: Runner, env: Context['env']): RunnerProcess {
    return spawnRunner({ ...runner, env: { ...runner.env, ...env } }, [...this.targets.keys()], this.ctx);
  }

  #stopForking(reason: string): void {
    if (this.#forks) this.ctx.log(`Each process imports the module's libraries for itself, because ${reason}.`);
    this.#forks = false;
  }

  #failure(first: RunnerMessage | undefined, log: string, timeoutMs: number): InputError {
    const target = first?.target ?? this.#first;
    const file = repositoryPath(splitModule(target).path, this.ctx.root);
    return new InputError({ file, ...this.#problemOf(target, first, log, timeoutMs) });
  }

  #problemOf(target: string, first: RunnerMessage | undefined, log: string, timeoutMs: number): Problem {
    const { path, name } = splitModule(target);
    if (first?.functions) {
      const listed = `Its functions are: ${first.functions.slice(0, 20).join(', ') || 'none'}.`;
      const remedy = `${listed} Name one after the \`#\` in \`${this.targets.get(target)}\`.`;
      return {
        message: `This module has no function \`${name}\`.`,
        remedy: didYouMean(name, first.functions) ?? remedy,
      };
    }
    if (first?.code === 'ERR_UNKNOWN_FILE_EXTENSION') {
      const remedy = 'Run `npm install --save-dev tsx`, or use Node 22.18 or later.';
      return { message: 'This version of Node cannot load TypeScript.', remedy };
    }
    const ending = showLog('agent', `${log}\n${first?.traceback ?? ''}`, this.ctx);
    if (!first) {
      return {
        message: `Importing this module took more than ${duration(timeoutMs)}. ${ending}`,
        remedy: 'Check that importing it starts no server and waits for no input, or raise `start_timeout`.',
      };
    }
    const tsx = /\.([cm]?ts|tsx)$/.test(path) ? ' TypeScript that needs `tsconfig.json` also needs tsx.' : '';
    const advice = MISSING_PACKAGE.test(first.error ?? '')
      ? "Check that the project's packages are installed there."
      : 'Fix that error, and check that the environment variables which the module reads are set.';
    return {
      message: `This module could not be imported (${first.error}). ${ending}`,
      remedy: `It was run with ${this.#runner?.program[0]}. ${advice}${tsx}`,
    };
  }
}
