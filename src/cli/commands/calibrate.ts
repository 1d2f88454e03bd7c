import { resolve } from 'node:path';
import { InputError } from '../../base/error.js';
import { repositoryPath } from '../../base/files.js';
import { count, percent, printable } from '../../base/text.js';
import { calibrate, describeCalibration } from '../../calibrate/calibrate.js';
import { exportForLabelling, readLabels } from '../../calibrate/labels.js';
import { openResult } from '../../store/runs.js';
import { defineCommand } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { suiteNamed } from './data/dataset.js';

export const command = defineCommand({
  usage: 'LABELS',
  example: 'thrice calibrate labels.csv --export latest',
  arity: [1, 1],
  flags: {
    export: { value: 'RESULT', help: "Write this run's transcripts, without verdicts, to LABELS for people to label." },
    config: settingFlags.config,
    suite: { value: 'NAME', help: 'Use the judge of this suite, where it has its own.' },
    json: { help: 'Print the figures as JSON.' },
  },

  async run([path = ''], flags, shell) {
    if (flags.export !== undefined) {
      const rows = await exportForLabelling(await openResult(flags.export, shell), resolve(shell.cwd, path));
      const next = `Write pass or fail under \`label\`, then run \`thrice calibrate ${path}\`.`;
      if (flags.json) shell.printJson({ rows });
      else shell.print(printable(`Wrote ${count(rows, 'row')} to ${path}, in random order. ${next}`));
      return 0;
    }

    const config = await configFrom([], { config: flags.config }, shell, { lenient: true });
    const settings = suiteNamed(config, flags.suite) ?? config.settings;
    const { judge, dir } = settings;
    const remedy = 'Set `judge.endpoint` and `judge.model` in `thrice.yml`, or name a suite that has them.';
    if (!judge) throw new InputError({ message: 'There is no judge to calibrate.', remedy });
    const { file, labels, unlabelled, repeated } = await readLabels(path, settings, shell);
    if (unlabelled > 0) shell.log(`Skipping ${count(unlabelled, 'row')} without a label.`);
    if (repeated > 0) shell.log(`Skipping ${count(repeated, 'repeated row')}.`);
    const report = await calibrate(labels, { judge, dir }, shell);

    if (flags.json) shell.printJson(report);
    else shell.print(describeCalibration(report, file));
    const saved = repositoryPath(resolve(dir, judge.calibration), shell.root);
    shell.log(`Saved to ${saved}. Commit it, so that reports show it.`);
    const { min_agreement = 0 } = judge;
    if (report.agreement >= min_agreement) return 0;
    shell.log(
      `That is below \`judge.min_agreement\` (${percent(min_agreement)}), so judged scenarios will be unmeasured.`,
    );
    return 1;
  },
});
