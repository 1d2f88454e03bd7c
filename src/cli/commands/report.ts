import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '../../base/error.js';
import { decide } from '../../gate/decide.js';
import { openResult } from '../../store/open.js';
import { defineCommand, type Shell } from '../command.js';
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
    await refuseOverwriting([reference, flags.baseline], [flags.html, flags.junit, flags.markdown, flags.csv], shell);
    let result = await openResult(reference, shell);
    if (flags.baseline !== undefined) {
      const { compareResults } = await import('../../run/compare.js');
      const config = await configFrom([], flags, shell, { lenient: true });
      result = await compareResults(await openResult(flags.baseline, shell), result, config, shell, flags.baseline);
    }
    return conclude(decide(result), flags, shell);
  },
});

async function refuseOverwriting(inputs: (string | undefined)[], outputs: (string | undefined)[], shell: Shell) {
  const real = (path?: string) => path && realpath(resolve(shell.cwd, path)).catch(() => undefined);
  const read = await Promise.all(inputs.map(real));
  for (const file of outputs) {
    const target = await real(file);
    if (!target || !read.includes(target)) continue;
    throw new InputError({ file, message: 'A report would replace this result.', remedy: 'Give it another name.' });
  }
}
