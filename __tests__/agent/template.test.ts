import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { connect, talkTo } from './support.js';

test('any text reaches the agent as it was written', async () => {
  const request = { whole: '{{input}}', nested: [{ inside: 'Q: {{ input }}!' }], n: 1 };
  const { say, requests } = await talkTo({ output: 'a' }, { request });
  const awkward = fc.constantFrom('"', '\n', 'C:\\new', '$&', '{{session_id}}', '${HOME}', '🚚', '\ud800', '\0', '"}');
  const property = fc.asyncProperty(fc.string({ unit: awkward }), async (text) => {
    await say(text);
    expect(requests.at(-1).body).toEqual({ whole: text, nested: [{ inside: `Q: ${text}!` }], n: 1 });
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a placeholder alone keeps the type of its value', async () => {
  const request = { n: '{{input.order.n}}', past: '{{history}}', model: '{{model}}' };
  const { say, fail, requests } = await talkTo({ output: 'a' }, { request, model: 'm' });
  await say({ order: { n: 1 } });
  expect(requests[0].body).toEqual({ n: 1, past: [], model: 'm' });
  expect(await fail('text')).toMatchObject({ kind: 'setup', message: expect.stringContaining('input.order.n') });
});

test('the session id can go in the URL and in a header', async () => {
  const settings = { path: '/chats/{{session_id}}?c={{session_id}}', headers: { 'X-Chat': 'c-{{session_id}}' } };
  const { say, requests, session } = await talkTo({ output: 'a' }, settings);
  await say();
  expect(requests[0]).toMatchObject({
    url: `/chats/${session.id}?c=${session.id}`,
    headers: { 'x-chat': `c-${session.id}` },
  });
});

test.each([
  [{ request: { q: '{{prompt}}' } }, /stands for nothing/],
  [{ request: { q: { '{ input }': null } } }, /with its quotes/],
  [{ request: '{"q": "{{input}}"}' }, /JSON inside a string/],
  [{ request: ['{{input}}'], protocol: 'anthropic' }, /extra fields/],
])('%j is refused before any request', async (settings, message) => {
  await expect(connect({ endpoint: 'http://127.0.0.1:1', ...settings })).rejects.toThrow(message);
});
