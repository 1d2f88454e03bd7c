import { resolve } from 'node:path';
import type { Config } from '../config/load.js';
import type { Result } from '../result/result.js';
import type { Flag, FlagValues, Shell } from './command.js';
import { configFrom, type settingFlags } from './flags.js';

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
