import { decide } from '../../gate/decide.js';
import { prepareSuites } from '../../run/prepare.js';
import { rescoreResult } from '../../run/rescore.js';
import { openResult } from '../../store/open.js';
import { checkOutput } from '../check-output.js';
import { defineCommand } from '../command.js';
import { conclude, outputFlags, store } from '../conclude.js';
import { settingFlags } from '../flags.js';
import { configFor, datasetFlag } from '../recorded-config.js';

const { config, match, column, sheet } = settingFlags;

export const command = defineCommand({
  usage: 'RESULT',
  example: 'thrice rescore main.json --out main-rescored.json',
  arity: [1, 1],
  flags: { dataset: datasetFlag, config, match, column, sheet, ...outputFlags },

  async run([reference = ''], flags, shell) {
    const old = await openResult(reference, shell);
    const today = await configFor(old, flags, shell);
    const suites = await prepareSuites(today, shell);
    await checkOutput(flags, { config: today, results: [reference] }, shell);
    const verdict = decide(await rescoreResult(old, suites, shell));
    await store(verdict, shell);
    return conclude(verdict, flags, shell);
  },
});
