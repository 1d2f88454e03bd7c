import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runLocal } from '../run/local-support.js';
import { jsonl, thrice, workspace } from '../support/thrice.js';

const naming = (...evaluators) => evaluators.map((name, n) => ({ id: `r${n}`, input: `q${n}`, evaluator: [name] }));

test('a row names a function in either language, and an edit of it is a change of scoring', async () => {
  const files = {
    'checks/a.py': 'from words import WORD\ndef says(trial): return WORD in trial["output"]',
    'checks/words.py': 'WORD = "ok"',
    'checks/b.mjs': 'export const says = ({ output }) => output.includes("ok");\nexport const never = () => false;',
    'shared.mjs': 'export const says = () => true;',
    'src/agent.txt': '',
    '.gitignore': '*.json\n__pycache__',
  };
  const rows = naming('code:checks/a.py#says', 'code:checks/b.mjs#says', 'checks/b.mjs#never', 'code:says');
  const { cwd, records } = await runLocal(
    rows,
    { command: 'echo ok', predicates: 'shared.mjs', paths: ['src/**'] },
    files,
  );
  expect(records.map(({ trials }) => trials[0].outcome)).toEqual(['passed', 'passed', 'failed', 'passed']);

  execFileSync('git', ['init', '-q'], { cwd });
  const measure = async () => {
    await thrice(['run', '--out', 'r.json'], { cwd });
    return JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8')).suites[0];
  };
  const before = await measure();
  writeFileSync(join(cwd, 'checks/words.py'), 'WORD = "another"');
  const after = await measure();
  const changed = after.scenarios.map(({ hashes }, n) => hashes.scoring !== before.scenarios[n].hashes.scoring);
  expect(changed).toEqual([true, false, false, false]);
  expect(after.scenarios[0].trials[0].outcome).toBe('failed');
  expect(after.source_hash).not.toBe(before.source_hash);
});

test("a row runs only the repository's own files, and a draft runs none", async () => {
  const source = 'import { writeFileSync } from "node:fs";\nwriteFileSync("ran", "");\nexport const f = () => true;';
  const outside = join(workspace({ 'o.mjs': source }), 'o.mjs');
  const refused = [outside, 'link.mjs', 'node_modules/p/i.mjs'].map((file) => `code:${file}#f`);
  const rows = naming(...refused, 'code:gone.py#f', 'code:own.py#sayz', 'code:broken.mjs#f');
  const cwd = workspace({
    'thrice.yml': 'dataset: d.jsonl\ncommand: echo ok',
    'd.jsonl': jsonl([...rows, { id: 'new', input: 'new', evaluator: ['code:draft.mjs#f'], status: 'draft' }]),
    'node_modules/p/i.mjs': source,
    'draft.mjs': source,
    'own.py': 'def says(trial): return True',
    'broken.mjs': 'throw new Error("oops");',
  });
  symlinkSync(outside, join(cwd, 'link.mjs'));
  const { code, stdout, stderr } = await thrice(['run'], { cwd });
  const output = (stdout + stderr).replace(/\s+/g, ' ');
  expect([code, existsSync(join(cwd, 'ran'))]).toEqual([2, false]);
  expect(output.match(/repository's own files/g)).toHaveLength(3);
  for (const text of ['`gone.py` does not exist', 'Did you mean `says`?', 'oops']) expect(output).toContain(text);
});
