/** Something wrong with what the user gave us: where it is, what it is, and what to do about it. Plain text. */
export interface Problem {
  message: string;
  remedy?: string;
  file?: string;
  line?: number;
  /** Absent means error. */
  severity?: 'error' | 'warning';
}

export function describeProblem({ file, line, message, remedy }: Problem): string {
  const place = file ? `${file}${line ? `:${line}` : ''}: ` : '';
  return `${place}${message}${remedy ? ` ${remedy}` : ''}`;
}

/** Bad input. The shells show its problems and exit with 2; any other exception is a bug. */
export class InputError extends Error {
  readonly problems: Problem[];

  constructor(problem: Problem | Problem[]) {
    const problems = Array.isArray(problem) ? problem : [problem];
    super(problems.slice(0, 20).map(describeProblem).join('\n'));
    this.problems = problems;
  }

  /** The first problem, for callers that know that there is only one. */
  get problem(): Problem {
    return this.problems[0] as Problem;
  }
}

export const isError = ({ severity }: Problem): boolean => severity !== 'warning';
export const errorsIn = (problems: Problem[]): Problem[] => problems.filter(isError);

/** Throws the errors among `problems`, if there are any. */
export function refuseErrors(problems: Problem[]): void {
  const errors = errorsIn(problems);
  if (errors.length > 0) throw new InputError(errors);
}

/** Throws an error about bad input. The caller that catches it adds the file. */
export function refuse(message: string, remedy?: string, line?: number): never {
  throw new InputError({ message, remedy, line });
}

/** The problems of an `InputError`. Any other error is a bug, and is thrown again. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}

/** Runs `step`. If it throws an `InputError`, its problems go to `report` and the result is undefined. */
export function attempt<T>(step: () => T, report: (problem: Problem) => void): T | undefined {
  try {
    return step();
  } catch (error) {
    problemsOf(error).forEach(report);
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error);
}

/** The `code` of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A credential that is missing, as on a fork's pull request. */
export class EmptySecret extends InputError {}
