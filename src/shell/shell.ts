// What the command line and the Action share: output with secrets masked, progress, and interruption.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Progress, ProgressContext } from '../base/progress.js';
import { Secrets } from '../base/secrets.js';
import { clip, printable } from '../base/text.js';
import type { RunOptions } from '../run/run.js';

/** 0: pass, or done. 1: the gate failed. 2: no verdict. */
export type ExitCode = 0 | 1 | 2;

export const EXIT_CODES = { pass: 0, fail: 1, unmeasured: 2 } as const;

export interface Shell extends ProgressContext {
  /** Writes text that is already safe to display, and a newline, to standard output. Redacts it. */
  print(text: string): void;
  /** Writes one JSON document to standard output. Redacts it. */
  printJson(value: unknown): void;
  /** Whether standard output takes colour. */
  colour: boolean;
  /** Columns of the terminal, or a default where there is none. */
  width: number;
  /** Reads one line from the person at the terminal. Absent where there is none. */
  ask?(question: string): Promise<string>;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const PLAIN_LINE_MS = 5_000;

/** Log lines with a progress bar kept beneath them or, where there is no terminal, a plain line now and then. */
class ProgressDisplay {
  readonly #live: boolean;
  #bar = '';

  constructor(
    private readonly stream: NodeJS.WriteStream,
    canRedraw: boolean,
  ) {
    this.#live = canRedraw && !!stream.isTTY;
  }

  line(text: string): void {
    this.stream.write(this.#bar ? `\r\x1b[K${text}\n${this.#bar}` : `${text}\n`);
  }

  start(label: string): Progress {
    let shownAt = -Infinity;
    let latest = '';
    return {
      update: (done, total, detail) => {
        const now = performance.now();
        const due = now - shownAt >= (this.#live ? REDRAW_MS : PLAIN_LINE_MS);
        if (!due && done < total) return;
        shownAt = now;
        const counts = `${done}/${total}${detail ? `, ${detail}` : ''}`;
        if (this.#live) this.#draw(`${label} ${bar(done / total)} ${counts}`);
        else if (counts !== latest) this.line(`${label} ${counts}`);
        latest = counts;
      },
      end: () => {
        if (this.#bar) this.#draw('');
      },
    };
  }

  #draw(text: string): void {
    this.#bar = clip(text, (this.stream.columns || 80) - 1);
    this.stream.write(`\r\x1b[K${this.#bar}`);
  }
}

function bar(fraction: number): string {
  return '█'.repeat(Math.floor(Math.min(1, fraction || 0) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}

/** Shows a run's trials as they finish. */
export async function withTrialProgress<T>(
  shell: Shell,
  run: (onProgress: RunOptions['onProgress']) => Promise<T>,
): Promise<T> {
  const progress = shell.progress('Trials');
  return run(({ done, total, passed }) => progress.update(done, total, `${passed} passed`)).finally(progress.end);
}

/** Variables whose values appear in links, paths and the names of checks. */
const PUBLIC_VARIABLES = [
  'GITHUB_SERVER_URL',
  'GITHUB_REPOSITORY',
  'GITHUB_REF_NAME',
  'GITHUB_BASE_REF',
  'GITHUB_JOB',
  'GITHUB_SHA',
  'GITHUB_RUN_ID',
  'RUNNER_TEMP',
];
const FILE_ARGUMENT = /^(?:--[\w-]+=)?([\w./\\-]+\.(?:jsonl?|ya?ml|html|md|csv|xml|xlsx))$/;

/** The process's own terminal, folder and environment, for a command to work in. */
export function createShell(onSecret?: (secret: string) => void): Shell {
  const { env, stdout, stderr } = process;
  const cwd = process.cwd();
  const secrets = new Secrets(onSecret);
  secrets.addEnvironment(env);
  const files = process.argv.map((word) => FILE_ARGUMENT.exec(word)?.[1]);
  secrets.keep([cwd, ...files, ...PUBLIC_VARIABLES.map((name) => env[name])]);
  // A run that ends before its datasets are read has not announced its secrets yet.
  process.once('exit', () => secrets.announce());
  const display = new ProgressDisplay(stderr, env.TERM !== 'dumb');
  // A reader that has seen enough, such as `head`, must not change the exit code.
  for (const stream of [stdout, stderr]) stream.on('error', () => {});

  const interrupt = new AbortController();
  const stop = () => (interrupt.signal.aborted ? process.exit(2) : interrupt.abort());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  const ask = async (question: string) => {
    const { createInterface } = await import('node:readline/promises');
    const terminal = createInterface({ input: process.stdin, output: stderr }).on('SIGINT', stop);
    const answer = terminal.question(question, { signal: interrupt.signal });
    return answer.finally(() => terminal.close());
  };

  return {
    env,
    cwd,
    root: repositoryRoot(cwd) ?? cwd,
    secrets,
    signal: interrupt.signal,
    colour: !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : !!stdout.isTTY && env.TERM !== 'dumb'),
    width: stdout.columns || 120,
    ask: stderr.isTTY && process.stdin.isTTY ? ask : undefined,
    log: (line) => display.line(printable(secrets.redactOutput(line))),
    print: (text) => void stdout.write(`${secrets.redactOutput(text)}\n`),
    // The Actions runner obeys `##[command]` anywhere in a line, also inside JSON.
    printJson: (value) =>
      void stdout.write(`${JSON.stringify(secrets.redactRecord(value)).replaceAll('##[', '\\u0023#[')}\n`),
    progress: (label) => display.start(printable(label)),
  };
}

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}
