import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { freePort, serve } from '../support/server.js';
import { REPOSITORY, thrice, workspace } from '../support/thrice.js';

test("the demo shows a suite, a replay, the line at fault and an untested green, whatever the user's own set-up", async () => {
  const [cwd, temporary] = [workspace({ 'thrice.yml': 'not: [valid' }), workspace()];
  let calls = 0;
  const ownModel = await serve(() => ({ calls: ++calls }));
  const env = { OPENAI_BASE_URL: ownModel.url, OPENAI_API_KEY: 'sk-own-key-1234', TMPDIR: temporary };
  // From Node 22 on, the compile cache would stay in the temporary folder, which the demo has to leave empty.
  const run = await thrice(['demo', '--markdown', 'comment.md'], {
    cwd,
    env: { ...env, NODE_DISABLE_COMPILE_CACHE: '1' },
  });
  expect([run.code, calls, readdirSync(temporary)]).toEqual([0, 0, []]);
  const [, suite, refactor, broken, untested] = run.stdout.split(/^━━ \d\. /m);
  expect(suite).toMatch(/Read 30 conversations\. Added 10 rows.*made 30 calls/s);
  expect(refactor).toMatch(/✓ support: .*all 10 scenarios unaffected.*made 1 call /s);
  expect(broken).toMatch(/✗ support: 1 .*Cause: line 4 of `prompt.md` was changed.*What else changed.*start_return/s);
  expect(untested).toMatch(/✓ support: .*No scenario noticed 1 removed line.*Never share/s);
  expect(readFileSync(join(cwd, '.thrice/demo.html'), 'utf8')).toContain('whenever a customer asks');

  const quoted = readFileSync(join(REPOSITORY, 'README.md'), 'utf8').match(/(?<=^> ?(?! )).*\n/gm) ?? [];
  expect(quoted.length).toBeGreaterThan(5);
  expect(readFileSync(join(cwd, 'comment.md'), 'utf8')).toContain(quoted.join(''));
}, 60_000);

test("the example's server passes its own dataset, and fails it as the cheaper model", async () => {
  const [cwd, port] = [workspace(), await freePort()];
  const example = join(REPOSITORY, 'examples/agent');
  const run = (variables, ...flags) => {
    const start = `${variables} PORT=${port} node ${JSON.stringify(join(example, 'server.js'))}`;
    const agent = ['--endpoint', `http://127.0.0.1:${port}/invoke`, '--start', start];
    return thrice(['run', join(example, 'support.jsonl'), ...agent, ...flags], { cwd });
  };
  expect((await run('', '--out', 'main.json')).code).toBe(0);
  const regressed = await run('REGRESSED=1', '--baseline', 'main.json');
  expect([regressed.code, regressed.stdout]).toEqual([1, expect.stringContaining('`get_policy` is no longer called')]);
}, 60_000);
