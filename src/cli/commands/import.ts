import { resolve } from 'node:path';
import { InputError } from '../../base/error.js';
import { count } from '../../base/text.js';
import { overriddenSettings } from '../../config/overrides.js';
import { settingsSchema } from '../../config/settings.js';
import { metadataName, shownKey } from '../../curate/edit/keys.js';
import { openDataset } from '../../curate/edit/open.js';
import { saveEdit } from '../../curate/edit/save.js';
import { type Appending, noteNames, planAppend } from '../../curate/import/append.js';
import { type Incoming, readIncoming } from '../../curate/import/source.js';
import { planUpdate } from '../../curate/import/update.js';
import { positiveCount } from '../../curate/sample.js';
import { readRows } from '../../dataset/read.js';
import { defineCommand, type FlagValues, type Shell } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { configFlag, namedRows, say, settingsOf, showProblems } from './data/dataset.js';

const importFlags = {
  into: { value: 'DATASET', help: 'The JSON or JSON Lines dataset to add to. It is made if need be.' },
  column: {
    ...settingFlags.column,
    help: "Maps a scenario's key, or `metadata.NAME`, to one of the source's columns.",
  },
  sheet: settingFlags.sheet,
  set: { value: 'KEY=VALUE', repeatable: true, help: 'A value for every new row.' },
  'drop-unmapped': { help: 'Leave out the columns that are not mapped. By default they are kept as metadata.' },
  sample: { value: 'N', help: 'Take only N of the new rows.' },
  across: { value: 'COLUMN', help: 'Give each value of this column an equal share of the sample.' },
  update: { help: 'Apply the edits in a sheet that `thrice export` wrote, by id.' },
  'dry-run': { help: 'Show the mapping and the counts, and write nothing.' },
  ...configFlag,
} as const;

export const command = defineCommand({
  usage: 'SOURCE --into DATASET',
  example: [
    'thrice import faq.xlsx --into golden/support.jsonl --column expected=Answer --set source=faq',
    'thrice import logs.jsonl --into golden/support.jsonl --sample 100 --across tenant',
    'thrice import support.csv --into golden/support.jsonl --update',
  ].join('\n'),
  arity: [1, 1],
  flags: importFlags,

  async run([path = ''], flags, shell) {
    if (!flags.into)
      throw new InputError({ message: 'No dataset to add to is named.', remedy: 'Add `--into DATASET`.' });
    const sample = positiveCount(flags.sample, '--sample');
    if (flags.across && !sample)
      throw new InputError({ message: '`--across` spreads a sample.', remedy: 'Add `--sample N`.' });
    if (flags.update && flags.column) {
      throw new InputError({
        message: '`--update` takes no `--column`.',
        remedy: 'Keep the names that the export has.',
      });
    }
    const dataset = await openDataset(
      await settingsOf(flags.into, { config: flags.config }, shell, { create: !flags.update }),
      shell,
    );
    const { file } = dataset.source;
    const reading = await readingOf(path, flags, shell);
    const source = await readRows(path, reading, shell);

    const update = flags.update ? planUpdate(dataset, source) : undefined;
    const rest = update ? { ...source, rows: update.fresh, problems: [] } : source;
    const incoming = update?.fresh.length === 0 ? undefined : readIncoming(rest, reading.columns, dataset.settings);
    const options = { set: flags.set, dropUnmapped: flags['drop-unmapped'], sample, across: flags.across };
    const appending = incoming && (await planAppend(dataset, incoming, options));
    if (incoming && !update) showMapping(incoming, flags, shell);
    showProblems(shell, [...(update?.warnings ?? []), ...(incoming?.warnings ?? [])]);
    await saveEdit(dataset, { changed: update?.changed, added: appending?.added }, { dryRun: flags['dry-run'] });

    if (update) {
      const changed = update.changed.size > 0 ? namedRows([...update.changed.keys()]) : 'no rows';
      say(shell, `${flags['dry-run'] ? 'Would change' : 'Changed'} ${changed} in ${file}.`);
      if (update.absent.length > 0)
        say(shell, `Kept ${namedRows(update.absent)} that the sheet lacks. \`thrice data remove\` removes rows.`);
    }
    if (appending) {
      say(shell, `${flags['dry-run'] ? 'Would add' : 'Added'} ${count(appending.added.length, 'row')} to ${file}.`);
      showAppending(appending, incoming.isLog, shell);
    }
    return 0;
  },
});

/** The config's `columns` and `sheet` describe its own datasets, so they apply to a source only if it is one. */
async function readingOf(path: string, { config, column, sheet }: FlagValues<typeof importFlags>, shell: Shell) {
  // The config may name the dataset that this import is about to make, and cannot be loaded until then.
  const { suites = [] } =
    (await configFrom([], { config, column, sheet }, shell, { lenient: true }).catch(() => undefined)) ?? {};
  const own = suites.find(({ dataset }) => dataset === resolve(shell.cwd, path));
  return own ?? settingsSchema.parse(overriddenSettings({ columns: column, sheet }));
}

function showMapping(
  { scenarios, mapping, isLog }: Incoming,
  flags: FlagValues<typeof importFlags>,
  shell: Shell,
): void {
  const line = (key: string, from: string) => say(shell, `  ${key.padEnd(20)} ← ${from}`);
  say(shell, `Read ${count(scenarios.length, isLog ? 'conversation' : 'row')}.`);
  for (const [key, column] of mapping) line(shownKey(key), column);
  const mapped = new Set([...mapping.keys()].map(metadataName));
  const others = noteNames(scenarios).filter((name) => !mapped.has(name));
  if (others.length > 0) line(flags['drop-unmapped'] ? '(left out)' : 'metadata', others.slice(0, 50).join(', '));
}

function showAppending({ added, repeated, clashing, drafted, shares }: Appending, isLog: boolean, shell: Shell): void {
  const groups = [...shares].sort(([, a], [, b]) => b - a).map(([group, rows]) => `${group}: ${rows}`);
  if (groups.length > 0) say(shell, `  ${groups.slice(0, 20).join(', ')}${groups.length > 20 ? ', …' : ''}`);
  if (repeated.length > 0)
    say(shell, `Skipped ${count(repeated.length, 'row that is', 'rows that are')} there already.`);
  if (clashing.length > 0) {
    const remedy = 'Edits need `--update`. For different rows, make the id a note with `--column metadata=ID_COLUMN`.';
    shell.log(`warning: Skipped ${namedRows(clashing)} whose id the dataset has, with another input. ${remedy}`);
  }
  if (isLog && added.length > 0) {
    say(shell, "They are drafts, without the agent's replies. Run `thrice data anonymize` before you commit them.");
  }
  if (drafted > 0) {
    const remedy = 'If a column holds the right answers, it needs `--column expected=NAME`.';
    say(
      shell,
      `${count(drafted, 'row has', 'rows have')} nothing to check, and ${drafted === 1 ? 'is a draft' : 'are drafts'}. ${remedy}`,
    );
  }
}
