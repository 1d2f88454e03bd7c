import { expect, test } from '@jest/globals';
import { breaks, OK, project, rows, until, withBaseline } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';

const status = (code) => (_, __, response) => void response.writeHead(code).end();

test.each([
  ['got only 401s', status(401), []],
  ['got only 500s', status(500), []],
  ['passed nothing', () => ({ output: 'Sorry, something went wrong' }), []],
  ['ran some scenarios', () => OK, ['--only', 's1']],
  ['is one shard', () => OK, ['--shard', '1/2']],
])('a good result is kept from a run that %s', async (_, answer, flags) => {
  const p = await withBaseline(rows(4));
  const good = p.text('base.json');
  p.answer = answer;
  const run = await p.run(['--out', 'base.json', ...flags]);
  expect(p.text('base.json')).toBe(good);
  expect(run.code).not.toBe(0);
  expect(run.stderr).toContain('The new result is in `base.json.rejected`');
  expect(p.read('base.json.rejected').id).toBe(run.json().run_id);
});

test('a good result is kept from a stopped run, a failed merge and a report', async () => {
  const p = await withBaseline(rows(4));
  const good = p.text('base.json');
  await p.run(['--shard', '1/2', '--out', 's1.json']);
  p.answer = () => undefined;
  useOwnProcesses();
  const running = p.run(['--out', 'base.json']);
  await until(() => p.agent.requests.length > 0);
  running.child.kill('SIGINT');
  const others = [
    ['merge', 's1.json', '--out', 'base.json'],
    ['report', '--html', 'base.json'],
    ['report', '--out', 'base.json'],
  ];
  expect((await running).code).toBe(2);
  for (const args of others) expect((await p.cli(args)).stderr).toMatch(/was kept|would replace a result/);
  expect(p.text('base.json')).toBe(good);
});

test('a file that was kept does not pass as the candidate', async () => {
  const p = await withBaseline(rows(4));
  await p.run(['--out', 'pr.json']);
  p.answer = status(500);
  await p.run(['--out', 'pr.json']);
  const stale = await p.cli(['compare', 'base.json', 'pr.json']);
  expect([stale.code, stale.stderr]).toEqual([2, expect.stringContaining('out of date')]);
  p.answer = () => OK;
  await p.run(['--out', 'pr.json']);
  expect((await p.cli(['compare', 'base.json', 'pr.json'])).code).toBe(0);
});

test('a whole run replaces the file even where it fails, and any run replaces a worthless one', async () => {
  const p = await project(rows(4), status(401));
  for (const answer of [status(401), status(401), () => OK, breaks('q1')]) {
    p.answer = answer;
    const run = await p.run(['--out', 'r.json']);
    expect(p.read('r.json').id).toBe(run.json().run_id);
  }
});
