import { resolve } from 'node:path';
import { isError, refuse } from '../../base/error.js';
import { repositoryPath } from '../../base/files.js';
import { checkPaths } from '../../store/source-hash.js';
import { renderValidation, type Validation, validateSuite } from '../../validate/validate.js';
import { defineCommand } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';

const { config, column, sheet, match } = settingFlags;

export const command = defineCommand({
  usage: '[DATASET...]',
  example: "thrice validate golden/support.jsonl\nthrice validate qa.csv --column 'expected=Best Answer'",
  arity: [0, Infinity],
  flags: {
    config,
    column,
    sheet,
    match,
    job: { value: 'FILE', help: 'The job definition. By default, a `job-definition.yaml` beside the dataset.' },
    json: { help: 'Print the counts, problems and coverage as JSON.' },
  },

  async run(datasets, flags, shell) {
    const { suites, file } = await configFrom(datasets, flags, shell, { lenient: true });
    if (suites.length === 0) refuse('No dataset was given.', 'Name one, or set `dataset` in `thrice.yml`.');
    const validations: Validation[] = [];
    for (const suite of suites) {
      const settings = flags.job ? { ...suite, job: resolve(shell.cwd, flags.job) } : suite;
      const validation = await validateSuite(settings, shell);
      const inPaths = await checkPaths(settings, shell);
      const placed = inPaths.map((problem) => ({ ...problem, file: file && repositoryPath(file, shell.root) }));
      validations.push({ ...validation, problems: [...placed, ...validation.problems] });
    }
    if (flags.json) shell.printJson({ suites: validations });
    else
      for (const validation of shell.secrets.redactRecord(validations))
        shell.print(renderValidation(validation, shell.width));
    return validations.some(({ problems }) => problems.some(isError)) ? 2 : 0;
  },
});
