import { describe, expect, test } from '@jest/globals';
import { breaks, OK, rows, scenarioIn, withBaseline } from '../support/agent.js';

describe('shards', () => {
  async function sharded(answer = () => OK) {
    const p = await withBaseline(rows(30));
    p.answer = answer;
    for (const i of [1, 2, 3]) await p.run(['--shard', `${i}/3`, '--out', `${i}.json`]);
    p.merge = (files, flags = []) => p.cli(['merge', ...files, '--baseline', 'base.json', '--json', ...flags]);
    return p;
  }
  const all = ['1.json', '2.json', '3.json'];

  test('together hold each scenario once, and merge with no agent', async () => {
    const p = await sharded();
    const ids = all.flatMap((file) => p.read(file).suites[0].scenarios.map(({ scenario }) => scenario.id));
    expect(ids.sort()).toEqual(
      rows(30)
        .map(({ id }) => id)
        .sort(),
    );
    const run = await p.merge(all);
    expect([run.code, run.json().suites[0].scenarios.length]).toEqual([0, 30]);
  });

  test('the merge runs the extra trials, and is unmeasured where it cannot', async () => {
    const p = await sharded(breaks('q3') as any);
    expect((await p.merge(all)).code).toBe(2);
    const run = await p.merge(all, ['--endpoint', p.agent.url]);
    expect([run.code, scenarioIn(run, 's3').blocking]).toEqual([1, true]);
  });

  test('a missing, doubled or mismatched shard is unmeasured', async () => {
    const p = await sharded();
    await p.run(['--shard', '3/3', '--runs', '4', '--out', 'deeper.json']);
    await p.run(['--shard', '3/4', '--out', 'quarter.json']);
    for (const [files, cause] of [
      [['1.json', '3.json'], 'Shard 2/3 is missing'],
      [[...all, '2.json'], 'Shard 2/3 is there more than once'],
      [['1.json', '2.json', 'deeper.json'], 'other settings'],
      [['1.json', '2.json', 'quarter.json'], 'disagree'],
      [['1.json', '2.json', 'base.json'], 'not a shard'],
    ]) {
      const run = await p.merge(files);
      expect([run.code, run.stdout]).toEqual([2, expect.stringContaining(cause as string)]);
    }
    p.write('d.jsonl', rows(31));
    expect((await p.merge(all)).stdout).toContain('other scenarios');
  });

  test('the merge makes the trials and reaches the verdict of an unsharded run', async () => {
    const p = await sharded(breaks('q3', 'q9') as any);
    const suiteIn = (run) => run.json().suites.map(({ scenarios, extra_trials }) => ({ scenarios, extra_trials }));
    expect(suiteIn(await p.merge(all, ['--endpoint', p.agent.url]))).toEqual(suiteIn(await p.gate()));
  });

  test('the merge confirms a scenario that hangs', async () => {
    const p = await withBaseline(rows(6), undefined, { 'thrice.yml': 'timeout: 1' });
    p.answer = ({ input }) => (input === 'q3' ? undefined : OK);
    await p.run(['--shard', '1/1', '--out', '1.json']);
    expect((await p.cli(['merge', '1.json', '--baseline', 'base.json', '--endpoint', p.agent.url])).code).toBe(1);
  });

  test('one is not compared by itself', async () => {
    const p = await sharded();
    for (const run of [await p.gate(['--shard', '1/3']), await p.cli(['compare', 'base.json', '1.json'])]) {
      expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('thrice merge')]);
    }
  });
});
