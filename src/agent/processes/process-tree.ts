// Child processes: which shell runs a command, and how a process is stopped with everything that it started.
import { type ChildProcess, type StdioOptions, spawn, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { delimiter, join } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../base/context.js';
import { LIMITS } from '../../base/limits.js';
import { clip } from '../../base/text.js';

const GRACE_MS = 2_000;
/** How long a process's output is waited for after its exit. What it left in the background may hold the pipe open. */
export const DRAIN_MS = 200;
const LOG_LENGTH = 64 * 1024;
const LOG_LINES = 30;
/** The Action's inputs and the runner's token are not the agent's business. */
const WITHHELD = /^(INPUT_|ACTIONS_RUNTIME_TOKEN$)/;

/** A program and its arguments, or a line for the system's own shell. */
export type Program = string[] | string;

/**
 * Runs a command as a workflow's `run` step does: in bash, where the first line that fails is the last. On Windows
 * that is Git's bash, since the one in System32 starts a Linux machine. Without bash, it is the system's own shell.
 */
export function inShell(command: string, env: Context['env'], platform = process.platform): Program {
  const candidates =
    platform === 'win32'
      ? [
          join(variable(env, 'ProgramFiles') || 'C:\\Program Files', 'Git', 'bin', 'bash.exe'),
          ...onPath('bash.exe', env).filter((path) => !/System32|WindowsApps/i.test(path)),
        ]
      : [...onPath('bash', env), '/bin/bash'];
  const bash = candidates.find(isFile);
  return bash ? [bash, '--noprofile', '--norc', '-e', '-c', command] : command;
}

/** Where a program would be, for each folder of `PATH`. */
export function onPath(file: string, env: Context['env']): string[] {
  return variable(env, 'PATH')
    .split(delimiter)
    .flatMap((folder) => (folder ? join(folder, file) : []));
}

/** Windows ignores the case of a variable's name, and a copy of its environment does not. */
function variable(env: Context['env'], name: string): string {
  return env[name] ?? Object.entries(env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1] ?? '';
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether the signal reached anything. A negative id is a process group; signal 0 only asks. */
export function signalProcess(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

export interface Ending {
  /** Null where the process was ended by a signal, or never started. */
  code: number | null;
  /** Completes a sentence about the process, as in "exited with code 3". */
  how: string;
}

export const endingOf = (code: number | null, signal?: string | null): Ending => ({
  code,
  how: code === null ? `was ended by ${signal}` : `exited with code ${code}`,
});

/** The process groups to kill if Thrice exits without stopping them, as on a second Ctrl-C. */
const running = new Set<number>();
process.on('exit', () => {
  for (const leader of running) killTree(leader);
});

/** Each line lists the groups that are running. The input ends when Thrice does, even after `kill -9`. */
const WATCHDOG = `while read -r line; do groups=$line; done
[ -n "$groups" ] && { kill -s TERM -- $groups; sleep 1; kill -s KILL -- $groups; }`;
let watchdog: Socket | undefined;

/** On Windows, Node's children already end with it. */
function tellWatchdog(): void {
  if (process.platform === 'win32') return;
  if (!watchdog) {
    const child = spawn('/bin/sh', ['-c', WATCHDOG], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
    child.on('error', () => {}).unref();
    watchdog = (child.stdin as Socket).on('error', () => {}).unref();
  }
  watchdog.write(`${[...running].map((leader) => -leader).join(' ')}\n`);
}

/** Makes sure that the group does not outlive Thrice. */
export function watchGroup(leader: number): void {
  running.add(leader);
  tellWatchdog();
}

/** Stops a group, which holds its orphans too, and the descendants that left it. They have until `closed` to end. */
export async function stopGroup(leader: number, hasExited: boolean, closed: Promise<unknown>): Promise<void> {
  if (!running.has(leader)) return;
  if (process.platform === 'win32' && !hasExited) killTree(leader);
  const descendants = hasExited ? [] : await familyOf(leader);
  const targets = [-leader, ...descendants].filter((id) => signalProcess(id, 'SIGTERM'));
  if (targets.length > 0) await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
  for (const id of targets) signalProcess(id, 'SIGKILL');
  running.delete(leader);
  tellWatchdog();
}

/** The latest listing of the machine's processes, which those that are stopped together share. */
let listing: Promise<{ pid: number; ppid: number }[]> | undefined;

async function familyOf(leader: number): Promise<number[]> {
  listing ??= import('pidtree')
    .then(({ default: pidtree }) => pidtree(-1, { advanced: true }))
    .catch(() => [])
    .finally(() => {
      listing = undefined;
    });
  const all = await listing;
  const family = new Set([leader]);
  for (const parent of family) for (const { pid, ppid } of all) if (ppid === parent) family.add(pid);
  return [...family];
}

/** The end of what a process has logged. */
export class LogTail {
  text = '';

  constructor(private readonly ctx: Context) {}

  follow(stream: Readable | null): void {
    stream?.setEncoding('utf8').on('data', (text) => {
      this.text += text;
      if (this.text.length > 2 * LOG_LENGTH) this.text = this.ctx.secrets.redact(this.text).slice(-LOG_LENGTH);
    });
  }
}

/** Windows has no process groups, and `taskkill` follows a process's children instead. */
function killTree(leader: number): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { stdio: 'ignore' });
  else signalProcess(-leader, 'SIGKILL');
}

/** A process in a group of its own, with the end of what it has logged. */
export class ProcessTree {
  readonly child: ChildProcess;
  /** Resolves once the first process has exited and its output has been read. */
  readonly ended: Promise<Ending>;
  /** Resolves once nothing holds its output open. */
  readonly closed: Promise<unknown>;
  readonly #log: LogTail;

  /** `variables` are added to the job's. */
  constructor(program: Program, stdio: StdioOptions, ctx: Context, variables: Context['env'] = {}) {
    this.#log = new LogTail(ctx);
    const env = Object.fromEntries(
      Object.entries({ ...ctx.env, ...variables }).filter(([name]) => !WITHHELD.test(name)),
    );
    // On Windows, Python would otherwise write to a pipe in the system's legacy code page.
    if (process.platform === 'win32') env.PYTHONUTF8 ??= '1';
    const [file = '', ...args] = [program].flat();
    const detached = process.platform !== 'win32';
    this.child = spawn(file, args, { shell: typeof program === 'string', detached, cwd: ctx.cwd, env, stdio });
    if (this.child.pid) watchGroup(this.child.pid);
    // A process need not read its input.
    for (const stream of this.child.stdio) stream?.on('error', () => {});
    this.logFrom(this.child.stderr);
    this.closed = new Promise((resolve) => this.child.on('close', resolve));
    this.ended = new Promise<Ending>((resolve) => {
      this.child.on('error', (error) => resolve({ code: null, how: `could not be run (${error.message})` }));
      this.child.on('exit', (code, signal) => resolve(endingOf(code, signal)));
    }).then(async (ending) => {
      await Promise.race([this.closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => nextTick())]);
      return ending;
    });
  }

  /** Whether any process of the group is left. */
  get lives(): boolean {
    return this.child.pid !== undefined && signalProcess(-this.child.pid, 0);
  }

  get log(): string {
    return this.#log.text;
  }

  logFrom(stream: Readable | null): void {
    this.#log.follow(stream);
  }

  async stop(): Promise<void> {
    const { pid, exitCode, signalCode } = this.child;
    if (pid) await stopGroup(pid, exitCode !== null || signalCode !== null, this.closed);
    for (const stream of this.child.stdio) stream?.destroy();
  }
}

/**
 * Shows the end of a process's output, and returns a sentence that says where it is. It stays out of messages, because
 * the Actions runner masks every secret in its own log, and none in a comment or an artifact.
 */
export function showLog(source: string, log: string, ctx: Context): string {
  const lines = ctx.secrets.redact(log).split(/[\r\n]+/);
  const tail = lines.filter((line) => line.trim()).slice(-LOG_LINES);
  for (const line of tail) ctx.log(`${source} | ${clip(line, 300)}`);
  return tail.length > 0 ? "The end of its output is in this run's log." : 'It logged nothing.';
}

const MAX_LOGS_SHOWN = 5;

/** Shows the logs of the first few distinct failures, since an agent may fail in the same way in every trial. */
export class FailureLog {
  readonly #shown = new Set<string>();

  constructor(private readonly ctx: Context) {}

  show(source: string, log: string): void {
    if (this.#shown.size === MAX_LOGS_SHOWN || this.#shown.has(log)) return;
    this.#shown.add(log);
    showLog(source, log, this.ctx);
  }
}

export interface CommandOutcome extends Ending {
  stdout: string;
  stderr: string;
}

/** Runs shell commands to their end. What they leave in the background runs on until `stop`. */
export class Commands {
  readonly #trees = new Set<ProcessTree>();

  constructor(private readonly ctx: Context) {}

  /** `input` goes to standard input, and never near the shell. Rejects with the signal's reason. */
  async run(
    command: string,
    input: string | string[],
    signal: AbortSignal,
    env?: Context['env'],
  ): Promise<CommandOutcome> {
    signal.throwIfAborted();
    const tree = new ProcessTree(inShell(command, this.ctx.env), 'pipe', this.ctx, env);
    this.#trees.add(tree);
    const stop = () => void tree.stop();
    const chunks: Buffer[] = [];
    let size = 0;
    tree.child.stdout?.on('data', (chunk: Buffer) => {
      if (size > LIMITS.replyBytes) return;
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.replyBytes) stop();
    });
    if (tree.child.stdin) Readable.from(input).pipe(tree.child.stdin);
    signal.addEventListener('abort', stop);
    const ending = await tree.ended;
    signal.removeEventListener('abort', stop);
    if (!tree.lives) {
      this.#trees.delete(tree);
      await tree.stop();
    }
    signal.throwIfAborted();
    const tooLarge = size > LIMITS.replyBytes && { code: null, how: `printed over ${LIMITS.replyBytes / 2 ** 20} MB` };
    return { ...(tooLarge || ending), stdout: Buffer.concat(chunks).toString(), stderr: tree.log };
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#trees].map((tree) => tree.stop()));
  }
}
