import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { InputError, refuse, refuseErrors } from '../../base/error.js';
import { writeAtomically } from '../../base/files.js';
import { count } from '../../base/text.js';
import { asAgentCore, asSheet } from '../../curate/export.js';
import { loadDataset } from '../../dataset/load.js';
import { findDuplicates } from '../../validate/suite.js';
import { defineCommand } from '../command.js';
import { settingFlags } from '../flags.js';
import { refuseOverwriting } from '../output.js';
import { configFlag, namedRows, say, settingsOf } from './data/dataset.js';

const FORMATS: Record<string, string> = { '.csv': 'csv', '.json': 'agentcore' };

export const command = defineCommand({
  usage: 'DATASET --out FILE',
  example:
    'thrice export golden/support.jsonl --out support.csv\nthrice export golden/support.jsonl --out dataset.json',
  arity: [1, 1],
  flags: {
    out: { value: 'FILE', help: 'The file to write.' },
    format: { value: 'F', help: '`csv` for a spreadsheet, or `agentcore`. By default `.csv` and `.json` tell which.' },
    force: { help: 'Replace the file if it exists.' },
    column: settingFlags.column,
    sheet: settingFlags.sheet,
    ...configFlag,
  },

  async run([path = ''], flags, shell) {
    if (!flags.out) refuse('No file to write is named.', 'Add `--out FILE.csv` or `--out dataset.json`.');
    const out = resolve(shell.cwd, flags.out);
    const format = flags.format ?? FORMATS[extname(out).toLowerCase()];
    if (format !== 'csv' && format !== 'agentcore')
      refuse('The format is unknown.', 'Give `--format csv` or `--format agentcore`.');
    const settings = await settingsOf(path, flags, shell);
    await refuseOverwriting([flags.out], [settings.dataset], shell);
    if (!flags.force && statSync(out, { throwIfNoEntry: false })?.isFile()) {
      const remedy = 'Import its edits first, if it has any, and add `--force`.';
      throw new InputError({ file: flags.out, message: 'This file exists.', remedy });
    }
    const { scenarios, problems, source } = await loadDataset(settings.dataset, settings, shell);
    refuseErrors([...problems, ...findDuplicates(scenarios, 'warning')]);

    if (format === 'csv') {
      await writeAtomically(out, asSheet(scenarios));
      say(shell, `Wrote ${count(scenarios.length, 'row')} to ${flags.out}.`);
      say(shell, `To apply your edits: thrice import ${flags.out} --into ${path} --update`);
      return 0;
    }
    // AgentCore knows no drafts, and would score them with the rest.
    const approved = scenarios.filter(({ status }) => status === 'approved');
    if (approved.length === 0) refuse(`Every row is a draft in ${source.file}.`, 'Approve some with `thrice review`.');
    const { text, losses } = asAgentCore(approved);
    await writeAtomically(out, text);
    const drafts = scenarios.length - approved.length;
    const leftOut = drafts > 0 ? `, leaving out ${count(drafts, 'draft')}` : '';
    say(shell, `Wrote ${count(approved.length, 'scenario')} to ${flags.out}${leftOut}.`);
    for (const [what, where] of losses) shell.log(`warning: ${what}: ${namedRows(where)}.`);
    return 0;
  },
});
