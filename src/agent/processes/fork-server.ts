// Starts Python processes by forking one that has imported their libraries, so that they share that time and memory.
import { dirname, join } from 'node:path';
import type { Duplex, Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../base/context.js';
import type { Runner } from './interpreter.js';
import { DRAIN_MS, type Ending, endingOf, LogTail, ProcessTree, stopGroup, watchGroup } from './process-tree.js';
import { type RunnerMessage, type RunnerProcess, readMessages } from './worker.js';

/** After the first message, each says that a slot's process has started or has ended. */
interface ServerMessage extends Pick<RunnerMessage, 'ready' | 'unforkable'> {
  slot?: number;
  pid?: number;
  code?: number;
  signal?: string;
}

export class ForkServer {
  /** Resolves once the libraries are imported: with nothing, or with the reason why no process can be forked. */
  readonly objection: Promise<string | undefined>;
  readonly #tree: ProcessTree;
  readonly #listeners: ((message: ServerMessage) => void)[] = [];
  #stoppedForks = 0;
  #hasEnded = false;

  /** Node cannot hand a pipe to a running process, so a server is born with a channel and a log for `slots` forks. */
  constructor(
    { program, env }: Runner,
    targets: string[],
    private readonly slots: number,
    private readonly ctx: Context,
  ) {
    const script = join(dirname(program.at(-1) as string), 'fork_server.py');
    const command = [...program.slice(0, -1), script, String(slots), ...targets];
    this.#tree = new ProcessTree(command, Array(3 + 2 * slots).fill('pipe'), ctx, env);
    this.objection = new Promise((resolve) => {
      readMessages<ServerMessage>(this.#tree.child.stdout as Readable, (message) => {
        if (message.ready || message.unforkable) resolve(message.unforkable);
        else this.#listeners[message.slot ?? -1]?.(message);
      });
      void this.#tree.ended.then(({ how }) => {
        this.#hasEnded = true;
        resolve(`the process that imported its libraries ${how}`);
      });
    });
  }

  get canFork(): boolean {
    return !this.#hasEnded && this.#listeners.length < this.slots;
  }

  /** `env` is added to the environment before any of the project's code runs. */
  fork(env: Context['env']): RunnerProcess {
    const { child } = this.#tree;
    const slot = this.#listeners.length;
    const [channel, output] = child.stdio.slice(3 + 2 * slot) as [Duplex, Duplex];
    const log = new LogTail(this.ctx);
    log.follow(output);
    const closed = new Promise((resolve) => output.on('close', resolve));
    let pid: number | undefined;
    let hasExited = false;
    const exited = new Promise<Ending>((resolve) => {
      this.#listeners.push((message) => {
        pid ??= message.pid;
        if (message.pid) return watchGroup(message.pid);
        hasExited = true;
        resolve(endingOf(message.code ?? null, message.signal));
      });
      void this.#tree.ended.then(resolve);
    });
    (child.stdin as Writable).write(`${JSON.stringify({ slot, env })}\n`);
    return {
      requests: channel,
      messages: channel,
      ended: exited.then((ending) => Promise.race([closed, sleep(DRAIN_MS, 0, { ref: false })]).then(() => ending)),
      log: () => log.text,
      stop: async () => {
        if (pid) await stopGroup(pid, hasExited, Promise.all([closed, exited]));
        channel.destroy();
        output.destroy();
        // A server that is used up would only hold on to the libraries' memory.
        if (++this.#stoppedForks === this.slots) await this.stop();
      },
    };
  }

  stop(): Promise<void> {
    return this.#tree.stop();
  }
}
