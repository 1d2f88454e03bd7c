import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { serve } from '../support/server.js';
import { jsonl, thrice, workspace } from '../support/thrice.js';
import { asking, runLocal } from './local-support.js';

test('the secrets in the `.env` files that an agent may load are masked, and those of a template are not', async () => {
  const files = {
    '.env': 'STRIPE_API_KEY=live-4f9a81c2\nREGION=eu-west\nADMIN_PASS=password',
    '.env.example': 'STRIPE_API_KEY=your-key',
    'config/.env.local': 'DB_PASS="h0rse-battery"',
    'app/.env': 'MAIL_TOKEN=mail-77aa01',
    'app/bot.mjs':
      'export const answer = () => { throw new Error("live-4f9a81c2 h0rse-battery mail-77aa01 eu-west your-key password") };',
  };
  const run = await runLocal(asking('a'), { module: 'app/bot.mjs#answer' }, files);
  expect(run.trial.a.error).toContain('***[STRIPE_API_KEY] ***[DB_PASS] ***[MAIL_TOKEN] eu-west your-key password');
  expect(run.stdout + run.stderr + run.text('r.json')).not.toMatch(/4f9a81c2|h0rse|77aa01/);
});

test('credentials that only their form gives away are masked in a trial whose tool arguments have them', async () => {
  const args = {
    headers: { Authorization: 'Bearer a1b2c3d4e5f6a7b8c9', Cookie: 'sid=9f8e7d6c5b4a' },
    url: 'postgres://app:s3cr3t-pass@db.test:5432/orders?at=a@b',
    note: 'The bearer responsibilities-are-many, see http://localhost:8080/a@b',
  };
  const { url } = await serve(() => ({ output: 'ok a1b2c3d4e5f6a7b8c9', tool_calls: [{ name: 'fetch', args }] }));
  const row = { id: 'a', input: 'a', expected_trajectory: [{ name: 'fetch', args: { url: { $contains: 's3cr3t' } } }] };
  const { trial } = await runLocal([row], { endpoint: url });
  expect([trial.a.outcome, trial.a.transcript[0].output]).toEqual(['passed', 'ok ***']);
  expect(trial.a.transcript[0].tool_calls[0].args).toEqual({
    headers: { Authorization: 'Bearer ***', Cookie: '***' },
    url: 'postgres://app:***@db.test:5432/orders?at=a@b',
    note: args.note,
  });
});

test('a run is not resumed after a change to an ignored `.env` file, unless only a secret was renewed', async () => {
  let hangs = true;
  const agent = await serve(({ input }) => (hangs && input === 'b' ? new Promise(() => {}) : { output: 'ok' }));
  const env = (model, key) => `MODEL=${model}\nAPI_KEY=${key}\n`;
  const files = { '.gitignore': '.env\n', '.env': env('large', 'first-key-1') };
  const cwd = workspace({ ...files, 'd.jsonl': jsonl(asking('a', 'b')) });
  execFileSync('git', ['init', '-q'], { cwd });
  const command = ['run', 'd.jsonl', '--endpoint', agent.url, '--runs', '1', '--concurrency', '1'];
  useOwnProcesses();
  const first = thrice(command, { cwd });
  await until(() => agent.requests.length === 2);
  first.child.kill('SIGINT');
  await first;
  hangs = false;
  writeFileSync(join(cwd, '.env'), env('small', 'first-key-1'));
  expect(await thrice([...command, '--resume'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('changed, in `.env`'),
  });
  writeFileSync(join(cwd, '.env'), env('large', 'second-key-2'));
  expect([(await thrice([...command, '--resume'], { cwd })).code, agent.requests.length]).toEqual([0, 3]);
});

test("a `.env` anywhere in the repository is masked, and so are the credentials in a hook's state", async () => {
  const files = {
    'services/backend/.env': 'DB_PASSWORD=h0rse-battery',
    'state.json': JSON.stringify({ users: [{ api_token: 'tok-77aa01' }], ticket: { key: 'SHOP-1234' } }),
  };
  const { url } = await serve(({ input }, _, response) =>
    input === 'a' ? response.writeHead(500).end('No login with h0rse-battery') : { output: 'ok, tok-77aa01' },
  );
  const rows = [...asking('a'), { id: 'b', input: 'b', expected_state: { users: [] } }];
  const run = await runLocal(rows, { endpoint: url, hooks: { state: 'cat state.json' } }, files);
  expect(run.trial.a.error).toContain('***[DB_PASSWORD]');
  expect(run.trial.b.transcript[0].state).toEqual({ users: [{ api_token: '***' }], ticket: { key: 'SHOP-1234' } });
  expect(run.output + run.text('r.json')).not.toMatch(/h0rse|77aa01/);
});
