import { refuse } from '../../../base/error.js';
import { byIds, withChanges } from '../../../curate/edit/keys.js';
import { editDataset, openDataset } from '../../../curate/edit/open.js';
import { saveEdit } from '../../../curate/edit/save.js';
import { defineCommand } from '../../command.js';
import { configFlag, namedRows, say, settingsOf } from './dataset.js';

export const command = defineCommand({
  usage: 'DATASET [ID...]',
  example: 'thrice data approve golden/support.jsonl r-41 r-42 --by "product owner"',
  arity: [1, Infinity],
  flags: {
    by: { value: 'ROLE', help: 'Who approves, to record as `approved_by`.' },
    all: { help: 'Approve every draft. With neither this nor ids, the drafts open in `thrice review`.' },
    ...configFlag,
  },

  async run([path = '', ...ids], flags, shell) {
    if (flags.all && ids.length > 0) refuse('Give either ids or `--all`.');
    const settings = await settingsOf(path, flags, shell);
    const dataset = await openDataset(settings, shell);
    const drafts = ids.length > 0 ? byIds(dataset, ids) : dataset.scenarios.filter((row) => row.status !== 'approved');
    if (drafts.length === 0) {
      say(shell, `${dataset.source.file} has no drafts.`);
      return 0;
    }
    if (ids.length === 0 && !flags.all) {
      if (shell.ask) return (await import('../review.js')).command.run([path], flags, shell);
      const remedy = 'Run `thrice review`, or name the ids that a person has approved.';
      refuse(`There is no terminal from which to review ${namedRows(drafts, 'draft')}.`, remedy);
    }

    const by = (flags.by ?? (await shell.ask?.('Who approves? A role, such as "product owner": ')))?.trim();
    if (!by) refuse('Nobody is named as the approver.', 'Add `--by ROLE`.');
    const approval = { status: 'approved', 'metadata.approved_by': by };
    const approved = drafts.map(({ id }) => id);
    await editDataset(settings, shell, (current) => {
      const changed = new Map(byIds(current, approved).map((row) => [row, withChanges(row, approval, settings)]));
      return saveEdit(current, { changed });
    });
    say(shell, `Approved ${namedRows(drafts)} in ${dataset.source.file}.`);
    return 0;
  },
});
