// Files that releases stored must open whole and keep working. stored-files.record.ts made the fixtures.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { parseResult } from '../../src/result/file.js';
import { resultIn, team, wrongAbout } from '../support/github.js';
import { useOwnProcesses } from '../support/processes.js';
import { serve } from '../support/server.js';
import { thrice } from '../support/thrice.js';
import {
  agentWrongAbout,
  fixturesOf,
  historyProject,
  pairwiseProject,
  plainProject,
  resumableProject,
  toolProject,
} from './stored-files.js';

/** Every value in `data`, under the array positions that lead to it. Keys are left out, since a migration may rename them. */
function valuesIn(data, place = ''): string[] {
  if (data === null || typeof data !== 'object') return [`${place} ${JSON.stringify(data)}`];
  return Object.entries(data).flatMap(([key, value]) =>
    valuesIn(value, Array.isArray(data) ? `${place}/${key}` : place),
  );
}

describe.each([1, 2])('format %i', (format) => {
  const FIXTURES = fixturesOf(format);
  const RESULTS = readdirSync(FIXTURES).flatMap((file) => /(.*)\.verdict\.json$/.exec(file)?.[1] ?? []);
  const BASELINES = format > 1 ? ['saved', 'collapsed'] : [];
  const [ARTIFACT] = readdirSync(join(FIXTURES, 'artifact'));

  const fixture = (file) => join(FIXTURES, file);
  const read = (file) => JSON.parse(readFileSync(fixture(file), 'utf8'));
  const artifactBytes = readFileSync(fixture(`artifact/${ARTIFACT}`));

  /** The figures of a stored verdict, without the sentences, which a release may reword, and the rule's power. */
  function figures(name) {
    const unpinned = ['detectable', 'sharper', 'headline', 'message', 'answer', 'why', 'reason', 'with'];
    const text = readFileSync(fixture(`${name}.verdict.json`), 'utf8');
    return JSON.parse(text, (key, value) => (unpinned.includes(key) ? undefined : value));
  }

  test.each([
    ...[...RESULTS, ...BASELINES].map((name): [string, Uint8Array] => [name, readFileSync(fixture(`${name}.json`))]),
    ['artifact', unzipSync(artifactBytes)['result.json']],
  ] as [string, Uint8Array][])('the %s result opens with every value that it stored', (name, bytes) => {
    const { version, ...stored } = JSON.parse(Buffer.from(bytes).toString());
    const opened = valuesIn(parseResult(bytes, name));
    const lost = valuesIn(stored).filter((value) => {
      const index = opened.indexOf(value);
      if (index >= 0) opened.splice(index, 1);
      return index < 0;
    });
    expect([version, lost]).toEqual([format, []]);
  });

  test.each(RESULTS)('report gives the verdict and figures that the release gave for the %s result', async (name) => {
    const files = ['--html', 'r.html', '--junit', 'r.xml', '--markdown', 'r.md', '--csv', 'r.csv'];
    const run = await thrice(['report', fixture(`${name}.json`), '--json', ...files]);
    expect(run.json()).toMatchObject(figures(name).json);
  });

  test('compare finds the regression between two stored results', async () => {
    const run = await thrice(['compare', fixture('plain.json'), fixture('gated.json'), '--json']);
    const { comparison, scenarios } = figures('gated').json.suites[0];
    expect([run.code, run.json().suites[0]]).toMatchObject([1, { comparison, scenarios }]);
  });

  test('merge joins stored shards', async () => {
    const p = await plainProject();
    const run = await p.cli(['merge', fixture('shard-1.json'), fixture('shard-2.json'), '--json']);
    const { code, json } = figures('merged');
    expect([run.code, run.json().suites]).toMatchObject([code, json.suites]);
  });

  test('rescore scores the stored transcripts, without the agent', async () => {
    const p = await plainProject();
    const rescore = async () => (await p.cli(['rescore', fixture('plain.json'), '--json'])).json().suites[0];
    expect((await rescore()).scenarios).toMatchObject(figures('plain').json.suites[0].scenarios);
    p.write('d.jsonl', p.text('d.jsonl').replaceAll('"ok"', '"no"'));
    expect([(await rescore()).pass_rate, p.agent.requests]).toEqual([0.25, []]);
  });

  test('a stored baseline passes the same agent and fails a worse one', async () => {
    const p = await plainProject();
    const gate = () => p.run(['--baseline', fixture('plain.json')]);
    expect((await gate()).code).toBe(0);
    p.answer = agentWrongAbout('q0');
    const run = await gate();
    const { scenarios } = figures('gated').json.suites[0];
    expect([run.code, run.json().suites[0].scenarios]).toMatchObject([1, scenarios]);
  });

  test('a judged baseline and a calibration still hold for the same judge', async () => {
    const p = await pairwiseProject();
    cpSync(fixture('thrice-calibration.json'), join(p.cwd, 'thrice-calibration.json'));
    const run = await p.run(['--baseline', fixture('judged.json')]);
    const { judge, scenarios } = figures('pairwise').json.suites[0];
    expect([run.code, run.json().suites[0]]).toMatchObject([0, { judge, scenarios, notes: [], weakenings: [] }]);
  });

  test('a store lists its runs, resumes its interrupted one and serves a baseline by tag', async () => {
    const p = await resumableProject();
    cpSync(fixture('store'), join(p.cwd, '.thrice'), { recursive: true });
    useOwnProcesses();
    const listing = p.cli(['history', '--json']);
    expect((await listing).json()).toMatchObject(read('history.json'));

    // Another process may have the recorded id by now, so the journal gets the id of one that has just ended.
    const files = readdirSync(join(p.cwd, '.thrice'), { recursive: true, encoding: 'utf8' });
    const journal = `.thrice/${files.find((file) => file.endsWith('journal.jsonl'))}`;
    p.write(journal, p.text(journal).replace(/"pid":\d+/, `"pid":${listing.child.pid}`));
    const resumed = await p.run(['--concurrency', '1', '--resume']);
    expect([resumed.code, p.agent.requests.length]).toEqual([0, 7]);
    const { pass_rate, tokens, scenarios } = figures('plain').json.suites[0];
    expect(resumed.json().suites[0]).toMatchObject({ pass_rate, tokens, scenarios });

    p.answer = agentWrongAbout('q0');
    expect((await p.run(['--baseline', 'release=first'])).code).toBe(1);
  });

  test('tool recordings replay without the live tool', async () => {
    const tool = await serve(() => ({ status: 'changed' }));
    const p = await toolProject(tool.url);
    cpSync(fixture('tool-recordings.json'), join(p.cwd, 'tool-recordings.json'));
    const run = await p.run();
    expect([run.code, run.json().suites[0].pass_rate, tool.requests]).toEqual([0, 1, []]);
  });

  test('the artifact that the Action uploaded gates a pull request', async () => {
    const t = await team();
    t.github.addArtifact(t.github.startRun('push'), ARTIFACT.replace(/\.zip$/, ''), artifactBytes);
    expect(await t.gate()).toMatchObject({ code: 0, outputs: { verdict: 'pass', 'newly-failing': '0' } });
    t.answer = wrongAbout('q0', 'q2');
    expect(await t.gate()).toMatchObject({ code: 1, outputs: { verdict: 'fail', 'newly-failing': '2' } });
    t.answer = wrongAbout();
    t.github.push();
    await t.record();
    expect(resultIn(t.baselines().at(-1)).suites[0].scenarios[0].history).toBe(format > 1 ? '3/3x4' : '3/3x2');
  });
});

test.each(['saved', 'collapsed'])('the %s baseline file of format 2 gates, and its history goes on', async (name) => {
  const p = await historyProject();
  cpSync(join(fixturesOf(2), `${name}.json`), join(p.cwd, 'main.json'));
  p.answer = agentWrongAbout('q0');
  expect((await p.run(['--baseline', 'main.json'])).code).toBe(1);
  p.answer = agentWrongAbout();
  expect((await p.run(['--save-baseline', 'main.json'])).code).toBe(0);
  const [{ history, scenarios }] = p.read('main.json').suites;
  expect([history.length, scenarios[1].history]).toEqual([4, '3/3x4']);
});
