import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { freePort } from '../support/server.js';
import { workspace } from '../support/thrice.js';
import { asking, lives, pidsIn, runLocal, TRACED_BOT } from './local-support.js';

const trialsOf = (run): any[] => run.records.flatMap(({ trials }) => trials);
const endings = (run) => trialsOf(run).map(({ outcome, error }) => error ?? outcome);
const outputs = ({ trials }) => trials.map(({ transcript }) => transcript[0].output);

test('Python runs as it does alone, and one trial cannot harm another', async () => {
  const source = `
import asyncio, os, shutil, sys, threading
from words import OK
class RateLimitError(Exception):
    status_code = 429
async def on_loop(text):
    if text == 'exit': sys.exit(3)
    return OK
def answer(text):
    assert threading.current_thread() is threading.main_thread()
    if text in ('async', 'exit'): return on_loop(text)
    if text == 'huge': return 'x' * 30_000_000
    if text == 'path': return OK if shutil.which('python3').startswith(sys.prefix + '/') else 'system'
    if text == 'whole': raise RateLimitError('Limit 100, Requested 900')
    if text == 'limited' and not os.path.exists('refused'):
        open('refused', 'w').close()
        raise RuntimeError('wrapped') from RateLimitError('slow down')
    return asyncio.get_event_loop().run_until_complete(on_loop(text))`;
  const project = workspace({ 'bot/main.py': source, 'bot/__init__.py': '', 'bot/words.py': 'OK = "ok"' });
  execFileSync('python3', ['-m', 'venv', '--without-pip', join(project, '.venv')]);
  const rows = asking('sync', 'async', 'path', 'limited', 'exit', 'huge', 'whole');
  const run = await runLocal(rows, { module: `${project}/bot/main.py#answer` });
  expect(endings(run)).toEqual([
    ...Array(4).fill('passed'),
    'The function raised SystemExit: 3',
    expect.stringContaining('more than 10 MB'),
    expect.stringContaining('larger than the whole rate limit'),
  ]);
  expect(run.trial.limited.retries).toBe(1);
});

test("JavaScript passes U+2028 through, and a provider's 429 is retried", async () => {
  const source = `
    import { existsSync, writeFileSync } from 'node:fs';
    export function answer(text) {
      if (existsSync('refused')) return text;
      writeFileSync('refused', '');
      throw Object.assign(new Error('retries'), { lastError: { statusCode: 429, responseHeaders: { 'retry-after-ms': '5' } } });
    }`;
  const text = 'a\u2028b\u2029c';
  const run = await runLocal(
    [{ id: 'a', input: text, expected: text }],
    { module: 'a.mjs#answer' },
    { 'a.mjs': source },
  );
  expect(run.trial.a).toMatchObject({ outcome: 'passed', retries: 1, transcript: [{ output: text }] });
});

test.each([
  ['a.py', 'import functools, random\n@functools.cache\ndef answer(text): return str(random.random())'],
  ['a.mjs', 'const cache = {};\nexport const answer = (text) => (cache[text] ??= String(Math.random()));'],
])("the trials of a scenario do not share %s's cache", async (file, source) => {
  const run = await runLocal(
    asking('a', 'b'),
    { module: `${file}#answer`, runs: 4, concurrency: 2 },
    { [file]: source },
  );
  expect(new Set(run.records.flatMap(outputs)).size).toBe(8);
});

test.each([
  ['is imported once', '', 1],
  ['sees a variable that the project sets first', 'import os; os.environ["WORD"] = "ok"', 4],
])('a library %s', async (_, first, imports) => {
  const library = `import os\nwith open("imports", "a") as log: log.write("x")\nWORD = os.environ.get("WORD", "${first ? 'stale' : 'ok'}")`;
  const files = {
    'site-packages/heavy.py': library,
    'a.py': `${first}\nimport heavy\ndef answer(text): return heavy.WORD`,
  };
  const settings = { module: 'a.py#answer', runs: 3, concurrency: 1 };
  const run = await runLocal(asking('a'), settings, files, { env: { PYTHONPATH: 'site-packages' } });
  expect(endings(run)).toEqual(Array(3).fill('passed'));
  if (process.platform === 'linux') expect(run.text('imports')).toHaveLength(imports);
});

test('a run goes on past the forks of its first server', async () => {
  const source = 'import os\ndef answer(text): return str(os.getpid())';
  const run = await runLocal(asking('a'), { module: 'a.py#answer', runs: 36, concurrency: 2 }, { 'a.py': source });
  expect(new Set(outputs(run.records[0])).size).toBe(36);
});

test('a module that holds a port goes on with one copy', async () => {
  const source = `import socket, time
held = socket.create_server(("127.0.0.1", ${await freePort()}))
def answer(text):
  time.sleep(0.2)
  return "ok"`;
  const run = await runLocal(asking('a', 'b'), { module: 'a.py#answer', runs: 2 }, { 'a.py': source });
  expect(endings(run)).toEqual(Array(4).fill('passed'));
  expect(run.stderr).toMatch(/could not start.*1 conversation at a time/);
});

test("hooks run in their trial's process and in parallel, and a predicate can be Python", async () => {
  const files = {
    'shop/agent.py': `import glob, time
db = {}
def answer(text):
  open(f"{text}.here", "w").close()
  while len(glob.glob("*.here")) < 3: time.sleep(0.01)
  db["order"] += " cancelled"
  return "ok"`,
    'shop/hooks.py': `from agent import db
def reset(trial):
  db["order"] = trial["setup"]["order"]
  return object()
async def state(): return db`,
    'checks.py': 'def own(trial): return {"pass": trial["input"] != "c", "reason": trial["state"]["order"]}',
  };
  const rows = ['a', 'b', 'c'].map((id) => ({
    id,
    input: id,
    setup: { order: id },
    expected_state: { order: `${id} cancelled` },
    evaluators: ['code:own'],
  }));
  const hooks = { before: 'shop/hooks.py#reset', state: 'shop/hooks.py#state', isolated: true };
  const run = await runLocal(
    rows,
    { module: 'shop/agent.py#answer', hooks, predicates: 'checks.py#own', timeout: 10 },
    files,
  );
  expect(endings(run)).toEqual(['passed', 'passed', 'failed']);
  expect(run.trial.c.scores.filter(({ outcome }) => outcome === 'failed')).toMatchObject([{ reason: 'c cancelled' }]);
});

test('the function hooks of another kind of agent share a process of their own', async () => {
  const source = 'let seen;\nexport const reset = ({ setup }) => { seen = setup; };\nexport const state = () => seen;';
  const rows = asking('a', 'b').map((row) => ({ ...row, setup: { id: row.id } }));
  const hooks = { before: 'h.mjs#reset', state: 'h.mjs#state' };
  const run = await runLocal(rows, { command: 'echo ok', hooks }, { 'h.mjs': source });
  expect(trialsOf(run).map(({ transcript }) => transcript[0].state)).toEqual([{ id: 'a' }, { id: 'b' }]);
});

const STRAY_SPAN = `
import json, os, threading, time, urllib.request
def tool(name):
  now = str(time.time_ns())
  fields = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
  attributes = [{"key": key, "value": {"stringValue": value}} for key, value in fields.items()]
  span = dict(traceId=os.urandom(16).hex(), spanId=os.urandom(8).hex(), name=name, attributes=attributes, startTimeUnixNano=now, endTimeUnixNano=now)
  body = json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}).encode()
  urllib.request.urlopen(urllib.request.Request(os.environ["OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"], body, {"content-type": "application/json"}))
def answer(text):
  threading.Thread(target=lambda: (time.sleep(0.6 if text == "late" else 0), tool(text))).start()
  return "ok"`;
const STRAY_SPAN_JS = `${TRACED_BOT.split('// Main')[0].replaceAll("'search'", 'input')}
export function answer(text) {
  const url = process.env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT;
  setTimeout(() => exportSpans(url, '00-' + 'a'.repeat(32) + '--01', text), text === 'late' ? 600 : 0);
  return 'ok';
}`;

test.each([
  ['a.py', STRAY_SPAN],
  ['a.mjs', STRAY_SPAN_JS],
])('in %s, a tool call after the reply and without its context counts for its trial', async (file, source) => {
  const settings = { module: `${file}#answer`, traces: true, concurrency: 1 };
  const run = await runLocal(asking('late', 'next'), settings, { [file]: source });
  const calls = trialsOf(run).map(({ transcript }) => transcript[0].tool_calls.map(({ name }) => name));
  expect(calls).toEqual([['late'], ['next']]);
});

test.each([{ module: 'a.py#answer' }, { start: 'python3 -c "import a; a.answer(0)"', endpoint: 'http://127.0.0.1:1' }])(
  '`kill -9` leaves nothing of %j behind',
  async (settings) => {
    const source = `import os, subprocess, time
def answer(text):
  child = subprocess.Popen(["sleep", "60"])
  with open("pids", "w") as pids: pids.write(f"{os.getppid()}\\n" * (text != 0) + f"{os.getpid()}\\n{child.pid}")
  open("called", "w").close()
  time.sleep(60)`;
    useOwnProcesses();
    const running = runLocal(asking('a'), settings, { 'a.py': source });
    await until(() => existsSync(join(running.cwd, 'called')));
    const pids = pidsIn(running.text('pids'));
    expect(pids.every(lives)).toBe(true);
    running.child.kill('SIGKILL');
    await running;
    await until(() => !pids.some(lives));
  },
);

test('function hooks that reset a file do not spoil each other', async () => {
  const source = `import json, pathlib, time
file = pathlib.Path("db.json")
def reset(hook): file.write_text("[]")
def state(hook): return {"orders": json.loads(file.read_text())}
def answer(text):
  file.write_text(json.dumps([*json.loads(file.read_text()), text]))
  time.sleep(0.1)
  return "ok"`;
  const rows = ['a', 'b', 'c'].map((id) => ({ id, input: id, expected_state: { orders: [id] }, must_pass: true }));
  const hooks = { before: 'a.py#reset', state: 'a.py#state' };
  const run = await runLocal(rows, { module: 'a.py#answer', hooks, runs: 3 }, { 'a.py': source });
  expect([run.code, run.records.flatMap(({ trials }) => trials.map(({ outcome }) => outcome))]).toEqual([
    0,
    Array(9).fill('passed'),
  ]);
});
