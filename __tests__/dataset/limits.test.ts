import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { errorsOf } from '../support/dataset.js';
import { thrice, workspace } from '../support/thrice.js';
import { workbook } from '../support/workbook.js';

const OVER = 200_100;
const deep = (levels) => '['.repeat(levels) + ']'.repeat(levels);
const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join('\n');

test.each<[string, any, RegExp]>([
  ['rows of JSON Lines', '{}\n'.repeat(OVER), /more than 200,000 rows/],
  ['rows of JSON', `{"scenarios":[${'{},'.repeat(OVER)}{}]}`, /more than 200,000 rows/],
  ['rows of CSV', `input\n${'a\n'.repeat(OVER)}`, /more than 200,000 rows/],
  ['rows of YAML', '- input: a\n'.repeat(OVER), /more than 200,000 rows/],
  ['nesting in JSON', deep(100_000), /more than 100 levels/],
  ['nesting in a line', `{"input":"a"}\n{"input":"b","x":${deep(101)}}`, /data:2: .*more than 100 levels/],
  ['nesting in a cell', `input,note\na,${deep(20_000)}`, /data:2: .*more than 100 levels/],
  ['nesting in YAML', `- input: ${deep(20_000)}`, /more than 100 levels/],
  ['YAML aliases that expand', `k0: &k0 x\n${bomb}\nscenarios: [{input: a, note: *k12}]`, /more than 200 MB/],
  ['a YAML alias inside itself', '- &a {input: a, note: *a}', /no finished anchor/],
  [
    'a stray cell far out in a sheet',
    workbook({ S: [['input']] }, { rows: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' }),
    /spans 1,000,000 rows/,
  ],
])('refuses too many or too much: %s', async (_, content, message) => {
  const run = await thrice(['validate', 'data'], {
    cwd: workspace({ data: content }),
    env: { NODE_OPTIONS: '--max-old-space-size=512' },
  });
  expect(run.stdout).toMatch(message);
  expect(run.code).toBe(2);
});

test('refuses a file of more than 200 MB', async () => {
  const cwd = workspace({ data: '' });
  truncateSync(join(cwd, 'data'), 200 * 2 ** 20 + 1);
  expect((await thrice(['validate', 'data'], { cwd })).stdout).toMatch(/more than 200 MB/);
});

test('refuses a workbook by the size that it says it unpacks to', async () => {
  const book = workbook({ S: Array.from({ length: 50_000 }, (_, n) => [n * 7919]) });
  book.writeUInt32LE(300 * 2 ** 20, book.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  expect(await errorsOf(book)).toMatch(/more than 200 MB/);
});
