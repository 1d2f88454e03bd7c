import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rewriteJson } from '../../src/curate/edit/json-text.js';

const change = (text, edit) => rewriteJson(text, JSON.parse(text), edit(JSON.parse(text)));

test('what is not changed keeps its bytes', () => {
  const text = '{ "n": 12345678901234567890, "price": 1.50,"name": "caf\\u00e9", "expected": "a" }';
  expect(change(text, (row) => ({ ...row, expected: 'b' }))).toBe(text.replace('"a"', '"b"'));
});

test('a new member follows the layout of its object', () => {
  const add = (row) => ({ ...row, b: [1] });
  expect(change('{"a":1}', add)).toBe('{"a":1,"b":[1]}');
  expect(change('{"a": 1, "c": 2}', add)).toBe('{"a": 1, "c": 2, "b": [1]}');
  expect(change('{\r\n\t"a": 1\r\n}', add)).toBe('{\r\n\t"a": 1,\r\n\t"b": [\r\n\t\t1\r\n\t]\r\n}');
});

test('a removed member takes one comma with it', () => {
  const text = '{ "a": 1, "b": 2, "c": 3 }';
  expect(change(text, ({ a, ...rest }) => rest)).toBe('{ "b": 2, "c": 3 }');
  expect(change(text, ({ c, ...rest }) => rest)).toBe('{ "a": 1, "b": 2 }');
});

test('any value can be rewritten to any other, in any layout', () => {
  const key = fc.constantFrom('a', 'b', 'c', '"', 'constructor');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.string(), fc.nat(), fc.constant(null)),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, fc.constantFrom('', '  ', '\t'), (before: any, after: any, indent) => {
      const written = rewriteJson(JSON.stringify(before, null, indent), before, after);
      expect(JSON.parse(written)).toEqual(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});
