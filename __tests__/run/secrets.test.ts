import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, rows, scenarioIn } from '../support/agent.js';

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
});
