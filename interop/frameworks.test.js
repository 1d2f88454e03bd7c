// Runs an agent of each framework under `traces`, and compares what Thrice read with the scripted model's own ledger.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { IN_FLIGHT } from './frameworks/model.js';
import { FRAMEWORKS, ordersUpTo, prepare, runOrders, usageOf, VENV } from './frameworks/project.js';

const PYTHON = join(VENV, 'bin/python');
/** Nothing else listens in this network namespace. */
const [AGENT_PORT, TRACES_PORT] = [18080, 4318];
const ENDPOINT = `http://127.0.0.1:${AGENT_PORT}/chat`;
const ORDERS = ordersUpTo(2 * IN_FLIGHT);

/** `delegates`: the tools belong to a sub-agent named `orders`. */
const PYTHON_AGENTS = {
  with_openai_agents: { delegates: true },
  with_langgraph: { retrieves: true },
  with_pydantic_ai: { delegates: true },
  with_strands: { delegates: true },
  with_adk: { delegates: true },
};
const JAVASCRIPT_AGENTS = { 'with-ai-sdk.js': {}, 'with-openai-agents.js': { delegates: true } };

const run = (project, settings) => runOrders(project, ORDERS, { concurrency: IN_FLIGHT, traces: true, ...settings });

function check(scenarios, ledger, { delegates, retrieves, hidesArguments }) {
  assert.equal(scenarios.length, ORDERS.length);
  for (const [index, { trials }] of scenarios.entries()) {
    const order = ORDERS[index];
    const responses = ledger.get(order);
    const asked = responses.flatMap(({ calls, hasTools }) =>
      calls.map(({ name, args }) => ({
        name,
        ...(hidesArguments ? { args_hidden: true } : { args }),
        ...(delegates && hasTools && { agent: 'orders' }),
        failed: args.reason === 'locked',
      })),
    );
    const [turn] = trials[0].transcript;
    const read = turn.tool_calls?.map(({ id: _, result: __, error, ...call }) => ({ ...call, failed: !!error }));
    assert.equal(turn.output, `Done with ${order}.`);
    assert.deepEqual(read, asked, trials[0].error);

    const usage = usageOf(responses);
    assert.deepEqual(turn.usage, usage);
    assert.equal(turn.model, 'gpt-4o');
    const listPrice = (2.5 * usage.input_tokens + 10 * usage.output_tokens) / 1e6;
    assert(Math.abs(turn.cost_usd - listPrice) < 1e-6, `${turn.cost_usd} is not ${listPrice}`);
    assert.deepEqual(turn.agents, delegates && ['orders']);
    assert.deepEqual(turn.retrieved_context, retrieves && [`The policy for: Order ${order}.`]);
    for (const { name, args, result } of hidesArguments ? [] : turn.tool_calls) {
      if (name === 'lookup_order') assert.deepEqual(result, { id: args.order_id, status: 'open' });
    }
  }
}

function testAgent(title, settings, expected, variables) {
  test(title, async (t) => {
    // A function's pool of processes grows only while that pays, so it may never have all of the trials under way.
    const project = await prepare(t, variables, { inFlight: settings.module ? 2 : IN_FLIGHT });
    check(await run(project, settings), project.ledger, expected);
  });
}

const asModule = (file) => ({ module: `${join(FRAMEWORKS, file)}#answer` });
const serving = (name) => [join(FRAMEWORKS, 'serve.py'), name, String(AGENT_PORT)];
const behindFastApi = (name, ...flags) => ({
  start: [PYTHON, ...serving(name), ...flags].map((word) => `"${word}"`).join(' '),
  endpoint: ENDPOINT,
});

for (const [name, expected] of Object.entries(PYTHON_AGENTS)) {
  testAgent(`${name} as a module`, asModule(`${name}.py`), expected);
  testAgent(`${name} behind FastAPI`, behindFastApi(name), expected);
}

for (const [file, expected] of Object.entries(JAVASCRIPT_AGENTS)) {
  testAgent(`${file} as a module`, asModule(file), expected);
}

testAgent('with_unregistered as a module', asModule('with_unregistered.py'), PYTHON_AGENTS.with_pydantic_ai);

testAgent('with_adk matched by its session id', behindFastApi('with_adk', 'sessions'), PYTHON_AGENTS.with_adk);

testAgent(
  'with_adk with its content switched off',
  asModule('with_adk.py'),
  { delegates: true, hidesArguments: true },
  { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'NO_CONTENT', ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS: 'false' },
);

test('an exporter that speaks gRPC stops the run, with a remedy', async (t) => {
  const project = await prepare(t);
  await assert.rejects(run(project, asModule('with-grpc.js')), /over gRPC.*Use the OTLP\/HTTP exporter/s);
});

const listens = (port) =>
  new Promise((settle) => {
    const socket = connect(port, '127.0.0.1', () => settle(!!socket.destroy())).on('error', () => settle(false));
  });

test("with_strands already running, with the SDK's default port, batch delay and conventions", async (t) => {
  const project = await prepare(t);
  const agent = spawn(PYTHON, serving('with_strands'), { env: project.env, stdio: 'ignore' });
  const exited = once(agent, 'exit');
  t.after(() => agent.kill('SIGKILL') && exited);
  while (!(await listens(AGENT_PORT))) {
    assert.equal(agent.exitCode, null, 'The agent did not start.');
    await sleep(100);
  }
  const scenarios = await run(project, { endpoint: ENDPOINT, traces: { port: TRACES_PORT } });
  check(scenarios, project.ledger, PYTHON_AGENTS.with_strands);
});
