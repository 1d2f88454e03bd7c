import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { REPOSITORY } from '../support/thrice.js';
import { generatedFiles, settingRows } from './reference.js';

const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');

test('the reference and the JSON Schemas are current: if not, `npm run generate`', async () => {
  for (const [path, text] of Object.entries(await generatedFiles())) {
    if (process.env.UPDATE_GENERATED) writeFileSync(join(REPOSITORY, path), text);
    expect(read(path)).toBe(text);
  }
});

test('every setting is described', () => {
  expect(settingRows().filter(([, , description]) => !description)).toEqual([]);
});

test('the JSON Schemas accept the example and refuse a slip', () => {
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const [config, dataset] = ['config', 'dataset'].map((name) => ajv.compile(JSON.parse(read(`schemas/${name}.json`))));
  const rows = read('examples/agent/support.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([dataset(rows), dataset({ scenarios: rows }), dataset([{ input: 'q', match: 'fuzzy' }])]).toEqual([
    true,
    true,
    false,
  ]);
  expect([config({ dataset: 'a.jsonl', gate: { detect: 5 } }), config({ datset: 'a.jsonl' })]).toEqual([true, false]);
});
