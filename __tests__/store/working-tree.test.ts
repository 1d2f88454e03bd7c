import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadConfig } from '../../src/config/load.js';
import { prepareSuites } from '../../src/run/plan.js';
import { fingerprintOf } from '../../src/store/journal.js';
import { changedFiles, readWorkingTree } from '../../src/store/working-tree.js';
import { OK, project, rows, until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { context, jsonl, workspace } from '../support/thrice.js';

const FILES = { 'agent.py': 'good', 'src/tool.py': 'good', '.gitignore': '*.log\n' };
const COMMIT = 'git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm first';
const sh = (script, cwd) => execSync(script, { cwd, stdio: 'ignore' });

test.each([
  ['an edit', COMMIT, 'echo bad > agent.py', ['agent.py']],
  ['a second edit of a changed file', `${COMMIT} && echo one > agent.py`, 'echo two > agent.py', ['agent.py']],
  ['an edit that was undone', `${COMMIT} && echo one > agent.py`, 'git checkout -q agent.py', ['agent.py']],
  ['a staged edit', COMMIT, 'echo bad > src/tool.py && git add -A', ['src/tool.py']],
  ['a deletion', COMMIT, 'rm agent.py', ['agent.py']],
  ['a new file', COMMIT, 'mkdir a && echo bad > "a/é b"', ['a/é b']],
  ['an edit of an untracked file', `${COMMIT} && echo one > p.txt`, 'echo two > p.txt', ['p.txt']],
  [
    'a second edit in a submodule',
    `(cd src && ${COMMIT}) && ${COMMIT} && echo one > src/tool.py`,
    'echo two > src/tool.py',
    ['src/tool.py'],
  ],
  ['an ignored file, a touch and an output', COMMIT, 'echo x > a.log && touch agent.py && echo x > out.json', []],
  ['an edit outside git', 'true', 'echo bad > src/tool.py', ['src/tool.py']],
  ['a cache outside git', 'true', 'mkdir __pycache__ && echo x > __pycache__/a.pyc', []],
])('what changes with %s', async (_, setUp, change, expected) => {
  const ctx = context(workspace(FILES), { PATH: process.env.PATH });
  sh(setUp, ctx.root);
  const before = await readWorkingTree(['out.json'], ctx);
  sh(change, ctx.root);
  expect(changedFiles(before, await readWorkingTree([], ctx), ctx)).toEqual(expected);
});

test.each([
  ['in a repository', COMMIT, false],
  ['outside git', 'true', false],
  ['from a journal that holds no state of the tree', COMMIT, true],
])('a run is resumed %s only while the agent is unchanged', async (_, setUp, old) => {
  const p = await project(rows(4), () => (p.agent.requests.length > 4 ? undefined : OK), FILES);
  sh(setUp, p.cwd);
  const flags = ['--concurrency', '1', '--out', 'r.json', '--junit', 'r.xml'];
  const interrupt = async () => {
    useOwnProcesses();
    const running = p.run(flags);
    await until(() => p.agent.requests.length > 4);
    running.child.kill('SIGINT');
    const journal = join('.thrice/runs', (await running).json().run_id, 'journal.jsonl');
    if (old) p.write(journal, p.text(journal).replace(/,"tree":.*/, '}'));
    await p.cli(['report', '--html', 'r.html']);
  };
  const resume = () => {
    const { answer } = p;
    p.answer = () => OK;
    return p.run([...flags, '--resume']).finally(() => Object.assign(p, { answer }));
  };
  await interrupt();
  expect([(await resume()).code, p.agent.requests.length]).toEqual([0, 8]);

  await interrupt();
  p.write('agent.py', 'bad');
  const refused = await resume();
  expect([refused.code, p.agent.requests.length]).toEqual([2, 0]);
  expect(refused.stderr).toContain('the working tree changed, in `agent.py`.');
});

test('a run has the fingerprint that release 1.0.0 wrote in its journal', async () => {
  const ctx = context(workspace({ 'd.jsonl': jsonl(rows(4)) }));
  const flags = {
    dataset: ['d.jsonl'],
    endpoint: 'http://127.0.0.1:42257',
    headers: ['Authorization: Bearer abcdefgh12345'],
    concurrency: '1',
  };
  const suites = await prepareSuites(await loadConfig(flags, ctx), ctx);
  expect(await fingerprintOf(suites, { purpose: 'gate' }, ctx)).toEqual({
    dataset: '301b747d88482a9f',
    settings: 'ffbfbdd6641fc3f3',
    predicates: '4f53cda18c2baa0c',
    commit: '',
    selection: '95cb9b4f84ceff13',
  });
});
