import { decide } from '../../gate/decide.js';
import { openResult } from '../../store/open.js';
import { checkOutput } from '../check-output.js';
import { defineCommand } from '../command.js';
import { conclude, outputFlags } from '../conclude.js';
import { configFrom, settingFlags } from '../flags.js';

export const command = defineCommand({
  usage: '[RESULT]',
  example: 'thrice report --html report.html\nthrice report pr.json --baseline main.json --markdown comment.md',
  arity: [0, 1],
  flags: {
    baseline: { value: 'REF', help: "Compare with this result file, run's id or `key=value` tag instead." },
    config: settingFlags.config,
    ...outputFlags,
  },

  async run([reference = 'latest'], flags, shell) {
    await checkOutput(flags, { results: [reference, flags.baseline] }, shell);
    let result = await openResult(reference, shell);
    if (flags.baseline !== undefined) {
      const { compareResults } = await import('../../run/compare.js');
      const config = await configFrom([], flags, shell, { lenient: true });
      result = await compareResults(await openResult(flags.baseline, shell), result, config, shell, flags.baseline);
    }
    return conclude(decide(result), flags, shell);
  },
});
