// Records the fixtures of one format. It needs the bundle of a release that wrote it, so `npm test` leaves it out:
//   FORMAT=2 THRICE_DIST=FOLDER npm test -- --testMatch '**/stored-files.record.ts'

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { until } from '../support/agent.js';
import { team } from '../support/github.js';
import { fair } from '../support/judge.js';
import { useOwnProcesses } from '../support/processes.js';
import { serve } from '../support/server.js';
import {
  agentWrongAbout,
  fixturesOf,
  historyProject,
  pairwiseProject,
  plainProject,
  resumableProject,
  toolProject,
} from './stored-files.js';

const FORMAT = Number(process.env.FORMAT);
const FIXTURES = fixturesOf(FORMAT);
/** Format 1 has no history. */
const HAS_HISTORY = FORMAT > 1;

const keep = (p, file) => cpSync(join(p.cwd, file), join(FIXTURES, file));

/** Keeps a result file, and beside it the exit code and the figures that the release gave. */
function keepResult(p, name, run) {
  expect(p.read(`${name}.json`).version).toBe(FORMAT);
  keep(p, `${name}.json`);
  const { verdict, suites } = run.json();
  const figures = suites.map(({ name, pass_rate, tokens, comparison, judge, scenarios }) => ({
    name,
    pass_rate,
    tokens,
    comparison,
    judge,
    scenarios,
  }));
  writeFileSync(
    join(FIXTURES, `${name}.verdict.json`),
    JSON.stringify({ code: run.code, json: { verdict, suites: figures } }),
  );
}

const record = async (p, name, flags = []) => keepResult(p, name, await p.run([...flags, '--out', `${name}.json`]));

/** Stops a run with `signal` once the agent has answered five trials. */
async function interrupt(p, signal, flags = []) {
  p.answer = (body) => (p.agent.requests.length <= 5 ? agentWrongAbout('q3')(body) : undefined);
  useOwnProcesses();
  const running = p.run(['--concurrency', '1', ...flags]);
  await until(() => p.agent.requests.length > 5);
  await new Promise((resolve) => setTimeout(resolve, 500));
  running.child.kill(signal);
  return running;
}

test('plain, gated, sharded and partial results', async () => {
  mkdirSync(FIXTURES, { recursive: true });
  const p = await plainProject();
  await record(p, 'plain');
  await record(p, 'shard-1', ['--shard', '1/2']);
  await record(p, 'shard-2', ['--shard', '2/2']);
  keepResult(p, 'merged', await p.cli(['merge', 'shard-1.json', 'shard-2.json', '--json', '--out', 'merged.json']));
  p.answer = agentWrongAbout('q0');
  await record(p, 'gated', ['--baseline', 'plain.json']);
  keepResult(p, 'partial', await interrupt(p, 'SIGINT', ['--out', 'partial.json']));
});

test('a store with a finished run and an interrupted one', async () => {
  const p = await resumableProject();
  await p.run(['--tag', 'release=first']);
  await interrupt(p, 'SIGKILL');
  writeFileSync(join(FIXTURES, 'history.json'), (await p.cli(['history', '--json'])).stdout);
  rmSync(join(FIXTURES, 'store'), { recursive: true, force: true });
  cpSync(join(p.cwd, '.thrice'), join(FIXTURES, 'store'), {
    recursive: true,
    filter: (path) => !path.endsWith('.gitignore'),
  });
});

test('a calibration and judged results', async () => {
  const p = await pairwiseProject();
  await p.cli(['calibrate', 'labels.jsonl']);
  keep(p, 'thrice-calibration.json');
  await record(p, 'judged');
  p.answer = () => ({ output: 'ok!' });
  p.judge.answer = (question) =>
    question.sessions?.length === 1
      ? fair(question)
      : { reason: 'Calmer.', winner: question.said.includes('!') ? 'B' : 'A' };
  await record(p, 'pairwise', ['--baseline', 'judged.json']);
});

test('tool recordings', async () => {
  const p = await toolProject((await serve(() => ({ status: 'ok' }))).url);
  expect((await p.run(['--record'])).code).toBe(0);
  keep(p, 'tool-recordings.json');
});

test("the Action's baseline", async () => {
  const t = await team();
  for (let commit = 0; commit < (HAS_HISTORY ? 3 : 1); commit++) {
    t.github.push();
    await t.record();
  }
  const { name, bytes } = t.baselines().at(-1);
  mkdirSync(join(FIXTURES, 'artifact'), { recursive: true });
  writeFileSync(join(FIXTURES, 'artifact', `${name}.zip`), bytes);
});

(HAS_HISTORY ? test : test.skip)('a baseline file with a history, a result gated by it, and a collapse', async () => {
  const p = await historyProject();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd: p.cwd });
  const commitAndSave = () => {
    git('commit', '--allow-empty', '-qm', 'Change');
    return p.run(['--save-baseline', 'saved.json']);
  };
  git('init', '-qb', 'main');
  p.write('.gitignore', '*.json');
  git('add', '.');
  for (let commit = 0; commit < 3; commit++) await commitAndSave();
  keep(p, 'saved.json');
  p.answer = agentWrongAbout('q0');
  await record(p, 'gated-with-history', ['--baseline', 'saved.json']);
  p.answer = agentWrongAbout('q1', 'q2', 'q3', 'q4', 'q5', 'q6', 'q7');
  await commitAndSave();
  expect(p.read('saved.json').suites[0].unconfirmed_collapse).toBeDefined();
  cpSync(join(p.cwd, 'saved.json'), join(FIXTURES, 'collapsed.json'));
});
