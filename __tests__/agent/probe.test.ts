import { expect, test } from '@jest/globals';
import { project, rows } from '../support/agent.js';
import { freePort, serve } from '../support/server.js';
import { thrice, workspace } from '../support/thrice.js';
import { status } from './support.js';

test('shows the exchange and the reading, without secrets or control characters', async () => {
  const { url, requests } = await serve((_, { headers }, response) => {
    response.setHeader('set-cookie', 'sid=fresh-cookie');
    return { output: `\u001b[2J${headers['x-key']}\n::error::x`, tool_calls: [{ name: 'search', args: { q: 1 } }] };
  });
  const args = ['probe', 'Where?', '--endpoint', url, '--header', 'X-Key: sk-12345'];
  const [text, json] = [await thrice(args), await thrice([...args, '--json'])];
  expect([text.code, requests.length]).toEqual([0, 2]);
  expect(text.stdout).toMatch(
    /^> POST .*> \{"input":"Where\?".*< HTTP 200.*Tool calls +search\(\{"q":1\}\).*Cost +unknown/s,
  );
  expect(text.stdout).not.toContain('\u001b');
  expect(text.stdout).not.toMatch(/^\s*::/m);
  expect(text.output + json.output).not.toMatch(/sk-12345|fresh-cookie/);
  expect(json.json()).toMatchObject({
    exchanges: [{ response: { status: 200 } }],
    reply: { tool_calls: [{ name: 'search' }] },
  });
});

test("the credentials in a reply's state are masked, also where a later step fails", async () => {
  const { url } = await serve(() => ({ output: 'ok', state: { api_token: 'tok-77aa01' } }));
  for (const state of ['exit 1', 'echo {}']) {
    const cwd = workspace({ 'thrice.yml': JSON.stringify({ endpoint: url, hooks: { state } }) });
    const { output } = await thrice(['probe'], { cwd });
    expect(output).toContain('api_token');
    expect(output).not.toContain('77aa01');
  }
});

test('a run that cannot find the reply gives the advice that probe gives', async () => {
  const { run, cli, agent } = await project(rows(2), () => ({ data: { answer: 'ok' } }));
  for (const { code, output } of [await run(), await cli(['probe', '--endpoint', agent.url])]) {
    expect(code).toBe(2);
    expect(output).toContain('reply: { output: data.answer }');
  }
});

test("a 404 is traced to the framework that the server's own pages announce", async () => {
  const { url } = await serve((body, request, response) =>
    request.url === '/list-apps' ? ['a'] : status(404)(body, request, response),
  );
  expect((await thrice(['probe', '--endpoint', url, '--json'])).json().suggestion).toEqual({ protocol: 'adk' });
});

test('shows what had arrived of a stream that stalls', async () => {
  const { url } = await serve((_body, _request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: Hel\n\n');
  });
  const { code, stdout } = await thrice(['probe', '--endpoint', url, '--timeout', '2']);
  expect(code).toBe(2);
  expect(stdout).toMatch(/< data: Hel.*No reply within/s);
});

test("uses a suite's settings", async () => {
  const { url } = await serve(() => ({ text: 'a' }));
  const suites = [
    { name: 'one', dataset: 'a.jsonl' },
    { name: 'two', dataset: 'b.jsonl', reply: { output: 'text' } },
  ];
  const cwd = workspace({ 'thrice.yml': JSON.stringify({ endpoint: url, suites }), 'a.jsonl': '', 'b.jsonl': '' });
  expect((await thrice(['probe', '--suite', 'two'], { cwd })).code).toBe(0);
  expect(await thrice(['probe', '--suite', 'tow'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('one, two'),
  });
});

test('starts the agent, unless it is already running', async () => {
  const port = await freePort();
  const server = `require('http').createServer((_, r) => r.end('{"output":"started"}')).listen(${port}, '127.0.0.1')`;
  const cwd = workspace({ 'agent.cjs': server });
  const args = ['probe', '--json', '--endpoint', `http://127.0.0.1:${port}`, '--start', 'node agent.cjs'];
  expect((await thrice(args, { cwd })).json().reply.output).toBe('started');
  await serve(() => ({ output: 'running' }), port);
  expect((await thrice(args, { cwd })).json().reply.output).toBe('running');
});

test('a refused request gets the `request` to set, however the server words it', async () => {
  const cases = [
    [400, { error: 'message is required' }, 'Try `request: { message: "{{input}}" }`'],
    [400, { error: '"query" is required' }, 'Try `request: { query: "{{input}}" }`'],
    [400, { question: ['This field is required.'] }, 'Try `request: { question: "{{input}}" }`'],
    [400, { message: "body must have required property 'text'" }, 'Try `request: { text: "{{input}}" }`'],
    [
      422,
      { errors: ['Missing required field: q', 'missing user_id'] },
      '{ q: "{{input}}", user_id: "{{session_id}}" }',
    ],
    [400, { error: 'An API key is required' }, 'as in `request: { message: "{{input}}" }`'],
    [422, {}, 'as in `request: { message: "{{input}}" }`'],
  ] as const;
  const { url } = await serve((sent, _, response) => {
    const [code, body] = cases[Number(sent?.input)] ?? [404, {}];
    response.writeHead(code).end(JSON.stringify(body));
  });
  const runs = await Promise.all(cases.map((_, index) => thrice(['probe', `${index}`, '--endpoint', url])));
  expect(runs.map(({ stdout }) => stdout)).toEqual(cases.map(([, , advice]) => expect.stringContaining(advice)));
});
