import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { REPOSITORY, thrice } from '../support/thrice.js';
import { folderWithModel } from './support.js';

const skill = (name) => readFileSync(join(REPOSITORY, 'skills', name, 'SKILL.md'), 'utf8');
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);

test.each(readdirSync(join(REPOSITORY, 'skills')))('%s has the front matter of the Agent Skills format', (name) => {
  expect(name).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
  const front = load(/^---\n(.*?)\n---\n/s.exec(skill(name))?.[1] ?? '');
  expect(front).toMatchObject({ name, description: expect.stringMatching(/^.{1,1024}$/) });
});

test("the skills' commands and examples work, and validate reads their definition", async () => {
  const dir = await folderWithModel([], () => ({ variants: [{ input: 'Parcel?' }, { input: 'My parcel?' }] }));
  const build = skill('thrice-build-dataset');
  const reply = { role: 'assistant', content: 'Hello.' };
  const logs = ['t-087', 't-311', 't-312'].map((id) => ({
    id,
    tenant: id,
    messages: [{ role: 'user', content: `Ann ${id}` }, reply],
  }));
  dir.write('logs.jsonl', logs.map((row) => JSON.stringify(row)).join('\n'));
  dir.write('tickets.csv', 'Ticket,Body\nT-1,Help\n');
  dir.write('names.txt', 'Ann');
  const commands = blocks(build, 'sh').join('').replaceAll('../', '').trim().split('\n');
  for (const line of commands.filter((command) => !/approve|validate/.test(command))) {
    const [, first, ...words] = line
      .match(/(?:"[^"]*"|'[^']*'|\S)+/g)
      .map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
    expect([line, await dir.cli(first, ...words)]).toMatchObject([line, { code: 0 }]);
  }

  const accepted = `owner: product owner\n${blocks(build, 'yaml')[0]}`;
  dir.write('golden/job-definition.yaml', blocks(skill('thrice-define-job'), 'yaml')[0] + accepted);
  await dir.cli('data approve golden/support.jsonl t-204 t-087 --by owner');
  const { output } = await dir.cli('validate golden/support.jsonl');
  expect(output).toMatch(/C-1 .* covered.*\nC-2 .* gap.*\nC-3 .* accepted gap.*\nOOS-1 .* covered/);
}, 60_000);

test("the example's job definition validates", async () => {
  const run = await thrice(['validate', 'examples/agent/support.jsonl'], { cwd: REPOSITORY });
  expect(run.code).toBe(0);
  expect(run.stdout.match(/ covered /g)).toHaveLength(9);
});
