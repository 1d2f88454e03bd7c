// Lints every workflow, then runs .github/workflows/example.yml under `act` against the loopback GitHub: a baseline, a
// red pull request and its fix. Needs Linux, with act, actionlint, ip and Node 24 on PATH. Usage: node scripts/act.js
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { runtimeToken } from '../__tests__/support/github/artifact-service.js';
import { startGitHub } from '../__tests__/support/github/server.js';

// act opens a socket to the outside at every start, so it gets a network that has only loopback.
if (Object.keys(networkInterfaces()).some((name) => name !== 'lo') || !process.argv.includes('--isolated')) {
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...process.argv.slice(0, 2), '--isolated'];
  process.exit(spawnSync('unshare', ['--map-root-user', '--net', ...inside], { stdio: 'inherit' }).status ?? 1);
}

const WORKFLOW = '.github/workflows/example.yml';
const scratch = mkdtempSync(join(tmpdir(), 'thrice-act-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const cwd = join(scratch, 'repository');
for (const path of ['action.yml', '.github', 'examples']) cpSync(path, join(cwd, path), { recursive: true });
cpSync(process.env.THRICE_DIST ?? 'dist', join(cwd, 'dist'), { recursive: true });
writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');

const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
const git = (...args) => execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8' }).trim();
git('init', '-q', '-b', 'main');
git('remote', 'add', 'origin', 'https://github.com/acme/agent.git');

execFileSync('sh', ['-c', 'actionlint .github/workflows/*.yml examples/workflows/*.yml'], { cwd, stdio: 'inherit' });
console.log('actionlint accepts every workflow');

const github = await startGitHub();

/** Commits the working tree, in git and on the loopback GitHub. */
function commit(parent) {
  git('add', '-A');
  git('commit', '-q', '-m', 'Change the agent');
  return github.commit({}, parent, git('rev-parse', 'HEAD'));
}

async function act(run, expected) {
  const event = join(scratch, 'event.json');
  writeFileSync(event, JSON.stringify({ ...run.context.payload, number: 1, ref: run.context.ref }));
  const variables = {
    GITHUB_API_URL: github.url,
    GITHUB_RUN_ID: run.id,
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
  };
  const args = [
    ...[run.event, '-e', event, '-W', WORKFLOW, '-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode'],
    ...['--no-cache-server', '--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    ...['--container-daemon-socket', '-', '--action-cache-path', join(scratch, 'cache')],
    ...['-s', `GITHUB_TOKEN=${run.context.token}`],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, HOME: scratch, ACT_DISABLE_VERSION_CHECK: '1' };
  const child = spawn('act', args, { cwd, env, stdio: 'inherit' });
  const [code] = await once(child, 'close');
  assert.equal(code === 0 ? 'green' : 'red', expected);
}

github.branches.main = commit();
await act(github.startRun('push'), 'green');
assert.equal(github.artifacts.filter(({ name }) => name.startsWith('thrice-baseline-')).length, 1);

const pull = github.openPull();
const prompt = join(cwd, 'examples/agent/prompt.md');
const source = readFileSync(prompt, 'utf8');
writeFileSync(prompt, source.replace(/^Answer questions about.*\n/m, ''));
pull.head.sha = commit(pull.base.sha);
await act(github.startRun('pull_request', pull), 'red');
assert.match(github.comments[0].body, /newly fail/);
assert.ok(github.checks[0].annotations.some(({ path }) => path === 'examples/agent/support.jsonl'));
console.log(`\n${github.comments[0].body}`);

writeFileSync(prompt, source);
pull.head.sha = commit(pull.head.sha);
await act(github.startRun('pull_request', pull), 'green');
assert.equal(github.comments.length, 1);
assert.match(github.comments[0].body, /no regressions/);
assert.deepEqual(
  github.checks.map(({ conclusion }) => conclusion),
  ['failure', 'success'],
);
console.log(`\n${github.comments[0].body}\nUnder act: a baseline, a red pull request and its fix, with one comment.`);
github.close();
