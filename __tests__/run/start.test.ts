import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, rows, until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { freePort } from '../support/server.js';
import { jsonl, thrice, workspace } from '../support/thrice.js';
import { lives } from './local-support.js';

const AGENT = `
const { spawn } = require('node:child_process');
const [port, mode] = process.argv.slice(2);
const idle = ['-e', "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)"];
const children = [false, true].map((detached) => spawn(process.execPath, idle, { detached: detached && mode !== 'dies', stdio: 'ignore' }));
require('node:fs').writeFileSync('pids', JSON.stringify([process.pid, ...children.map((child) => child.pid)]));
let calls = 0;
const server = require('node:http').createServer((request, response) => {
  calls++;
  if (mode === 'warms' && calls < 12) return response.writeHead(503).end();
  if (mode === 'hangs') return require('node:fs').writeFileSync('called', '');
  if (mode === 'dies' && calls === 3) {
    console.error('out of memory, key ' + process.env.MODEL_API_KEY);
    process.exit(7);
  }
  response.end('{"output":"ok"}');
});
setTimeout(() => server.listen(port, '127.0.0.1'), 200);`;

async function started(mode, config = '') {
  const port = await freePort();
  const cwd = workspace({ 'd.jsonl': jsonl(rows(3)), 'agent.cjs': AGENT, 'thrice.yml': config });
  const command = mode.includes(' ') ? mode : `node agent.cjs ${port} ${mode}`;
  const args = ['run', 'd.jsonl', '--endpoint', `http://127.0.0.1:${port}`, '--start', command, '--concurrency', '1'];
  return { cwd, running: thrice(args, { cwd, env: { MODEL_API_KEY: 'sk-not-a-real-key' } }) };
}

const allEnded = (cwd) => until(() => !JSON.parse(readFileSync(join(cwd, 'pids'), 'utf8')).some(lives));

test.each(['plain', 'warms'])('the agent is waited for (%s), and its whole tree is stopped', async (mode) => {
  const { cwd, running } = await started(mode);
  expect((await running).code).toBe(0);
  await allEnded(cwd);
});

test('an agent that dies in mid-run is unmeasured, with the end of its log and no secret', async () => {
  const { cwd, running } = await started('dies');
  const run = await running;
  expect(run.code).toBe(2);
  expect(run.stdout).toMatch(/exited with code 7/);
  expect(run.output).toContain('out of memory, key ***');
  await allEnded(cwd);
});

test('a command that fails at once shows its log as text', async () => {
  const run = await (await started('echo ::error::no such module; exit 3')).running;
  expect(run.code).toBe(2);
  expect(run.stderr).toContain('agent | ::error::no such module');
  expect(run.output).not.toMatch(/^\s*::/m);
});

test('a command that never listens is given up on', async () => {
  const run = await (await started('sleep 600', 'start_timeout: 0.3')).running;
  expect([run.code, run.stdout]).toEqual([2, expect.stringContaining('Nothing listened')]);
});

test('Ctrl-C stops the tree', async () => {
  useOwnProcesses();
  const { cwd, running } = await started('hangs');
  await until(() => existsSync(join(cwd, 'called')));
  running.child.kill('SIGINT');
  expect((await running).code).toBe(2);
  await allEnded(cwd);
});

test('a server that was there before is not tested in its place', async () => {
  const p = await project(rows(1));
  const run = await p.run(['--start', 'sleep 600']);
  expect([run.code, p.agent.requests.length]).toEqual([2, 0]);
  expect(run.stdout).toContain('already listens');
});
