import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { inShell } from '../../src/agent/processes/process-tree.js';
import { until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { REPOSITORY, workspace } from '../support/thrice.js';
import { asking, lives, pidsIn, runLocal } from './local-support.js';

const PYTHON = `
import os, time
open('pids', 'a').write(f'{os.getpid()}\\n')
print('{"id": 0, "value": "printed"}')
def answer(text):
    os.system('echo from a child')
    if text == 'raise': raise ValueError('no such order ' + os.environ['MODEL_API_KEY'])
    if text == 'hang': open('called', 'w'); time.sleep(600)
    if text == 'die': os._exit(9)
    if text == 'nothing': return None
    return 'ok'`;
const JAVASCRIPT = `
import { appendFileSync } from 'node:fs';
appendFileSync('pids', process.pid + '\\n');
export function answer(text) {
  console.log('{"id": 0, "value": "printed"}');
  if (text === 'raise') throw new RangeError('no such order ' + process.env.MODEL_API_KEY);
  if (text === 'hang') { appendFileSync('called', ''); for (;;); }
  if (text === 'die') process.exit(9);
  return text === 'nothing' ? undefined : 'ok';
}`;
const env = { MODEL_API_KEY: 'sk-not-a-real-key' };

describe.each([
  ['agent.py', PYTHON, /agent \| +File ".*agent\.py", line \d+, in answer/],
  ['agent.mjs', JAVASCRIPT, /agent \| +at .*answer .*agent\.mjs:\d+/],
])('a module in %s', (file, source, frame) => {
  const module = `${file}#answer`;

  test("each failure is the agent's error, and a hung or dead process is replaced", async () => {
    const rows = asking('a', 'raise', 'hang', 'b', 'die', 'nothing', 'c');
    const run = await runLocal(rows, { module, concurrency: 1, timeout: 2 }, { [file]: source }, { env });
    expect(run.records.map(({ trials: [{ outcome, error }] }) => error ?? outcome)).toEqual([
      'passed',
      expect.stringMatching(/^The function raised \w+Error: no such order \*\*\*/),
      expect.stringContaining('No reply within'),
      'passed',
      "The module's process exited with code 9.",
      expect.stringContaining('neither text nor a reply'),
      'passed',
    ]);
    expect(['raise', 'hang', 'die', 'nothing'].map((id) => run.trial[id].outcome)).toEqual(
      Array(4).fill('agent-error'),
    );
    expect(run.stderr).toMatch(frame);
    expect(run.output + run.text('r.json')).not.toContain(env.MODEL_API_KEY);
    expect(pidsIn(run.text('pids'))).toHaveLength(3);
    await until(() => !pidsIn(run.text('pids')).some(lives));
  });

  test('Ctrl-C stops its process', async () => {
    useOwnProcesses();
    const running = runLocal(asking('hang'), { module }, { [file]: source });
    await until(() => existsSync(join(running.cwd, 'called')));
    running.child.kill('SIGINT');
    expect((await running).code).toBe(2);
    await until(() => !pidsIn(running.text('pids')).some(lives));
  });

  test('a missing function is named, with the nearest one', async () => {
    const run = await runLocal(asking('a'), { module: `${file}#answr` }, { [file]: source });
    expect([run.code, run.stdout]).toEqual([2, expect.stringMatching(/no function .?answr.*answer/s)]);
  });
});

test.each([
  [
    'shop/agent.py#answer',
    'from .words import OK\nasync def answer(text, context):\n  return {"output": OK, "tool_calls": [{"name": "t", "args": context}]}',
  ],
  [
    'shop/agent.py#bot.run',
    'from words import OK\nclass Bot:\n  def run(self, text, model="m", *, context):\n    return {"output": OK, "tool_calls": [{"name": "t", "args": context}]}\nbot = Bot()',
  ],
  [
    'shop/agent.cjs#default',
    'module.exports = async (text, context = {}) => ({ output: "ok", tool_calls: [{ name: "t", args: context }] })',
  ],
  ['shop/agent.mjs#default', 'export default (text, args) => ({ output: "ok", tool_calls: [{ name: "t", args }] })'],
])('%s gets the context, and may return the default reply', async (module, source) => {
  const rows = [{ id: 'a', turns: [{ input: 'één' }, { input: 'two', expected: 'ok' }], metadata: { user: 7 } }];
  const files = { [module.split('#')[0]]: source, 'shop/words.py': 'OK = "ok"' };
  const run = await runLocal(rows, { endpoint: 'http://127.0.0.1:1', protocol: 'adk' }, files, {
    args: ['--module', module],
  });
  expect(run.code).toBe(0);
  const [first, second] = run.trial.a.transcript;
  expect(second.tool_calls[0].args).toEqual({
    session_id: first.tool_calls[0].args.session_id,
    messages: ['één', 'ok', 'two'].map((content, turn) => ({ role: turn === 1 ? 'assistant' : 'user', content })),
    metadata: { user: 7 },
  });
  expect(first.trace_id).toMatch(/^[0-9a-f]{32}$/);
  expect(second.trace_id).not.toBe(first.trace_id);
  expect(run.result.invocation.args).toEqual(['--module', module]);
  expect(run.result.suites[0].started_agent).toBe(true);
});

test.each([
  ['agent.py', 'def answer(text, word="ok"): return word'],
  ['agent.mjs', 'export const answer = (text, word = "ok") => word'],
])('%s keeps the default of a parameter that is not the context', async (file, source) => {
  expect((await runLocal(asking('a'), { module: `${file}#answer` }, { [file]: source })).trial.a.outcome).toBe(
    'passed',
  );
});

test('a synchronous Python function serves several calls at once', async () => {
  const source = `import glob, time
def answer(text):
  open(f"{text}.here", "w").close()
  while len(glob.glob("*.here")) < 4: time.sleep(0.01)
  return "ok"`;
  const run = await runLocal(asking('a', 'b', 'c', 'd'), { module: 'a.py#answer', timeout: 10 }, { 'a.py': source });
  expect(Object.values<any>(run.trial).map(({ outcome }) => outcome)).toEqual(Array(4).fill('passed'));
});

test.each([
  ['def', 1],
  ['async def', 4],
])('a `%s` at concurrency %d can use the SQLite connection that its module opened', async (def, concurrency) => {
  const source = `import sqlite3\ndb = sqlite3.connect(":memory:")\n${def} answer(text): return db.execute("select 'ok'").fetchone()[0]`;
  const run = await runLocal(asking('a'), { module: 'a.py#answer', concurrency }, { 'a.py': source });
  expect(run.trial.a.outcome).toBe('passed');
});

test('of several calls, only the one that ends the process fails', async () => {
  const source = `
    import { setTimeout as sleep } from 'node:timers/promises';
    export async function answer(text) {
      await sleep(text === 'die' ? 20 : 100);
      return text === 'die' ? process.exit(9) : 'ok';
    }`;
  const rows = asking('a', 'b', 'die', 'c', 'd');
  const run = await runLocal(rows, { module: 'a.mjs#answer', runs: 2 }, { 'a.mjs': source });
  expect(run.records.map(({ trials }) => trials.map(({ outcome }) => outcome))).toEqual(
    rows.map(({ id }) => Array(2).fill(id === 'die' ? 'agent-error' : 'passed')),
  );
});

test('a conversation keeps its process while another one hangs', async () => {
  const source = `
    import { setTimeout as sleep } from 'node:timers/promises';
    const heard = new Set();
    export async function answer(text, { session_id }) {
      if (text === 'hang') return sleep(60_000);
      if (text === 'last') return heard.has(session_id) ? 'ok' : 'forgotten';
      if (text === 'first') heard.add(session_id);
      else await sleep(1_100);
      return 'ok';
    }`;
  const talk = {
    id: 'talk',
    turns: [{ input: 'first' }, { input: 'second' }, { input: 'third' }, { input: 'last', expected: 'ok' }],
  };
  const run = await runLocal(
    [...asking('hang'), talk],
    { module: 'a.mjs#answer', timeout: 2, concurrency: 2 },
    { 'a.mjs': source },
  );
  expect(run.trial.talk).toMatchObject({ outcome: 'passed' });
  expect(run.trial.talk.retries).toBeUndefined();
});

test.each([
  [{ module: 'a.py#answer' }, {}, /names this file, which does not exist/],
  [{ module: 'a.py' }, {}, /as in src\/agent.py#answer/],
  [{ module: 'bad.py#answer' }, {}, /could not be imported \(ModuleNotFoundError.*run with .*python/s],
  [{ module: 'bad.py#answer' }, { PATH: '/nowhere' }, /no Python.*setup-python/s],
  [{ module: 'bad.mjs#answer' }, {}, /could not be imported.*not-installed/s],
  [{ module: 'slow.py#answer', start_timeout: 0.3 }, {}, /starts no server/],
  [{ module: 'bad.py#answer', endpoint: 'http://127.0.0.1:1' }, {}, /thrice.yml:1: `endpoint` and `module` each name/],
  [{ command: 'true', headers: { a: 'b' } }, {}, /`headers` would have no effect/],
  [{ command: './not-there' }, {}, /could not find the program/],
  [{ command: 'true' }, {}, /printed nothing/],
  [{ command: 'echo {}' }, {}, /an object that has it as/],
  [{ command: 'echo ok', model: 'm' }, {}, /does not say which model/],
])('%j is refused with a remedy', async (settings, env, message) => {
  const files = {
    'bad.py': 'import not_installed',
    'bad.mjs': 'import "not-installed"',
    'slow.py': 'import time; time.sleep(600)',
  };
  const run = await runLocal(asking('a'), settings, files, { env });
  expect([run.code, run.output.replace(/\s+/g, ' ')]).toEqual([2, expect.stringMatching(message)]);
});

test("a Python module runs in the project's virtual environment", async () => {
  const { execFileSync } = await import('node:child_process');
  const project = workspace({ 'a.py': 'import sys\ndef answer(text): return sys.prefix' });
  execFileSync('python3', ['-m', 'venv', '--without-pip', join(project, '.venv')]);
  const run = await runLocal(asking('a'), { module: `${project}/a.py#answer` });
  expect(run.trial.a.transcript[0].output).toBe(join(project, '.venv'));
});

test('a command reads the request as data, and prints text or the default reply', async () => {
  const bot = `
    const { input } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
    if (input === 'fail') { console.error('out of stock'); process.exit(3); }
    console.log(input === 'reply' ? JSON.stringify({ output: 'ok', tool_calls: [{ name: process.env.TRACEPARENT }] }) : input);`;
  const hostile = '$(touch owned); `touch owned`';
  const rows = [...asking('ok', 'reply', 'fail'), { id: 'hostile', input: hostile, expected: hostile }];
  const command = 'sleep 600 & echo $! >> pids; LANG=C node bot.cjs';
  const run = await runLocal(rows, {}, { 'bot.cjs': bot }, { args: ['--command', command] });
  expect(Object.values<any>(run.trial).map(({ outcome }) => outcome)).toEqual([
    'passed',
    'passed',
    'agent-error',
    'passed',
  ]);
  const [{ tool_calls, trace_id }] = run.trial.reply.transcript;
  expect(tool_calls[0].name).toMatch(new RegExp(`^00-${trace_id}-[0-9a-f]{16}-01$`));
  expect(run.stderr).toContain('agent | out of stock');
  expect(existsSync(join(run.cwd, 'owned'))).toBe(false);
  expect(run.result.invocation.args).toEqual(['--command', command.replace('$', '$$$$')]);
  await until(() => !pidsIn(run.text('pids')).some(lives));
});

test("on Windows the shell is Git's bash, and never the one that starts Linux", () => {
  const disk = workspace({ 'System32/bash.exe': '', 'Programs/Git/bin/bash.exe': '' });
  const Path = join(disk, 'System32');
  const [bash] = inShell('A=b npm start', { Path, PROGRAMFILES: join(disk, 'Programs') }, 'win32');
  expect(bash).toBe(join(disk, 'Programs/Git/bin/bash.exe'));
  expect(inShell('npm start', { Path, PROGRAMFILES: REPOSITORY }, 'win32')).toBe('npm start');
});
