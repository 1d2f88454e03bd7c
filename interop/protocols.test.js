import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from './harness.js';
import { ASK, BREAK, HELLO, RECALL } from './servers/script.js';

const SHIPPED = 'Order 48213 has shipped.';
const CALL = { name: 'lookup_order', args: { id: '48213' } };
const RAN = { ...CALL, result: { id: '48213', status: 'shipped' } };
const ONE_CALL = { input_tokens: 100, output_tokens: 10 };
const TWO_CALLS = { input_tokens: 200, output_tokens: 20 };

const bothWays = (settings, expected) =>
  [false, true].map((stream) => [
    { ...settings, stream },
    { ...expected, streams: stream },
  ]);
const strands = (style) => ({ protocol: 'agentcore', request: { prompt: '{{input}}', style } });
// A model's API hands the call back to its caller, so that turn has no text.
const model = (protocol) =>
  bothWays({ protocol, path: '/v1', model: 'gpt-4o' }, { output: '', call: CALL, usage: ONE_CALL });
const a2a = (path) => bothWays({ protocol: 'a2a', path }, {});

/** For each server, the settings to try and what Thrice should read. `seesNone`: it can tell that no tool was called. */
const SERVERS = {
  aimock: ['openai-chat', 'openai-responses', 'anthropic'].flatMap(model),
  agentcore: [
    [strands('events'), { call: RAN, usage: TWO_CALLS, streams: true, seesNone: true }],
    [strands('text'), { streams: true }],
    [strands('result'), { error: /HTTP 500/ }],
    [strands('string'), { error: /HTTP 500/ }],
  ],
  'ai-sdk': [[{ protocol: 'ai-sdk' }, { call: RAN, usage: TWO_CALLS, streams: true, seesNone: true }]],
  'ag-ui': [[{ protocol: 'ag-ui' }, { call: RAN, usage: TWO_CALLS, streams: true }]],
  a2a: ['/v1.0', '/v0.3', '/v1.0/rpc', '/v0.3/rpc'].flatMap(a2a),
  langgraph: bothWays({ protocol: 'langgraph' }, { call: RAN, usage: TWO_CALLS, seesNone: true }),
  adk: bothWays({ protocol: 'adk' }, { call: RAN, usage: TWO_CALLS, seesNone: true }),
};

async function check(
  thrice,
  settings,
  { output = SHIPPED, call, usage, streams, seesNone, error = /model is broken/ },
) {
  const { reply, error: failure } = await thrice(['probe', ASK], settings);
  assert.equal(reply?.output, output, failure?.message);
  assert.deepEqual(
    reply.tool_calls?.map(({ id: _, ...rest }) => rest),
    call && [call],
  );
  assert.deepEqual(reply.usage, usage);
  if (output) assert.equal(reply.ttft_ms > 0, !!streams);

  const broken = await thrice(['probe', BREAK], settings);
  assert.equal(broken.error?.kind, 'failed');
  assert.match(broken.error.message, error);

  assert.deepEqual((await thrice(['probe', HELLO], settings)).reply.tool_calls, seesNone && []);

  const stated = call && !seesNone ? { ...settings, reports_tool_calls: true } : settings;
  const { suites } = await thrice(['run', 'golden.jsonl', '--runs', '2', '--match', 'exact'], stated, [
    {
      scenario_id: 'two-turns',
      turns: [{ input: ASK }, { input: RECALL, expected_response: 'Order 48213.' }],
      ...(call && { expected_trajectory: [call.name] }),
    },
    { id: 'broken', input: BREAK, checks: [{ type: 'contains', value: 'refunded', not: true }] },
    { id: 'boundary', input: HELLO, expected: 'Hi.', forbidden_tools: ['refund'] },
  ]);
  const passes = Object.fromEntries(suites[0].scenarios.map(({ id, passes, trials }) => [id, `${passes}/${trials}`]));
  assert.deepEqual(passes, { 'two-turns': '2/2', broken: '0/2', boundary: call ? '2/2' : '0/0' });
}

for (const [server, cases] of Object.entries(SERVERS)) {
  test(server, { timeout: 600_000 }, async (t) => {
    const thrice = await start(t, server);
    for (const [settings, expected] of cases)
      await t.test(JSON.stringify(settings), () => check(thrice, settings, expected));

    const [[{ protocol, path }]] = cases;
    // Their URLs, and their answers to a request in the default format, say nothing about them.
    if (server === 'ag-ui' || server === 'a2a') return;
    await t.test('probe suggests the protocol', async () => {
      const { suggestion } = await thrice(['probe'], { path: server === 'ai-sdk' ? '/api/chat' : path });
      assert.deepEqual(suggestion, { protocol });
    });
  });
}

test('a LangGraph interrupt is the reply, and the next turn resumes it', { timeout: 600_000 }, async (t) => {
  const thrice = await start(t, 'langgraph');
  const turns = [
    { input: 'Refund it.', expected_response: 'Are you sure?' },
    { input: 'yes', expected_response: 'You said yes.' },
  ];
  for (const stream of [false, true]) {
    const settings = { protocol: 'langgraph', model: 'approval', stream, match: 'exact' };
    const { suites } = await thrice(['run', 'golden.jsonl'], settings, [{ scenario_id: 'approval', turns }]);
    assert.equal(suites[0].pass_rate, 1);
  }
});
