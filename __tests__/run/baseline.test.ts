import { describe, expect, test } from '@jest/globals';
import { breaks, OK, project, rows, scenarioIn, withBaseline } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';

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
  p.write(
    'd.jsonl',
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
  p.write('d.jsonl', [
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
  ['an outage', ({ input }, _, response) => (input === 'q0' ? OK : response.writeHead(500).end()), {}],
])('%s is not a baseline', async (_, answer, files) => {
  const p = await withBaseline(rows(4), answer, files);
  p.write('thrice.yml', '');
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
    p.write(
      'd.jsonl',
      rows(5, (i) => (i === 3 ? { expected: 'fine' } : {})),
    );
    await p.run(['--out', 'pr.json']);
    const run = await p.cli(['compare', 'base.json', 'pr.json', '--json']);
    expect([run.code, scenarioIn(run, 's3').change]).toEqual([0, 'unchanged']);
  });

  test('two results with no scenario in common are refused', async () => {
    const p = await withBaseline(rows(2));
    p.write(
      'd.jsonl',
      rows(2, (i) => ({ input: `other ${i}` })),
    );
    await p.run(['--out', 'pr.json']);
    const run = await p.cli(['compare', 'base.json', 'pr.json']);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('no scenario in common')]);
  });
});

test('rescore applies the dataset of today with no agent call', async () => {
  const p = await withBaseline(rows(4));
  p.write(
    'd.jsonl',
    rows(4, (i) => (i === 3 ? { expected: 'fine' } : {})),
  );
  await p.agent.close();
  const run = await p.cli(['rescore', 'base.json', '--json']);
  expect([run.code, run.json().suites[0].pass_rate]).toEqual([0, 0.75]);
});

test('a run of a few scenarios is a baseline for those alone', async () => {
  const p = await project(rows(4));
  await p.run(['--only', 's0']);
  const [whole, same] = [await p.run(['--baseline', 'latest']), await p.run(['--only', 's0', '--out', 'one.json'])];
  expect([whole.code, same.code]).toEqual([2, 0]);
  expect((await p.run(['--only', 's0', '--baseline', 'one.json'])).code).toBe(0);
});

test('rows whose baseline replies cannot meet a new kind of check do not pass where they broke', async () => {
  const p = await withBaseline(rows(4));
  p.write(
    'd.jsonl',
    rows(4, (i) => (i === 3 ? { forbidden_tools: ['rm'] } : {})),
  );
  p.answer = (body) => ({ ...breaks('q3')(body), tool_calls: [] });
  expect((await p.gate()).json().headline).toContain('could not measure (1 edited scenario passed on the baseline');
  p.answer = () => ({ ...OK, tool_calls: [] });
  expect((await p.gate()).code).toBe(0);
});

test.each([{ forbidden_tools: ['rm'] }, { max_tool_calls: { rm: 0 } }])(
  '%j is not trusted where every tool call has vanished',
  async (check) => {
    const p = await withBaseline(
      rows(4, () => check),
      () => ({ ...OK, tool_calls: ['ls'] }),
    );
    p.write('thrice.yml', 'reports_tool_calls: true\nreply: { tool_calls: mistyped }');
    p.answer = () => ({ ...OK, tool_calls: ['rm'] });
    expect((await p.gate()).json()).toMatchObject({ verdict: 'unmeasured' });
  },
);

test("an edit to a file that the predicates import counts as an edit to the predicates, and ends a run's resuming", async () => {
  useOwnProcesses();
  const files = {
    'thrice.yml': 'predicates: p.mjs',
    'p.mjs': 'export { good } from "./helper.mjs";',
    'helper.mjs': 'export const good = () => true;',
  };
  const p = await withBaseline(
    rows(6, () => ({ evaluator: ['code:good'] })),
    breaks('q3'),
    files,
  );
  p.write('thrice.yml', 'predicates: p.mjs\nmax_calls: 5');
  await p.run();
  p.write('thrice.yml', 'predicates: p.mjs');
  p.write('helper.mjs', 'export const good = ({ output }) => output === "ok";');
  expect((await p.run(['--resume'])).stderr).toContain('predicates changed');
  const run = await p.gate();
  expect([run.code, scenarioIn(run, 's3').change]).toEqual([2, 'edited']);
});

test('a run that a limit stops among its extra trials resumes without its planned ones', async () => {
  const p = await withBaseline(rows(10));
  p.answer = breaks('q3');
  p.write('thrice.yml', 'max_calls: 33');
  expect((await p.gate()).code).toBe(2);
  p.write('thrice.yml', '');
  expect([(await p.gate(['--resume'])).code, p.agent.requests.length]).toEqual([1, 12]);
});

test('rescore keeps a verdict that extra trials made, is the latest run, and does not drop a new `must_pass`', async () => {
  const p = await withBaseline(rows(10));
  p.answer = breaks('q3');
  await p.gate();
  const rescored = await p.cli(['rescore', 'pr.json', '--json']);
  expect([rescored.code, (await p.cli(['report', '--json'])).json().run_id]).toEqual([1, rescored.json().run_id]);
  p.write(
    'd.jsonl',
    rows(11, (i) => ({ must_pass: i === 10 })),
  );
  expect((await p.cli(['rescore', 'base.json'])).code).toBe(2);
});

test('no output replaces a dataset, the config or a result that is read', async () => {
  const p = await withBaseline(rows(2), undefined, { 'thrice.yml': 'runs: 3' });
  const texts = () => ['d.jsonl', 'thrice.yml', 'base.json'].map(p.text);
  const before = texts();
  for (const run of [
    await p.run(['--csv', 'd.jsonl']),
    await p.run(['--out', 'thrice.yml']),
    await p.gate(['--html', 'base.json']),
    await p.cli(['compare', 'base.json', 'base.json', '--html', 'base.json']),
    await p.cli(['report', '--csv', 'd.jsonl']),
  ]) {
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('would replace')]);
  }
  expect(texts()).toEqual(before);
});
