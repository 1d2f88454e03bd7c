// Two ways to run the product: the command line and the Action. Each shell can `record` main and `gate` a change, and
// both return the exit code, the verdict, the result and all the text that the run left anywhere.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { WORKFLOW } from '../../__tests__/support/github/hub.js';
import { runAction } from '../../__tests__/support/github/runner.js';
import { startGitHub } from '../../__tests__/support/github/server.js';
import { DIST } from '../speed/measure.js';
import { draw, pick } from './faults.js';
import { SECRETS } from './world.js';

/** A run that takes longer has hung. It is killed, and has no exit code. */
const LIMIT_MS = 600_000;

function limited(running, child) {
  const timer = setTimeout(() => child.kill('SIGKILL'), LIMIT_MS);
  return running.finally(() => clearTimeout(timer));
}

export function cliShell() {
  const cwd = mkdtempSync(join(tmpdir(), 'thrice-stress-'));
  async function thrice(files, out, flags = [], env = SECRETS) {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const command = [join(DIST, 'index.js'), 'run', '--json', '--out', out, ...flags];
    const child = spawn(process.execPath, command, { cwd, env });
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
    const [[code], stdout, stderr] = await limited(ended, child);
    const left = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    return {
      code,
      log: `${stderr}${stdout.slice(0, 1000)}`,
      verdict: stdout.startsWith('{') ? JSON.parse(stdout).verdict : undefined,
      result: existsSync(join(cwd, out)) ? JSON.parse(readFileSync(join(cwd, out))) : undefined,
      texts: [stdout, stderr, ...left.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))],
    };
  }
  const reports = ['html', 'junit', 'markdown', 'csv'].flatMap((format) => [`--${format}`, `report.${format}`]);
  return {
    cwd,
    thrice,
    async record(files) {
      const run = await thrice(files, 'main.json');
      return { ...run, refused: run.verdict === 'unmeasured' };
    },
    gate: (files, env) => thrice(files, 'pr.json', ['--baseline', 'main.json', ...reports], env),
    close: () => rmSync(cwd, { recursive: true, force: true }),
  };
}

const GITHUB_TARGETS = [
  /GET .*artifacts$/,
  /GET .*\/zip/,
  /GET \/store/,
  /GET .*\/runs\//,
  /comments/,
  /check-runs/,
  /twirp/,
  /./,
];
const GITHUB_FAULTS = [
  { status: 500 },
  { status: 502, after: true },
  { status: 'reset' },
  { status: 'reset', after: true },
  { status: 200, body: Buffer.from('{"artifacts": [{"id"'), headers: { 'content-type': 'application/json' } },
  {
    status: 429,
    body: { message: 'You have exceeded a secondary rate limit' },
    headers: { 'retry-after': '1' },
    times: 2,
  },
  { before: () => new Promise((resolve) => setTimeout(resolve, 1500)) },
  { before: () => new Promise(() => {}) },
];

export async function actionShell({ seed, calm }) {
  const github = await startGitHub();
  async function step(run) {
    const running = runAction(github, run, {}, { env: SECRETS });
    const { code, outputs, log, summary, result } = await limited(running, running.child);
    const stored = github.artifacts.flatMap(({ bytes }) =>
      bytes.toString('latin1', 0, 2) === 'PK' ? Object.values(unzipSync(bytes)) : bytes,
    );
    const posted = JSON.stringify([github.comments, github.checks]);
    return {
      code,
      log,
      verdict: outputs.verdict,
      comments: github.comments.length,
      result: outputs['result-file'] ? result() : undefined,
      texts: [log, summary, posted, ...stored.map((bytes) => Buffer.from(bytes).toString())],
    };
  }
  return {
    async record(files) {
      github.push({ ...files, [WORKFLOW]: 'uses: acme/thrice@v1' });
      const earlier = new Set(github.artifacts);
      const run = await step(github.startRun('push'));
      // A job that fails a `must_pass` is red and still saves its baseline, so the exit code cannot tell.
      const saved = github.artifacts.some((one) => !earlier.has(one) && one.name.startsWith('thrice-baseline-'));
      return { ...run, refused: !saved || run.log.includes('Not saved as the baseline') };
    },
    gate(files) {
      for (const n of [1, 2].filter((n) => !calm && draw(seed, 'github', n) < 0.6)) {
        github.inject(pick(GITHUB_TARGETS, seed, 'target', n), pick(GITHUB_FAULTS, seed, 'fault', n));
      }
      return step(github.startRun('pull_request', github.openPull(files)));
    },
    close: () => github.close(),
  };
}
