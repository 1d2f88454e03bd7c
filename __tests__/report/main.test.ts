import { expect, test } from '@jest/globals';
import { playJob, playMain } from '../../bench/causes/jobs.js';
import { seeded } from '../../bench/gate/random.js';
import { trend } from '../../src/report/compose/health.js';
import { plainText } from '../../src/report/document.js';
import { renderMarkdown } from '../../src/report/markdown.js';

const idsOf = (length) => Array.from({ length }, (_, at) => `s-${at}`);

/** Main's last job, where `passes(index, merge, trial)` decides each trial. */
async function mainAfter(merges, passes, rest = {}) {
  const job = { ids: idsOf(20), ...rest };
  const made = job.ids.map(() => 0);
  let merge = 0;
  const answer = (index) => {
    if (index === 0) merge = Math.floor(made[0] / 3);
    return { passed: passes(index, merge, made[index]++), turn: { input: 'Hi', output: 'Hello' } };
  };
  const baseline = await playMain({ ...job, answer }, merges - 1);
  return playJob({ ...job, answer, baseline, purpose: 'baseline' });
}

const answerOf = ({ suites }) => plainText((trend(suites[0])[0] as any).line);

test('a steady agent needs no attention, and one run shows no trend', async () => {
  expect(renderMarkdown(await mainAfter(4, () => true))).toMatch(
    /The agent is steady.*4 runs.*Nothing needs attention/s,
  );
  expect(answerOf(await mainAfter(1, () => true))).toMatch(/^It is too early/);
});

test('an agent whose scenarios are fixed is getting better', async () => {
  const verdict = await mainAfter(8, (index, merge) => index < 16 || merge >= 4);
  expect(answerOf(verdict)).toMatch(/^The agent is getting better.* 100% .* last 4 of 8 runs .* 80% before/);
  expect(renderMarkdown(verdict)).toMatch(/\*\*Improved\*\*\s+- ✅ `s-16` rose from 0\/12 to (\d+)\/\1 /);
});

test('each thing that needs attention has a next step, the most urgent first', async () => {
  const passes = (index, merge, trial) => ({ 1: merge < 6, 2: false, 3: trial % 2 === 0 })[index] ?? true;
  const text = renderMarkdown(await mainAfter(8, passes));
  expect(text).toContain('**The agent has got worse.** 1 scenario that worked is broken.');
  expect(text).toMatch(
    /`s-1` broke .*Fix or revert.*\n.*`s-2` always fails.*Fix the agent.*\n.*`s-3` is flaky.*Compare.*\n\n.*--only s-3 --runs 20/,
  );
});

test('noise is not called a trend', async () => {
  const random = seeded('trend');
  for (let main = 0; main < 5; main++) {
    expect(answerOf(await mainAfter(6, (index) => index < 10 || random() < 0.7))).toMatch(/^The agent is steady/);
  }
});
