import { isDeepStrictEqual } from 'node:util';
import { InputError, refuse } from '../../../base/error.js';
import { byIds, typedChanges, withChanges } from '../../../curate/edit/keys.js';
import { type EditableDataset, editDataset } from '../../../curate/edit/open.js';
import { draftUnchecked, saveEdit } from '../../../curate/edit/save.js';
import { quoted } from '../../../dataset/cells.js';
import type { Scenario } from '../../../dataset/scenario.js';
import type { Shell } from '../../../shell/shell.js';
import { inputKey } from '../../../validate/suite.js';
import { type Command, defineCommand } from '../../command.js';
import { configFlag, namedRows, say, settingsOf } from './dataset.js';

interface RowCommand extends Pick<Command, 'usage' | 'example' | 'arity'> {
  /** Whether the dataset is made if it does not exist. */
  create?: boolean;
  edit(dataset: EditableDataset, words: string[], shell: Shell): Promise<void>;
}

/** A command that edits the dataset which its first argument names, while it holds that dataset's lock. */
function rowCommand({ create, edit, ...help }: RowCommand): Command {
  return defineCommand({
    ...help,
    flags: configFlag,
    async run([path = '', ...words], flags, shell) {
      const settings = await settingsOf(path, flags, shell, { create });
      await editDataset(settings, shell, (dataset) => edit(dataset, words, shell));
      return 0;
    },
  });
}

export const add = rowCommand({
  usage: 'DATASET KEY=VALUE...',
  example: 'thrice data add golden/support.jsonl id=r-41 input="Where is order 48213?" expected=shipped tenant=web',
  arity: [2, Infinity],
  create: true,

  async edit(dataset, words, shell) {
    const { file } = dataset.source;
    const row = withChanges({ file, line: 0 }, typedChanges(words, dataset.scenarios), dataset.settings);
    const input = inputKey(row);
    const twin = dataset.scenarios.find((scenario) => inputKey(scenario) === input);
    if (twin) {
      const remedy = 'Change it with `thrice data set`.';
      throw new InputError({ file, line: twin.line, message: `${quoted(twin.id)} has this input already.`, remedy });
    }
    const drafted = await draftUnchecked([row], dataset.settings);
    await saveEdit(dataset, { added: [row] });
    say(shell, `Added \`${row.id}\` to ${file}${drafted ? ', as a draft because it has nothing to check' : ''}.`);
  },
});

export const set = rowCommand({
  usage: 'DATASET ID... KEY=VALUE...',
  example: [
    'thrice data set golden/support.jsonl r-001 expected=delivered must_pass=true',
    'thrice data set golden/support.jsonl r-002 r-003 turn2.expected=shipped',
    'thrice data set golden/support.jsonl r-004 tenant=    # removes the key',
  ].join('\n'),
  arity: [3, Infinity],

  async edit(dataset, words, shell) {
    const ids = new Set(dataset.scenarios.map(({ id }) => id));
    const split = words.findIndex((word) => word.includes('=') && !ids.has(word));
    if (split < 1) refuse('Give one or more ids, and then one or more `KEY=VALUE`.');

    const changed = new Map<Scenario, Scenario>();
    for (const before of byIds(dataset, words.slice(0, split))) {
      const after = withChanges(before, typedChanges(words.slice(split), dataset.scenarios, before), dataset.settings);
      if (!isDeepStrictEqual(before, after)) changed.set(before, after);
    }
    await saveEdit(dataset, { changed });
    const { file } = dataset.source;
    if (changed.size === 0) say(shell, `${file} says that already.`);
    else say(shell, `Changed ${namedRows([...changed.keys()])} in ${file}.`);
  },
});

export const remove = rowCommand({
  usage: 'DATASET ID...',
  example: 'thrice data remove golden/support.jsonl r-017 r-018',
  arity: [2, Infinity],

  async edit(dataset, ids, shell) {
    const removed = new Set(byIds(dataset, ids));
    await saveEdit(dataset, { removed });
    say(shell, `Removed ${namedRows([...removed])} from ${dataset.source.file}.`);
    const gone = new Set<unknown>(ids);
    const orphans = dataset.scenarios.filter((row) => gone.has(row.metadata.derived_from) && !removed.has(row));
    if (orphans.length > 0) shell.log(`warning: This leaves ${namedRows(orphans, 'variant')} without a parent.`);
  },
});
