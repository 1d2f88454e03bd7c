// Times Thrice, a bare HTTP loop and, where its path is given, promptfoo, in turn against the same agent.
// Usage: node bench/speed/main.js [--promptfoo PATH_OF_ITS_BIN] [--repeats 5] [--case TEXT]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bareLoop, promptfoo, thrice } from './contenders.js';
import { beside, measure, median } from './measure.js';

const CASES = [
  { name: '1 scenario', scenarios: 1 },
  { name: '50 scenarios, 200 ms agent', scenarios: 50, delayMs: 200 },
  { name: 'The same, each on its defaults', scenarios: 50, delayMs: 200, defaults: true },
  { name: '50 scenarios, 200 ms agent that admits 8', scenarios: 50, delayMs: 200, admits: 8 },
  { name: '1,000 scenarios, instant agent', scenarios: 1_000 },
  { name: '10,000 scenarios, instant agent', scenarios: 10_000 },
  { name: '100,000 scenarios, instant agent', scenarios: 100_000, tooLargeForPeer: true },
];
/** A contender is not repeated once it has used this much time on a case. */
const ENOUGH_SECONDS = 30;

const text = { type: 'string' };
const { values: flags } = parseArgs({ options: { promptfoo: text, repeats: { ...text, default: '5' }, case: text } });
if (flags.promptfoo && Object.values(networkInterfaces()).some((addresses) => addresses.some((a) => !a.internal))) {
  throw new Error('promptfoo reports to its maker. Run this in a network namespace that has only loopback.');
}
const peer = flags.promptfoo && promptfoo(realpathSync(flags.promptfoo));

async function timeOnce(contender, setup) {
  const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
  try {
    writeFileSync(join(cwd, 'rows.jsonl'), setup.rows.map((row) => JSON.stringify(row)).join('\n'));
    const { args, env } = contender.command({ ...setup, cwd });
    const run = await measure(args, cwd, env);
    if (run.code !== 0 && contender !== peer) throw new Error(`Exit code ${run.code}:\n${run.output}`);
    const latencies = contender.passed(cwd).sort((a, b) => a - b);
    return {
      ...run,
      lost: setup.rows.length * 3 - latencies.length,
      p95: latencies[Math.ceil(latencies.length * 0.95) - 1],
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function race({ scenarios, delayMs = 0, admits = Infinity, defaults, tooLargeForPeer }) {
  const agent = fork(beside('agent.js'), [delayMs, admits]);
  const [port] = await once(agent, 'message');
  const rows = Array.from({ length: scenarios }, (_, i) => ({
    id: `r-${i}`,
    input: `Where is order ${i}?`,
    expected: 'shipped',
  }));
  const contenders = [thrice, bareLoop, ...(peer && !tooLargeForPeer ? [peer] : [])];
  const runs = contenders.map(() => []);
  for (let repeat = 0; repeat < Number(flags.repeats); repeat++) {
    for (const [index, contender] of contenders.entries()) {
      if (runs[index].reduce((sum, { seconds }) => sum + seconds, 0) > ENOUGH_SECONDS) continue;
      runs[index].push(await timeOnce(contender, { url: `http://127.0.0.1:${port}`, rows, admits, defaults }));
    }
  }
  agent.disconnect();
  return runs.map((each) => {
    const [seconds, megabytes, p95] = ['seconds', 'megabytes', 'p95'].map((key) => median(each.map((run) => run[key])));
    const lost = Math.max(...each.map((run) => run.lost));
    const notes = `${delayMs ? `, p95 ${Math.round(p95)} ms` : ''}${lost ? `, ${lost} lost` : ''}`;
    return { seconds, cell: `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB${notes}` };
  });
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log(
  '| Case | Thrice | Bare loop | promptfoo | Thrice ÷ loop | promptfoo ÷ Thrice |\n|---|---|---|---|--:|--:|',
);
for (const setup of CASES.filter(({ name }) => name.includes(flags.case ?? ''))) {
  const [ours, limit, theirs] = await race(setup);
  const ratios = [(ours.seconds / limit.seconds).toFixed(2), theirs ? (theirs.seconds / ours.seconds).toFixed(1) : ''];
  console.log(`| ${[setup.name, ours.cell, limit.cell, theirs?.cell ?? '', ...ratios].join(' | ')} |`);
}
