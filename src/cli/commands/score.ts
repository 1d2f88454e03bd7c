import { resolve } from 'node:path';
import { count } from '../../base/text.js';
import { readIncoming, selectWhere, withReplies } from '../../curate/import/source.js';
import { positiveCount, sampleEvenly } from '../../curate/sample.js';
import { scoreLog } from '../../curate/score-log.js';
import { decide } from '../../gate/decide.js';
import { hasFailures } from '../../report/scenario-status.js';
import { defineCommand } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { checkOutput, conclusionOf, outputFlags, present, refuseOverwriting, store } from '../output.js';
import { showProblems, suiteNamed } from './data/dataset.js';
import { readingFrom, readLogs, whereFlag } from './data/source.js';

const DEFAULT_NAME = 'production';

export const command = defineCommand({
  usage: 'LOG...',
  example: 'thrice score traces.jsonl --sample 500 --html production.html',
  arity: [1, Infinity],
  flags: {
    config: settingFlags.config,
    suite: { value: 'NAME', help: 'Use the rules, rubric and judge of this suite, where it has its own.' },
    where: whereFlag,
    sample: { value: 'N', help: 'Score only N conversations, drawn at random so that they stand for the log.' },
    column: { ...settingFlags.column, help: "Names the log's column for `turns`, `id` or `metadata.NAME`." },
    name: { value: 'NAME', help: `What the history calls this log. By default, \`${DEFAULT_NAME}\`.` },
    tag: settingFlags.tag,
    ...outputFlags,
  },

  async run(paths, flags, shell) {
    const sample = positiveCount(flags.sample, '--sample');
    const config = await configFrom([], { config: flags.config, tag: flags.tag }, shell, { lenient: true });
    const [only] = config.suites.length === 1 ? config.suites : [];
    const settings = suiteNamed(config, flags.suite) ?? only ?? config.settings;
    await checkOutput(flags, { config, results: paths }, shell);
    await refuseOverwriting([flags.out], paths, shell);

    const reading = readingFrom(flags);
    const log = await readLogs(paths, { ...reading, isLog: true }, shell);
    const incoming = selectWhere(readIncoming(log, reading.columns, {}), flags.where);
    showProblems(shell, incoming.warnings);
    const drafts = sampleEvenly(incoming.scenarios, sample ?? Infinity).map((one) => withReplies(one, incoming, shell));
    const suite = { ...settings, name: flags.name ?? DEFAULT_NAME, dataset: resolve(shell.cwd, paths[0] ?? '') };
    const verdict = decide(await scoreLog(drafts, suite, config.tags, shell));

    // A bad conversation is news and not an error, so only a score that could not be finished has another exit code.
    const outcome = verdict.result.partial ? 'unmeasured' : 'pass';
    const storedAt = await store(verdict, shell);
    const code = await present({ ...conclusionOf(verdict, shell), outcome, storedAt }, flags, shell);
    const failed = verdict.suites[0]?.scenarios.filter(hasFailures).length;
    const next = `that failed: thrice review ${verdict.result.id}`;
    if (failed && storedAt) shell.log(`To make scenarios of the ${count(failed, 'conversation')} ${next}`);
    return code;
  },
});
