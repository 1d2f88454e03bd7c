import { resolve } from 'node:path';
import { type Config, type LoadOptions, loadConfig, type Overrides } from '../config/load.js';
import type { Result } from '../result/schema.js';
import type { Shell } from '../shell/shell.js';
import type { Flag, Flags, FlagValues } from './command.js';

/** The flags that override a setting. A command takes those that concern it. */
export const settingFlags = {
  config: { value: 'FILE', help: 'The config file. By default, `thrice.yml` if there is one.' },
  endpoint: { value: 'URL', help: "The agent's URL." },
  module: { value: 'FILE#FUNCTION', help: "The agent's Python, JavaScript or TypeScript function." },
  command: { value: 'COMMAND', help: "The agent's shell command, which is run for each turn." },
  protocol: { value: 'P', help: 'The wire format that the agent speaks.' },
  model: { value: 'NAME', help: 'The model, graph or app to ask for.' },
  header: { value: "'K: V'", repeatable: true, help: 'A header for every request to the agent.' },
  start: { value: 'COMMAND', help: 'Starts the agent at that URL, which is stopped after the run.' },
  'baseline-endpoint': { value: 'URL', help: 'The unchanged agent, to run side by side.' },
  runs: { value: 'N', help: 'Trials of each scenario.' },
  concurrency: { value: 'N', help: 'The most requests in flight.' },
  timeout: { value: 'SECONDS', help: 'The time that the agent has for one turn.' },
  match: { value: 'M', help: 'How `expected` is compared: exact, contains, regex, number, json or judge.' },
  column: { value: 'KEY=COLUMN', repeatable: true, help: "Maps a scenario's key to one of the dataset's columns." },
  sheet: { value: 'NAME', help: 'The sheet of a workbook, by name or number.' },
  name: { value: 'NAME', help: "The suite's name, which keys its baseline." },
  tag: { value: 'K=V', repeatable: true, help: 'A label to store with the result.' },
} as const satisfies Flags;

type SettingFlags = FlagValues<typeof settingFlags>;

export function overridesFrom(dataset: string[], flags: SettingFlags): Overrides {
  const { config, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name } = flags;
  const same = { config, dataset, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name };
  const renamed = { headers: flags.header, columns: flags.column, tags: flags.tag };
  return {
    ...same,
    module: flags.module,
    command: flags.command,
    ...renamed,
    baseline_endpoint: flags['baseline-endpoint'],
  };
}

export function configFrom(
  dataset: string[],
  flags: SettingFlags,
  shell: Shell,
  options?: LoadOptions,
): Promise<Config> {
  return loadConfig(overridesFrom(dataset, flags), shell, options);
}

export const datasetFlag = {
  value: 'FILE',
  repeatable: true,
  help: 'A dataset that was run. By default, those that the result names.',
} as const satisfies Flag;

/** Today's config for the suites of a result. The name and `match` that were given as flags then are given again. */
export async function configFor(
  { suites }: Result,
  flags: FlagValues<typeof settingFlags> & { dataset?: string[] },
  shell: Shell,
): Promise<Config> {
  const datasets = flags.dataset ?? suites.map(({ dataset }) => resolve(shell.root, dataset.path));
  const config = await configFrom(datasets, flags, shell, { lenient: true });
  for (const settings of config.suites) {
    const ran = suites.filter(({ dataset }) => resolve(shell.root, dataset.path) === settings.dataset);
    const suite = ran.find(({ name }) => name === settings.name) ?? (ran.length === 1 ? ran[0] : undefined);
    if (!suite) continue;
    settings.name = suite.name;
    settings.match ??= suite.settings.match;
  }
  return config;
}
