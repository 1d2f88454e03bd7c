// Times `thrice validate` on large datasets in each format, and on input past each limit, under a 512 MB heap.
// Usage: node bench/dataset/main.js [FILTER]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dump } from 'js-yaml';
import Papa from 'papaparse';
import { workbook } from '../../__tests__/support/workbook.js';

const cli = join(process.env.THRICE_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)), 'index.js');
const rows = (length, padding = '') =>
  Array.from({ length }, (_, n) => ({
    id: `r-${n}`,
    input: `Where is order ${n}, and when will it arrive?${padding}`,
    expected: 'shipped',
    match: 'contains',
    must_pass: n % 50 === 0,
    tenant: `tenant ${n % 7}`,
  }));
const WRITERS = {
  jsonl: (some) => some.map((row) => JSON.stringify(row)).join('\n'),
  json: (some) => JSON.stringify({ scenarios: some }, null, 1),
  csv: (some) => Papa.unparse(some),
  yaml: (some) => dump(some, { lineWidth: -1 }),
  xlsx: (some) => workbook({ Sheet1: [Object.keys(some[0]), ...some.map(Object.values)] }),
};
const CASES = [
  ...Object.entries(WRITERS).map(([format, write]) => [`100,000 rows, ${format}`, () => write(rows(100_000))]),
  ['100,000 rows without ids, jsonl', () => WRITERS.jsonl(rows(100_000).map(({ id, ...row }) => row))],
  ...Object.entries(WRITERS).map(([format, write]) => [
    `too many rows, ${format}`,
    () => write(rows(250_000, `${' word'.repeat(80)} ✓`)),
  ]),
  ['too large', () => Buffer.alloc(201 * 2 ** 20, 'x')],
  ['too large unpacked, xlsx', () => workbook({ Sheet1: [['x'.repeat(201 * 2 ** 20)]] })],
  ['too deep, json', () => '['.repeat(150e6)],
  ['too deep, jsonl', () => `{"input":"a","expected":"b"}\n{"input":${'['.repeat(150e6)}`],
  ['too deep, yaml', () => `- input: ${'['.repeat(150e6)}`],
];

const folder = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
for (const [name, make] of CASES.filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  const content = make();
  writeFileSync(join(folder, 'data'), content);
  const started = performance.now();
  const run = spawnSync(process.execPath, ['--max-old-space-size=512', cli, 'validate', 'data'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const megabytes = (Buffer.byteLength(content) / 2 ** 20).toFixed(0);
  console.log(
    `${name.padEnd(34)}${megabytes.padStart(4)} MB${seconds.padStart(6)} s  ${run.stdout.split('\n')[0] || `crashed: ${run.signal ?? run.stderr}`}`,
  );
}
rmSync(folder, { recursive: true });
