import { InputError, refuse } from '../../base/error.js';
import { decide } from '../../gate/decide.js';
import type { Verdict } from '../../gate/verdict.js';
import { compareStored } from '../baseline.js';
import { defineCommand } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { lineupConclusion } from '../lineup.js';
import { checkOutput, outputFlags, present } from '../output.js';

export const command = defineCommand({
  usage: 'BASELINE CANDIDATE...',
  example: 'thrice compare main.json pr.json\nthrice compare model=large model=medium model=small --html models.html',
  arity: [2, Infinity],
  flags: { config: settingFlags.config, ...outputFlags },

  async run(references, flags, shell) {
    const [baseline = '', ...candidates] = references;
    const single = (['out', 'junit', 'csv'] as const).find((flag) => flags[flag] !== undefined);
    if (single && candidates.length > 1) {
      const remedy = 'Give only two results, or use `--json`, `--markdown` or `--html`.';
      refuse(`\`--${single}\` describes one comparison, and there are ${candidates.length}.`, remedy);
    }
    const config = await configFrom([], flags, shell, { lenient: true });
    await checkOutput(flags, { config, results: references }, shell);
    const verdicts: Verdict[] = [];
    for (const candidate of candidates) {
      try {
        verdicts.push(decide(await compareStored({ baseline, candidate, out: flags.out }, config, shell)));
      } catch (error) {
        if (!(error instanceof InputError) || candidates.length === 1) throw error;
        // Among several results, a problem has to say which one it is about.
        throw new InputError(error.problems.map((problem) => ({ ...problem, file: problem.file ?? candidate })));
      }
    }
    return present(lineupConclusion(verdicts, references, shell), flags, shell);
  },
});
