// Records a baseline and then gates the changed world, through the command line or the Action. Each returns the exit
// code, the verdict, the result and all the text that the run left anywhere.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

export async function throughCli(world) {
  const cwd = mkdtempSync(join(tmpdir(), 'thrice-stress-'));
  const thrice = (...flags) => {
    for (const [name, content] of Object.entries(world.files())) writeFileSync(join(cwd, name), content);
    const child = spawn(process.execPath, [join(DIST, 'index.js'), 'run', '--json', ...flags], { cwd, env: SECRETS });
    return limited(Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]), child);
  };
  try {
    await thrice('--out', 'main.json');
    world.change();
    const reports = ['html', 'junit', 'markdown', 'csv'].flatMap((format) => [`--${format}`, `report.${format}`]);
    const [[code], stdout, stderr] = await thrice('--baseline', 'main.json', '--out', 'pr.json', ...reports);
    const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const texts = [stdout, stderr, ...files.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))];
    const result = files.some(({ name }) => name === 'pr.json')
      ? JSON.parse(readFileSync(join(cwd, 'pr.json')))
      : undefined;
    return { code, verdict: /^\{"verdict":"(\w+)"/.exec(stdout)?.[1], result, texts, log: stderr };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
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

export async function throughAction(world) {
  const github = await startGitHub();
  const step = (run) => {
    const running = runAction(github, run, {}, { env: SECRETS });
    return limited(running, running.child);
  };
  try {
    github.push({ ...world.files(), [WORKFLOW]: 'uses: acme/thrice@v1' });
    await step(github.startRun('push'));
    world.change();
    for (const n of [1, 2].filter((n) => draw(world.seed, 'github', n) < 0.6)) {
      github.inject(pick(GITHUB_TARGETS, world.seed, 'target', n), pick(GITHUB_FAULTS, world.seed, 'fault', n));
    }
    const { code, outputs, log, summary, result } = await step(
      github.startRun('pull_request', github.openPull(world.files())),
    );
    const stored = github.artifacts.flatMap(({ bytes }) =>
      bytes.toString('latin1', 0, 2) === 'PK' ? Object.values(unzipSync(bytes)) : bytes,
    );
    const posted = JSON.stringify([github.comments, github.checks]);
    return {
      ...{ code, log, verdict: outputs.verdict, comments: github.comments.length },
      result: outputs['result-file'] ? result() : undefined,
      texts: [log, summary, posted, ...stored.map((bytes) => Buffer.from(bytes).toString())],
    };
  } finally {
    github.close();
  }
}
