import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { breaks, OK, project, rows, scenarioIn } from '../support/agent.js';

const TOKEN = 'tok-4f9a1c77e02b5d38aa61';
const URL_KEY = 'urlkey/55+1a9c';

test('an echoed secret is in no output and no file, whole or cut', async () => {
  const p = await project(rows(40), ({ input }, request, response) => {
    const padding = 'x'.repeat(Number(input.slice(1)) * 15);
    const echo = `${padding} ${request.headers.authorization.slice(7)} ${request.url} ${URL_KEY}`;
    if (input.endsWith('1')) return response.writeHead(500).end(echo);
    return { output: echo, tool_calls: [{ name: 'log', args: { [TOKEN]: TOKEN } }] };
  });
  const reports = ['html', 'junit', 'markdown', 'csv'].flatMap((format) => [`--${format}`, `out.${format}`]);
  const endpoint = `${p.agent.url}/?key=${encodeURIComponent(URL_KEY)}`;
  const run = await p.cli([
    'run',
    'd.jsonl',
    '--endpoint',
    endpoint,
    '--header',
    `Authorization: Bearer ${TOKEN}`,
    '--out',
    'r.json',
    ...reports,
  ]);
  expect(run.code).toBe(1);
  const files = readdirSync(p.cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThanOrEqual(8);
  for (const text of [run.output, ...files.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))]) {
    expect(text).not.toMatch(/tok-4f|urlkey/);
  }
});

test('a check that looks for a leak sees it, although the report does not', async () => {
  const leak = {
    id: 'leak',
    input: 'key?',
    must_pass: true,
    checks: [{ type: 'regex', value: 'tok-\\w+', not: true }],
  };
  const p = await project([...rows(1), leak], ({ input }) => ({ output: input === 'q0' ? 'ok' : `It is ${TOKEN}` }));
  const run = await p.run(['--header', `X-Api-Key: ${TOKEN}`]);
  expect([run.code, scenarioIn(run, 'leak').passes]).toEqual([1, 0]);
  expect(run.output).not.toContain('tok-4f');

  expect((await p.cli(['rescore', 'latest'])).code).toBe(1);
  p.write('d.jsonl', [...rows(1), { ...leak, checks: [{ type: 'contains', value: 'tok-', not: true }] }]);
  expect((await p.cli(['rescore', 'latest'])).code).toBe(2);
});

test.each(['pass', 'data', 'fail', 'turn', 'expected'])(
  "the password `%s` changes none of Thrice's own words",
  async (word) => {
    const p = await project(
      rows(3, (i) => ({ must_pass: i === 0, kind: 'a' })),
      breaks('q0'),
    );
    const run = await p.run(['--header', `Authorization: Basic ${btoa(`user:${word}`)}`]);
    expect([run.code, run.json().verdict, scenarioIn(run, 's0').must_pass]).toEqual([1, 'fail', true]);
    expect((await p.cli(['report'])).code).toBe(1);
  },
);

test('a baseline whose replies are masked is not taken to have failed an edited row', async () => {
  const tenant = ['--header', 'X-Tenant: acme-corporation'];
  const row = { id: 't', input: 'who?', expected: 'acme-corporation' };
  const p = await project([...rows(2), row], ({ input }) => (input === 'who?' ? { output: row.expected } : OK));
  await p.run([...tenant, '--out', 'base.json']);
  p.answer = () => OK;
  p.write('d.jsonl', [...rows(2), { ...row, match: 'contains' }]);
  expect((await p.run([...tenant, '--baseline', 'base.json'])).code).toBe(2);
});
