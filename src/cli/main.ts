import { parseArgs } from 'node:util';
import { VERSION } from '../base/context.js';
import { describeProblem, InputError } from '../base/error.js';
import { count, didYouMean } from '../base/text.js';
import { createShell, type ExitCode, type Shell } from '../shell/shell.js';
import type { Command, Flag, Flags, FlagValues } from './command.js';

/** Every command: what it is for, and its module, which is loaded only when it is used. */
export const COMMANDS: Record<string, [summary: string, load: () => Promise<{ command: Command }>]> = {
  demo: ['Show a replay, a red and a green on an example agent, with no key', () => import('./commands/demo.js')],
  init: ['Write a config, a workflow and, if needed, a starter dataset', () => import('./commands/init.js')],
  probe: ['Send one message and show what Thrice reads from the reply', () => import('./commands/probe.js')],
  validate: ['Check datasets, without an agent', () => import('./commands/validate.js')],
  run: ['Run datasets against the agent and give a verdict', () => import('./commands/run.js')],
  compare: [
    'Set stored results side by side, each with its verdict against the first',
    () => import('./commands/compare.js'),
  ],
  report: ['Render a result as HTML, JUnit, markdown or CSV', () => import('./commands/report.js')],
  coverage: ['Show which tools and lines of the prompt the scenarios test', () => import('./commands/coverage.js')],
  history: ['List or prune the stored runs', () => import('./commands/history.js')],
  merge: ['Join the results of shards into one verdict', () => import('./commands/merge.js')],
  rescore: ["Score a result's transcripts again, with no agent calls", () => import('./commands/rescore.js')],
  score: ['Score logged conversations, with no agent calls', () => import('./commands/score.js')],
  calibrate: ["Measure the judge's agreement with people's labels", () => import('./commands/calibrate.js')],
  import: ['Add rows or logged conversations to a dataset', () => import('./commands/import.js')],
  review: ['Approve drafts, update expectations and label trials, in a browser', () => import('./commands/review.js')],
  export: ['Write a dataset as CSV or for AgentCore', () => import('./commands/export.js')],
  'data add': ['Add a row', async () => ({ command: (await import('./commands/data/rows.js')).add })],
  'data set': ['Change rows, by id', async () => ({ command: (await import('./commands/data/rows.js')).set })],
  'data remove': ['Remove rows, by id', async () => ({ command: (await import('./commands/data/rows.js')).remove })],
  'data approve': ['Approve drafts, by id', () => import('./commands/data/approve.js')],
  'data anonymize': ['Replace personal data and keys with placeholders', () => import('./commands/data/anonymize.js')],
  'data generate': [
    'Have a model fill a column',
    async () => ({ command: (await import('./commands/data/model-tool.js')).generate }),
  ],
  'data modify': [
    'Have a model rewrite a column',
    async () => ({ command: (await import('./commands/data/model-tool.js')).modify }),
  ],
  'data augment': [
    'Have a model draft variants of rows',
    async () => ({ command: (await import('./commands/data/model-tool.js')).augment }),
  ],
  'data review': [
    'Have a model score rows',
    async () => ({ command: (await import('./commands/data/model-tool.js')).review }),
  ],
  'data drafts': ["List the model tools' saved settings", () => import('./commands/data/drafts.js')],
};

/** How the help lists the commands. */
const COMMAND_GROUPS: Record<string, string[]> = {
  'Every day:': ['run', 'review', 'report'],
  'Getting started:': ['demo', 'init', 'probe'],
  'Building a suite:': ['import', 'validate', 'coverage', 'data', 'score', 'export'],
  'Models, judges and stored results:': ['compare', 'calibrate', 'rescore', 'history', 'merge'],
};

/** The flags with which these commands' help begins. Their other flags follow under one heading. */
const EVERYDAY_FLAGS: Record<string, string[]> = {
  init: ['module', 'command', 'endpoint', 'start'],
  import: ['sample', 'propose', 'where', 'into'],
  review: ['out', 'by'],
  report: ['html', 'markdown', 'baseline'],
};

/** Any other long list of flags begins with those that no group names. */
const FLAG_GROUPS: Record<string, string[]> = {
  'Reports:': ['html', 'markdown', 'junit', 'csv', 'out', 'tag'],
  'The agent, if not in thrice.yml:': ['module', 'command', 'endpoint', 'start', 'protocol', 'model', 'header'],
  'Other settings:': ['config', 'name', 'runs', 'concurrency', 'timeout', 'match', 'column', 'sheet'],
  'Long and special runs:': ['resume', 'shard', 'record', 'baseline-endpoint'],
};
const MAX_UNGROUPED_FLAGS = 16;

const OVERVIEW_FOOTER = `
Example:
  thrice init --module agent.py#answer
  thrice import traces.jsonl --sample 40 --propose
  thrice review
  thrice run --save-baseline .thrice/main.json
  thrice run --baseline .thrice/main.json    # after a change to the agent

Exit codes: 0 pass, 1 the gate failed, 2 no verdict (bad input, or could not measure).`;

const MAX_PROBLEMS_SHOWN = 50;
const NEGATIVE_NUMBER = /^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/;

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
  const asked = words[0] === 'help' ? words.slice(1) : words;
  const nameWords = asked.slice(0, asked[0] === 'data' ? 2 : 1).filter((word) => !word.startsWith('-'));
  const name = nameWords.join(' ');
  if (name !== '' && name !== 'data' && !Object.hasOwn(COMMANDS, name)) {
    const remedy = didYouMean(name, Object.keys(COMMANDS)) ?? 'See `thrice --help`.';
    throw new InputError({ message: `Unknown command \`${name}\`.`, remedy });
  }
  if (words[0] === '--version' || words[0] === '-v') {
    shell.print(VERSION);
    return 0;
  }

  const command = (await COMMANDS[name]?.[1]())?.command;
  // A request for help wins over any mistake in the other words, and a group without a command shows its help.
  const wantsHelp = words[0] === 'help' || words.includes('--help') || words.includes('-h');
  if (wantsHelp || !command) {
    shell.print(await helpText(name, command));
    return wantsHelp ? 0 : 2;
  }
  const { args, flags } = parseWords(name, command, words.slice(nameWords.length));
  checkArity(name, command, args);
  return command.run(args, flags, shell);
}

/** The help of a command, or else of a group: `data`, or Thrice itself, whose name is empty. */
async function helpText(name: string, command?: Command): Promise<string> {
  const { Command: HelpPage } = await import('commander');
  const top = new HelpPage('thrice')
    .description('Thrice tells you whether a change made your AI agent worse.')
    .helpCommand(false)
    .helpOption('-h, --help', 'Show this help.')
    .option('-v, --version', 'Show the version.');
  const pages = new Map([['', top]]);
  const subcommands = Object.keys(COMMANDS).filter((each) => each.startsWith('data '));
  for (const each of [...Object.values(COMMAND_GROUPS).flat(), ...subcommands]) {
    const [own = '', parent = ''] = each.split(' ').reverse();
    const group = Object.keys(COMMAND_GROUPS).find((heading) => COMMAND_GROUPS[heading]?.includes(each));
    const summary = COMMANDS[each]?.[0] ?? 'Edit a dataset, by hand or with a model';
    pages.set(
      each,
      (pages.get(parent) ?? top)
        .command(own)
        .description(summary)
        .helpGroup(group ?? 'Commands:'),
    );
  }
  const page = pages.get(name) ?? top;
  if (!command) return (page.helpInformation() + (page === top ? OVERVIEW_FOOTER : '')).trimEnd();

  page.usage(`${command.usage} [flags]`.trim());
  for (const [heading, names] of Object.entries(flagGroupsOf(name, Object.keys(command.flags)))) {
    page.optionsGroup(heading);
    for (const flag of names.filter((each) => each in command.flags)) {
      const { value, help, repeatable } = command.flags[flag] as Flag;
      page.option(`--${flag}${value ? ` <${value}>` : ''}`, `${help}${repeatable ? ' Repeatable.' : ''}`);
    }
  }
  return `${page.helpInformation()}\nExample:\n${command.example.replace(/^/gm, '  ')}`;
}

function flagGroupsOf(name: string, flags: string[]): Record<string, string[]> {
  const besides = (named: string[]) => flags.filter((flag) => !named.includes(flag));
  const everyday = EVERYDAY_FLAGS[name];
  if (everyday) return { 'Options:': everyday, 'Less often:': besides(everyday) };
  const groups = flags.length > MAX_UNGROUPED_FLAGS ? FLAG_GROUPS : {};
  return { 'Options:': besides(Object.values(groups).flat()), ...groups };
}

/** Splits the words after a command's name into its arguments and its flags. */
function parseWords(name: string, command: Command, words: string[]): { args: string[]; flags: FlagValues<Flags> } {
  const refuse = (message: string, remedy = `See \`thrice ${name} --help\`.`) => new InputError({ message, remedy });
  const known = new Map(Object.entries(command.flags));
  const options = Object.fromEntries(
    [...known].map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' } as const]),
  );
  const { tokens } = parseArgs({ args: words, options, strict: false, tokens: true });
  const args: string[] = [];
  const flags: Record<string, string[] | string | boolean> = {};

  for (const [at, token] of tokens.entries()) {
    const word = words[token.index] as string;
    // `parseArgs` reads a word such as `-15` as several short flags, and Thrice's commands have none.
    if (token.kind === 'option-terminator' || token.index === tokens[at - 1]?.index) continue;
    if (token.kind === 'positional' || NEGATIVE_NUMBER.test(word)) {
      args.push(word);
      continue;
    }
    const [typed = word] = word.split('=');
    const flag = known.get(token.name);
    const { value, inlineValue } = token;
    if (!flag) {
      const names = [...known.keys()].map((each) => `--${each}`);
      throw refuse(`Unknown flag \`${typed}\`.`, didYouMean(typed, names));
    }
    if (!flag.value) {
      if (value !== undefined) throw refuse(`\`${typed}\` takes no value.`);
      flags[token.name] = true;
    } else if (value === undefined || (value.startsWith('--') && !inlineValue)) {
      throw refuse(`\`${typed}\` needs a value: ${flag.value}.`);
    } else if (flag.repeatable) flags[token.name] = [...((flags[token.name] as string[] | undefined) ?? []), value];
    else if (Object.hasOwn(flags, token.name)) throw refuse(`\`${typed}\` is given twice.`);
    else flags[token.name] = value;
  }
  return { args, flags: flags as FlagValues<Flags> };
}

function checkArity(name: string, { arity: [fewest, most], usage }: Command, args: string[]): void {
  if (args.length >= fewest && args.length <= most) return;
  throw new InputError({
    message: `${args.length < fewest ? 'Too few' : 'Too many'} arguments.`,
    remedy: `Usage: \`${`thrice ${name} ${usage}`.trim()}\`.`,
  });
}

function showFailure(error: unknown, words: string[], shell: Shell): void {
  const problems = error instanceof InputError ? error.problems : [{ message: unexpected(error, shell) }];
  for (const problem of problems.slice(0, MAX_PROBLEMS_SHOWN)) shell.log(`error: ${describeProblem(problem)}`);
  if (problems.length > MAX_PROBLEMS_SHOWN)
    shell.log(`and ${count(problems.length - MAX_PROBLEMS_SHOWN, 'more problem')}`);
  if (words.includes('--json')) shell.printJson({ verdict: 'unmeasured', suites: [], problems });
}

function unexpected(error: unknown, shell: Shell): string {
  if (shell.signal.aborted) return 'Interrupted.';
  return `This is a bug in Thrice; please report it. ${(error as Error | undefined)?.stack ?? error}`;
}
