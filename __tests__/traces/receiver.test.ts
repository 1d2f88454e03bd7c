import { connect } from 'node:http2';
import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { agent, chat, exportOf, flatten, hex, listen, span, tokens, tool } from './support.js';

const names = (trace) => trace.tool_calls.map(({ name }) => name);
const failure = (turn) => turn.read().catch((error) => error);

test('turns that overlap each get their own spans, once, however the exports mix and repeat them', async () => {
  const { turn, send } = await listen();
  const turns = Array.from({ length: 16 }, () => turn());
  const spans = turns.flatMap((ids, n) => flatten([agent('a', [chat(tokens(n + 1, 1)), tool('find', { n })])], ids));
  await send(spans.filter((_, index) => index % 2));
  await send(spans.toReversed());
  for (const [n, trace] of (await Promise.all(turns.map(({ read }) => read()))).entries()) {
    expect(trace).toMatchObject({
      tool_calls: [{ name: 'find', args: { n } }],
      model_calls: [{ input_tokens: n + 1, output_tokens: 1, model: 'gpt-4o' }],
      spans: 3,
    });
  }
});

test('a turn waits for the parent of the spans that have come', async () => {
  const { turn, send } = await listen();
  const ids = turn();
  const [first, ...rest] = flatten([agent('a', [tool('one', {}), tool('two', {})])], ids);
  await send([first]);
  const reading = ids.read();
  await sleep(500);
  await send(rest);
  expect(names(await reading)).toEqual(['one', 'two']);
});

test('a turn waits as long as the exporter has been seen to take, since more may follow a whole tree', async () => {
  const { turn, send } = await listen();
  const ids = turn();
  const [first] = flatten([tool('one', {})], ids);
  await send([{ ...first, endTimeUnixNano: `${Date.now() - 1200}000000` }]);
  const reading = ids.read();
  await sleep(500);
  await send(flatten([tool('two', {})], ids));
  expect(names(await reading)).toEqual(['one', 'two']);
});

test('once a call has come too late, turns wait for its exporter, however many faster exports follow', async () => {
  const { turn, send } = await listen();
  const missed = turn();
  await send(flatten([tool('one', {})], missed));
  await missed.read();
  const [late] = flatten([tool('two', {})], missed);
  await send([{ ...late, endTimeUnixNano: `${Date.now() - 1500}000000` }]);

  const ids = turn();
  for (let n = 0; n < 10; n++) await send(flatten([tool('fast', { n })], ids));
  const reading = ids.read();
  await sleep(800);
  await send(flatten([tool('slow', {})], ids));
  expect(names(await reading)).toContain('slow');
});

test('traces of their own are matched by the session id, each to its turn of the session', async () => {
  const { turn, send } = await listen();
  const ownTrace = (name, session) =>
    flatten([agent('a', [tool(name, {})], { 'session.id': session })], { traceId: hex(16) });
  const first = turn('s');
  const early = ownTrace('one', 's');
  await sleep(5);
  const second = turn('s');
  for (const one of [...ownTrace('two', 's'), ...ownTrace('foreign', 't'), ...early]) await send([one]);
  expect((await Promise.all([first.read(), second.read()])).map(names)).toEqual([['one'], ['two']]);
});

test("where work comes in traces of its own, a server's span alone does not end the wait", async () => {
  const { turn, send } = await listen();
  const work = ({ sessionId }) => flatten([tool('a', {}, { 'session.id': sessionId })], { traceId: hex(16) });
  const [first, second] = [turn(), turn()];
  await send([...work(first), ...flatten([span('POST /')], second)]);
  await first.read();
  const reading = second.read();
  await sleep(600);
  await send(work(second));
  expect(names(await reading)).toEqual(['a']);
});

test('the late spans of an abandoned turn do not go to the next turn of its session', async () => {
  const { turn, send } = await listen();
  const first = turn('s');
  first.discard();
  const second = turn('s');
  await send(flatten([tool('stale', {}, { 'session.id': 's' })], first));
  await send(flatten([tool('fresh', {})], second));
  expect(names(await second.read())).toEqual(['fresh']);
});

const WANTS_TOOL = { 'gen_ai.response.finish_reasons': ['tool_calls'] };

test.each([
  ['no spans', () => [], /No spans came from the agent/],
  ['unlinked spans', () => flatten([tool('a', {})], { traceId: hex(16) }), /neither this turn's trace id/],
  ["only a server's span", (ids) => flatten([span('POST /')], ids), /none of an agent, a model or a tool/],
  ['a missing parent', (ids) => flatten([agent('a', [chat()])], ids).slice(0, 1), /parent of a span/],
  ['a call that no span names', (ids) => flatten([agent('a', [chat(WANTS_TOOL)])], ids), /which tools it called/],
  ["only a model's span without its output", (ids) => flatten([chat()], ids), /which tools it called/],
])('%s is a set-up error with a remedy, and never a turn without calls', async (_, spansOf, message) => {
  const { turn, send } = await listen({ timeoutMs: 100 });
  const ids = turn();
  await send(spansOf(ids));
  expect(await failure(ids)).toMatchObject({
    message: expect.stringMatching(message),
    details: { remedy: expect.any(String) },
    kind: 'setup',
  });
});

test('once traces have worked, a missing one does not stop the run, and a turn may do without a model', async () => {
  const { turn, send } = await listen({ timeoutMs: 100 });
  const [good, missing, canned, detached] = [turn(), turn(), turn(), turn()];
  const answer = chat({ 'gen_ai.output.messages': '[{"parts":[]}]' });
  await send([...flatten([answer], good), ...[canned, detached].flatMap((ids) => flatten([span('POST /')], ids))]);
  await good.read();
  expect(await failure(missing)).toMatchObject({ message: expect.stringMatching(/did for others/), kind: 'transient' });
  expect(await canned.read()).toMatchObject({ tool_calls: [], spans: 1 });
  await send(flatten([tool('in_a_thread', {})], { traceId: hex(16) }));
  expect((await failure(detached)).message).toMatch(/neither this turn's trace id/);
});

test('the spans of a function or a command are never waited for, and a first turn without any stops nothing', async () => {
  const { receiver, turn, send } = await listen({ isLocal: true, timeoutMs: 600_000 });
  expect(await failure(turn())).toMatchObject({ message: expect.stringMatching(/No spans came/), kind: 'transient' });
  expect(() => receiver.checkSetup()).toThrow('No spans came');
  const ids = turn();
  const [slow] = flatten([tool('a', {})], ids);
  await send([{ ...slow, endTimeUnixNano: `${Date.now() - 4000}000000` }]);
  const atOnce = (promise) => Promise.race([promise, nextTick('waited')]);
  expect(await atOnce(ids.read())).toMatchObject({ spans: 1 });
  expect(await atOnce(receiver.drain(new AbortController().signal))).toBeUndefined();
  receiver.checkSetup();
});

test('an exporter that speaks gRPC is a set-up error, without the long wait', async () => {
  const { turn, url } = await listen({ timeoutMs: 600_000 });
  const ids = turn();
  const client = connect(url).on('error', () => {});
  expect(await failure(ids)).toMatchObject({ message: expect.stringMatching(/gRPC/), kind: 'setup' });
  client.destroy();
});

test('gzip and the bare endpoint are accepted, and metrics and logs are dropped', async () => {
  const { turn, post } = await listen();
  const ids = turn();
  const body = gzipSync(exportOf(flatten([tool('a', {})], ids)));
  const response = await post(body, { 'content-encoding': 'gzip' }, '/');
  expect([response.status, await response.text()]).toEqual([200, '{}']);
  expect((await post('x', {}, '/v1/logs')).status).toBe(200);
  expect((await post('x', { 'content-type': 'text/plain' })).status).toBe(415);
  expect(names(await ids.read())).toEqual(['a']);
});

test.each([
  [400, /could not be decoded/, () => ['{', {}]],
  [413, /larger than 64 MiB/, () => [gzipSync(Buffer.alloc(65 << 20), { level: 1 }), { 'content-encoding': 'gzip' }]],
])('an export that is refused with %d leaves the open turns unmeasured', async (status, message, request) => {
  const { turn, post, send } = await listen();
  const ids = turn();
  await send(flatten([chat()], ids));
  const [body, headers] = request();
  expect((await post(body, headers)).status).toBe(status);
  expect((await failure(ids)).message).toMatch(message);
});

test('a trace that was thrown away to bound memory is never read in part', async () => {
  const { turn, send } = await listen();
  const ids = turn();
  const large = tool('large', {}, { 'gen_ai.tool.call.result': 'x'.repeat(17 << 20) });
  const [child, root] = flatten([agent('a', [large], { 'session.id': ids.sessionId })], { traceId: hex(16) });
  await send([child, ...flatten([large], { traceId: hex(16) })]);
  await send([root]);
  expect((await failure(ids)).message).toMatch(/too large to keep/);
});

test('an export that is refused after a turn was read is a loss for that turn', async () => {
  const { receiver, turn, post, send } = await listen();
  const ids = turn();
  await send(flatten([tool('a', {})], ids));
  await ids.read();
  expect(receiver.takeLate(ids.traceId)).toBeUndefined();
  await post('{');
  expect(receiver.takeLate(ids.traceId).loss).toMatch(/could not be decoded/);
});

test('the spans of old turns are dropped to bound memory, and a late call to one of them is a loss', async () => {
  const { receiver, turn, send } = await listen();
  const [oldest, newest] = [turn(), turn()];
  for (const ids of [oldest, newest]) {
    await send(flatten([tool('large', {}, { 'gen_ai.tool.call.result': 'x'.repeat(17 << 20) })], ids));
    await ids.read();
  }
  await send(flatten([span('query')], oldest));
  expect(receiver.takeLate(oldest.traceId)).toBeUndefined();
  for (const ids of [oldest, newest]) await send(flatten([tool('refund', {})], ids));
  expect(receiver.takeLate(oldest.traceId).loss).toMatch(/no longer kept/);
  const { trace, loss } = receiver.takeLate(newest.traceId);
  expect([names(trace), loss]).toEqual([['large', 'refund'], undefined]);
});

test('cancelling ends the wait, and a port that is taken is bad input', async () => {
  const { turn, url } = await listen();
  await expect(turn().read(AbortSignal.abort(new Error('cancelled')))).rejects.toThrow('cancelled');
  await expect(listen({ port: Number(new URL(url).port) })).rejects.toThrow(/could not listen.*traces\.port/);
});
