import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { OK, project, rows, scenarioIn } from '../support/agent.js';
import { serve } from '../support/server.js';
import { jsonl } from '../support/thrice.js';

const breaks =
  (...inputs) =>
  ({ input }) =>
    inputs.includes(input) ? { output: 'no' } : OK;
const rewrite = (p, scenarios) => writeFileSync(join(p.cwd, 'd.jsonl'), jsonl(scenarios));

async function withBaseline(scenarios, answer?, files?) {
  const p = await project(scenarios, answer, files);
  await p.run(['--out', 'base.json']);
  p.gate = (flags = []) => p.run(['--baseline', 'base.json', '--out', 'pr.json', ...flags]);
  return p;
}

test('an unchanged agent passes with no extra trials', async () => {
  const p = await withBaseline(rows(20));
  expect([(await p.gate()).code, p.agent.requests.length]).toEqual([0, 60]);
});

test('a broken scenario is confirmed by extra trials, and the stored result gives the same verdict', async () => {
  const p = await withBaseline(rows(20));
  p.answer = breaks('q3');
  const run = await p.gate();
  expect(run.code).toBe(1);
  expect(scenarioIn(run, 's3')).toMatchObject({ passes: 0, trials: 3, change: 'newly-failing', blocking: true });
  expect(p.read('pr.json').suites[0].scenarios[3].trials.map(({ reason }) => reason)).toContain('suspect');
  expect(p.read('pr.json')).not.toHaveProperty('verdict');
  for (const args of [
    ['compare', 'base.json', 'pr.json'],
    ['report', 'pr.json'],
  ]) {
    const again = await p.cli([...args, '--json']);
    expect([again.code, again.json().suites[0].scenarios]).toEqual([1, run.json().suites[0].scenarios]);
  }
});

test('an unlucky scenario is cleared by its extra trials', async () => {
  const p = await withBaseline(rows(20));
  p.answer = ({ input, nth }) => (input === 'q3' && nth <= 3 ? { output: 'no' } : OK);
  const run = await p.gate();
  expect([run.code, scenarioIn(run, 's3').blocking]).toEqual([0, false]);
});

test('a `must_pass` that slips once fails, though another scenario improves', async () => {
  const p = await withBaseline(
    rows(5, (i) => ({ must_pass: i === 0 })),
    breaks('q1'),
  );
  p.answer = ({ input, nth }) => (input === 'q0' && nth === 2 ? { output: 'no' } : OK);
  const run = await p.gate();
  expect(run.code).toBe(1);
  expect(scenarioIn(run, 's0')).toMatchObject({ passes: 2, trials: 3, change: 'newly-failing', blocking: true });
  expect(scenarioIn(run, 's1').change).toBe('newly-passing');
});

test('extra trials do not count in a later baseline', async () => {
  const p = await withBaseline(rows(20));
  p.answer = breaks('q3');
  await p.gate();
  await p.run(['--baseline', 'pr.json', '--out', 'next.json']);
  expect(p.read('next.json').suites[0].baseline.scenarios[3].trials).toHaveLength(3);
});

test('a changed expectation scores the baseline again, so that the agent is not blamed', async () => {
  const p = await withBaseline(rows(20));
  rewrite(
    p,
    rows(20, (i) => (i === 3 ? { expected: 'fine' } : {})),
  );
  const run = await p.gate();
  expect([run.code, scenarioIn(run, 's3').change]).toEqual([0, 'unchanged']);
  expect(p.read('pr.json').suites[0].baseline.scenarios[3]).toMatchObject({
    passes_before_rescoring: 3,
    trials: Array(3).fill({ outcome: 'failed' }),
  });
});

test('renamed, edited, new and removed scenarios are told apart', async () => {
  const p = await withBaseline(rows(4));
  const [kept, renamed, edited] = rows(4);
  rewrite(p, [
    { id: 'fresh', input: 'x', expected: 'ok' },
    { ...edited, input: 'y' },
    { ...renamed, id: 'other' },
    kept,
  ]);
  const { scenarios } = (await p.gate()).json().suites[0];
  expect(Object.fromEntries(scenarios.map(({ id, change }) => [id, change]))).toEqual({
    ...{ fresh: 'new', s2: 'edited', other: 'unchanged', s0: 'unchanged', s3: 'removed' },
  });
});

test('`--only` does not make the rest look removed', async () => {
  const p = await withBaseline(rows(4));
  expect((await p.gate(['--only', 's1'])).json().suites[0].scenarios).toHaveLength(1);
});

test.each([
  ['a partial run', () => OK, { 'thrice.yml': 'max_calls: 2' }],
  ['a run in which nothing passed', () => ({ output: 'no' }), {}],
])('%s is not a baseline', async (_, answer, files) => {
  const p = await withBaseline(rows(4), answer, files);
  writeFileSync(join(p.cwd, 'thrice.yml'), '');
  p.answer = () => OK;
  expect((await p.gate()).json().verdict).toBe('unmeasured');
});

describe('compare', () => {
  test('a suspect that it cannot re-run is unmeasured, with the command that settles it', async () => {
    const p = await withBaseline(rows(20));
    p.answer = breaks('q3');
    await p.run(['--out', 'pr.json']);
    const run = await p.cli(['compare', 'base.json', 'pr.json']);
    expect(run.code).toBe(2);
    expect(run.stdout).toMatch(/thrice run .*--only s3/);
  });

  test('unequal run counts work', async () => {
    const p = await withBaseline(rows(5));
    await p.run(['--runs', '5', '--out', 'pr.json']);
    expect((await p.cli(['compare', 'base.json', 'pr.json'])).code).toBe(0);
    expect((await p.cli(['compare', 'pr.json', 'base.json'])).code).toBe(0);
  });

  test("the baseline is scored by the candidate's expectations", async () => {
    const p = await withBaseline(rows(5));
    rewrite(
      p,
      rows(5, (i) => (i === 3 ? { expected: 'fine' } : {})),
    );
    await p.run(['--out', 'pr.json']);
    const run = await p.cli(['compare', 'base.json', 'pr.json', '--json']);
    expect([run.code, scenarioIn(run, 's3').change]).toEqual([0, 'unchanged']);
  });

  test('two results with no scenario in common are refused', async () => {
    const p = await withBaseline(rows(2));
    rewrite(
      p,
      rows(2, (i) => ({ input: `other ${i}` })),
    );
    await p.run(['--out', 'pr.json']);
    const run = await p.cli(['compare', 'base.json', 'pr.json']);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('no scenario in common')]);
  });
});

test('rescore applies the dataset of today with no agent call', async () => {
  const p = await withBaseline(rows(4));
  rewrite(
    p,
    rows(4, (i) => (i === 3 ? { expected: 'fine' } : {})),
  );
  await p.agent.close();
  const run = await p.cli(['rescore', 'base.json', '--json']);
  expect([run.code, run.json().suites[0].pass_rate]).toEqual([0, 0.75]);
});

describe('a live baseline', () => {
  test("a provider's change that hits both sides is not blamed on the candidate", async () => {
    const p = await project(rows(20), breaks('q3'));
    const main = await serve(breaks('q3'));
    expect([(await p.run(['--baseline-endpoint', main.url])).code, main.requests.length]).toEqual([0, 60]);
  });

  test('the sides are interleaved, and a suspect is re-run on both', async () => {
    const order: string[] = [];
    const p = await project(rows(20), (body) => order.push('pr') && breaks('q3')(body));
    const main = await serve(() => order.push('main') && OK);
    const run = await p.run(['--baseline-endpoint', main.url, '--concurrency', '1']);
    expect([run.code, scenarioIn(run, 's3').blocking]).toEqual([1, true]);
    expect(order.slice(0, 6)).toEqual(expect.arrayContaining(['pr', 'main']));
    expect(main.requests.filter(({ body }) => body.input === 'q3').length).toBeGreaterThan(3);
  });
});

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
    rewrite(p, rows(31));
    expect((await p.merge(all)).stdout).toContain('other scenarios');
  });
});
