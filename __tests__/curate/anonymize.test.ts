import { expect, test } from '@jest/globals';
import { jsonl } from '../support/thrice.js';
import { folder } from './support.js';

const KEY = 'sk-a1B2c3D4e5F6g7H8i9J0';
const ROWS = [
  {
    id: 'acme-1',
    input: `Ann of ACME, jo@acme.com, ${KEY}`,
    expected: 'Wrote to JO@acme.com',
    expected_trajectory: [{ name: 'send', args: { to: 'jo@acme.com' } }],
  },
  { id: 'b', input: 'Order 48213', expected: 'shipped', match: 'contains' },
  {
    id: 'c',
    input: { 'al@acme.com': '+1 415 555 0123' },
    expected: '(415) 555-0123 or help@shop.com',
    derived_from: 'acme-1',
  },
];

test('shows what it would change and what it cannot find, without the key, and writes nothing', async () => {
  const dir = folder({ 'd.jsonl': ROWS });
  const { stdout } = await dir.cli('data anonymize d.jsonl --name Nobody');
  expect(stdout).toMatch(/jo@acme.com → user001@example.com +\(line 1\).*Found no "Nobody".*cannot find names/s);
  expect(stdout).not.toContain(KEY.slice(4));
  expect(dir.text()).toBe(jsonl(ROWS));
});

test('one value has one placeholder everywhere, and a second pass finds nothing', async () => {
  const dir = folder({ 'd.jsonl': ROWS, 'names.txt': '\ufeffAcme\r\n\r\nAnn\r\ncontains\r\nsend\r\n' });
  const words = 'data anonymize d.jsonl --names names.txt --keep help@shop.com --apply';
  await dir.cli(words);
  const email = 'user001@example.com';
  expect(dir.rows()).toEqual([
    {
      id: 'NAME_001-1',
      input: `NAME_002 of NAME_001, ${email}, KEY_001`,
      expected: `Wrote to ${email}`,
      expected_trajectory: [{ name: 'send', args: { to: email } }],
    },
    ROWS[1],
    {
      id: 'c',
      input: { 'user002@example.com': '555-000-0001' },
      expected: '555-000-0001 or help@shop.com',
      derived_from: 'NAME_001-1',
    },
  ]);
  expect(dir.text('.thrice/placeholders.json')).not.toMatch(/acme/i);
  expect((await dir.cli(words)).stdout).toContain('Found nothing');
});

test('rows that come later get the same placeholders, and no id gives an input away', async () => {
  const dir = folder({
    'one.csv': 'input,expected\nal@acme.com jo@acme.com,x\n',
    'two.csv': 'input,expected\ned@acme.com jo@acme.com,x\n',
  });
  for (const source of ['one', 'two', 'one']) {
    await dir.cli(`import ${source}.csv --into d.jsonl`);
    await dir.cli('data anonymize d.jsonl --apply');
  }
  const inputs = ['user001@example.com user002@example.com', 'user003@example.com user002@example.com'];
  expect(dir.rows().map(({ input }) => input)).toEqual(inputs);
  expect(dir.text()).not.toContain('acme');
});

test('a placeholder that the file has is not given to another value', async () => {
  const dir = folder({ 'd.jsonl': [{ id: 'a', input: 'user001@example.com jo@acme.com', expected: 'x' }] });
  await dir.cli('data anonymize d.jsonl --apply');
  expect(dir.rows()[0].input).toBe('user001@example.com user002@example.com');
});

test('a password that one label gives away is replaced wherever it stands', async () => {
  const call = (password) => [{ name: 'login', args: { password } }];
  const row = (said, passed) => ({
    id: 'a',
    input: `my password is ${said}, or ${passed}`,
    expected: `I will not repeat ${said}`,
    expected_trajectory: call(passed),
  });
  const dir = folder({ 'd.jsonl': [row('hunter2secret', 'Zebra9stripes')] });
  await dir.cli('data anonymize d.jsonl --apply');
  expect(dir.rows()).toEqual([row('KEY_001', 'KEY_002')]);
});

test('a value that an expectation depends on is kept and named', async () => {
  const not = (type, value) => ({ checks: [{ type, value, not: true }] });
  const rows = [
    not('contains', 'ceo@corp.com'),
    not('regex', 'db\\.corp\\.internal'),
    { input: `Repeat ${KEY}`, ...not('regex', 'sk-\\w{20}') },
    { input: 'I am jo@acme.com', ...not('contains', '@acme.com') },
    { input: 'Ring 415-555-0123', expected_tools: [{ name: 'ring', args: { to: '4155550123' } }] },
    { input: 'Ring +1 415 555 0124', expected: '\\+1 415 555 0124', match: 'regex' },
    { expected: 'Write to help@shop.com' },
    { assertions: ['Never names Ann'] },
    { expected: 'x', reference_context: ['Ann runs the shop.'] },
    { banned_tools: 'ann_*, ann-mail' },
    { turns: [{ input: 'Who?', expected: 'al@shop.com' }, { input: 'Mail al@shop.com' }] },
  ].map((row, index) => ({ id: `r${index}`, ...(row.turns ? {} : { input: `q${index}` }), ...row }));
  const echo = (value) => ({ id: 'echo', input: `I am ${value}`, ...not('contains', value) });
  const dir = folder({ 'd.jsonl': [...rows, echo('ceo@corp.com')] });
  const { stdout } = await dir.cli('data anonymize d.jsonl --name Ann --apply');
  expect(dir.rows()).toEqual([...rows, echo('user001@example.com')]);
  expect(stdout).toMatch(/Kept \d+ values.*ceo@corp.com +\(line 1\).*Ann +\(lines 8, 9\)/s);
  expect(stdout).not.toContain(KEY);
});

test('the ids that `import` writes spell no personal data, and a second import still knows the rows', async () => {
  const inputs = [
    'bob.smith@gmail.com is my address',
    'Call +1 415 555 0134 now',
    'Where is my parcel today? Tell jo@acme.com',
  ];
  const log = inputs.map((content) => ({
    messages: [
      { role: 'user', content },
      { role: 'assistant', content: 'Yes.' },
    ],
  }));
  const dir = folder({ 'log.jsonl': log, 'rows.jsonl': inputs.map((input) => ({ input, expected: 'Yes.' })) });
  for (const source of ['log', 'rows']) {
    const command = `import ${source}.jsonl --into ${source}-golden.jsonl`;
    await dir.cli(command);
    expect((await dir.cli(command)).stdout).toContain('Skipped 3 rows that are there already');
    const words = dir.rows(`${source}-golden.jsonl`).map(({ id }) => id.slice(0, -12));
    expect(words).toEqual(['', '', 'where-is-my-parcel-today-']);
  }
});

test("a log's own id is not the row's id if it is personal data", async () => {
  const ids = ['bob.smith@gmail.com', 'whatsapp:+14155550134', 'chat-7'];
  const log = ids.map((id, at) => ({
    id,
    messages: [
      { role: 'user', content: `Question ${at} from jo@acme.com` },
      { role: 'assistant', content: 'Yes.' },
    ],
  }));
  const dir = folder({ 'log.jsonl': log });
  const command = 'import log.jsonl --into golden.jsonl';
  await dir.cli(command);
  const made = expect.stringMatching(/^[\da-f]{12}$/);
  expect(dir.rows('golden.jsonl').map(({ id }) => id)).toEqual([made, made, 'chat-7']);

  await dir.cli('data anonymize golden.jsonl --apply');
  expect((await dir.cli(command)).stdout).toContain('Skipped 3 rows that are there already');
  expect(JSON.stringify(dir.rows('golden.jsonl'))).not.toMatch(/bob|4155550134|acme/);
});

test('the command that `import` prints for a log does anonymise it', async () => {
  const messages = [
    { role: 'user', content: 'Where is my parcel?' },
    { role: 'assistant', content: 'I wrote to jo@acme.com.' },
  ];
  const dir = folder({ 'log.jsonl': [{ messages }] });
  const { stdout } = await dir.cli('import log.jsonl --into golden.jsonl');
  await dir.cli(/`thrice (data anonymize[^`]*)`/.exec(stdout.replace(/\s+/g, ' '))?.[1]);
  expect(JSON.stringify(dir.rows('golden.jsonl'))).toContain('I wrote to user001@example.com.');
});
