// Takes judged scenarios that are printed in articles through the built Action, as they are, against a loopback judge.
// Usage: node scripts/check-judged-examples.js FOLDER
// In the folder's text files, a line that starts with {"scenarios" is a dataset, and so are the lines with a `rubricId`.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { throughAction } from '../__tests__/support/judge/through-action.js';

const [folder] = process.argv.slice(2);
assert(folder, 'Usage: node scripts/check-judged-examples.js FOLDER');

const datasets = readdirSync(folder).flatMap((name) => {
  const lines = readFileSync(join(folder, name), 'utf8').split('\n');
  const whole = lines.filter((line) => line.startsWith('{"scenarios"'));
  const rows = lines.filter((line) => /^\{.*"rubricId"/.test(line));
  return [
    ...whole.map((text) => [name, 'dataset.json', text, JSON.parse(text).scenarios]),
    ...(rows.length > 0 ? [[name, 'dataset.jsonl', rows.join('\n'), rows.map((row) => JSON.parse(row))]] : []),
  ];
});
assert(datasets.length > 0, `No dataset is printed in ${folder}.`);

for (const [name, file, text, rows] of datasets) {
  console.log(`${name}: ${rows.length} scenarios`);
  for (const comment of await throughAction(file, text, rows)) console.log(`  ${/^#.*/m.exec(comment)[0]}`);
}
