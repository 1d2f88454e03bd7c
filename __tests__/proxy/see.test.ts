import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { KEY, shopScript } from '../support/model/server.js';
import { AGENT, proxied, ROWS, scriptedModel } from '../support/proxied.js';
import { freePort } from '../support/server.js';
import { thrice, workspace } from '../support/thrice.js';

const everyFile = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');

test('every wire format gives its tool calls and tokens, replays, and shows a changed tool', async () => {
  const rows = ['chat', 'responses', 'anthropic', 'gemini'].flatMap((format, at) =>
    [false, true].map((stream) => ({
      id: `${format}-${stream}`,
      input: `Where is order ${at}${+stream}?`,
      expected: 'It is sent.',
      expected_trajectory: ['get_order'],
      metadata: { format, stream },
    })),
  );
  const project = await proxied(rows, { prices: { input: 1e6, output: 0 } });
  const main = await project.record();
  expect(main.code).toBe(0);
  for (const { id, input } of rows) {
    const ledger = project.model.ledger.filter(({ question }) => question === input);
    const sum = (items, read) => items.reduce((total, item) => total + read(item), 0);
    expect(sum(main.trials[id], ({ usage }) => usage.input_tokens)).toBe(sum(ledger, ({ input }) => input));
    expect(sum(main.trials[id], ({ usage }) => usage.output_tokens)).toBe(sum(ledger, ({ output }) => output));
    expect(sum(main.trials[id], ({ cost_usd }) => cost_usd)).toBe(sum(ledger, ({ input }) => input));
    const call = { ...ledger[0].call, result: { status: 'sent' } };
    expect(main.trials[id][0].transcript).toMatchObject([{ model: 'scripted-1', tool_calls: [call] }]);
  }
  expect(main.saved.definition.tools).toMatchObject([{ name: 'get_order', description: 'Finds an order.' }]);
  expect(everyFile(main.cwd) + main.output).not.toContain(KEY);

  const same = await project.gate();
  expect(Object.values(same.replays)).toEqual(rows.map(() => 'replayed'));
  expect([same.code, same.calls, same.suite.spent.calls]).toEqual([0, 2, 1]);
  expect(same.suite.definition).toEqual(same.suite.baseline.definition);
  expect(same.output).toContain('all 8 scenarios unaffected');

  const broken = await project.gate({
    edits: { "status: 'sent'": 'status: null' },
    rows: rows.map((row) => ({ ...row, must_pass: true })),
  });
  const cause = '`get_order` now returns `status: null`, in place of `"sent"`';
  expect(Object.values(broken.replays)).toEqual(rows.map(() => cause));
  expect(broken.code).toBe(1);
});

test("a provider's errors are not the agent's, even where the agent swallows them", async () => {
  const rows = ['limited', 'down', 'cut'].map((id) => ({
    id,
    input: id,
    expected: 'It is fine.',
    metadata: { stream: true },
  }));
  const swallow = {
    'read(await post(path(stream), body(items, stream), headers))':
      "await post(path(stream), body(items, stream)).then(read, () => ({ text: 'Sorry.' }))",
  };
  const project = await proxied(rows, { runs: 1 }, swallow);
  const trouble = {
    limited: { status: 429, headers: { 'retry-after-ms': '10' } },
    down: { status: 500 },
    cut: { text: 'It is', cut: true },
  };
  const seen = new Set();
  project.model.script = (asked) =>
    seen.size < seen.add(asked.question).size ? trouble[asked.question] : shopScript(asked);
  const run = await project.job(['run']);
  for (const { id } of rows) {
    expect(run.trials[id]).toMatchObject([{ outcome: 'passed', retries: 1, dropped: 0 }]);
    expect(run.trials[id][0].recording.calls).toHaveLength(1);
  }
});

test('an upstream that is down, silent, redirects or refuses the key stops the job with a message that names it', async () => {
  const project = await proxied(ROWS, { runs: 1 });
  const elsewhere = await scriptedModel();
  const faultOf = async (change) => {
    const { code, suite } = await project.job(['run'], change);
    expect(code).toBe(2);
    return suite.faults[0].message;
  };
  const upstreams = { OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}/v1` };
  expect(await faultOf({ model_proxy: { upstreams } })).toMatch(
    /^The model's upstream, 127.0.0.1:\d+, failed. Could not connect/,
  );
  expect(await faultOf({ env: { OPENAI_API_KEY: 'sk-wrong-0123456789abcdefghij' } })).toMatch(/upstream.*HTTP 401/);
  project.model.script = () => ({ status: 307, headers: { location: `${elsewhere.url}/chat/completions` } });
  expect(await faultOf({})).toMatch(/upstream.*redirects/);
  expect(elsewhere.requests).toEqual([]);
  project.model.script = () => ({ ms: 60_000, text: 'Late.' });
  expect(await faultOf({ settings: { timeout: 3 } })).toMatch(/upstream.*sent nothing for/);
});

test('other paths are passed on, and nothing outside the upstream is', async () => {
  const probe = `const { origin } = new URL(BASE);
    const status = (url) => fetch(url, { headers: { authorization: KEY } }).then((response) => response.status);
    return String(await Promise.all([BASE + '/models', BASE + '/../admin', origin + '/v1/models'].map(status)));`;
  const project = await proxied([ROWS[1]], { runs: 1 }, { '// Before the model': probe });
  const run = await project.job(['run']);
  expect(run.trials.hours[0].transcript[0].output).toBe('200,404,404');
  expect(run.trials.hours[0].transcript[0].tool_calls).toBeUndefined();
  expect(project.model.requests.map(({ url }) => url)).toEqual(['/v1/models']);
});

test("a password in an upstream's URL may hold a bare `%`, and is sent and never stored", async () => {
  const project = await proxied([ROWS[1]], { runs: 1 }, { 'authorization: `Bearer ${KEY}`': "'x-api-key': KEY" });
  const upstreams = { OPENAI_BASE_URL: project.model.url.replace('//', '//ci:100%zz-open%21sesame@') };
  const run = await project.job(['run'], { model_proxy: { upstreams } });
  const basic = btoa('ci:100%zz-open!sesame');
  expect([run.code, project.model.requests[0].headers.authorization]).toEqual([0, `Basic ${basic}`]);
  expect(run.text('r.json') + run.output).not.toMatch(new RegExp(`sesame|${basic.slice(4, 20)}`));
});

test('a secret is masked in a request, and a stream that spells one is not recorded', async () => {
  const secret = 'correct horse battery 12345';
  const rows = [ROWS[0], { ...ROWS[1], expected: 'It is', match: 'contains', metadata: { stream: true } }];
  const project = await proxied(rows, {}, { "Be brief.'": "Be brief. ' + process.env.DB_PASSWORD" });
  project.model.script = (asked) =>
    asked.question === ROWS[1].input ? { text: `It is ${secret}` } : shopScript(asked);
  const main = await project.record({ env: { DB_PASSWORD: secret } });
  expect(everyFile(main.cwd)).not.toContain('battery');
  expect(main.text('main.json')).toContain('Be brief. ***[DB_PASSWORD]');
  expect((await project.gate({ env: { DB_PASSWORD: secret } })).replays).toEqual({
    order: 'replayed',
    hours: 'the baseline has no recording of it, since a response of the model holds a secret',
  });
});

test("a token for a provider's MCP connector is not recorded", async () => {
  const connector = {
    'tools: [TOOL],':
      "tools: [TOOL], mcp_servers: [{ authorization_token: ['issued', 'at', 'run', 'time'].join('-') }],",
  };
  const project = await proxied([{ ...ROWS[1], metadata: { format: 'anthropic' } }], { runs: 1 }, connector);
  const result = (await project.job(['run'])).text('r.json');
  expect(result).toContain('authorization_token');
  expect(result).not.toContain('issued-at-run-time');
});

test('`probe` shows what the proxy saw', async () => {
  const { stdout, code } = await (await proxied()).job(['probe', 'Where is order 7?']);
  expect(code).toBe(0);
  expect(stdout).toContain('get_order({"id":"7"}) → {"id":"7","status":"sent"}');
  expect(stdout).toMatch(
    /proxy saw:\n +Calls +http:\S+\/v1\/chat\/completions → 200[\s\S]*Prompt +You work for a shop\.[\s\S]*Tools +get_order/,
  );
});

test('`init` writes the address that it finds in `.env`, and never guesses one', async () => {
  const model = await scriptedModel();
  const init = async (files) => {
    const cwd = workspace({ 'agent.mjs': AGENT, ...files });
    const { stdout } = await thrice(['init', '--module', 'agent.mjs#answer'], { cwd });
    return { stdout, config: readFileSync(join(cwd, 'thrice.yml'), 'utf8') };
  };
  const found = await init({ '.env': `OPENAI_BASE_URL=${model.url}\n` });
  expect(found.config).toContain(`model_proxy:\n  upstreams:\n    OPENAI_BASE_URL: ${model.url}\n`);
  expect(found.stdout).toContain(`forwards that to ${model.url}`);
  const unknown = await init({});
  expect(unknown.config).not.toContain('model_proxy');
  expect(unknown.stdout).toContain('model_proxy: { upstreams: { OPENAI_BASE_URL: "https://api.openai.com/v1" } }');
  expect(model.requests).toEqual([]);
});

test('a forbidden call by an agent inside a tool fails the trial, although the reply lists only the outer call', async () => {
  const delegating = {
    'export async function answer(': `export async function answer(input) {
      const tools = [{ type: 'function', function: { name: 'ask_orders' } }];
      const ask = (...messages) => post('/chat/completions', { model: 'm', tools, messages });
      const question = { role: 'user', content: 'Delegate.' };
      const [{ choices: [{ message }] }] = await ask(question);
      const output = await inner(input);
      await ask(question, message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: "{}" });
      return { output, tool_calls: ['ask_orders'] };
    }
    async function inner(`,
  };
  const rows = [ROWS[0], ROWS[1]].map((row) => ({ ...row, forbidden_tools: ['get_order'] }));
  const project = await proxied(rows, {}, delegating);
  project.model.script = (asked) => {
    const step = shopScript(asked.question === 'Delegate.' ? { ...asked, question: 'Where is order 1?' } : asked);
    return asked.question === 'Delegate.' && step.call ? { call: { ...step.call, name: 'ask_orders' } } : step;
  };
  const seenIn = ({ trials }) =>
    rows.map(({ id }) => [trials[id][0].outcome, ...trials[id][0].transcript[0].tool_calls.map(({ name }) => name)]);
  expect(seenIn(await project.record())).toEqual([
    ['failed', 'ask_orders', 'get_order'],
    ['passed', 'ask_orders'],
  ]);
  expect(Object.values((await project.gate()).replays)).toEqual(['replayed', 'replayed']);
  const trusted = await project.job(['run'], { settings: { reports_tool_calls: true } });
  expect(seenIn(trusted)[0]).toEqual(['passed', 'ask_orders']);
});
