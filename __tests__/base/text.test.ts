import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readPath } from '../../src/base/json.js';
import { clip, dollars, percent, printable } from '../../src/base/text.js';

test('printable text is one line with no control character and no workflow command', () => {
  const piece = fc.constantFrom(
    ':',
    '::',
    '#',
    '##[',
    '[',
    '\r',
    '\n',
    ' ',
    '\u00a0',
    '\u0085',
    '\x1b[2J',
    '\u202e',
    'a',
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    expect(printable(pieces.join(''))).not.toMatch(/\p{Cc}|\u202e|##\[|^\s*::/u);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('clipped text fits and never ends in half a character', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 1, max: 12 }), (text, length) => {
    const clipped = clip(text, length);
    expect(clipped.length).toBeLessThanOrEqual(length);
    expect(Buffer.from(clipped).toString()).toBe(clipped);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('figures never round to all, none or free', () => {
  expect([0, 1e-6, 11 / 12, 0.99999, 1].map(percent)).toEqual(['0%', '0.1%', '91.7%', '99.9%', '100%']);
  expect([0, 0.000031, 12.4].map(dollars)).toEqual(['$0.00', '$0.000031', '$12.40']);
});

test.each([
  ['a[0].b', 1],
  ['$.a.-1.b', 2],
  ['a.length', undefined],
  ['constructor', undefined],
])('the path %s', (path, value) => {
  expect(readPath({ a: [{ b: 1 }, { b: 2 }] }, path)).toBe(value);
});
