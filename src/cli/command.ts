import type { Context } from '../base/context.js';

export interface Flag {
  help: string;
  /** What the help calls its value, such as `FILE`. Absent for a switch. */
  value?: string;
  repeatable?: true;
}

export type Flags = Record<string, Flag>;

export type FlagValues<F extends Flags> = {
  [K in keyof F]?: F[K] extends { repeatable: true } ? string[] : F[K] extends { value: string } ? string : boolean;
};

/** 0: pass, or done. 1: the gate failed. 2: no verdict. */
export type ExitCode = 0 | 1 | 2;

export const EXIT_CODES = { pass: 0, fail: 1, unmeasured: 2 } as const;

export interface Shell extends Context {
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
  /** A bar on a terminal, and occasional plain lines elsewhere. */
  progress(label: string): Progress;
}

export interface Progress {
  update(done: number, total: number, detail?: string): void;
  end(): void;
}

export interface Command<F extends Flags = Flags> {
  /** What follows the command's name, such as `BASELINE CANDIDATE`. */
  usage: string;
  example: string;
  /** The fewest and the most arguments. */
  arity: [number, number];
  flags: F;
  /** Throws an `InputError` for bad input. */
  run(args: string[], flags: FlagValues<F>, shell: Shell): Promise<ExitCode>;
}

export function defineCommand<const F extends Flags>(command: Command<F>): Command {
  return command as unknown as Command;
}
