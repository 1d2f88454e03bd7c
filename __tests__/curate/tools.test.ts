import { expect, test } from '@jest/globals';
import { rows, until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { jsonl } from '../support/thrice.js';
import { folder, folderWithModel } from './support.js';

const shout = ({ input }) => ({ input: input.toUpperCase() });
const MODIFY = 'data modify d.jsonl --field input --template formal';

test('a sample of 15 writes nothing; its draft then writes those very values and asks only for the rest', async () => {
  let calls = 0;
  const scenarios = rows(20, (n) => ({ must_pass: n < 2, approved_by: 'owner' }));
  const dir = await folderWithModel(scenarios, ({ input }) => ({ input: `${input} #${++calls}` }));
  const { stdout } = await dir.cli(MODIFY);
  expect(stdout).toContain(`Sending input of 15 rows to judge at ${dir.model.url}/v1`);
  expect(stdout).toContain('up to 20 gating rows (2 must-pass) out of the gate');
  expect([calls, dir.text()]).toEqual([15, jsonl(scenarios)]);
  expect((await dir.cli('data drafts')).stdout).toMatch(/1 +modify d.jsonl, not applied\n.*--template formal/);

  const applied = await dir.cli('data modify --draft 1 --apply');
  expect(applied).toMatchObject({ code: 0, stderr: expect.stringContaining('Rows 20/20') });
  expect(applied.stdout).toMatch(/out of the gate.*Changed 20 rows/s);
  expect(calls).toBe(20);
  const input = /\+ input: (q0 #\d+)/.exec(stdout)?.[1];
  expect(dir.rows()[0]).toEqual({ id: 's0', input, expected: 'ok', must_pass: true, status: 'ai-drafted' });

  await dir.cli('data modify --draft 1 --instruction Briefly. --model other');
  const drafts = (await dir.cli('data drafts --json')).json().drafts;
  expect(drafts).toMatchObject([
    { number: 1, applied: expect.any(String) },
    { number: 2, settings: { template: 'formal', model: 'other' } },
  ]);
  expect(dir.model.questions.at(-1)).toMatchObject({
    system: expect.stringContaining('number. Briefly.'),
    body: { model: 'other' },
  });
});

test('a row that the model leaves alone, or only annotates, still gates', async () => {
  const dir = await folderWithModel(rows(1), ({ input }) => ({ input, 'metadata.topic': 'orders' }));
  await dir.cli(`${MODIFY} --apply`);
  await dir.cli('data generate d.jsonl --template topic --apply');
  expect(dir.rows()).toEqual([{ ...rows(1)[0], metadata: { topic: 'orders' } }]);
});

test('modify rewrites every turn, and only the field is sent', async () => {
  const turns = [{ input: 'one' }, { input: 'two', expected: 'PRIVATE' }];
  const dir = await folderWithModel([{ id: 'a', turns }], () => ({ 'turn1.input': '1', 'turn2.input': '2' }));
  await dir.cli(`${MODIFY} --apply`);
  expect(dir.rows()[0].turns).toEqual([{ input: '1' }, { input: '2', expected: 'PRIVATE' }]);
  expect(JSON.stringify(dir.model.requests)).not.toContain('PRIVATE');
});

test.each([
  ['', ['ok', 'new', undefined, undefined]],
  [' --all', ['new', 'new', undefined, undefined]],
  [' --only s0', ['new', undefined, undefined, undefined]],
])('generate%s fills the right rows, and none without a source', async (flags, expected) => {
  const contexts = [['doc'], ['doc'], undefined, ['unrelated']];
  const scenarios = rows(4, (n) => ({
    reference_context: contexts[n],
    citation: 'FAQ',
    ...(n > 0 && { expected: undefined, status: 'draft' }),
  }));
  const dir = await folderWithModel(scenarios, ({ reference_context }) => ({
    expected: reference_context[0] === 'doc' ? 'new' : null,
  }));
  expect((await dir.cli(`data generate d.jsonl --template expected-from-context --apply${flags}`)).code).toBe(0);
  expect(dir.rows().map((row) => row.expected)).toEqual(expected);
  for (const row of dir.rows())
    expect([row.status === 'ai-drafted', !row.citation]).toEqual(Array(2).fill(row.expected === 'new'));
});

test('augment adds drafts that trace to their parents, and none for a boundary or a repeat', async () => {
  const metadata = [
    { source: 'T-1', approved_by: 'owner', tenant: 'web' },
    {},
    { kind: 'boundary' },
    { satisfies: 'OOS-2' },
  ];
  const scenarios = rows(4, (n) => ({ must_pass: true, metadata: metadata[n] }));
  const dir = await folderWithModel(scenarios, ({ input }) => ({
    variants: [{ input: `${input}?` }, { input: 'q2' }],
  }));
  const { stdout } = await dir.cli('data augment d.jsonl --template paraphrase --count 3 --apply');
  expect(stdout).toMatch(
    /Skipped 2 rows of the boundary kind.*Added 2 rows.*1 row with an input that is there already/s,
  );
  expect(dir.text().startsWith(jsonl(scenarios))).toBe(true);
  expect(dir.rows().slice(4)).toEqual([
    {
      id: 's0-v1',
      input: 'q0?',
      expected: 'ok',
      status: 'ai-drafted',
      metadata: { tenant: 'web', derived_from: 's0' },
    },
    { id: 's1-v1', input: 'q1?', expected: 'ok', status: 'ai-drafted', metadata: { derived_from: 's1' } },
  ]);
});

test('augment draws on 50 rows at most', async () => {
  const dir = await folderWithModel(rows(60), ({ input }) => ({ variants: [{ input: `${input}?` }] }));
  await dir.cli('data augment d.jsonl --template typos --apply');
  expect(dir.rows()).toHaveLength(110);
});

test.each([
  ['--template clarity', '4', { clarity_score: 4, clarity_reason: 'Why.' }],
  ['--template answers', 'PASS', { answers_score: 'pass', answers_reason: 'Why.' }],
  ['--instruction Tone? --name tone --scale rude/kind', 'kind', { tone_score: 'kind', tone_reason: 'Why.' }],
  ['--template clarity', 6, undefined],
])('review %s turns the score %j into %j', async (flags, score, metadata) => {
  const dir = await folderWithModel(rows(1), () => ({ reason: 'Why.', score }));
  expect((await dir.cli(`data review d.jsonl --apply ${flags}`)).code).toBe(metadata ? 0 : 2);
  expect(dir.rows()).toEqual([{ ...rows(1)[0], metadata }]);
});

test("an error in one row keeps the others' results, names the row and offers to run it again", async () => {
  const dir = await folderWithModel(rows(3), (row) => (row.input === 'q1' ? '{"input": "cut' : shout(row)));
  const run = await dir.cli(`${MODIFY} --apply`);
  expect(run).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/d.jsonl:2: `s1`: The reply was cut off.*--draft 2 --apply/s),
  });
  expect(dir.rows().map(({ input }) => input)).toEqual(['Q0', 'q1', 'Q2']);
  dir.model.answer = () => ({ input: 'again' });
  await dir.cli('data modify --draft 2 --apply');
  expect(dir.rows().map(({ input }) => input)).toEqual(['Q0', 'again', 'Q2']);
});

test('Ctrl-C keeps the answers that came', async () => {
  const dir = await folderWithModel(rows(3), (row) => (row.input === 'q0' ? shout(row) : undefined), {
    concurrency: 1,
  });
  useOwnProcesses();
  const run = dir.cli(`${MODIFY} --apply`);
  await until(() => dir.model.questions.length === 2);
  run.child.kill('SIGINT');
  expect((await run).code).toBe(2);
  expect(dir.rows().map(({ input }) => input)).toEqual(['Q0', 'q1', 'q2']);
});

test('an edit that is made while the model works wins', async () => {
  const dir = await folderWithModel(rows(2), (row) => {
    dir.write('d.jsonl', jsonl(rows(3, (n) => (n === 0 ? { input: 'mine' } : {}))));
    return shout(row);
  });
  expect((await dir.cli(`${MODIFY} --apply`)).stderr).toContain('`s0`: The row was edited');
  expect(dir.rows().map(({ input }) => input)).toEqual(['mine', 'Q1', 'q2']);
});

test.each([
  ['generate --template expected --from actual_output', 'never comes from the agent under test'],
  ['generate --instruction x --field status', 'may not write `status`'],
  ['modify --instruction x --field approved_by', 'may not write `approved_by`'],
  ['modify --template formal', '--field'],
  ['generate --template expectd', 'Did you mean `expected`?'],
  ['augment --template typos --only s1', 'never varied'],
  ['augment --template typos --count 16', 'the most is 15 each'],
  ['review --template clarity --scale 5-1', 'is not a scale'],
  ['review --template clarity --where kind=hard', 'No row has `kind=hard`'],
  ['review --draft 9', 'no draft 9'],
])('`data %s` asks nothing', async (words, message) => {
  const dir = await folderWithModel(
    rows(2, (n) => ({ actual_output: 'said', kind: n ? 'boundary' : 'routine' })),
    shout,
  );
  expect(await dir.cli(`data ${words} d.jsonl --apply`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(dir.model.requests).toEqual([]);
});

test('the agent under test writes no expectation', async () => {
  const dir = await folderWithModel(rows(1), shout);
  const agent = { endpoint: `${dir.model.url}/v1/chat/completions`, protocol: 'openai-chat', model: 'judge' };
  dir.write('thrice.yml', JSON.stringify({ ...agent, judge: dir.model.settings }));
  expect((await dir.cli('data generate d.jsonl --template expected --all')).stderr).toContain(
    'is the agent under test',
  );
  expect(dir.model.requests).toEqual([]);
});

test('a missing model or a refused key is one message', async () => {
  expect((await folder({ 'd.jsonl': rows(1) }).cli(MODIFY)).stderr).toContain('`judge.endpoint`');
  const refuse = (_row, _question, response) => response.writeHead(401).end('bad key hunter2hunter2');
  const dir = await folderWithModel(rows(30), refuse, { api_key: 'hunter2hunter2' });
  const run = await dir.cli(`${MODIFY} --apply`);
  expect([run.code, run.stderr.match(/^error: .*401/gm)?.length, dir.text()]).toEqual([2, 1, jsonl(rows(30))]);
  expect(run.output + dir.text('.thrice/drafts/1.json')).not.toContain('hunter2');
});
