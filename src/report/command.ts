import { posix } from 'node:path';
import { printable } from '../base/text.js';
import { recordedSchema } from '../config/settings.js';
import type { Finding, SuiteVerdict, Verdict } from '../gate/verdict.js';
import type { Result, SuiteResult } from '../result/schema.js';
import { baselineOf, hasLiveBaseline } from '../result/trials.js';

/**
 * The arguments of `thrice run` that make a result again: datasets, then `--flag` and value in pairs. In a value,
 * `${NAME}` stands for an environment variable that holds a secret, and `$$` for a dollar sign.
 */
export type Invocation = NonNullable<Result['invocation']>;

/** The values of each flag, by its name. The datasets are under `dataset`. */
export type Arguments = Record<string, string[]>;

/** Splits a value so that text has the even indexes and the names of variables have the odd ones. */
export function valueParts(value: string): string[] {
  const parts = [''];
  for (const [piece, name] of value.matchAll(/\$\$|\$\{([A-Za-z_]\w*)\}|\$|[^$]+/g)) {
    if (name) parts.push(name, '');
    else parts[parts.length - 1] += piece === '$$' ? '$' : piece;
  }
  return parts;
}

export const literalValue = (text: string): string => text.split('$').join('$$');

/** Stands for a whole value that cannot be shown, such as `${THRICE_ENDPOINT}`. */
export const withheldValue = (name: string): string => `\${THRICE_${name.toUpperCase().replace(/\W/g, '_')}}`;

export function argumentsOf({ args }: Invocation): Arguments {
  const parsed = new Map<string, string[]>();
  const words = args.values();
  for (const word of words) {
    const [name, value] = word.startsWith('--') ? [word.slice(2), words.next().value ?? ''] : ['dataset', word];
    if (!parsed.get(name)?.push(value)) parsed.set(name, [value]);
  }
  return Object.fromEntries(parsed);
}

export function invocationFrom({ dataset = [], ...flags }: Arguments, directory?: string): Invocation {
  const datasets = dataset.map((path) => (path.startsWith('-') ? `./${path}` : path));
  const pairs = Object.entries(flags).flatMap(([name, values]) => values.flatMap((value) => [`--${name}`, value]));
  return { args: [...datasets, ...pairs], directory: directory || undefined };
}

/** How a result was made. Where it does not say, this is worked out from the settings that all of its suites share. */
export function invocationOf({ invocation, suites }: Result): Invocation {
  if (invocation) return invocation;
  const shared = (values: unknown[]) => (new Set(values).size === 1 && values[0] ? [literalValue(`${values[0]}`)] : []);
  const defaults = recordedSchema.parse({});
  const args: Arguments = { dataset: [...new Set(suites.map(({ dataset }) => literalValue(dataset.path)))] };
  for (const key of ['endpoint', 'protocol', 'model', 'runs', 'timeout', 'match'] as const) {
    args[key] = shared(suites.map(({ settings }) => settings[key] !== defaults[key] && settings[key]));
  }
  const live = suites.map((suite) => hasLiveBaseline(suite) && baselineOf(suite)?.settings.endpoint);
  args['baseline-endpoint'] = shared(live);
  for (const key of ['endpoint', 'baseline-endpoint']) {
    if (args[key]?.[0]?.includes('***')) args[key] = [withheldValue(key)];
  }
  // The name of a job is the name of its only suite, and a prefix where it has several.
  args.name = shared(
    suites.map(({ name, dataset: { path } }) =>
      suites.length === 1 ? name !== path && name : name.endsWith(`/${path}`) && name.slice(0, -path.length - 1),
    ),
  );
  return invocationFrom(args);
}

// Every `thrice run` command that a report prints is built here, for a POSIX shell.

/** More ids than this make a command too long to read. */
const MAX_IDS = 10;
const LONGEST_ID = 100;
/** Keeps the commands of a result that anyone may have written to the flags that Thrice records. */
const FLAG_NAME = /^[a-z][a-z-]*$/;

export interface CommandOptions {
  /** The folder that the reader is in, from the repository's top. By default, the top. */
  from?: string;
  /** Used in place of the result's own. */
  invocation?: Invocation;
}

/** Builds the command that runs these scenarios of a suite again, or without `ids` the whole run. `more` ends it. */
export type CommandBuilder = (suite: SuiteResult, ids?: string[], more?: string) => string;

/** A finding with the command that settles it, where more trials would. */
export type ReportedFinding = Finding & { command?: string };

export function commandBuilder(result: Result, { from = '', invocation }: CommandOptions = {}): CommandBuilder {
  const made = invocation ?? invocationOf(result);
  const recorded = argumentsOf(made);
  return (suite, ids, more = '') => {
    const only = ids?.length && ids.length <= MAX_IDS && ids.every(canBePasted) ? ids : result.only;
    const args = {
      ...recorded,
      ...baselineArguments(suite, recorded),
      only: onlyValues(only ?? [], suite).map(literalValue),
    };
    return runCommand(args, made.directory, from, more);
  };
}

/** `thrice run` with these arguments in `directory`, for a reader who is in `from`. Both are from the repository's top. */
export function runCommand({ dataset = [], ...flags }: Arguments, directory = '', from = '', more = ''): string {
  const folder = posix.relative(`/${from}`, `/${directory}`);
  const options = Object.entries(flags)
    .filter(([name]) => FLAG_NAME.test(name))
    .flatMap(([name, values]) =>
      values.map((value) => `--${name}${value.startsWith('-') ? '=' : ' '}${shellValue(value)}`),
    );
  const command = ['thrice run', ...dataset.map(shellValue), ...options].join(' ') + more;
  return folder ? `(cd ${shellWord(folder.startsWith('..') ? folder : `./${folder}`)} && ${command})` : command;
}

/** An id that cannot be shown as it is cannot be pasted either. */
export const canBePasted = (id: string): boolean => id.length <= LONGEST_ID && printable(id) === id;

/** The command that fails as this suite did, and a label for it. */
export function reproduction(suite: SuiteVerdict, build: CommandBuilder): { label: string; command: string } {
  const blocking = suite.scenarios.filter(({ blocking }) => blocking).map(({ record }) => record.scenario.id);
  // Without ids the whole suite runs, as it must where a drop, a floor or a budget is all that blocks.
  const ids = blocking.filter(canBePasted).slice(0, MAX_IDS);
  const label = ids.length > 0 && ids.length < blocking.length ? `Reproduce ${ids.length} of them` : 'Reproduce';
  return { label, command: build(suite.suite, ids) };
}

/** The verdict with a `command` for each finding that more trials would settle, and the builder of its other commands. */
export function withCommands(verdict: Verdict, options?: CommandOptions): { verdict: Verdict; build: CommandBuilder } {
  const build = commandBuilder(verdict.result, options);
  const suites = verdict.suites.map((one) => {
    const add = ({ rerun, ...finding }: Finding): ReportedFinding =>
      rerun ? { ...finding, command: build(one.suite, rerun.ids) } : finding;
    return { ...one, blockers: one.blockers.map(add), doubts: one.doubts.map(add), notes: one.notes.map(add) };
  });
  return { verdict: { ...verdict, suites }, build };
}

/** For the formats that have only plain text: the finding with its command at the end of its remedy. */
export function commandInRemedy(finding: ReportedFinding): ReportedFinding {
  if (!finding.command) return finding;
  return { ...finding, remedy: `${finding.remedy ?? ''} Settle it with \`${finding.command}\`.`.trimStart() };
}

/** Names the very baseline that was used, since a branch, a tag and `latest` all move on. */
export function baselineArguments({ baseline }: SuiteResult, recorded: Arguments): Arguments {
  if (baseline.state === 'none') return { baseline: [] };
  if (baseline.state !== 'used' || baseline.origin.kind === 'live') return {};
  const { kind, branch, commit, reference, result_id } = baseline.origin;
  if (kind === 'artifact' && branch) {
    return { baseline: [literalValue(`github:${branch}${commit ? `@${commit}` : ''}`)] };
  }
  return recorded.baseline?.length ? {} : { baseline: [literalValue(reference ?? result_id)] };
}

/** `--only` splits its value at commas and trims the parts, unless the whole value is an id. */
function onlyValues(ids: string[], { scenarios }: SuiteResult): string[] {
  if (ids.length < 2 || ids.some((id) => id.includes(',') || id !== id.trim())) return ids;
  const list = ids.join(',');
  return scenarios.some(({ scenario }) => scenario.id === list) ? ids : [list];
}

/** The shell stops at a variable that is not set, so the command never runs without its secret. */
function shellValue(value: string): string {
  const parts = valueParts(value).map((part, at) => (at % 2 === 1 ? `"\${${part}:?}"` : part && shellWord(part)));
  return parts.join('') || "''";
}

function shellWord(text: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  if (printable(text) === text && !/`| {2}/.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  // A report would alter these characters, or end its code span at them, so `printf` makes them.
  const octal = (character: string) =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  return `"$(printf '${text.replace(/^-|(?<= ) |[^\w ./=-]/gu, octal)}')"`;
}
