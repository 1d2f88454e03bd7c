import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Secrets } from '../../src/base/secrets.js';
import { Normaliser, requestLines } from '../../src/proxy/normalise.js';
import { isIntact, recordingOf, recordingReader, recordingWriter, wholeCalls } from '../../src/proxy/recording.js';

const FACTS = { minutes: [0, 1] as [number, number] };
const callOf = (lines, response = '{}') => ({ lines, response, status: 200, type: 'application/json', ms: 1 });

test('recordings come back from a file as they were', () => {
  const piece = fc.constantFrom('a'.repeat(50), 'b'.repeat(130), '\\n', '},', '],', 'é😀', 'c');
  const line = fc.array(piece, { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(''));
  const response = fc.array(fc.oneof(line, fc.constant('\n'))).map((lines) => lines.join(''));
  const trial = fc.array(fc.tuple(fc.array(line, { minLength: 1, maxLength: 4 }), response), { maxLength: 4 });
  const property = fc.property(fc.array(trial, { maxLength: 4 }), (trials) => {
    const [write, read] = [recordingWriter(), recordingReader()];
    for (const calls of trials.map((pairs) => pairs.map(([lines, said]) => callOf(lines, said)))) {
      const recording = read(JSON.parse(JSON.stringify(write(recordingOf(calls, FACTS, [])))));
      expect(isIntact(recording, []) && wholeCalls(recording)).toEqual(calls);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a stream comes back event for event, and its envelope is kept once', () => {
  const event = (delta, sequence_number) =>
    `data: ${JSON.stringify({ type: 'text.delta', delta, sequence_number })}\n\n`;
  const recorded = (response) => recordingOf([{ ...callOf(['a'], response), type: 'text/event-stream' }], FACTS, []);
  const delta = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('"', '\\', '\x1f', '"sequence_number":#', 7));
  const property = fc.property(
    fc.array(fc.tuple(delta, fc.boolean())),
    fc.constantFrom('', 'data: [DONE]'),
    (deltas, end) => {
      const stream = deltas.map(([text, isCounted], index) => event(text, isCounted ? index : 3)).join('') + end;
      expect(wholeCalls(recorded(stream))[0]?.response).toBe(stream);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  const words = Array.from({ length: 100 }, (_, index) => event('word ', index)).join('');
  expect(recorded(words).calls[0]?.response.length).toBeLessThan(800);
});

test('a conversation takes room in proportion to its length, and a prompt is stored once', () => {
  const prompt = Array.from({ length: 200 }, (_, line) => `Rule ${line} says what the agent may do.`).join('\\n');
  const stored = (turns, write = recordingWriter()) => {
    const messages = Array.from({ length: turns }, (_, turn) => `Message ${turn}. ${'word '.repeat(40)}`);
    const calls = messages.map((_, turn) => callOf([prompt, ...messages.slice(0, turn + 1)]));
    return JSON.stringify(write(recordingOf(calls, FACTS, []))).length;
  };
  expect(stored(200) - stored(100)).toBeLessThan(1.05 * (stored(101) - stored(1)));
  const write = recordingWriter();
  expect(stored(1, write)).toBeGreaterThan(prompt.length);
  expect(stored(1, write)).toBeLessThan(300);
});

const at = (time: string) => {
  const minute = Date.parse(time) / 60_000;
  return (text) => new Normaliser([], new Secrets(), [minute, minute + 1]).value(text, []);
};
const [monday, friday] = [at('2027-03-01T09:30:00Z'), at('2027-04-16T17:05:00Z')];

test.each([
  ['2027-03-01T09:30:12.345Z', '2027-04-16T17:05:59.001Z', true],
  ['Today is Monday, March 1, 2027.', 'Today is Friday, April 16, 2027.', true],
  ['1 Mar 2027 at 9:30 AM', '16 Apr 2027 at 5:05 PM', true],
  ['now=1803893410', 'now=1807895110', true],
  ['2027-03-01', '2027-04-15', false],
  ['2027-03-01', '16.04.2027', false],
  ['03/01/2027', '16/04/2027', false],
  ['Monday, March 1, 2027', 'Thursday, April 16, 2027', false],
  ['2027-03-01 09:30', '2027-04-16 12:20', false],
  ['We close at 09:30', 'We close at 17:05', false],
])('%s on one day and %s on another are the same: %s', (first, second, isSame) => {
  expect(monday(first) === friday(second)).toBe(isSame);
});

test('only what cannot change the answer may differ between two requests', () => {
  const lines = (body, headers = {}, query = '') => {
    const request = { method: 'POST', url: new URL(`http://127.0.0.1/v1/x${query}`), headers, body: Buffer.alloc(0) };
    return requestLines(
      request,
      body,
      (value) => value,
      (id) => id === 'issued',
    ).join('\n');
  };
  const turn = (id, answered = id) => ({
    messages: [
      { role: 'assistant', tool_calls: [{ id, function: { name: 'f' } }] },
      { role: 'tool', tool_call_id: answered },
    ],
  });
  const format = (properties) => ({ response_format: { schema: { properties } } });
  const tool = (properties) => ({ tools: [{ name: 'final_result', input_schema: { properties } }] });
  const args = (id) => ({ contents: [{ parts: [{ functionCall: { name: 'f', args: { id, name: 'n' } } }] }] });

  expect(lines({ a: 1, b: { c: 2, d: 3 } })).toBe(lines({ b: { d: 3, c: 2 }, a: 1 }));
  expect(lines(turn('x'))).toBe(lines(turn('y')));
  expect(lines({}, { 'user-agent': 'sdk/2', 'x-stainless-retry-count': '1', 'x-api-key': 'k' }, '?key=k')).toBe(
    lines({}),
  );
  expect(lines({}, { 'x-tenant': 'opens-a-door' })).not.toContain('opens-a-door');
  for (const [one, other] of [
    [lines(turn('x')), lines(turn('x', 'y'))],
    [lines(turn('issued')), lines(turn('y'))],
    [lines(args('1')), lines(args('2'))],
    [lines({ input: [{ type: 'item_reference', id: 'a' }] }), lines({ input: [{ type: 'item_reference', id: 'b' }] })],
    [lines(format({ why: {}, answer: {} })), lines(format({ answer: {}, why: {} }))],
    [lines(tool({ why: {}, answer: {} })), lines(tool({ answer: {}, why: {} }))],
    [lines({}, { 'x-tenant': 'a' }), lines({}, { 'x-tenant': 'b' })],
    [lines({}, {}, '?api-version=1'), lines({}, {}, '?api-version=2')],
  ])
    expect(one).not.toBe(other);
});
