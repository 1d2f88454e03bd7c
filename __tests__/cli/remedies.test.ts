import { expect, test } from '@jest/globals';
import { folder } from '../curate/support.js';

test('a run whose settings are at fault is not told to resume', async () => {
  const dir = folder({
    'd.jsonl': [
      { input: 'a', expected: 'ok' },
      { input: 'b', expected_trajectory: ['find'] },
    ],
    'a.mjs': 'export default () => "ok"',
  });
  const { code, output } = await dir.cli('run d.jsonl --module a.mjs#default --save-baseline main.json');
  expect([code, output]).toEqual([2, expect.stringContaining('could not be measured in every run')]);
  expect(output).not.toContain('--resume');
  expect(output).not.toContain('Run it again.');
});

test('a module that cannot be imported gets the remedy that fits, from `run` and from `coverage`', async () => {
  const dir = folder({
    'd.jsonl': [{ input: 'a', expected: 'ok' }],
    'key.mjs': 'throw new Error("OPENAI_API_KEY is missing")',
    'package.mjs': 'import "not-installed"',
    'crash.mjs': 'export default () => { throw new Error("Crashed") }',
  });
  const run = async (name) => (await dir.cli(`run d.jsonl --module ${name}.mjs#default`)).output.replace(/\s+/g, ' ');
  expect(await run('package')).toContain('packages are installed');
  expect(await run('key')).toContain('environment variables');
  await run('crash');
  expect((await dir.cli('coverage')).stdout).toContain('The agent gave no reply');
});
