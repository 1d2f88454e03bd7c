// Times a pull request's check with each way of reaching an agent, through the command line and through the Action.
// Usage: node bench/speed/features.js [TEXT]   (only the features whose name has TEXT)
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { WORKFLOW } from '../../__tests__/support/github/hub.js';
import { runAction } from '../../__tests__/support/github/runner.js';
import { startGitHub } from '../../__tests__/support/github/server.js';
import { KEY, shopScript, startModel } from '../../__tests__/support/model/server.js';
import { beside, DIST, measure } from './measure.js';

const SIZES = [
  { name: '50 scenarios, 200 ms agent', scenarios: 50, delayMs: 200, sourceFiles: 50 },
  { name: '2,000 scenarios, instant agent', scenarios: 2_000, delayMs: 0, sourceFiles: 5_000 },
];

const python = (delayMs) =>
  `import time\ndef answer(text):\n    time.sleep(${delayMs / 1000})\n    return "It has shipped."\n`;
const shell = (delayMs) => `cat > /dev/null\n${delayMs ? `sleep ${delayMs / 1000}\n` : ''}echo It has shipped.\n`;
/** Where it is given an address, it exports one span for each turn, and registers its provider as the SDK does. */
const javascript = (delayMs) => `
import { setTimeout as sleep } from 'node:timers/promises';
const { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: url } = process.env;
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
async function forceFlush() {
  if (queue.length === 0) return;
  const body = JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: queue.splice(0) }] }] });
  await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}
if (url) globalThis[Symbol.for('opentelemetry.js.api.1')] = { trace: { getDelegate: () => ({ forceFlush }) } };`;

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

/** Each trial calls the model twice, around a tool. Without one of its rules, the model fails a tenth of the scenarios. */
const model = await startModel((request) => {
  model.requests.length = model.ledger.length = 0;
  const isWrong = request.question.endsWith('0?') && !request.system.includes('Rule 7');
  return { ms: agentDelayMs / 2, ...(isWrong ? { text: 'I cannot tell.' } : shopScript(request)) };
});
const env = { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: model.url };
const RULES = Array.from(
  { length: 40 },
  (_, n) => `Rule ${n} tells the model, in a sentence of this length, what to do.`,
);
const MODEL_AGENT = readFileSync(beside('../../__tests__/support/model/agent.mjs'), 'utf8')
  .replace('Be brief.', RULES.join('\\n'))
  .replace("'sent'", "'shipped'");
const DIRECT = { module: 'model-agent.mjs#answer' };
const PROXIED = { ...DIRECT, model_proxy: { upstreams: { OPENAI_BASE_URL: model.url } } };

/** `edit` is the pull request's change to the agent that calls the model, and `says` is what its report has to say. */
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
  'A `module` that calls a model': { settings: DIRECT },
  'With `model_proxy`, after a refactor': {
    settings: PROXIED,
    edit: ['(text) => text;', '(reply) => String(reply);'],
    says: /unaffected/,
  },
  'With `model_proxy`, after a harmless edit to the prompt': { settings: PROXIED, edit: ['a shop', 'our shop'] },
  'With `model_proxy`, a red that names one edit of three': {
    settings: PROXIED,
    edit: [/Rule (7|17|27) /g, 'Item $1 '],
    code: 1,
    says: /Cause: line \d+ .+\n+```diff\n- Prompt Rule 7 /,
  },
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
    'model-agent.mjs': MODEL_AGENT,
    'agent.sh': shell(delayMs),
    [WORKFLOW]: 'uses: acme/thrice@v1',
  };
}

function commitAll(cwd) {
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  for (const args of ['init -q', 'add -A', 'commit -qm Start'])
    execFileSync('git', [...identity, ...args.split(' ')], { cwd });
}

/** Each records a baseline on `files`, and then checks the change `edited`: its seconds, exit code and report. */
const SHELLS = {
  async 'Command line'(files) {
    const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
    const write = (written) => {
      for (const [path, text] of Object.entries(written)) {
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        writeFileSync(join(cwd, path), text);
      }
    };
    write(files);
    commitAll(cwd);
    const run = (...flags) => measure([join(DIST, 'index.js'), 'run', ...flags], cwd, env);
    const { code, output } = await run('--save-baseline', 'main.json');
    assert.equal(code, 0, output);
    return async (edited) => {
      write(edited);
      const check = await run('--baseline', 'main.json', '--markdown', 'comment.md');
      const report = readFileSync(join(cwd, 'comment.md'), 'utf8');
      rmSync(cwd, { recursive: true });
      return { ...check, report };
    };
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
      const { code, log, summary } = await runAction(github, run, {}, { env, prepare, inspect });
      return { seconds: (endedAt - startedAt) / 1000, code, output: log.slice(-2000), report: summary };
    };
    const { code, output } = await step(github.startRun('push'));
    assert.equal(code, 0, output);
    return (edited) => step(github.startRun('pull_request', github.openPull(edited))).finally(() => github.close());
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
    const edited = feature.edit
      ? { 'model-agent.mjs': MODEL_AGENT.replace(...feature.edit) }
      : { 'README.md': 'An edit.' };
    const { seconds, code, output, report } = await check(edited);
    assert.equal(code, feature.code ?? 0, output);
    if (feature.says) assert.match(report, feature.says);
    cells.push(`${seconds.toFixed(2)} s`);
    if (feature.isSkipped) assert.equal(agentCalls, 0, 'The run was not skipped.');
  }
  console.log(`| ${[title, ...cells].join(' | ')} |`);
}
server.close();
model.close();
