import { describe, expect, test } from '@jest/globals';
import { sse, status, talkTo } from '../support.js';

const completion = (message, more = {}) => ({ choices: [{ message, finish_reason: 'stop', ...more }] });
const history = [{ role: 'system', content: 'Be brief.' }];
const user = (content) => ({ role: 'user', content });

describe('openai-chat', () => {
  const protocol = 'openai-chat';
  const read = async (answer, settings?) => (await talkTo(answer, { protocol, ...settings })).say();

  test('sends the key, the model, the history and extra fields', async () => {
    const request = { temperature: 0, user: '{{session_id}}', stream_options: null };
    const settings = { protocol, model: 'm', api_key: 'sk-123\n', stream: true, request };
    const { say, requests, session } = await talkTo(completion({ content: 'a' }), settings, { history });
    await say('one');
    await say('two');
    const messages = [...history, user('one'), { role: 'assistant', content: 'a' }, user('two')];
    expect(requests[1].body).toEqual({ model: 'm', stream: true, temperature: 0, user: session.id, messages });
    expect(requests[1].headers.authorization).toBe('Bearer sk-123');
  });

  test.each([
    ['', '/v1/chat/completions', 1],
    ['/', '/chat/completions', 2],
    ['/v1/', '/v1/chat/completions', 1],
    ['/v1/chat/completions', '/v1/chat/completions', 1],
    ['/v1beta/openai/', '/v1beta/openai/chat/completions', 1],
    ['/openai/deployments/d?api-version=1', '/openai/deployments/d/chat/completions?api-version=1', 1],
    ['/agent', '/agent', 1],
    ['/gateway', '/gateway/chat/completions', 2],
  ])('the endpoint %j finds %s and keeps to it', async (path, served, tries) => {
    const answer = (body, request, response) =>
      request.url === served ? completion({ content: 'a' }) : status(404)(body, request, response);
    const { say, requests } = await talkTo(answer, { protocol, path });
    await say();
    await say();
    expect(requests).toHaveLength(tries + 1);
  });

  test('an empty list of calls proves nothing, unless the user says so', async () => {
    const answer = completion({ content: 'a', tool_calls: [] });
    expect((await read(answer)).tool_calls).toBeUndefined();
    expect((await read(answer, { reports_tool_calls: true })).tool_calls).toEqual([]);
  });

  test('says how the model ended', async () => {
    expect(await read(completion({ content: null, refusal: 'No.' }))).toEqual({ output: 'No.', ended: 'refusal' });
    expect(await read(completion({ content: 'a' }, { finish_reason: 'length' }))).toEqual({
      output: 'a',
      ended: 'length',
    });
  });

  test('streamed calls stay apart, interleaved or under one index', async () => {
    const piece = (index, id, name, args) => ({
      choices: [{ delta: { tool_calls: [{ index, id, function: { name, arguments: args } }] } }],
    });
    const events = [
      piece(0, 'a', 'f', '{"n":'),
      piece(1, 'b', 'g', ''),
      piece(0, null, null, '1}'),
      piece(0, 'c', 'f', '{}'),
    ];
    expect((await read(sse([...events, '[DONE]']))).tool_calls).toEqual([
      { id: 'a', name: 'f', args: { n: 1 } },
      { id: 'b', name: 'g', args: {} },
      { id: 'c', name: 'f', args: {} },
    ]);
  });

  test('`reply` paths add what the protocol has no field for', async () => {
    const answer = { ...completion({ content: 'a' }), citations: ['p'], build: 'abc' };
    const reply = { retrieved_context: 'citations', version: 'build' };
    expect(await read(answer, { reply })).toEqual({ output: 'a', retrieved_context: ['p'], version: 'abc' });
  });
});

describe('openai-responses', () => {
  const protocol = 'openai-responses';

  test('reads function calls, their results and built-in tools', async () => {
    const output = [
      { type: 'reasoning', content: [{ type: 'reasoning_text', text: 'Hm.' }] },
      { type: 'web_search_call', id: 'w', action: { query: 'q' } },
      { type: 'function_call', id: 'fc', call_id: 'c', name: 'f', arguments: '{"n":1}' },
      { type: 'function_call_output', call_id: 'c', output: 'done' },
      { type: 'message', content: [{ type: 'output_text', text: 'a' }] },
    ];
    const { say, requests } = await talkTo({ status: 'completed', error: null, output }, { protocol, path: '/v1' });
    const tool_calls = [
      { id: 'w', name: 'web_search', args: { query: 'q' } },
      { id: 'c', name: 'f', args: { n: 1 }, result: 'done' },
    ];
    expect(await say()).toEqual({ output: 'a', tool_calls });
    expect(requests[0]).toMatchObject({ url: '/v1/responses', body: { input: [user('hi')] } });
  });

  test.each(['failed', 'cancelled', 'queued'])('a response that is %s is an agent error', async (status) => {
    expect((await (await talkTo({ status, output: [] }, { protocol })).fail()).kind).toBe('failed');
  });
});

test('anthropic gets its own headers, a system prompt, and no empty message', async () => {
  const answer = { content: [{ type: 'tool_use', id: 'c', name: 'f', input: {} }], stop_reason: 'tool_use' };
  const settings = { protocol: 'anthropic', model: 'm', api_key: 'sk-123' };
  const { say, requests } = await talkTo(answer, settings, { history });
  expect(await say('one')).toEqual({ output: '', tool_calls: [{ id: 'c', name: 'f', args: {} }] });
  await say('two');
  expect(requests[1].body).toEqual({
    model: 'm',
    max_tokens: 4096,
    system: 'Be brief.',
    messages: ['one', 'two'].map(user),
  });
  expect(requests[1]).toMatchObject({
    url: '/v1/messages',
    headers: { 'x-api-key': 'sk-123', 'anthropic-version': '2023-06-01' },
  });
});
