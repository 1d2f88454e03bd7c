import { expect, test } from '@jest/globals';
import { command } from '../../src/cli/commands/data/approve.js';
import { context, jsonl } from '../support/thrice.js';
import { folder } from './support.js';

const draft = (id, more = {}) => ({ id, input: `q${id}`, expected: 'x', status: 'ai-drafted', ...more });
const ROWS = [draft('a'), draft('b', { expected: undefined }), draft('c'), draft('d'), draft('e')];
const APPROVED = { status: 'approved', metadata: { approved_by: 'owner' } };

test('at a terminal, the drafts open in the review page, whose decisions are saved', async () => {
  const dir = folder({ 'd.jsonl': ROWS });
  const interrupt = new AbortController();
  // No browser can be found on this path.
  const shell: any = { ...context(dir.cwd), env: { PATH: dir.cwd }, signal: interrupt.signal, ask: async () => '' };
  const printed = new Promise<string>((resolve) => {
    shell.print = (text) => text.includes('http:') && resolve(/http:\S+/.exec(text)[0]);
  });
  const done = command.run(['d.jsonl'], { by: 'owner' }, shell);
  const { origin, hash } = new URL(await printed);
  const sync = async (decisions): Promise<any> => {
    const headers = { authorization: `Bearer ${hash.slice('#key='.length)}` };
    return (await fetch(`${origin}/sync`, { method: 'POST', headers, body: JSON.stringify({ decisions }) })).json();
  };
  const { items, reviewer } = (await sync([])).review;
  const { receipts } = await sync(
    ['right', 'right', 'drop'].map((kind, at) => ({ ...items[at], uid: `${at}`, kind, by: reviewer })),
  );
  interrupt.abort();
  expect([await done, receipts[1].refusal]).toEqual([0, expect.stringContaining('`b` has nothing to check')]);
  expect(dir.rows()).toEqual([draft('a', APPROVED), ROWS[1], draft('d'), draft('e')]);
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
