import { refuse } from '../../base/error.js';
import { alignColumns, count, dollars, duration, percent, shortCommit } from '../../base/text.js';
import { parseTags } from '../../config/load.js';
import { abandonedRuns } from '../../store/journal.js';
import { listRuns, type RunSummary, removeRun } from '../../store/runs.js';
import { defineCommand } from '../command.js';

const HEADER = ['Run', 'Verdict', 'Commit', 'Suite', 'Dataset', 'Trials', 'Pass rate', 'Noise', 'p95', 'Cost', 'Tags'];

export const command = defineCommand({
  usage: '',
  example: 'thrice history --tag model=small\nthrice history --prune 20',
  arity: [0, 0],
  flags: {
    tag: { value: 'K=V', repeatable: true, help: 'Only the runs with this tag.' },
    prune: { value: 'N', help: 'Delete all but the newest N of the listed runs.' },
    json: { help: 'Print the runs as JSON.' },
  },

  async run(_, flags, shell) {
    const runs = await listRuns(parseTags(flags.tag), shell);
    if (flags.prune !== undefined) {
      if (!/^\d+$/.test(flags.prune)) refuse('`--prune` takes the number of runs to keep.', 'Write `--prune 20`.');
      const pruned = runs.splice(Number(flags.prune)).map(({ id }) => id);
      const killed = flags.tag ? [] : await abandonedRuns(shell);
      const old = [...pruned, ...killed.filter((id) => runs.every((kept) => id < kept.id))];
      for (const id of old) await removeRun(id, shell);
      shell.log(`Deleted ${count(old.length, 'run')}.`);
    }
    if (flags.json) shell.printJson({ runs });
    else if (runs.length === 0) shell.print('No stored runs match.');
    else shell.print(alignColumns([HEADER, ...runs.flatMap(rowsOf)]).join('\n'));
    return 0;
  },
});

function rowsOf({ id, verdict, partial, commit, tags, suites }: RunSummary): string[][] {
  const known = (value: number | null, format: (value: number) => string) => (value === null ? '-' : format(value));
  const run = [id, `${verdict}${partial ? ' (partial)' : ''}`, shortCommit(commit ?? '-')];
  const labels = Object.entries(tags).map(([key, value]) => `${key}=${value}`);
  if (suites.length === 0) return [run];
  return suites.map((suite, index) => [
    ...run.map((cell) => (index === 0 ? cell : '')),
    suite.name,
    suite.dataset_version.slice(0, 7),
    `${suite.scenarios} × ${suite.runs}`,
    known(suite.pass_rate, percent),
    known(suite.noise_floor, (spread) => (spread * 100).toFixed(1)),
    known(suite.p95_ms, duration),
    known(suite.cost_usd, dollars),
    index === 0 ? labels.join(' ') : '',
  ]);
}
