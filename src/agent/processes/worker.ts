// One process that has imported the user's functions, and the messages that it exchanges with its script in ../runners/.
import type { StdioOptions } from 'node:child_process';
import type { Duplex, Readable, Writable } from 'node:stream';
import type { Context } from '../../base/context.js';
import { isObject, type Json, type JsonObject, nestsTooDeep, parseJson } from '../../base/json.js';
import { LIMITS } from '../../base/limits.js';
import { CallError } from '../../http/errors.js';
import { jsonChunks } from '../attachments.js';
import { isPython, type Runner } from './interpreter.js';
import { type Ending, ProcessTree } from './process-tree.js';

/** A process is sent one request at a time. */
export type RunnerRequest =
  | {
      /** `FILE#FUNCTION`, with an absolute path. */
      target: string;
      input?: Json;
      /** Only a turn has one. What the function returns is then read as a reply, and is otherwise taken as it is. */
      context?: JsonObject;
      traceparent?: string;
      /** What the function returns is of no use, and need not be JSON. */
      discards?: boolean;
      /** A request to settle will follow. */
      traced?: boolean;
    }
  /** Waits at most this long for the work that the last turn left in the background, and then exports the spans. */
  | { settle_ms: number };

/** The first message says how the imports went, and each later one answers a request. */
export interface RunnerMessage {
  ready?: true;
  /** The target that could not be loaded. */
  target?: string;
  /** The functions of that target's module, or of the last module. */
  functions?: string[];
  /** Node's code for a failed import. */
  code?: string;
  /** Why a forked process would not behave like one that started by itself. */
  unforkable?: string;
  value?: Json;
  /** Describes a returned value that is no reply. */
  returned?: string;
  error?: string;
  traceback?: string;
  /** The response that an SDK raised the error for. */
  http?: { status: number; headers: Record<string, string> };
  /** After settling: whether the turn's work is still going on. */
  busy?: boolean;
  /** In whole microseconds: how long the request took, and how much of that the process spent computing. */
  elapsed?: number;
  cpu?: number;
  /** The most bytes that the process has held. */
  memory?: number;
}

/** A runner's process, whether it was spawned or forked. */
export interface RunnerProcess {
  requests: Writable;
  messages: Readable;
  ended: Promise<Ending>;
  log(): string;
  stop(): Promise<void>;
}

export function spawnRunner({ program, env }: Runner, targets: string[], ctx: Context): RunnerProcess {
  // Python's runner takes the standard streams away from the project. Node cannot, so its runner has a pipe of its own.
  const stdio: StdioOptions = isPython(program.at(-1) as string) ? 'pipe' : ['ignore', 'pipe', 'pipe', 'overlapped'];
  const tree = new ProcessTree([...program, ...targets], stdio, ctx, env);
  const { stdin, stdout } = tree.child;
  const channel = tree.child.stdio[3] as Duplex | undefined;
  if (channel) tree.logFrom(stdout);
  return {
    requests: channel ?? (stdin as Writable),
    messages: channel ?? (stdout as Readable),
    ended: tree.ended,
    log: () => tree.log,
    stop: () => tree.stop(),
  };
}

/** Hands over each line that is a JSON object. It stops reading at a line that is longer than any reply may be. */
export function readMessages<T>(stream: Readable, onMessage: (message: T) => void, onTooLong = () => {}): void {
  let unread = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = unread + lines[0];
    if (lines[0].length > LIMITS.replyBytes) {
      stream.destroy();
      return onTooLong();
    }
    unread = lines.pop() as string;
    for (const line of lines) {
      const message = line ? parseJson(line) : undefined;
      if (isObject(message)) onMessage(message as T);
    }
  });
}

/** The end of a process in the middle of a request. */
export class ProcessEnded extends CallError {
  constructor(
    readonly how: string,
    readonly log: string,
  ) {
    super('failed', `The module's process ${how}.`);
  }
}

export class Worker {
  readonly firstMessage: Promise<RunnerMessage>;
  /** False once it has ended or is being stopped. */
  takesCalls = true;
  #settle?: (outcome: RunnerMessage | Error) => void;
  #stopped?: Promise<void>;

  constructor(
    readonly id: string,
    readonly process: RunnerProcess,
  ) {
    this.firstMessage = new Promise((resolve) => {
      this.#settle = (outcome) =>
        resolve(outcome instanceof Error ? { error: `its process ${(outcome as ProcessEnded).how}` } : outcome);
    });
    readMessages<RunnerMessage>(
      process.messages,
      (message) => this.#answer(nestsTooDeep(message.value) ? tooLarge() : message),
      () => this.#abandon(tooLarge()),
    );
    void process.ended.then(({ how }) => this.#abandon(new ProcessEnded(how, process.log())));
  }

  /** A call cannot be cancelled, so the process is stopped where `signal` aborts. */
  send(request: RunnerRequest, signal: AbortSignal): Promise<RunnerMessage> {
    signal.throwIfAborted();
    if (!this.takesCalls) throw new CallError('transient', "The module's process ended in the middle of the trial.");
    return new Promise((resolve, reject) => {
      const abandon = () => this.#abandon(signal.reason);
      signal.addEventListener('abort', abandon);
      this.#settle = (outcome) => {
        signal.removeEventListener('abort', abandon);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
      const { requests } = this.process;
      const hasFiles = 'context' in request && hasAttachments(request.context);
      if (!hasFiles) requests.write(`${JSON.stringify(request)}\n`);
      else for (const chunk of [...jsonChunks(request as JsonObject), '\n']) requests.write(chunk);
    });
  }

  stop(): Promise<void> {
    this.takesCalls = false;
    this.#stopped ??= this.process.stop();
    return this.#stopped;
  }

  #abandon(reason: unknown): void {
    void this.stop();
    this.#answer(reason instanceof Error ? reason : new Error(String(reason)));
  }

  #answer(outcome: RunnerMessage | Error): void {
    const settle = this.#settle;
    this.#settle = undefined;
    settle?.(outcome);
  }
}

const hasAttachments = ({ attachments, messages }: JsonObject = {}): boolean =>
  Boolean(attachments) || (Array.isArray(messages) && messages.some((one) => isObject(one) && one.attachments));

function tooLarge(): CallError {
  const limits = `${LIMITS.replyBytes / 2 ** 20} MB or ${LIMITS.nesting} levels of nesting`;
  return new CallError('failed', `The reply has more than ${limits}.`);
}
