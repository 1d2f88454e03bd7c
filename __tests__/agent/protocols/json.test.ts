import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { raw, sse, sseText, status, talkTo } from '../support.js';

const read = async (answer, settings?) => (await talkTo(answer, settings)).say();
const failure = async (answer, settings?) => (await talkTo(answer, settings)).fail();

test('sends the input, the session and the conversation so far', async () => {
  const history = [{ role: 'system', content: 'Be brief.' }];
  const { say, requests, session } = await talkTo({ output: 'a' }, {}, { history });
  await say('one');
  await say({ order: 1 });
  const messages = [...history, { role: 'user', content: 'one' }, { role: 'assistant', content: 'a' }];
  messages.push({ role: 'user', content: '{"order":1}' });
  expect(requests[1].body).toEqual({ input: { order: 1 }, session_id: session.id, messages });
});

test('reads every part of the default reply', async () => {
  const same = {
    tool_calls: [{ name: 'search', args: { q: 1 }, result: 'r', id: 'c' }],
    retrieved_context: ['p'],
    usage: { input_tokens: 3, output_tokens: 4 },
    cost_usd: 0.5,
    model: 'm',
    version: '9f3c2ab',
  };
  expect(await read({ output: { total: 3 }, error: null, ...same })).toEqual({ output: '{"total":3}', ...same });
});

test('follows configured paths', async () => {
  const reply = {
    output: '$.data.messages[-1].text',
    tool_calls: 'steps[*].action',
    retrieved_context: 'sources',
    input_tokens: 'meta.in',
    output_tokens: 'meta.out',
  };
  const answer = {
    data: { messages: [{ text: 'q' }, { text: 'a' }] },
    steps: [{ action: 'plan' }, {}, { action: { tool: 'search', tool_input: 'x' } }],
    sources: [{ page_content: 'p' }, { url: 'u' }],
    meta: { in: '3', out: 4 },
  };
  expect(await read(answer, { reply })).toEqual({
    output: 'a',
    tool_calls: [{ name: 'plan' }, { name: 'search', args: 'x' }],
    retrieved_context: ['p', '{"url":"u"}'],
    usage: { input_tokens: 3, output_tokens: 4 },
  });
});

describe('tool calls', () => {
  test.each([
    [undefined, undefined, undefined],
    [null, undefined, undefined],
    [[], undefined, []],
    [undefined, true, []],
    [[], false, undefined],
    [['a'], false, [{ name: 'a' }]],
  ])('%j with reports_tool_calls %j is %j', async (tool_calls, reports_tool_calls, expected) => {
    expect((await read({ output: 'a', tool_calls }, { reports_tool_calls })).tool_calls).toEqual(expected);
  });

  test('the same call twice in one reply is two calls', async () => {
    const call = { id: '0', function: { name: 'search', arguments: '{"q":1}' } };
    const expected = { id: '0', name: 'search', args: { q: 1 } };
    expect((await read({ output: null, tool_calls: [call, call] })).tool_calls).toEqual([expected, expected]);
  });

  test('an id that is used again in a stream hides no call', async () => {
    const events = [{ tool_calls: [{ id: '0', name: 'a' }] }, { tool_calls: [{ id: '0', name: 'b' }], output: 'x' }];
    expect((await read(sse(events))).tool_calls?.map(({ name }) => name)).toEqual(['a', 'b']);
  });

  test('one without a name is not skipped', async () => {
    const error = await failure({ output: 'a', tool_calls: [{ action: 'refund' }] });
    expect(error).toMatchObject({ kind: 'setup', status: 200, message: expect.stringContaining('refund') });
  });
});

test.each([
  ['plain text', raw('42 it is', 'text/plain'), '42 it is'],
  ['text that opens like a comment in a stream', raw(': '.repeat(400), 'text/plain'), ': '.repeat(400)],
  ['a number as text', raw('42', 'text/plain'), '42'],
  ['a JSON string', raw('"hi"', 'application/json'), 'hi'],
  ['JSON labelled as text, with a BOM', raw('\ufeff{"output":"a"}', 'text/plain'), 'a'],
  ['JSON labelled as a stream', raw('{"output":"a"}'), 'a'],
  ['a stream with no label', raw(sseText([{ output: 'a' }, { output: 'b' }]), ''), 'ab'],
  ['JSON lines', raw('{"output":"a"}\n{"output":"b"}\n', 'application/x-ndjson'), 'ab'],
  ['gzip that nobody asked for', status(200, gzipSync('{"output":"a"}') as any, { 'content-encoding': 'gzip' }), 'a'],
  ['bare pieces', sse(['It', ' is\n', '42', '"', ['ping', 'x'], '[DONE]']), 'It is\n42"'],
  ["pieces beside a tool's output", sse([{ type: 'tool_result', output: 'x' }, { output: 'a' }]), 'a'],
  ['bare pieces beside usage', sse(['a', { usage: {} }]), 'a'],
  ['quoted pieces', sse(['"It"', '" is"']), 'It is'],
  ['pieces, then the whole', sse(['a', 'b', 'ab'].map((output) => ({ output }))), 'ab'],
  ['the text so far each time', sse(['a', 'ab', 'abc'].map((output) => ({ output }))), 'abc'],
  ['a piece that repeats', sse(['1', '0', '0']), '100'],
  ['a piece that only repeats', sse(['5', '5']), '55'],
  ['a last event without its blank line', raw('data: {"output":"a"}\n\ndata: {"output":"b"}'), 'ab'],
  ['an empty answer', { output: '' }, ''],
  ['a false one', { output: false }, 'false'],
])('reads %s', async (_, answer, output) => {
  expect((await read(answer)).output).toBe(output);
});

test.each([
  ['an error beside the output', { output: 'Sorry', error: { message: 'boom' } }, 'failed', /boom/],
  ['an error alone', { error: 'boom' }, 'failed', /boom/],
  ['an error in a stream with no label', raw(sseText(['Hel', ['error', 'boom']]), 'text/plain'), 'failed', /boom/],
  ['half an event', raw('data: Hel\n\ndata: l'), 'failed', /ended before/],
  ['half a JSON line', raw('{"output":"a"}\n{"outp', 'application/x-ndjson'), 'failed', /ended before/],
  [
    'deep nesting',
    raw(`{"output":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'application/json'),
    'failed',
    /100 levels/,
  ],
  ['half a document', raw('{"output":"refu', 'text/plain'), 'setup', /broken JSON/],
  ['a login page', raw('<!DOCTYPE html><p>Sign in', 'text/html'), 'setup', /web page/],
  ['a marker among pieces of another name', sse([{ token: 'Hi' }, 'END']), 'setup', /no `output`/],
  ['nothing', status(204), 'setup', /empty/],
  ['null', { output: null }, 'setup', /no `output`/],
])('%s is no answer', async (_, answer, kind, message) => {
  expect(await failure(answer)).toMatchObject({ kind, message: expect.stringMatching(message) });
});

test('passages that a stream repeats count once', async () => {
  const events = [['p'], ['p'], ['q']].map((retrieved_context) => ({ output: '', retrieved_context }));
  expect((await read(sse(events))).retrieved_context).toEqual(['p', 'q']);
});

test('`reply.event` picks the events that hold the answer', async () => {
  const events = [['thought', { text: 'Hm.' }], ['token', { text: 'a' }], { type: 'token', text: 'b' }];
  expect((await read(sse(events), { reply: { output: 'text', event: 'token' } })).output).toBe('ab');
});

test('once a stream has ended with [DONE], one without it was cut short', async () => {
  const { say, fail } = await talkTo((body, ...rest) =>
    sse(body.input === 'whole' ? ['a', '[DONE]'] : ['a'])(body, ...rest),
  );
  await say('whole');
  expect((await fail('cut')).kind).toBe('failed');
});

test('a stream that is left open after its last event is not waited for', async () => {
  const answer = (_body, _request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(sseText(['a', '[DONE]', 'b']));
  };
  expect((await read(answer)).output).toBe('a');
});

test('the time to the first token is that of the first text', async () => {
  const { ttft_ms } = await read((_body, _request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(sseText([{ output: '' }]));
    setTimeout(() => response.end(sseText([{ output: 'a' }])), 60);
  });
  expect(ttft_ms).toBeGreaterThan(50);
});
