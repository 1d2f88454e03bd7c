import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { thrice, workspace } from '../support/thrice.js';

test('the demo shows a green and then a red gate, whatever config the folder has', async () => {
  const cwd = workspace({ 'thrice.yml': 'not: [valid' });
  const run = await thrice(['demo'], { cwd });
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(/invented.*✓ support.*✗ support: 2 newly failing \(1 must-pass\), 1 newly passing/s);
  expect(readFileSync(join(cwd, '.thrice/demo.html'), 'utf8')).toContain('issue_refund');
});
