import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeProblem, InputError, type Problem, problemsOf, refuse } from '../../../base/error.js';
import { repositoryPath } from '../../../base/files.js';
import { count, printable } from '../../../base/text.js';
import type { Config } from '../../../config/load.js';
import type { SuiteSettings } from '../../../config/settings.js';
import { quoted } from '../../../dataset/cells.js';
import type { Scenario } from '../../../dataset/scenario.js';
import type { Shell } from '../../../shell/shell.js';
import type { FlagValues } from '../../command.js';
import { configFrom, settingFlags } from '../../flags.js';

const MAX_SHOWN = 10;

export const configFlag = { config: settingFlags.config } as const;

export type DatasetFlags = FlagValues<Pick<typeof settingFlags, 'config' | 'column' | 'sheet'>>;

/** The settings of one dataset. With `create`, it need not exist yet. */
export async function settingsOf(
  path: string,
  { config, column, sheet }: DatasetFlags,
  shell: Shell,
  { create = false, lenient = true } = {},
): Promise<SuiteSettings> {
  const dataset = resolve(shell.cwd, path);
  const isNew = !existsSync(dataset);
  if (isNew && !create)
    throw new InputError({ file: path, message: 'There is no such file.', remedy: 'Check the path.' });
  const { suites, settings } = await configFrom([path], { config, column, sheet }, shell, { lenient, create: isNew });
  const own = suites.find((suite) => suite.dataset === dataset) ?? { ...settings, dataset, name: path };
  // A new file is written with Thrice's own keys.
  return isNew ? { ...own, columns: {} } : own;
}

/** The config's suite of this name, if a name is given. */
export function suiteNamed({ suites }: Config, name: string | undefined): SuiteSettings | undefined {
  const found = suites.find((suite) => suite.name === name);
  if (found || name === undefined) return found;
  refuse(`There is no suite \`${name}\`.`, `The suites are: ${suites.map(({ name }) => name).join(', ') || 'none'}.`);
}

/** The config's own suites. It has none while a dataset that it names is missing, as before the first import. */
export const configIfAny = (flags: DatasetFlags, shell: Shell): Promise<Config | undefined> =>
  configFrom([], flags, shell, { lenient: true }).catch((error) => void problemsOf(error));

/** Names the datasets that the config leaves out, because the check would be green without running their rows. */
export async function warnIfUnlisted(datasets: SuiteSettings[], { config }: DatasetFlags, shell: Shell) {
  const { file, suites = [] } = (await configIfAny({ config }, shell)) ?? {};
  if (!file || suites.length === 0) return;
  for (const { dataset } of datasets.filter((one) => !suites.some(({ dataset }) => dataset === one.dataset))) {
    const gap = `${repositoryPath(file, shell.cwd)} does not list ${repositoryPath(dataset, shell.cwd)}`;
    shell.log(`warning: ${gap}, so \`thrice run\` and \`thrice review\` leave it out. Add it to \`dataset\` there.`);
  }
}

/** Prints lines that may hold a dataset's text. */
export function say(shell: Shell, ...lines: string[]): void {
  shell.print(lines.map((line) => printable(shell.secrets.redact(line))).join('\n'));
}

export function showProblems(shell: Shell, problems: Problem[]): void {
  for (const problem of problems.slice(0, MAX_SHOWN))
    shell.log(`${problem.severity ?? 'error'}: ${describeProblem(problem)}`);
  if (problems.length > MAX_SHOWN) shell.log(`and ${count(problems.length - MAX_SHOWN, 'more', 'more')}`);
}

/** "2 rows (`a`, `b`)". */
export function namedRows(scenarios: Scenario[], noun = 'row'): string {
  const ids = scenarios.slice(0, MAX_SHOWN).map(({ id }) => quoted(id));
  return `${count(scenarios.length, noun)} (${ids.join(', ')}${scenarios.length > ids.length ? ', …' : ''})`;
}
