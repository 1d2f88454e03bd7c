// What `import` and `score` share in reading a source.
import { InputError, problemsOf } from '../../../base/error.js';
import { count } from '../../../base/text.js';
import { overriddenSettings } from '../../../config/load.js';
import { settingsSchema } from '../../../config/settings.js';
import { parseYaml } from '../../../config/yaml.js';
import { type LogOptions, readLogOrRows } from '../../../curate/logs/log.js';
import type { Columns } from '../../../dataset/rows.js';
import type { Shell } from '../../../shell/shell.js';

/** Fewer records than this are read in a moment. */
const MANY_RECORDS = 2000;

export const whereFlag = {
  value: 'KEY=VALUE',
  repeatable: true,
  help: 'Only the conversations with this metadata, score or `tag`.',
} as const;

/** How the flags say that a source is to be read. */
export function readingFrom({ column, sheet }: { column?: string[]; sheet?: string }) {
  // A key that is given several times takes all of its columns, as a list in the config does.
  const columns: Record<string, string[]> = {};
  for (const pair of column ?? []) {
    const { columns: one } = settingsSchema.parse(overriddenSettings({ columns: [pair] }));
    for (const [key, name] of Object.entries(one)) columns[key] = [columns[key] ?? [], name].flat();
  }
  return settingsSchema.parse({ ...overriddenSettings({ sheet }), columns });
}

export function readLogs(paths: string[], options: Omit<LogOptions, 'onProgress'>, shell: Shell) {
  const progress = shell.progress('Reading');
  let shown = -1;
  const onProgress = (share: number, records: number) => {
    const percent = Math.floor(100 * share);
    if (records < MANY_RECORDS || percent === shown) return;
    shown = percent;
    progress.update(percent, 100, count(records, 'record'));
  };
  return withRemediesAsFlags(() => readLogOrRows(paths, { ...options, onProgress }, shell).finally(progress.end));
}

/** The loader's remedies offer the `columns` setting, which does not apply to a source, so they are given as flags. */
export async function withRemediesAsFlags<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const withFlags = (remedy?: string) =>
      remedy?.replace(/`columns: (\{ .*? \})`(?: or `--column [^`]*`)?/g, (_, setting) => asFlags(setting));
    throw new InputError(problemsOf(error).map((problem) => ({ ...problem, remedy: withFlags(problem.remedy) })));
  }
}

function asFlags(setting: string): string {
  const [columns] = parseYaml(setting, () => {}) as Columns[];
  const pairs = Object.entries(columns ?? {}).flatMap(([key, names]) => [names].flat().map((name) => `${key}=${name}`));
  const word = (pair: string) => (/^[\w.=-]+$/.test(pair) ? pair : `'${pair.replaceAll("'", "'\\''")}'`);
  return `\`${pairs.map((pair) => `--column ${word(pair)}`).join(' ')}\``;
}
