import { describeProblem, InputError } from '../base/error.js';
import { didYouMean } from '../base/nearest.js';
import { count } from '../base/text.js';
import { VERSION } from '../base/version.js';
import { parseArguments } from './arguments.js';
import type { ExitCode, Shell } from './command.js';
import { commandHelp, overview } from './help.js';
import { createShell } from './shell.js';
import { COMMANDS } from './table.js';

const MOST_PROBLEMS_SHOWN = 50;

export async function main(words: string[]): Promise<void> {
  const shell = createShell();
  // Node's own exit code for a crash is 1, which would read as a failed gate.
  process.exitCode = 2;
  process.on('uncaughtException', (error) => {
    showFailure(error, words, shell);
    process.exit(2);
  });
  try {
    process.exitCode = await dispatch(words, shell);
  } catch (error) {
    showFailure(error, words, shell);
  }
}

async function dispatch(words: string[], shell: Shell): Promise<ExitCode> {
  const wantsHelp = words[0] === 'help' || words.includes('--help') || words.includes('-h');
  const asked = words[0] === 'help' ? words.slice(1) : words;
  const nameWords = asked.slice(0, asked[0] === 'data' ? 2 : 1).filter((word) => !word.startsWith('-'));
  const name = nameWords.join(' ');

  if (words[0] === '--version' || words[0] === '-v') {
    shell.print(VERSION);
    return 0;
  }
  if (name === '' || name === 'data') {
    shell.print(overview(name));
    return wantsHelp ? 0 : 2;
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) {
    const remedy = didYouMean(name, Object.keys(COMMANDS)) ?? 'See `thrice --help`.';
    throw new InputError({ message: `Unknown command \`${name}\`.`, remedy });
  }

  const [summary, load] = entry;
  const { command } = await load();
  if (wantsHelp) {
    shell.print(commandHelp(name, summary, command));
    return 0;
  }
  const { args, flags } = parseArguments(name, command, asked.slice(nameWords.length));
  return command.run(args, flags, shell);
}

function showFailure(error: unknown, words: string[], shell: Shell): void {
  const problems = error instanceof InputError ? error.problems : [{ message: unexpected(error, shell) }];
  for (const problem of problems.slice(0, MOST_PROBLEMS_SHOWN)) shell.log(`error: ${describeProblem(problem)}`);
  if (problems.length > MOST_PROBLEMS_SHOWN)
    shell.log(`and ${count(problems.length - MOST_PROBLEMS_SHOWN, 'more problem')}`);
  if (words.includes('--json')) shell.printJson({ verdict: 'unmeasured', suites: [], problems });
}

function unexpected(error: unknown, shell: Shell): string {
  if (shell.signal.aborted) return 'Interrupted.';
  return `This is a bug in Thrice; please report it. ${(error as Error | undefined)?.stack ?? error}`;
}
