import { expect, test } from '@jest/globals';
import { jsonl, thrice, workspace } from '../support/thrice.js';

const validate = (files, ...args) => thrice(['validate', ...args], { cwd: workspace(files) });

test('a sound dataset passes with no agent, secrets or judge', async () => {
  const config = 'dataset: d.jsonl\nendpoint: ${URL}\nheaders: { Authorization: "Bearer ${TOKEN}" }\n';
  const rows = [
    { input: 'a', expected: 'x', must_pass: true },
    { input: 'b', assertions: ['Is kind'] },
  ];
  const run = await validate({ 'thrice.yml': config, 'd.jsonl': jsonl(rows) }, '--json');
  expect(run.code).toBe(0);
  const problems = [{ line: 2, severity: 'warning', message: expect.stringContaining('needs a judge') }];
  expect(run.json().suites).toMatchObject([{ name: 'd.jsonl', scenarios: 2, must_pass: 1, problems }]);
});

test('a run refuses what `validate` only warns of, where it lacks a judge', async () => {
  const cwd = workspace({ 'd.jsonl': jsonl([{ input: 'b', assertions: ['Is kind'] }]) });
  const run = await thrice(['run', 'd.jsonl', '--endpoint', 'http://127.0.0.1:9/'], { cwd });
  expect([run.code, run.stderr]).toEqual([2, expect.stringMatching(/error: d.jsonl:1: .* needs a judge/)]);
});

test('every problem of every dataset is reported at once, with its line', async () => {
  const rows = [
    { id: 'a', input: 'one', expected: 'x' },
    { id: 'a', input: 'two', expected: 'x' },
    { id: 'c', input: ' one ', expected: 'x' },
    { id: 'd', input: 'four' },
    { id: 'e', input: 'five', expected: 'x', evaluator: ['Builtin.Corectness'] },
    { id: 'f', input: 'six', rubricId: 'nowhere' },
    { id: 'g', input: 'seven', status: 'ai-drafted' },
  ];
  const run = await validate(
    { 'd.jsonl': `${jsonl(rows)}{"input":\n`, 'e.csv': 'input,expected\n' },
    'd.jsonl',
    'e.csv',
  );
  expect(run.code).toBe(2);
  for (const line of [
    /^error: d.jsonl:2: The id `a` is also on line 1/m,
    /^warning: d.jsonl:3: `c` has the same input as `a`/m,
    /^error: d.jsonl:4: `d` has nothing to check/m,
    /^error: d.jsonl:5: Unknown evaluator/m,
    /^error: d.jsonl:6: .*`nowhere`/m,
    /^warning: d.jsonl:7: 1 draft will not gate: `g`/m,
    /^error: d.jsonl:8: Not valid JSON/m,
    /^✗ d.jsonl: 7 scenarios \(1 draft\), 5 errors/m,
    /^error: e.csv: The dataset has no rows/m,
  ]) {
    expect(run.stdout).toMatch(line);
  }
  expect(run.stdout).not.toMatch(/source|tenant|Coverage/);
});

test('an unknown expectation column is one error that says how to map it', async () => {
  const files = { 'd.csv': 'Question,Best Answer\na,1\nb,2\n' };
  const { problems } = (await validate(files, 'd.csv', '--json')).json().suites[0];
  expect(problems).toMatchObject([
    {
      message: expect.stringContaining('`Question`, `Best Answer`'),
      remedy: expect.stringContaining("--column 'expected=Best Answer'"),
    },
  ]);
  expect((await validate(files, 'd.csv', '--column', 'expected=Best Answer')).stdout).toBe(
    '✓ d.csv: 2 scenarios, no problems\n',
  );
});

test('an `answer` that nothing is compared with is pointed out', async () => {
  const run = await validate({ 'd.csv': 'question,answer,forbidden_tools\na,1,pay\n' }, 'd.csv');
  expect(run.stdout).toMatch(/^warning: d.csv:2: `answer` is kept as metadata/);
});

test("a dataset's text cannot command the terminal or the runner", async () => {
  const id = 'x\n::error::y \u001b[2J ##[group]';
  const run = await validate(
    {
      'd.jsonl': jsonl([
        { id, input: 'a', expected: 'x' },
        { id, input: 'b', expected: 'x' },
      ]),
    },
    'd.jsonl',
  );
  expect(run.stdout).toContain('is also on line 1');
  for (const command of ['\n::', '\u001b', '##[']) expect(run.stdout).not.toContain(command);
});
