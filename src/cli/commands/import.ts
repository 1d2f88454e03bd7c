import { resolve } from 'node:path';
import { refuse } from '../../base/error.js';
import { repositoryPath } from '../../base/files.js';
import { count } from '../../base/text.js';
import { metadataName, shownKey } from '../../curate/edit/keys.js';
import { type EditableDataset, editDataset, openDataset } from '../../curate/edit/open.js';
import { saveEdit } from '../../curate/edit/save.js';
import { type AppendPlan, planAppend } from '../../curate/import/append.js';
import { type Incoming, metadataKeys, readIncoming, selectWhere } from '../../curate/import/source.js';
import { planUpdate, type UpdatePlan } from '../../curate/import/update.js';
import { positiveCount } from '../../curate/sample.js';
import { quoted } from '../../dataset/cells.js';
import { readRows } from '../../dataset/load.js';
import type { Shell } from '../../shell/shell.js';
import { defineCommand, type FlagValues } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { formatOf } from '../output.js';
import { configFlag, configIfAny, namedRows, say, settingsOf, showProblems, warnIfUnlisted } from './data/dataset.js';
import { readingFrom, readLogs, whereFlag, withRemediesAsFlags } from './data/source.js';

const listed = (items: string[]) => `${items.slice(0, 30).join(', ')}${items.length > 30 ? ', …' : ''}`;
const when = (rows: number, line: string) => (rows > 0 ? [line] : []);

function mappingLines({ scenarios, mapping, log }: Incoming, dropUnmapped = false): string[] {
  const line = (key: string, from: string) => `  ${key.padEnd(20)} ← ${from}`;
  const mapped = new Set([...mapping.keys()].map(metadataName));
  const others = metadataKeys(scenarios).filter((name) => !mapped.has(name));
  return [
    `Read ${count(scenarios.length, log ? 'conversation' : 'row')}.`,
    ...[...mapping].map(([key, column]) => line(shownKey(key), column)),
    ...when(others.length, line(dropUnmapped ? '(left out)' : 'metadata', listed(others))),
  ];
}

function updateLines({ changed, absent }: UpdatePlan, file: string): string[] {
  return [
    `Changed ${changed.size > 0 ? namedRows([...changed.keys()]) : 'no rows'} in ${file}.`,
    ...when(absent.length, `Kept ${namedRows(absent)} that the sheet lacks. \`thrice data remove\` removes rows.`),
  ];
}

function appendLines(appending: AppendPlan, isLog: boolean, file: string): string[] {
  const { added, completed, repeated, clashing, drafted, shares } = appending;
  const groups = [...shares].sort(([, a], [, b]) => b - a).map(([group, rows]) => `${group}: ${rows}`);
  const differing = listed([...new Set([...clashing.values()].flat())].map((key) => quoted(shownKey(key))));
  const clash =
    `Skipped ${namedRows([...clashing.keys()])} with the id or the input of a different row, differing in ${differing}. ` +
    (isLog
      ? 'Unless you edited those rows, this log uses the ids of an earlier one, so change its ids or import it into another dataset.'
      : 'To change a row, use `thrice data set`, or `--update` with an exported sheet. To let new rows have new ids, add `--column metadata=ID_COLUMN`.');
  const unchecked =
    `${count(drafted, 'row has nothing to check, and is a draft', 'rows have nothing to check, and are drafts')}. ` +
    'If a column holds the right answers, import again with `--column expected=NAME`.';
  const checked = added.filter(({ checks, expected_trajectory }) => checks || expected_trajectory).length;
  const logged =
    `They are drafts${checked > 0 ? `, ${checked} with proposed checks,` : ''} and run once you approve them in \`thrice review\`. ` +
    `They hold the agent's logged replies, so run \`thrice data anonymize ${file} --apply\` before you commit them.`;
  return [
    `Added ${count(added.length, 'row')} to ${file}.`,
    ...when(groups.length, `  ${listed(groups)}`),
    ...when(isLog ? added.length : 0, logged),
    ...when(drafted, unchecked),
    ...when(completed.size, `Filled in the expectations of ${namedRows([...completed.keys()], 'draft')}.`),
    ...when(repeated.length, `Skipped ${count(repeated.length, 'row that is', 'rows that are')} there already.`),
    ...when(clashing.size, clash),
  ];
}

const importFlags = {
  into: {
    value: 'DATASET',
    help: "The JSON or JSON Lines dataset to add to, made if need be. By default, the config's only one.",
  },
  column: {
    ...settingFlags.column,
    help: "Maps a scenario's key, or `metadata.NAME`, to one of the source's columns.",
  },
  sheet: settingFlags.sheet,
  set: { value: 'KEY=VALUE', repeatable: true, help: 'A value for every new row.' },
  'drop-unmapped': { help: 'Leave out the columns that are not mapped. By default they are kept as metadata.' },
  where: whereFlag,
  sample: { value: 'N', help: 'Take only N of the new rows, as unlike each other and the dataset as they can be.' },
  propose: { help: 'Give each draft the checks that would hold if its logged conversation was right.' },
  across: { value: 'COLUMN', help: 'Give each value of this column an equal share of the sample.' },
  update: { help: 'Apply the edits in a sheet that `thrice export` wrote, by id.' },
  'dry-run': { help: 'Show the mapping and the counts, and write nothing.' },
  ...configFlag,
} as const;

export const command = defineCommand({
  usage: 'SOURCE...',
  example: [
    'thrice import faq.xlsx --into golden/support.jsonl --column expected=Answer --set source=faq',
    'thrice import traces.jsonl --sample 40 --propose',
    'thrice import support.csv --into golden/support.jsonl --update',
    'thrice import thrice-decisions.json    # from a page that `thrice review --out` wrote',
  ].join('\n'),
  arity: [1, Infinity],
  flags: importFlags,

  async run(paths, flags, shell) {
    const [path = ''] = paths;
    if (paths.length === 1 && (await formatOf(path, shell)) === 'thrice-decisions')
      return (await import('./review.js')).importDecisions(path, flags, shell);
    const into = flags.into ?? (await onlyDataset(flags, shell));
    const sample = positiveCount(flags.sample, '--sample');
    if (flags.across && !sample) refuse('`--across` spreads a sample.', 'Add `--sample N`.');
    if (flags.update && flags.column) refuse('`--update` takes no `--column`.', 'Keep the names that the export has.');
    if (flags.update && (paths.length > 1 || flags.propose))
      refuse('`--update` applies one sheet.', 'Import logs without it.');
    const settings = await settingsOf(into, { config: flags.config }, shell, { create: !flags.update });
    const dryRun = flags['dry-run'];
    const importInto = async (dataset: EditableDataset) => {
      const { file } = dataset.source;
      const reading = await readingOf(path, flags, shell);
      const sheet = flags.update ? await readRows(path, reading, shell) : undefined;
      const update = sheet && planUpdate(dataset, sheet);
      // The rows of a sheet that the dataset never had are added like those of any other source.
      const rest = sheet && update && { ...sheet, rows: update.fresh, problems: [] };
      const source = rest ?? (await readLogs(paths, { ...reading, isLog: Boolean(flags.propose) }, shell));
      const select = () => selectWhere(readIncoming(source, reading.columns, dataset.settings), flags.where);
      const incoming = rest?.rows.length === 0 ? undefined : await withRemediesAsFlags(select);
      const { set, across, propose } = flags;
      const options = { set, dropUnmapped: flags['drop-unmapped'], sample, across, propose };
      const appending = incoming && (await planAppend(dataset, incoming, options, shell));
      if (incoming && !update) say(shell, ...mappingLines(incoming, options.dropUnmapped));
      showProblems(shell, [...(update?.warnings ?? []), ...(incoming?.warnings ?? [])]);

      const changed = new Map([...(appending?.completed ?? []), ...(update?.changed ?? [])]);
      await saveEdit(dataset, { changed, added: appending?.added }, { dryRun });
      if (update) say(shell, ...updateLines(update, file));
      if (appending) say(shell, ...appendLines(appending, Boolean(incoming.log), file));
      if (dryRun) say(shell, 'That was a dry run: nothing was written.');
    };
    // A dry run takes no lock, so it works in a read-only folder.
    if (dryRun) await importInto(await openDataset(settings, shell));
    else await editDataset(settings, shell, importInto);
    await warnIfUnlisted([settings], flags, shell);
    return 0;
  },
});

async function onlyDataset({ config }: FlagValues<typeof importFlags>, shell: Shell): Promise<string> {
  const { suites } = await configFrom([], { config }, shell, { lenient: true, create: true });
  const [only, ...others] = new Set(suites.map(({ dataset }) => repositoryPath(dataset, shell.cwd)));
  if (only === undefined || others.length > 0) refuse('No dataset to add to is named.', 'Add `--into DATASET`.');
  return only;
}

/** The config's `columns` and `sheet` describe its own datasets, so they apply to a source only if it is one. */
async function readingOf(path: string, { config, column, sheet }: FlagValues<typeof importFlags>, shell: Shell) {
  const loaded = await configIfAny({ config, column, sheet }, shell);
  const own = loaded?.suites.find(({ dataset }) => dataset === resolve(shell.cwd, path));
  return own ?? readingFrom({ column, sheet });
}
