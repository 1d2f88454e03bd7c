import { expect, test } from '@jest/globals';
import { command } from '../../src/cli/commands/data/approve.js';
import { context, jsonl } from '../support/thrice.js';
import { folder } from './support.js';

const draft = (id, more = {}) => ({ id, input: `q${id}`, expected: 'x', status: 'ai-drafted', ...more });
const ROWS = [draft('a'), draft('b', { expected: undefined }), draft('c'), draft('d'), draft('e')];
const APPROVED = { status: 'approved', metadata: { approved_by: 'owner' } };

/** Runs the command at a terminal where `answers` are typed, and which is closed after the last. */
function walk(dir, answers) {
  const shell: any = context(dir.cwd);
  shell.print = shell.log;
  shell.ask = async () => answers.shift() ?? Promise.reject(new Error('Closed.'));
  return { lines: shell.lines, done: command.run(['d.jsonl'], {}, shell) };
}

test('a person approves, completes, removes and skips drafts', async () => {
  const dir = folder({ 'd.jsonl': ROWS });
  const { lines, done } = walk(dir, ['owner', 'a', 'a', 'e', 'typed', 'a', 'r', '', 's', 'q']);
  await done;
  expect(lines.join('\n')).toMatch(/input +qa.*`b` has nothing to check.*Approved 2 and removed 1. 2 drafts are left/s);
  expect(dir.rows()).toEqual([
    draft('a', APPROVED),
    draft('b', { expected: 'typed', ...APPROVED }),
    draft('d'),
    draft('e'),
  ]);
});

test('closing the terminal loses no decision', async () => {
  const dir = folder({ 'd.jsonl': ROWS });
  await expect(walk(dir, ['owner', 'a']).done).rejects.toThrow('Closed.');
  expect(dir.rows()[0]).toEqual(draft('a', APPROVED));
});

test('without a terminal, the named rows are approved', async () => {
  const dir = folder({ 'd.jsonl': ROWS });
  await dir.cli('data approve d.jsonl c --by owner');
  expect(dir.text()).toBe(jsonl(ROWS.with(2, draft('c', APPROVED))));
});

test.each([
  ['--by owner', 'no terminal'],
  ['a', '--by ROLE'],
  ['--all --by owner', '`b` has nothing to check'],
])('`approve %s` approves nothing', async (words, message) => {
  const dir = folder({ 'd.jsonl': ROWS });
  expect(await dir.cli(`data approve d.jsonl ${words}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(dir.text()).toBe(jsonl(ROWS));
});
