import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { folder } from './support.js';

const row = (id, more = {}) => ({ id, input: `q ${id}`, expected: 'x', ...more });

test('commands that edit one dataset at once all take effect', async () => {
  const dir = folder({ 'd.jsonl': [row('a'), row('b'), row('c', { status: 'draft' })], 'new.jsonl': [row('d')] });
  const commands = [
    ...['e', 'f', 'g'].map((id) => `data add d.jsonl id=${id} input=${id} expected=x`),
    'data set d.jsonl a expected=y',
    'data remove d.jsonl b',
    'data approve d.jsonl c --by owner',
    'import new.jsonl --into d.jsonl',
  ];
  const results = await Promise.all(commands.map((words) => dir.cli(words)));
  expect(results.map(({ stderr }) => stderr).join('')).toBe('');
  const rows = dir.rows().sort((a, b) => a.id.localeCompare(b.id));
  expect(rows.map(({ id }) => id).join('')).toBe('acdefg');
  expect(rows.slice(0, 2)).toMatchObject([{ expected: 'y' }, { status: 'approved' }]);
  expect(readdirSync(dir.cwd)).not.toContain('d.jsonl.lock');
}, 60_000);

test('an import names each row that differs, and the keys', async () => {
  const quarantine = { reason: 'flaky', until: '2099-01-01' };
  const dir = folder({
    'd.jsonl': ['a', 'b', 'c', 'd', 'e'].map((id) => row(id)),
    'new.jsonl': [
      row('a', { must_pass: true }),
      row('b', { quarantine }),
      row('c', { tenant: 'web' }),
      { id: 'd', input: 'q d', must_pass: true },
      row('e'),
      row('f'),
      row('f', { status: 'draft' }),
    ],
  });
  const { stdout } = await dir.cli('import new.jsonl --into d.jsonl');
  expect(stdout).toMatch(/5 rows \(`a`, `b`, `c`, `d`, `f`\).*`must_pass`, `quarantine`, `tenant`, `status`/);
  expect(stdout).toContain('Skipped 1 row that is there already');
});

test('long ids survive an import, an edit and a spreadsheet', async () => {
  const id = '1234567890123456789';
  const dir = folder({ 'new.jsonl': `{"id":"a","input":"q","expected":${id},"trace":${id},"n":1}\n` });
  await dir.cli('import new.jsonl --into d.jsonl');
  await dir.cli(`data set d.jsonl a n=${id}`);
  dir.write('s.csv', 'id,expected,trace\na,1234567890123456788,1234567890123450000\n');
  await dir.cli('import s.csv --into d.jsonl --update');
  expect(dir.rows()).toMatchObject([{ expected: '1234567890123456788', metadata: { trace: id, n: id } }]);
});

test('a conversation that only shares its id with a row is not said to be there already', async () => {
  const log = (content) => [
    {
      id: '1',
      messages: [
        { role: 'user', content },
        { role: 'assistant', content: 'Yes.' },
      ],
    },
  ];
  const dir = folder({ 'monday.jsonl': log('Where is my parcel?'), 'tuesday.jsonl': log('Refund me.') });
  await dir.cli('import monday.jsonl --into golden.jsonl');
  const { stdout } = await dir.cli('import tuesday.jsonl --into golden.jsonl');
  expect(stdout.replace(/\s+/g, ' ')).toContain('uses the ids of an earlier one');
  expect(stdout).not.toContain('there already');
});
