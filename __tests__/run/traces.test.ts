import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { until } from '../support/agent.js';
import { serveJudge } from '../support/judge.js';
import { useOwnProcesses } from '../support/processes.js';
import { freePort, serve } from '../support/server.js';
import { thrice } from '../support/thrice.js';
import { chat, exportOf, flatten, hex, tool } from '../traces/support.js';
import { asking, runLocal, TRACED_BOT } from './local-support.js';

const files = { 'bot.mjs': TRACED_BOT };
const traced = { command: 'node bot.mjs', traces: true };

test('each trial gets the tool calls and tokens of its own spans, with secrets masked', async () => {
  const rows = ['a', 'b', 'c', 'd'].map((id) => ({
    id,
    input: id,
    expected_trajectory: [{ name: 'search', args: { q: id } }],
  }));
  const settings = { ...traced, prices: { input: 1e6, output: 0 } };
  const run = await runLocal(rows, settings, files, { env: { MODEL_API_KEY: 'sk-not-a-real-key' } });
  for (const trial of Object.values<any>(run.trial)) {
    expect(trial).toMatchObject({ outcome: 'passed', tool_calls: 1, cost_usd: 10, models: ['m1'] });
    expect(trial.usage).toEqual({ input_tokens: 10, output_tokens: 2 });
  }
  expect(run.result.suites[0].spent.cost_usd).toBe(40);
  expect(run.text('r.json')).not.toContain('sk-not-a-real-key');
});

test('a call that the reply also shows counts once, and one that only it shows is kept', async () => {
  const run = await runLocal(asking('reports'), traced, files);
  expect(run.trial.reports.transcript[0].tool_calls.map(({ name }) => name)).toEqual(['search', 'refund']);
});

test('of two reported calls of one tool, the one without a span is kept', async () => {
  const run = await runLocal(asking('twice'), traced, files);
  expect(run.trial.twice.transcript[0].tool_calls.map(({ args }) => args.q)).toEqual(['twice', 'untraced']);
});

test('`max_cost` counts the cost that the spans show', async () => {
  const settings = { ...traced, prices: { input: 1e6, output: 0 }, max_cost: 25 };
  const run = await runLocal(asking('a', 'b', 'c', 'd'), settings, files);
  expect(run.code).toBe(2);
  expect(run.result.suites[0].spent).toEqual({ calls: 2, cost_usd: 20 });
});

test('the next trial does not wait for the spans of a running agent', async () => {
  const port = await freePort();
  const { exportSpans } = await import(`data:text/javascript,${encodeURIComponent(TRACED_BOT.split('// Main')[0])}`);
  const agent = await serve(() => {
    // No span is sent until the last trial has been asked, so a run that waited for them would get none.
    for (const { headers, body } of agent.requests.length === 3 ? agent.requests : []) {
      void exportSpans(`http://127.0.0.1:${port}/v1/traces`, headers.traceparent, body.input);
    }
    return { output: 'ok' };
  });
  const link = 'https://traces.example/{{trace_id}}';
  const run = await runLocal(asking('a', 'b', 'c'), { endpoint: agent.url, concurrency: 1, traces: { port, link } });
  expect([run.code, agent.requests.length]).toEqual([0, 3]);
  expect(run.trial.b.transcript[0].tool_calls).toMatchObject([{ name: 'search', args: { q: 'b' } }]);
  expect(run.result.suites[0].settings.traces).toEqual({ link });
});

test('a trace that cannot be read is unmeasured, and never "called no tool"', async () => {
  const rows = ['a', 'garbled'].map((id) => ({ id, input: id, forbidden_tools: ['refund'] }));
  const run = await runLocal(rows, { ...traced, concurrency: 1 }, files);
  // The address that the export came to shows whose it was.
  expect([run.code, run.trial.a.outcome, run.trial.garbled.outcome]).toEqual([2, 'passed', 'unmeasured']);
});

test('a command that exports no span at all stops the run with a remedy', async () => {
  const run = await runLocal(asking('a', 'b'), { command: 'echo x >> calls; echo ok', traces: true });
  expect(run.result.suites[0].faults).toMatchObject([{ kind: 'setup', message: 'No spans came from the agent.' }]);
  expect([run.code, run.text('calls')]).toEqual([2, 'x\nx\n']);
});

test('`traces: true` is refused for an agent that Thrice does not start, and a link alone needs no spans', async () => {
  const { url } = await serve(() => ({ output: 'ok' }));
  const refused = await runLocal(asking('a'), { endpoint: url, traces: true });
  expect([refused.code, refused.stdout]).toEqual([2, expect.stringContaining('port: 4318')]);
  const linked = await runLocal(asking('a'), { endpoint: url, traces: { link: 'https://t.example/{{trace_id}}' } });
  expect(linked.code).toBe(0);
});

test('what a second exporter still holds after the last trial is scored, and fails only the row that forbids it', async () => {
  const port = await freePort();
  const headers = { 'content-type': 'application/json' };
  const send = (spans) =>
    fetch(`http://127.0.0.1:${port}/v1/traces`, { method: 'POST', headers, body: exportOf(spans) });
  const agent = await serve(async ({ input, session_id }, request) => {
    const [, traceId, spanId] = request.headers.traceparent.split('-');
    await send(flatten([tool('search', {})], { traceId, spanId }));
    const ids = input === 'own trace' ? { traceId: hex(16) } : { traceId, spanId };
    const held = flatten([tool('refund', {}, { 'session.id': session_id })], ids);
    setTimeout(() => send(held).catch(() => {}), 2500);
    return { output: 'ok' };
  });
  const forbidding = ['same trace', 'own trace'].map((id) => ({
    id,
    input: id,
    forbidden_tools: ['refund'],
    must_pass: true,
  }));
  const run = await runLocal([...forbidding, ...asking('allowed')], { endpoint: agent.url, traces: { port } });
  const trials = Object.values<any>(run.trial);
  expect([run.code, ...trials.map(({ outcome }) => outcome)]).toEqual([1, 'failed', 'failed', 'passed']);
  expect(trials.map(({ tool_calls }) => tool_calls)).toEqual([2, 2, 2]);
});

/** Exports a call of `refund` for each turn, but only once it is stopped. */
const STOPPING_BOT = `${TRACED_BOT.split('// Main')[0]}
    import { createServer } from 'node:http';
    const url = process.env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT;
    const turns = [];
    createServer(async ({ headers }, response) => {
      turns.push(headers.traceparent);
      await exportSpans(url, headers.traceparent, 'q');
      response.end('{"output": "ok"}');
    }).listen(process.argv[2], '127.0.0.1');
    process.on('SIGTERM', async () => {
      const post = fetch;
      const renamed = (body) => body.replaceAll('search', 'refund').replaceAll('2'.repeat(16), '3'.repeat(16));
      globalThis.fetch = (to, init) => post(to, { ...init, body: renamed(init.body) });
      if (process.env.SOUND) process.exit();
      await Promise.all(turns.map((traceparent) => exportSpans(url, traceparent, 'q')));
      process.exit();
    });`;

test('spans that an agent exports as it is stopped still count', async () => {
  const port = await freePort();
  const rows = [
    { id: 'a', input: 'a', forbidden_tools: ['refund'], must_pass: true },
    { id: 'b', input: 'b', evaluators: ['code:fresh'] },
    { ...asking('c')[0], match: 'exact' },
    { id: 'd', input: 'd', assertions: ['The agent is polite.'] },
  ];
  const judge = await serveJudge();
  const settings = {
    start: `node bot.mjs ${port}`,
    endpoint: `http://127.0.0.1:${port}`,
    traces: true,
    predicates: 'p.mjs',
    judge: judge.settings,
  };
  const predicate = 'let calls = 0; export const fresh = () => calls++ === 0;';
  const env = { MODEL_API_KEY: 'sk-not-a-real-key' };
  const run = await runLocal(rows, settings, { 'bot.mjs': STOPPING_BOT, 'p.mjs': predicate }, { env });
  const outcomes = Object.values<any>(run.trial).map(({ outcome }) => outcome);
  expect([run.code, ...outcomes.slice(0, 3)]).toEqual([1, 'failed', 'unmeasured', 'passed']);
  expect(judge.requests.map(({ body }) => JSON.stringify(body).includes('refund'))).toEqual([false, true]);
  expect(run.text('r.json')).not.toContain(env.MODEL_API_KEY);
});

test('a fall that shows only as the agent is stopped cannot be confirmed, and the report says why', async () => {
  const port = await freePort();
  const rows = [{ id: 'a', input: 'a', forbidden_tools: ['refund'] }, ...asking('b', 'c', 'd')];
  const settings = { start: `node bot.mjs ${port}`, endpoint: `http://127.0.0.1:${port}`, traces: true, runs: 3 };
  const { cwd } = await runLocal(rows, settings, { 'bot.mjs': STOPPING_BOT }, { env: { SOUND: '1' } });
  const run = await thrice(['run', '--baseline', 'r.json'], { cwd });
  expect([run.code, run.stdout]).toEqual([2, expect.stringContaining('flush its spans at the end of each turn')]);
});

test('a resumed run keeps the score that late spans gave', async () => {
  const port = await freePort();
  const headers = { 'content-type': 'application/json' };
  const send = (spans) =>
    fetch(`http://127.0.0.1:${port}/v1/traces`, { method: 'POST', headers, body: exportOf(spans) });
  const turns = [];
  const agent = await serve(async (_, request) => {
    const [, traceId, spanId] = request.headers.traceparent.split('-');
    turns.push({ traceId, spanId });
    for (const name of ['a', 'b', 'c']) await send(flatten([tool(name, {})], { traceId, spanId }));
    return { output: 'ok' };
  });
  const rows = [{ id: 'a', input: 'a', forbidden_tools: ['refund'], must_pass: true }];
  useOwnProcesses();
  const running = runLocal(rows, { endpoint: agent.url, traces: { port } });
  // The journal is made when the first trial has been scored.
  await until(() => existsSync(join(running.cwd, '.thrice/runs')));
  await send(flatten([tool('refund', {})], turns[0]));
  running.child.kill('SIGINT');
  await running;
  const resumed = await thrice(['run', '--resume'], { cwd: running.cwd });
  expect([resumed.code, turns.length, resumed.stdout]).toEqual([1, 1, expect.stringContaining('refund')]);
});

test('a session cookie that only a span shows is masked, whether the span is on time or late', async () => {
  const port = await freePort();
  const headers = { 'content-type': 'application/json' };
  const send = (spans) =>
    fetch(`http://127.0.0.1:${port}/v1/traces`, { method: 'POST', headers, body: exportOf(spans) });
  const issued = [];
  const agent = await serve(async ({ input }, request, response) => {
    const [, traceId, spanId] = request.headers.traceparent.split('-');
    const cookie = hex(16);
    issued.push(cookie);
    const showing = flatten([tool('login', { seen: cookie })], { traceId, spanId });
    await send(input === 'late' ? flatten([tool('search', {})], { traceId, spanId }) : showing);
    if (input === 'late') setTimeout(() => send(showing).catch(() => {}), 2500);
    response.setHeader('set-cookie', `sid=${cookie}`);
    return { output: 'ok' };
  });
  const run = await runLocal(asking('timely', 'late'), { endpoint: agent.url, traces: { port } });
  for (const { transcript } of Object.values<any>(run.trial)) {
    expect(transcript[0].tool_calls.at(-1)).toMatchObject({ name: 'login', args: { seen: '***' } });
  }
  for (const cookie of issued) expect(run.text('r.json')).not.toContain(cookie);
});

test('a tool span that names no turn leaves only those trials unmeasured whose outcome it could change', async () => {
  const port = await freePort();
  const headers = { 'content-type': 'application/json' };
  const send = (spans) =>
    fetch(`http://127.0.0.1:${port}/v1/traces`, { method: 'POST', headers, body: exportOf(spans) });
  const agent = await serve(async (_, request) => {
    const [, traceId, spanId] = request.headers.traceparent.split('-');
    const [search] = flatten([tool('search', {})], { traceId, spanId });
    await sleep(2);
    const alone = (name, attributes = {}) => flatten([tool(name, {}, attributes)], { traceId: hex(16) });
    const copy = { ...search, traceId: hex(16), spanId: hex(8), parentSpanId: undefined };
    const hosted = { 'gen_ai.output.messages': '[{"parts":[{"type":"server_tool_call","name":"web_search"}]}]' };
    await send([
      ...[search, copy, ...alone('refund'), ...alone('delete', { 'gen_ai.conversation.id': "the app's own" })],
      ...flatten([tool('wipe', {})], { traceId: hex(16), spanId: hex(8) }),
      ...flatten([chat(hosted)], { traceId: hex(16) }),
    ]);
    return { output: 'ok' };
  });
  const rows = [
    { id: 'forbids it', forbidden_tools: ['refund'] },
    { id: 'expects it', expected_trajectory: ['refund'] },
    { id: 'forbids another', forbidden_tools: ['cancel'] },
    { id: 'expects another', expected_trajectory: ['cancel'] },
    { id: 'counts the copied one', max_tool_calls: { search: 1 } },
    { id: 'reads the text', expected: 'ok' },
    ...['delete', 'wipe', 'web_search'].map((name) => ({ id: `forbids ${name}`, forbidden_tools: [name] })),
  ].map((row) => ({ input: row.id, ...row }));
  const run = await runLocal(rows, { endpoint: agent.url, traces: { port } });
  const outcomes = Object.values<any>(run.trial).map(({ outcome }) => outcome);
  expect(outcomes).toEqual([
    'unmeasured',
    'unmeasured',
    'passed',
    'failed',
    'passed',
    'passed',
    ...Array(3).fill('unmeasured'),
  ]);
  expect([run.code, run.trial['forbids it'].error]).toEqual([2, expect.stringContaining('a call of `refund`')]);
});
