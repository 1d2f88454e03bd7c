// Times a pull request's check with each way of reaching an agent, through the command line and through the Action.
// Usage: node bench/speed/features.js [TEXT]   (only the features whose name has TEXT)
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { WORKFLOW } from '../../__tests__/support/github/hub.js';
import { runAction } from '../../__tests__/support/github/runner.js';
import { startGitHub } from '../../__tests__/support/github/server.js';
import { DIST, measure } from './measure.js';

const SIZES = [
  { name: '50 scenarios, 200 ms agent', scenarios: 50, delayMs: 200, sourceFiles: 50 },
  { name: '2,000 scenarios, instant agent', scenarios: 2_000, delayMs: 0, sourceFiles: 5_000 },
];

const python = (delayMs) =>
  `import time\ndef answer(text):\n    time.sleep(${delayMs / 1000})\n    return "It has shipped."\n`;
const shell = (delayMs) => `cat > /dev/null\n${delayMs ? `sleep ${delayMs / 1000}\n` : ''}echo It has shipped.\n`;
/** Where it is given an address, it exports one span for each turn, in batches with the delay that it is told. */
const javascript = (delayMs) => `
import { setTimeout as sleep } from 'node:timers/promises';
const { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: url, OTEL_BSP_SCHEDULE_DELAY: delay } = process.env;
const queue = [];
const attribute = (key, stringValue) => ({ key, value: { stringValue } });
export async function answer(text, { session_id }) {
  const startTimeUnixNano = Date.now() + '000000';
  if (${delayMs}) await sleep(${delayMs});
  const traceId = session_id.replaceAll('-', '');
  const attributes = [attribute('gen_ai.operation.name', 'invoke_agent'), attribute('session.id', session_id)];
  const times = { startTimeUnixNano, endTimeUnixNano: Date.now() + '000000' };
  if (url) queue.push({ name: 'invoke_agent', traceId, spanId: traceId.slice(16), attributes, ...times });
  return 'It has shipped.';
}
if (url) setInterval(() => {
  if (queue.length === 0) return;
  const body = JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: queue.splice(0) }] }] });
  fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}, Number(delay));`;

let agentDelayMs = 0;
let agentCalls = 0;
const orders = new Map();
const ROUTES = {
  '/before': (session) => void orders.set(session, 'open'),
  '/state': (session) => ({ order: orders.get(session) }),
  '/after': (session) => void orders.delete(session),
  '/agent': async (session) => {
    agentCalls++;
    if (agentDelayMs) await sleep(agentDelayMs);
    if (orders.has(session)) orders.set(session, 'shipped');
    return { output: 'It has shipped.' };
  },
};
const server = createServer(async (request, response) => {
  response.end(JSON.stringify((await ROUTES[request.url]((await json(request)).session_id)) ?? {}));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const at = (path) => `http://127.0.0.1:${server.address().port}/${path}`;

const FEATURES = {
  HTTP: { settings: { endpoint: at('agent') } },
  'Python `module`': { settings: { module: 'agent.py#answer' } },
  'JavaScript `module`': { settings: { module: 'agent.mjs#answer' } },
  'The same, with `traces`': { settings: { module: 'agent.mjs#answer', traces: true } },
  '`command`': { settings: { command: 'sh agent.sh' } },
  'HTTP, with three isolated `hooks`': {
    settings: {
      endpoint: at('agent'),
      hooks: { before: at('before'), state: at('state'), after: at('after'), isolated: true },
    },
    row: { setup: { order: 'open' }, expected_state: { order: 'shipped' } },
  },
  'Skipped by `paths`': { settings: { endpoint: at('agent'), paths: ['src/**'] }, isSkipped: true },
};

function filesOf({ settings, row }, { scenarios, delayMs, sourceFiles }) {
  const rowOf = (_, n) => JSON.stringify({ input: `Where is order ${n}?`, expected: 'shipped', ...row });
  const source = Array.from({ length: settings.paths ? sourceFiles : 0 }, (_, n) => [`src/${n}.py`, `ID = ${n}\n`]);
  return {
    ...Object.fromEntries(source),
    'thrice.yml': JSON.stringify({ dataset: 'd.jsonl', match: 'contains', ...settings }),
    'd.jsonl': Array.from({ length: scenarios }, rowOf).join('\n'),
    'agent.py': python(delayMs),
    'agent.mjs': javascript(delayMs),
    'agent.sh': shell(delayMs),
    [WORKFLOW]: 'uses: acme/thrice@v1',
  };
}

function commitAll(cwd) {
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  for (const args of ['init -q', 'add -A', 'commit -qm Start'])
    execFileSync('git', [...identity, ...args.split(' ')], { cwd });
}

/** Each records a baseline, and gives a function that makes the check and returns its seconds. */
const SHELLS = {
  async 'Command line'(files) {
    const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    commitAll(cwd);
    const run = async (flag) => {
      const { seconds, code, output } = await measure([join(DIST, 'index.js'), 'run', flag, 'main.json'], cwd);
      assert.equal(code, 0, output);
      return seconds;
    };
    await run('--save-baseline');
    return () => run('--baseline').finally(() => rmSync(cwd, { recursive: true }));
  },
  async Action(files) {
    const github = await startGitHub();
    github.push(files);
    const step = async (run) => {
      let [startedAt, endedAt] = [0, 0];
      const prepare = (cwd) => {
        commitAll(cwd);
        writeFileSync(join(cwd, '.git/HEAD'), `${run.context.sha}\n`);
        startedAt = performance.now();
      };
      const inspect = () => {
        endedAt = performance.now();
      };
      const { code, log } = await runAction(github, run, {}, { prepare, inspect });
      assert.equal(code, 0, log.slice(-2000));
      return (endedAt - startedAt) / 1000;
    };
    await step(github.startRun('push'));
    const pull = github.openPull({ 'README.md': 'An edit.' });
    return () => step(github.startRun('pull_request', pull)).finally(() => github.close());
  },
};

const columns = SIZES.flatMap((size) => Object.keys(SHELLS).map((name) => ({ size, name })));
console.log(`| | ${columns.map(({ size, name }) => `${name}, ${size.name}`).join(' | ')} |`);
console.log(`|---|${'--:|'.repeat(columns.length)}`);
for (const [title, feature] of Object.entries(FEATURES).filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  const cells = [];
  for (const { size, name } of columns) {
    agentDelayMs = size.delayMs;
    const check = await SHELLS[name](filesOf(feature, size));
    agentCalls = 0;
    cells.push(`${(await check()).toFixed(2)} s`);
    if (feature.isSkipped) assert.equal(agentCalls, 0, 'The run was not skipped.');
  }
  console.log(`| ${[title, ...cells].join(' | ')} |`);
}
server.close();
