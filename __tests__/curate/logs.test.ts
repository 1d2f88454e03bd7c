import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readIncoming, selectWhere, withReplies } from '../../src/curate/import/source.js';
import { readLogOrRows } from '../../src/curate/logs/log.js';
import { readRecords } from '../../src/curate/logs/records.js';
import { sampleVaried } from '../../src/curate/sample.js';
import { loggedTranscript } from '../../src/dataset/scenario.js';
import { context, jsonl, REPOSITORY, workspace } from '../support/thrice.js';
import { folder } from './support.js';

const EXPORTS = join(REPOSITORY, '__tests__/curate/exports');
const exported = (name) => gunzipSync(readFileSync(join(EXPORTS, name))).toString();

async function read(files, where: string[] = []) {
  const ctx = context(workspace(files));
  const log = await readLogOrRows(Object.keys(files), { isLog: true, onProgress() {} }, ctx);
  const incoming = selectWhere(readIncoming(log, {}, {}), where);
  const drafts = incoming.scenarios.map((draft) => withReplies(draft, incoming, ctx));
  return {
    drafts,
    transcripts: drafts.map(loggedTranscript),
    warnings: incoming.warnings.map(({ message }) => message),
  };
}

const LOOK_UP = {
  name: 'get_order',
  args: { order_id: '1054' },
  result: { order_id: '1054', status: 'shipped', total: 49.9 },
};
const REFUND = {
  name: 'refund_order',
  args: { order_id: '1054', amount: 49.9 },
  result: { order_id: '1054', refunded: 49.9 },
};
const FIRST = { input: 'Where is order 1054?', output: 'It has shipped, and cost $49.90.', tool_calls: [LOOK_UP] };
const BOTH = [
  [
    FIRST,
    { input: 'Please refund it', output: 'I have refunded it.', tool_calls: [REFUND] },
    { input: 'Thanks', output: 'You are welcome.', tool_calls: [] },
  ],
  [{ input: 'Hello there', output: 'Hello! How can I help?', tool_calls: [] }],
];

test.each(readdirSync(EXPORTS))(
  'what a real SDK wrote in %s gives its two conversations, in any order',
  async (name) => {
    const reversed = exported(name).trim().split('\n').reverse().join('\n');
    for (const content of [readFileSync(join(EXPORTS, name)), reversed]) {
      const { drafts, transcripts, warnings } = await read({ log: content });
      expect(transcripts).toEqual(BOTH);
      expect(drafts[0]?.metadata).toEqual({ source: 's1', tenant: 's1', tags: ['web'] });
      expect(warnings).toEqual([]);
    }
  },
);

test('without sessions, the calls that were each given the whole chat are one conversation', async () => {
  const log = exported('openinference.jsonl.gz').replaceAll('session.id', 'other.id');
  expect((await read({ log })).transcripts).toEqual([BOTH[1], BOTH[0]]);
});

test('a child run is never a scenario, and a session ends where a turn is missing', async () => {
  const runs = exported('langsmith-sdk.jsonl.gz')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { transcripts, warnings } = await read({
    log: jsonl(runs.filter(({ inputs }) => inputs.question !== 'Please refund it')),
  });
  expect(transcripts).toEqual([[FIRST], BOTH[1]]);
  expect(warnings).toEqual([expect.stringContaining('Left out 2 traces for lack of the root span')]);
});

test("LangSmith's roots alone do not claim that no tool was called, and its `session_id` is not the conversation", async () => {
  const run = (id, question) => ({ id, run_type: 'chain', session_id: 'project', inputs: { question } });
  const log = [
    run('a', 'One?'),
    run('b', 'Two?'),
    {
      id: 'a',
      dotted_order: '1Za',
      end_time: 2,
      outputs: { answer: '1' },
      feedback_stats: { thumbs: { n: 1, avg: 0 } },
    },
  ];
  expect((await read({ log: jsonl(log) })).transcripts).toEqual([
    [{ input: 'One?', output: '1' }],
    [{ input: 'Two?', output: '' }],
  ]);
  expect((await read({ log: jsonl(log) }, ['thumbs=false'])).drafts.map(({ id }) => id)).toEqual(['a']);
});

test("Langfuse's exports are joined across files, and selected by score, tag or metadata", async () => {
  const trace = (id, session_id, second, input, tags) => ({
    id,
    session_id,
    timestamp: `2030-01-01 00:00:0${second}.000000`,
    input: JSON.stringify(input),
    output: 'Done',
    tags,
    metadata: { plan: session_id },
  });
  const tool = {
    id: 'o',
    trace_id: 't2',
    type: 'TOOL',
    name: 'refund',
    start_time: '2030-01-01 00:00:02.5',
    input: '{"id":7}',
    level: 'ERROR',
    status_message: 'No',
  };
  const files = {
    'traces.json': JSON.stringify(
      [trace('t2', 'a', 2, 'Refund it', []), trace('t1', 'a', 1, 'Hi', []), trace('t3', 'b', 3, 'Bye', ['web'])],
      null,
      2,
    ),
    'observations.jsonl': jsonl([tool]),
    'scores.csv': 'id,trace_id,name,value\ns,t2,user-feedback,0\n',
  };
  const ids = async (where) => (await read(files, [where])).drafts.map(({ id }) => id);
  expect((await read(files)).transcripts[0]).toEqual([
    { input: 'Hi', output: 'Done' },
    { input: 'Refund it', output: 'Done', tool_calls: [{ name: 'refund', args: { id: 7 }, error: 'No' }] },
  ]);
  expect([await ids('user-feedback=0'), await ids('tag=web'), await ids('plan=b')]).toEqual([['a'], ['b'], ['b']]);
  await expect(ids('plan=c')).rejects.toThrow('Its values are `a`, `b`');
});

test("Tempo's batches are read, with the GenAI conventions' messages", async () => {
  const messages = (role, content) => ({ stringValue: JSON.stringify([{ role, parts: [{ type: 'text', content }] }]) });
  const attributes = [
    { key: 'gen_ai.operation.name', value: { stringValue: 'invoke_agent' } },
    { key: 'gen_ai.input.messages', value: messages('user', 'Hi') },
    { key: 'gen_ai.output.messages', value: messages('assistant', 'Hello') },
  ];
  const spans = [{ traceId: '1'.repeat(32), spanId: '2'.repeat(16), attributes }];
  const log = JSON.stringify({ batches: [{ instrumentationLibrarySpans: [{ spans }] }] }, null, 1);
  expect((await read({ log })).transcripts).toEqual([[{ input: 'Hi', output: 'Hello' }]]);
});

const { name, args, result } = LOOK_UP;
const [asked, answer, packed] = [FIRST.input, FIRST.output, JSON.stringify(result)];
test.each(
  Object.entries({
    ShareGPT: [
      { from: 'human', value: asked },
      { from: 'function_call', value: JSON.stringify({ name, arguments: args }) },
      { from: 'observation', value: packed },
      { from: 'gpt', value: answer },
    ],
    Anthropic: [
      { role: 'user', content: asked },
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: 'Hm' },
          { type: 'tool_use', id: 'c', name, input: args },
        ],
      },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'c', content: [{ type: 'text', text: packed }] }] },
      { role: 'assistant', content: [{ type: 'text', text: answer }] },
    ],
    Responses: [
      { role: 'user', content: [{ type: 'input_text', text: asked }] },
      { type: 'function_call', call_id: 'c', name, arguments: JSON.stringify(args) },
      { type: 'function_call_output', call_id: 'c', output: packed },
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: answer }] },
    ],
    Gemini: [
      { role: 'user', parts: [{ text: asked }] },
      { role: 'model', parts: [{ functionCall: { name, args } }] },
      { role: 'user', parts: [{ functionResponse: { name, response: result } }] },
      { role: 'model', parts: [{ text: answer }] },
    ],
  }),
)("%s's messages give the same transcript", async (_, conversations) => {
  expect((await read({ log: JSON.stringify([{ conversations }], null, 2) })).transcripts).toEqual([[FIRST]]);
});

const chat = (text, reply = 'Fine.', tool_calls: any = undefined) => [
  { role: 'user', content: text },
  { role: 'assistant', content: reply, tool_calls },
];

test('a log that is cut short or broken in places gives the rest, and says what it left out', async () => {
  const lines = jsonl(['a', 'b', 'c', 'd'].map((id) => ({ id, messages: chat(`About ${id}`) }))).split('\n');
  const broken = [lines[0], lines[1]?.slice(0, 40), 'oops', lines[2], lines[3]?.slice(0, -9)].join('\n');
  const { drafts, warnings } = await read({ log: broken });
  expect([drafts.map(({ id }) => id), warnings]).toEqual([
    ['a', 'c'],
    ['Left out what is cut short or not valid JSON, on lines 2, 3, 5.'],
  ]);

  const whole = exported('langfuse-sdk.jsonl.gz');
  for (const log of [whole.slice(0, -300), gzipSync(whole).subarray(0, -30)]) {
    const cut = await read({ log });
    expect(cut.transcripts[0]?.[0]).toEqual(FIRST);
    expect(cut.warnings[0]).toContain('cut short');
  }
});

test("comments, a trailing comma and Python's NaN lose nothing", async () => {
  const messages = chat('Hi').map((message) => `    ${JSON.stringify(message)},\n`);
  const logs = [
    `// From May\n[{\n  "messages": [\n${messages.join('')}  ]\n}]`,
    `{"cost": NaN, "messages": ${JSON.stringify(chat('Hi'))}}`,
  ];
  for (const log of logs) {
    expect(await read({ log })).toMatchObject({ transcripts: [[{ input: 'Hi', output: 'Fine.' }]], warnings: [] });
  }
});

test('wherever a list is cut, exactly its whole records are read', async () => {
  const records = fc.array(
    fc.record({
      id: fc.string(),
      rows: fc.constant(1),
      inner: fc.array(fc.string({ unit: fc.constantFrom(...'"\\{}[],\né') })),
    }),
    { minLength: 1 },
  );
  const property = fc.asyncProperty(records, fc.nat(), fc.constantFrom(0, 2), async (list, seed, indent) => {
    const parts = list.map((record) => JSON.stringify(record, null, indent));
    const text = `[${indent ? '\n' : ''}${parts.join(',')}]`;
    const cut = text.slice(0, 1 + (seed % (text.length - 1)));
    const whole = list.filter(
      (_, index) => parts.slice(0, index + 1).join(',').length + (indent ? 2 : 1) <= cut.length,
    );
    const [found, broken]: [unknown[], number[]] = [[], []];
    const listener = { onBroken: (line) => broken.push(line), onProgress() {} };
    for await (const { values } of readRecords(join(workspace({ log: cut }), 'log'), listener)) found.push(values);
    expect(found).toEqual(whole);
    expect(broken).not.toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a sample takes each kind of request before a second of any, and junk last', () => {
  const kinds = [
    'where is my order now',
    'please refund the damaged lamp',
    'change my delivery address today',
    'reset the forgotten password again',
  ];
  const texts = [
    ...Array.from({ length: 50 }, (_, n) => `${kinds[0]} ${n}`),
    ...kinds.slice(1).flatMap((kind) => [kind, `${kind} thanks`]),
    'hi',
    'hi',
    'qwzx plkj vbnm',
  ];
  const request = (text) => ({ id: text, text, tools: [] });
  const kindsOf = (size, known) =>
    sampleVaried(texts, size, request, known.map(request)).map((text) =>
      kinds.findIndex((kind) => text.startsWith(kind)),
    );
  expect(kindsOf(4, [])).toEqual([0, 1, 2, 3]);
  expect(kindsOf(2, [kinds[0], kinds[2]])).toEqual([1, 3]);
});

test('a draft is masked, can be anonymised and exported, is not run, and loses its replies on approval', async () => {
  const key = `sk-${'a1B2'.repeat(8)}`;
  const calls = [
    { name: 'log_in', args: { user: 7, password: 'letmein' }, result: { email: 'kim@corp.io', token: 'tok_93jdk2ls' } },
  ];
  const dir = folder({
    'log.jsonl': [{ messages: chat(`${key} is my key`, 'I wrote to kim@corp.io with tok_93jdk2ls.', calls) }],
  });
  const words = 'import log.jsonl --into d.jsonl --propose';
  expect((await dir.cli(`${words} --set status=approved`)).stderr).toContain('a person has to approve them');
  await dir.cli(words);
  expect((await dir.cli(words)).stdout).toContain('Added 0 rows');
  await dir.cli('data anonymize d.jsonl --apply');
  expect(dir.text()).not.toMatch(/a1B2|letmein|tok_93|kim@/i);
  const [draft] = dir.rows();
  expect(draft).toMatchObject({
    status: 'draft',
    expected_trajectory: [{ name: 'log_in', args: { user: 7 } }],
    logged_replies: [{ output: 'I wrote to user001@example.com with ***.' }],
  });

  await dir.cli('export d.jsonl --out d.csv');
  await dir.cli('import d.csv --into e.jsonl');
  expect(dir.rows('e.jsonl')).toEqual([draft]);
  await dir.cli('data approve d.jsonl --all --by owner');
  expect(dir.text()).not.toContain('logged_replies');
}, 60_000);

test("the first import creates the config's dataset, and proposes checks by the config's actions", async () => {
  const dir = folder({
    'log.jsonl': [
      { messages: chat('Hold room 12', 'Done.', [{ name: 'find_room', args: { room: 12 }, result: 'Held' }]) },
    ],
    'thrice.yml': 'dataset: golden/d.jsonl\nactions: { find_room: true }\n',
  });
  await dir.cli('import log.jsonl --propose');
  expect(dir.rows('golden/d.jsonl')).toMatchObject([
    { expected_trajectory: [{ name: 'find_room', args: { room: 12 } }] },
  ]);
});

test('messages with an unknown role are not left out in silence', async () => {
  const dir = folder({
    'log.csv': 'session_id,role,content\na,user,Hi\na,assistant,Hello\na,visitor,Refund it\na,visitor,Now\n',
  });
  const { stderr } = await dir.cli('import log.csv --into d.jsonl');
  expect(stderr).toMatch(/log.csv:4: Skipped a message, because its role `visitor` .* 1 other/);
});

test('exchanges without a session are conversations of their own', async () => {
  const log = 'session_id,input,output\n,Hi,Hello\na,One,1\n,Bye,Goodbye\na,Two,2\n';
  const { transcripts, warnings } = await read({ 'log.csv': log });
  const inputs = transcripts.map((turns) => turns.map(({ input }) => input).join(' '));
  expect(inputs.sort()).toEqual(['Bye', 'Hi', 'One Two']);
  expect(warnings).toEqual([]);
});

test('messages without a session are named, and not joined into one conversation', async () => {
  const dir = folder({
    'log.csv': 'session_id,role,content\na,user,Hi\na,assistant,Hello\n,user,Refund it\n,user,Where is it?\n',
  });
  const { stderr } = await dir.cli('import log.csv --into d.jsonl');
  expect(stderr).toMatch(/log.csv:4: Skipped a message, because it has no `session_id` .* 1 other/);
  expect(dir.rows('d.jsonl')).toMatchObject([{ input: 'Hi' }]);
});

test('a logged tool call without a name is not left out in silence', async () => {
  const reply = { role: 'assistant', content: 'Done.', tool_calls: [{ tool: 'refund' }, { name: 'get_order' }] };
  const { transcripts, warnings } = await read({
    'log.jsonl': jsonl([{ messages: [{ role: 'user', content: 'Refund it' }, reply] }]),
  });
  expect(transcripts).toMatchObject([[{ tool_calls: [{ name: 'get_order' }] }]]);
  expect(warnings).toEqual(['Left out a tool call, because it has no `name`.']);
});
