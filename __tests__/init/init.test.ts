import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load as parse } from 'js-yaml';
import { init } from '../../src/init/init.js';
import { runAction } from '../support/github/runner.js';
import { startGitHub } from '../support/github/server.js';
import { freePort, serve } from '../support/server.js';
import { context, thrice, workspace } from '../support/thrice.js';

const WORKFLOW = '.github/workflows/thrice.yml';
const read = (cwd, path) => readFileSync(join(cwd, path), 'utf8');
const stepOf = (cwd) => parse(read(cwd, WORKFLOW)).jobs.gate.steps.at(-1);

test('from an empty folder to a passing run, fitting the settings to the agent', async () => {
  const agent = await serve(() => ({ choices: [{ message: { content: 'Hello to you too.' } }] }));
  const cwd = workspace();
  const run = await thrice(['init', '--endpoint', agent.url], { cwd });
  expect([run.code, run.stdout]).toEqual([0, expect.stringMatching(/The agent answered.*Next:.*thrice run/s)]);
  expect(parse(read(cwd, 'thrice.yml'))).toEqual({
    dataset: 'golden/agent.jsonl',
    endpoint: agent.url,
    protocol: 'openai-chat',
  });
  expect((await thrice(['run'], { cwd })).code).toBe(0);
});

test('only the user chooses the path of the answer', async () => {
  const agent = await serve(() => ({ message: 'Let me check.', data: { verse: 'Hello.' } }));
  const pathAfter = async (answer?) => {
    const cwd = workspace();
    const said: string[] = [];
    const ask = answer === undefined ? undefined : async (question) => (question.startsWith('Which') ? answer : '');
    await init(
      { given: { endpoint: agent.url }, action: 'a/b@v1', branch: 'main', ask, say: (line) => said.push(line) },
      context(cwd),
    );
    expect(said).toContain('  2. `reply: { output: data.verse }`: Hello.');
    return parse(read(cwd, 'thrice.yml')).reply?.output;
  };
  const paths = await Promise.all([undefined, '', '2', 'data.verse'].map(pathAfter));
  expect(paths).toEqual([undefined, undefined, 'data.verse', 'data.verse']);
});

test("the AI SDK's result needs no path, and its last step is the answer", async () => {
  const source = `
    const step = (finishReason, ...content) => ({ finishReason, content });
    const text = (text) => ({ type: 'text', text });
    const call = { type: 'tool-call', toolCallId: 'c', toolName: 'find', input: {} };
    const answered = step('stop', { type: 'reasoning', text: 'Hm.' }, text('Shipped.'));
    export default (input) => ({
      steps: input === 'Where?' ? [step('tool-calls', text('Let me check.'), call), answered] : [step('stop', text('Hi.'))],
    });`;
  const cwd = workspace({ 'a.mjs': source });
  await thrice(['init', '--module', 'a.mjs#default'], { cwd });
  expect(parse(read(cwd, 'thrice.yml')).reply).toBeUndefined();
  const { reply } = JSON.parse((await thrice(['probe', 'Where?', '--json'], { cwd })).stdout);
  expect(reply).toMatchObject({ output: 'Shipped.', tool_calls: [{ name: 'find' }] });
});

test('its files take a repository through a baseline, a red and a green pull request', async () => {
  let answer = 'Paris';
  const agent = await serve((_, request, response) =>
    request.headers.authorization === 'Bearer live-token-1234' ? { output: answer } : response.writeHead(401).end(),
  );
  const cwd = workspace({
    'package.json': '{"name":"x"}',
    'evals/cases.csv': 'Input;Expected;Must pass\nCapital of France?;Paris;yes\n',
  });
  const run = await thrice(
    [
      'init',
      '--endpoint',
      agent.url,
      '--header',
      'Authorization: Bearer live-token-1234',
      '--action',
      'acme/thrice@v1',
    ],
    { cwd },
  );
  const files = Object.fromEntries(['thrice.yml', WORKFLOW, 'evals/cases.csv'].map((path) => [path, read(cwd, path)]));
  expect(JSON.stringify([files, run.output])).not.toContain('live-token');
  expect(stepOf(cwd).env).toEqual({ AGENT_TOKEN: '${{ secrets.AGENT_TOKEN }}' });

  const github: any = await startGitHub();
  const { permissions } = parse(files[WORKFLOW]);
  const step = (event, on?) =>
    runAction(github, github.startRun(event, on, { permissions }), {}, { env: { AGENT_TOKEN: 'live-token-1234' } });
  try {
    github.push(files);
    expect((await step('push')).code).toBe(0);
    const pull = github.openPull();
    answer = 'Lyon';
    expect((await step('pull_request', pull)).outputs).toMatchObject({ verdict: 'fail', 'newly-failing': '1' });
    answer = 'Paris';
    expect((await step('pull_request', pull)).outputs.verdict).toBe('pass');
    expect(github.comments).toHaveLength(1);
  } finally {
    github.close();
  }
});

test('overwrites nothing, and says what is still wrong', async () => {
  const files = {
    'thrice.yml': `dataset: d.csv\nendpoint: http://127.0.0.1:${await freePort()}`,
    [WORKFLOW]: 'mine',
    'd.csv': 'input,wish\na,b',
  };
  const cwd = workspace(files);
  const run = await thrice(['init'], { cwd });
  expect(run.stdout).toMatch(/gave no answer.*Kept the existing thrice.yml.*d\.csv.*wish.*thrice probe/s);
  for (const [path, text] of Object.entries(files)) expect(read(cwd, path)).toBe(text);
});

test.each([
  [[], '--endpoint'],
  [['--endpoint', 'localhost'], 'http://'],
  [['gone.csv', '--endpoint', 'http://127.0.0.1:1'], 'gone.csv'],
])('writes nothing for %j', async (flags, hint) => {
  const cwd = workspace();
  const run = await thrice(['init', ...flags], { cwd });
  expect([run.code, run.stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining(hint), []]);
});

test("asks in a terminal, starts the agent, and follows the repository's folder and branch", async () => {
  const port = await freePort();
  const server = `require('http').createServer((_, r) => r.end('{"output":"hi"}')).listen(${port}, '127.0.0.1')`;
  const root = workspace({ 'bot/agent.cjs': server });
  execFileSync('git', ['init', '-q', '-b', 'trunk'], { cwd: root });
  const answers = ['', `http://127.0.0.1:${port}`, 'node agent.cjs'];
  const said: string[] = [];
  const options = {
    given: {},
    action: 'acme/thrice@v1',
    ask: async () => answers.shift(),
    say: (line) => said.push(line),
  };
  await init(options, { ...context(join(root, 'bot'), { PATH: process.env.PATH }), root });
  expect(said[0]).toBe('The agent answered: hi');
  expect(parse(read(root, 'bot/thrice.yml')).start).toBe('node agent.cjs');
  expect(stepOf(root).with['working-directory']).toBe('bot');
  expect(parse(read(root, WORKFLOW)).on.push.branches).toEqual(['trunk']);
});

test('the form offers a model only where one would be sent, and no config is written that drops one', async () => {
  const plain = await serve(() => ({ output: 'Hello.' }));
  const chat = await serve(() => ({ object: 'chat.completion', choices: [{ message: { content: 'Hello.' } }] }));
  const [without, fitted, dropped] = [workspace(), workspace(), workspace()];
  const runs = await Promise.all([
    thrice(['init', '--endpoint', plain.url], { cwd: without }),
    thrice(['init', '--endpoint', `${chat.url}/v1/chat/completions`, '--model', 'small'], { cwd: fitted }),
    thrice(['init', '--endpoint', plain.url, '--model', 'small'], { cwd: dropped }),
  ]);
  const formOf = (cwd) => Object.keys(parse(read(cwd, WORKFLOW)).on.workflow_dispatch.inputs);
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 2]);
  expect([formOf(without), Object.keys(stepOf(without).with)]).toEqual(Array(2).fill(['runs', 'endpoint']));
  expect(formOf(fitted)).toEqual(['runs', 'endpoint', 'model']);
  expect([runs[2].output, readdirSync(dropped)]).toEqual([expect.stringContaining('{{model}}'), []]);
});

test("a command's project is installed in its own folder, with the key of its model", async () => {
  const files = {
    'bot/uv.lock': '',
    'bot/pyproject.toml': 'dependencies = ["anthropic"]',
    'bot/.python-version': '3.10.4',
  };
  const root = workspace({ ...files, '.git/HEAD': '' });
  const cwd = join(root, 'bot');
  const run = await thrice(['init', '--command', 'echo hi', '--branch', 'main'], { cwd });
  expect(run.stdout).toMatch(/The agent answered: hi.*Set ANTHROPIC_API_KEY/s);
  expect(parse(read(cwd, 'thrice.yml'))).toEqual({ dataset: 'golden/agent.jsonl', command: 'echo hi' });
  expect(parse(read(root, WORKFLOW)).jobs.gate.steps.slice(1)).toMatchObject([
    { with: { 'python-version': '3.10' } },
    { run: expect.stringContaining('uv sync'), 'working-directory': 'bot' },
    { env: { ANTHROPIC_API_KEY: '${{ secrets.ANTHROPIC_API_KEY }}' } },
  ]);
  expect((await thrice(['run', '--runs', '1'], { cwd })).code).toBe(0);
});

test.each([
  ['OPENAI', '/chat/completions', 'https://api.openai.com/v1'],
  ['ANTHROPIC', '/v1/messages', 'https://api.anthropic.com'],
])('the model proxy for %s is switched on with an address that is set or confirmed', async (maker, path, usual) => {
  const variable = `${maker}_BASE_URL`;
  const source = `
    const address = process.env.${variable};
    if (address) await fetch(address + '${path}', { method: 'POST', body: '{}' });
    console.log('Hello.');`;
  const model = await serve(() => ({}));
  const initWith = async (env, answer?) => {
    const cwd = workspace({ 'agent.mjs': source });
    const said: string[] = [];
    const ask = answer === undefined ? undefined : async (question) => (question.includes(usual) ? answer : '');
    const given = { command: 'node agent.mjs' };
    const options = { given, action: 'a/b@v1', branch: 'main', ask, say: (line) => said.push(line) };
    await init(options, context(cwd, { PATH: process.env.PATH, ...env }));
    expect(Object.keys(stepOf(cwd).env)).toEqual([`${maker}_API_KEY`]);
    const isSuggested = said.some((line) => /^ {2}1\. /.test(line) && line.includes(`${variable}: "${usual}"`));
    return parse(read(cwd, 'thrice.yml')).model_proxy?.upstreams[variable] ?? (isSuggested && 'suggested');
  };
  const outcomes = await Promise.all([initWith({ [variable]: model.url }), initWith({}, 'yes'), initWith({}, '')]);
  expect(outcomes).toEqual([model.url, usual, 'suggested']);
});

test('the Action calls a module that its input names, and prints a command that repeats it', async () => {
  const github: any = await startGitHub();
  const row = JSON.stringify({ input: 'q', expected: 'ok', must_pass: true });
  try {
    github.push({ 'd.jsonl': row, 'a.mjs': 'export default () => "ok"' });
    const inputs = { dataset: 'd.jsonl', module: 'a.mjs#default' };
    expect((await runAction(github, github.startRun('push'), inputs)).code).toBe(0);
    const pull = github.openPull({ 'a.mjs': 'export default () => "no"' });
    expect((await runAction(github, github.startRun('pull_request', pull), inputs)).outputs.verdict).toBe('fail');
    expect(github.comments[0].body).toContain("--module 'a.mjs#default'");
  } finally {
    github.close();
  }
});

test('the model proxy stays a next step after a first `init` at which the agent could not be imported', async () => {
  const source = `
    if (!process.env.READY) throw new Error('READY is not set');
    export const answer = () => fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body: '{}' }).then(() => 'Hi.');`;
  const model = await serve(() => ({}));
  const cwd = workspace({ 'a.mjs': source });
  const env = { OPENAI_BASE_URL: model.url };
  const first = await thrice(['init', '--module', 'a.mjs#answer'], { cwd, env });
  expect(first.stdout).toMatch(/`thrice init` again.*`model_proxy`.*--save-baseline/s);
  const second = await thrice(['init'], { cwd, env: { ...env, READY: '1' } });
  expect(second.stdout).toContain(`model_proxy: { upstreams: { OPENAI_BASE_URL: "${model.url}" } }`);
  expect(second.stdout).not.toContain('forwards');
});

test('the field that a server says it lacks is written as `request`', async () => {
  const agent = await serve((body, _, response) =>
    body?.message ? { output: 'Hi.' } : response.writeHead(400).end('{"error":"message is required"}'),
  );
  const cwd = workspace();
  await thrice(['init', '--endpoint', agent.url], { cwd });
  expect(parse(read(cwd, 'thrice.yml')).request).toEqual({ message: '{{input}}' });
});
