import { decide } from '../../gate/decide.js';
import { invocationOf } from '../../report/command.js';
import { prepareSuites } from '../../run/plan.js';
import { rescoreResult } from '../../run/stored.js';
import { recordInvocation } from '../../shell/invocation.js';
import { openResult } from '../../store/runs.js';
import { defineCommand } from '../command.js';
import { configFor, datasetFlag, overridesFrom, settingFlags } from '../flags.js';
import { checkOutput, conclude, outputFlags, store } from '../output.js';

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
    const overrides = overridesFrom(flags.dataset ?? [], flags);
    const invocation = recordInvocation({ overrides, earlier: invocationOf(old) }, shell);
    const verdict = decide({ ...(await rescoreResult(old, suites, shell)), invocation });
    return conclude(verdict, flags, shell, await store(verdict, shell));
  },
});
