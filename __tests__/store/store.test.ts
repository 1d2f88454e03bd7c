import { appendFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { OK, project, rows, until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { jsonl } from '../support/thrice.js';

const history = async (p, flags = []) => (await p.cli(['history', '--json', ...flags])).json().runs;

test('runs are listed by tag, found by tag or id, and pruned', async () => {
  const p = await project(rows(3));
  await p.run(['--tag', 'model=large']);
  await p.run(['--tag', 'model=small', '--tag', 'note=a=b']);
  expect(p.text('.thrice/.gitignore')).toBe('*\n');
  const [small, large] = await history(p);
  expect(small).toMatchObject({ tags: { model: 'small', note: 'a=b' }, suites: [{ pass_rate: 1, scenarios: 3 }] });
  expect(await history(p, ['--tag', 'model=large'])).toEqual([large]);
  expect((await p.cli(['history'])).stdout).toMatch(/pass .* d\.jsonl .* 3 × 3 +100% .* model=small/);

  expect((await p.cli(['compare', 'model=large', small.id])).code).toBe(0);
  await p.run(['--baseline', 'model=large', '--out', 'r.json']);
  expect(p.read('r.json').suites[0].baseline.origin.result_id).toBe(large.id);
  expect((await p.run(['--baseline', 'model=huge'])).code).toBe(2);
  expect(p.agent.requests).toHaveLength(0);

  expect(await history(p, ['--prune', '1'])).toHaveLength(1);
  expect(readdirSync(join(p.cwd, '.thrice/runs'))).toEqual([p.read('r.json').id]);
});

test('runs at the same time are all stored', async () => {
  const p = await project(rows(20));
  await Promise.all([1, 2, 3].map((n) => p.run(['--tag', `n=${n}`])));
  for (const n of [1, 2, 3]) expect((await p.cli(['report', `n=${n}`])).code).toBe(0);
});

test('a store that cannot be written costs only the history', async () => {
  const p = await project(rows(2), () => OK, { '.thrice': 'a file' });
  const run = await p.run();
  expect([run.code, run.json().verdict]).toEqual([0, 'pass']);
  expect(run.stderr).toContain('not in the history');
});

test('an `--out` that cannot be written is refused before the run', async () => {
  const p = await project(rows(2));
  expect([(await p.run(['--out', 'd.jsonl/r.json'])).code, p.agent.requests.length]).toEqual([2, 0]);
});

(existsSync('/dev/full') ? test : test.skip)('on a full disk the results are still printed', async () => {
  const run = await (await project(rows(2))).run(['--out', '/dev/full']);
  expect([run.code, run.json().suites[0].pass_rate]).toEqual([2, 1]);
  expect(run.stderr).toContain('ENOSPC');
});

describe('an interrupted run', () => {
  async function interrupted(signal) {
    const p = await project(rows(10), () => (p.agent.requests.length > 12 ? undefined : OK));
    p.flags = ['--concurrency', '2', '--out', 'r.json'];
    useOwnProcesses();
    const running = p.run(p.flags);
    const journal = () => join('.thrice/runs', readdirSync(join(p.cwd, '.thrice/runs'))[0] ?? '', 'journal.jsonl');
    const journalled = () => existsSync(join(p.cwd, '.thrice/runs')) && existsSync(join(p.cwd, journal()));
    await until(() => journalled() && p.text(journal()).split('"trial"').length > 12);
    running.child.kill(signal);
    p.first = await running;
    appendFileSync(join(p.cwd, journal()), '{"owner":{"suite":"d.js');
    p.answer = () => OK;
    return p;
  }

  test('keeps what it measured, marked partial', async () => {
    const p = await interrupted('SIGINT');
    expect([p.first.code, p.first.json().verdict, p.read('r.json').partial]).toEqual([2, 'unmeasured', true]);
    expect(p.read('r.json').suites[0].scenarios.flatMap(({ trials }) => trials)).toHaveLength(12);
  });

  test.each(['SIGINT', 'SIGKILL'])('resumes after %s without repeating a trial', async (signal) => {
    const p = await interrupted(signal);
    const run = await p.run([...p.flags, '--resume']);
    expect([run.code, p.agent.requests.length]).toEqual([0, 18]);
    expect(await history(p)).toMatchObject([{ partial: false, suites: [{ pass_rate: 1 }] }]);
    expect((await p.run([...p.flags, '--resume'])).stderr).toContain('no interrupted run');
  });

  test('is not resumed with other settings or another dataset', async () => {
    const p = await interrupted('SIGINT');
    expect((await p.run([...p.flags, '--resume', '--runs', '4'])).stderr).toContain('settings changed');
    writeFileSync(join(p.cwd, 'd.jsonl'), jsonl(rows(11)));
    const run = await p.run([...p.flags, '--resume']);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('dataset changed')]);
  });
});
