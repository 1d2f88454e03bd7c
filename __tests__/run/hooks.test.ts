import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { leftOverPlace } from '../../src/score/state.js';
import { until } from '../support/agent.js';
import { useOwnProcesses } from '../support/processes.js';
import { serve } from '../support/server.js';
import { jsonl, thrice } from '../support/thrice.js';
import { asking, lives, pidsIn, runLocal } from './local-support.js';

/** An agent that also serves its hooks. `events` lists what was called, each with its session. */
async function hooked(handle: any = () => undefined) {
  const { url, requests } = await serve(async (body, request, response) => {
    await sleep(5);
    return (await handle(request.url.slice(1), body, response)) ?? { output: 'ok' };
  });
  const hooks = { before: `${url}/before`, state: `${url}/state`, after: `${url}/after` };
  const events = () => requests.map(({ url, body }) => [url.slice(1), body.session_id]);
  return { settings: { endpoint: `${url}/turn`, hooks }, requests, events };
}
const trialEvents = (session) => ['before', 'turn', 'state', 'after'].map((name) => [name, session]);

test('trials run one at a time across suites, each between its own hooks', async () => {
  const { settings, events, requests } = await hooked((name, { setup }) => (name === 'state' ? { setup } : undefined));
  const rows = [{ id: 'a', input: 'a', expected: 'ok', setup: { orders: [1] }, metadata: { user: 'u' } }];
  const files = { 'e.jsonl': jsonl(asking('b', 'c')) };
  const run = await runLocal(rows, { ...settings, dataset: ['d.jsonl', 'e.jsonl'], runs: 2 }, files);
  const sessions = [...new Set(events().map(([, session]) => session))];
  expect([run.code, sessions.length]).toEqual([0, 6]);
  expect(events()).toEqual(sessions.flatMap(trialEvents));
  expect(requests.find(({ body }) => body.scenario_id === 'a').body).toEqual({
    scenario_id: 'a',
    session_id: expect.any(String),
    setup: { orders: [1] },
    metadata: { user: 'u' },
  });
  expect(run.trial.a.transcript.at(-1).state).toEqual({ setup: { orders: [1] } });
});

test('with `isolated`, trials overlap', async () => {
  const { settings, requests } = await hooked(() => until(() => requests.length >= 3));
  const run = await runLocal(asking('a', 'b', 'c'), { ...settings, hooks: { ...settings.hooks, isolated: true } });
  expect([run.code, ...requests.slice(0, 3).map(({ url }) => url)]).toEqual([0, '/before', '/before', '/before']);
});

test('a conversation that restarts is cleaned up and prepared again', async () => {
  const { settings, events, requests } = await hooked((_name, _body, response) =>
    requests.length === 2 ? response.writeHead(502).end() : undefined,
  );
  expect((await runLocal(asking('a'), settings)).code).toBe(0);
  const [lost, kept] = new Set(events().map(([, session]) => session));
  expect(events()).toEqual([...trialEvents(lost).filter(([name]) => name !== 'state'), ...trialEvents(kept)]);
});

test.each(['before', 'state', 'after'])('a failed `%s` hook is unmeasured, and `after` still runs', async (failing) => {
  const { settings, events } = await hooked((name, { scenario_id }, response) =>
    name === failing && scenario_id === 'b' ? response.writeHead(500).end('locked') : undefined,
  );
  const run = await runLocal(asking('a', 'b'), settings);
  expect(run.trial.a.outcome).toBe('passed');
  expect(run.trial.b).toMatchObject({
    outcome: 'unmeasured',
    error: `The \`${failing}\` hook failed. HTTP 500: locked`,
  });
  const count = (hook) => events().filter(([name]) => name === hook).length;
  expect(count('after')).toBe(count('before'));
});

test.each([
  [{ before: 'echo $$ >> pids; sleep 600' }, /`?before`? hook failed\. No reply within/, 1],
  [{ before: 'echo $$ >> pids; exit 1' }, /`?before`? hook failed\. The command exited with code 1/, 3],
  [{ state: 'echo $$ >> pids; echo not json' }, /one JSON value/, 3],
])('%j stops the run early', async (hooks, message, attempts) => {
  const run = await runLocal(asking(...'abcdefgh'), { command: 'echo ok', hooks, timeout: 1 });
  expect([run.code, run.stdout.replace(/\s+/g, ' ')]).toEqual([2, expect.stringMatching(message)]);
  expect(pidsIn(run.text('pids'))).toHaveLength(attempts);
  await until(() => !pidsIn(run.text('pids')).some(lives));
});

test('`after` runs when the run is interrupted', async () => {
  useOwnProcesses();
  const running = runLocal(asking('a'), { command: 'touch called; sleep 600', hooks: { after: 'cat > after.json' } });
  await until(() => existsSync(join(running.cwd, 'called')));
  running.child.kill('SIGINT');
  expect((await running).code).toBe(2);
  expect(JSON.parse(running.text('after.json')).scenario_id).toBe('a');
});

test('`expected_state` with no way to see the state stops the run at its first trial', async () => {
  const { url, requests } = await serve(() => ({ output: 'ok' }));
  const rows = asking('a', 'b', 'c').map((row) => ({ ...row, expected_state: { done: true } }));
  const run = await runLocal(rows, { endpoint: url, concurrency: 1 });
  expect([run.code, requests.length, run.stdout]).toEqual([2, 2, expect.stringContaining('hooks.state')]);
});

test('setup, attachments and the metadata that is sent are part of the input, and other metadata is not', async () => {
  const { url } = await serve(() => ({ output: 'ok' }));
  const extras = [
    { metadata: { user: 'u' } },
    { metadata: { user: 'u', kind: 'routine' } },
    { metadata: { user: 'v' } },
    { metadata: { user: 'u' }, setup: { orders: [] } },
    { metadata: { user: 'u' }, attachments: ['a.txt'] },
    { metadata: { user: 'u' }, attachments: ['b.txt'] },
  ];
  const rows = extras.map((extra, index) => ({ id: `s${index}`, input: 'q', expected: 'ok', ...extra }));
  const settings = { endpoint: url, hooks: { before: url }, headers: { 'X-User': '{{metadata.user}}' } };
  const run = await runLocal(rows, settings, { 'a.txt': 'a', 'b.txt': 'b' });
  const hashes = run.records.map(({ hashes }) => hashes.input);
  expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 0, 2, 3, 4, 5]);
  expect(run.trial.s4.transcript[0].attachments).toMatchObject([{ path: 'a.txt' }]);
});

test.each([
  ['reshapes the state', { order: { status: 'cancelled' } }, { order: 'cancelled' }],
  ['shows more of it', { order: 'cancelled', refunds: 1 }, { order: 'cancelled' }],
  ['is put right', { order: { status: 'cancelled' } }, { order: 'never shown' }],
])('a `state` hook that %s, with `expected_state` to match, is an edit and no gain', async (_, state, formerly) => {
  let shown: unknown = { order: 'cancelled' };
  const { settings } = await hooked((name) => (name === 'state' ? shown : undefined));
  const rows = (expected_state) => [{ id: 'a', input: 'a', expected_state }, ...asking('b', 'c', 'd')];
  const { cwd } = await runLocal(rows(formerly), { ...settings, trust_endpoint: true, runs: 3 });
  shown = state;
  writeFileSync(join(cwd, 'd.jsonl'), jsonl(rows(state)));
  const run = await thrice(['run', '--baseline', 'r.json'], { cwd });
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('has an edited expectation')]);
  expect(run.stdout).not.toContain('newly passing');
});

/** A shop with one order, whose `before` hook and whose agent can each be made to do nothing. */
async function shop(rows, shows = 'hook') {
  const world = { seed: 'open', order: 'open', resets: true, cancels: true, shows };
  const begun = new Set();
  const { settings } = await hooked((name, { input, session_id }, response) => {
    if (name === 'before' && world.resets) world.order = world.seed;
    if (name === 'turn' && input === 'cancel' && world.cancels) world.order = 'cancelled';
    if (name === 'turn' && (world.shows !== 'hook after the task' || input === 'cancel')) begun.add(session_id);
    if (name === 'turn' && world.shows === 'reply') return { output: 'ok', state: order(world.order) };
    if (name !== 'state') return undefined;
    return world.shows === 'hook' || begun.has(session_id) ? order(world.order) : response.writeHead(404).end();
  });
  const hooks = shows === 'reply' ? { before: settings.hooks.before } : settings.hooks;
  const first = await runLocal(rows, { ...settings, hooks, trust_endpoint: true, runs: 3 });
  return { world, first, run: (...flags) => thrice(['run', ...flags], { cwd: first.cwd }) };
}
const SOURCES = ['hook', 'reply', 'hook after a turn'];
const order = (status) => ({ orders: { 1002: status } });
const KEEP = { id: 'keep', input: 'look', expected_state: order('open') };
const CANCEL = { id: 'cancel', input: 'cancel', expected_state: order('cancelled') };

test.each(SOURCES)(
  'a state left over in place of `setup` does not pass, and one meant to stay does (%s)',
  async (shows) => {
    const { world, first, run } = await shop(
      [KEEP, { ...CANCEL, must_pass: true }].map((row) => ({ ...row, setup: order('open') })),
      shows,
    );
    expect([first.code, first.trial.keep.outcome, first.trial.cancel.outcome]).toEqual([0, 'passed', 'passed']);
    Object.assign(world, { order: 'cancelled', resets: false, cancels: false });
    const { code, stdout } = await run('--only', 'cancel');
    expect([code, stdout]).toEqual([2, expect.stringContaining('`state.orders.1002` already had')]);
  },
);

test.each(SOURCES)('without `setup`, the baseline and other trials show a left-over state (%s)', async (shows) => {
  const { world, first, run } = await shop([KEEP, { ...CANCEL, must_pass: true }], shows);
  expect([first.code, (await run('--baseline', 'r.json')).code]).toEqual([0, 0]);
  const leftOver = { code: 2, stdout: expect.stringContaining('met `expected_state` before the first turn') };
  Object.assign(world, { order: 'open', resets: false });
  expect(await run('--only', 'cancel')).toMatchObject(leftOver);
  world.cancels = false;
  expect(await run('--only', 'cancel', '--baseline', 'r.json')).toMatchObject(leftOver);
});

test('one part that was left over does not pass, although the agent still has to bring about another', async () => {
  const world = { card: 'open', mail: [], clearsMail: true, mails: true };
  const { settings } = await hooked((name) => {
    if (name === 'before') Object.assign(world, { card: 'open', mail: world.clearsMail ? [] : world.mail });
    if (name === 'turn') Object.assign(world, { card: 'frozen', mail: world.mails ? ['1'] : world.mail });
    return name === 'state' ? { card: world.card, mail: world.mail, owner: 'u1' } : undefined;
  });
  const row = { id: 'a', input: 'a', must_pass: true, expected_state: { card: 'frozen', mail: ['1'], owner: 'u1' } };
  const { cwd, code, trial } = await runLocal([row], { ...settings, trust_endpoint: true, runs: 3 });
  expect([code, trial.a.unmet_before]).toEqual([0, ['state.card', 'state.mail']]);
  Object.assign(world, { clearsMail: false, mails: false });
  const run = await thrice(['run', '--baseline', 'r.json'], { cwd });
  expect([run.code, run.stdout]).toEqual([2, expect.stringContaining('`state.mail` met `expected_state` before')]);
});

test('a row whose `setup` meets its `expected_state` passes, although the baseline began without that state', async () => {
  const begun = new Set();
  let showsAll = false;
  const { settings } = await hooked((name, { session_id }) => {
    if (name === 'turn') begun.add(session_id);
    if (name === 'state') return showsAll || begun.has(session_id) ? order('open') : {};
    return undefined;
  });
  const { cwd } = await runLocal([{ ...KEEP, setup: order('open') }], { ...settings, trust_endpoint: true, runs: 3 });
  showsAll = true;
  expect((await thrice(['run', '--baseline', 'r.json'], { cwd })).code).toBe(0);
});

test('a state that can no longer be read before the first turn does not pass', async () => {
  const { world, run } = await shop([{ ...CANCEL, must_pass: true }]);
  Object.assign(world, { resets: false, cancels: false, shows: 'hook after the task' });
  const { code, stdout } = await run('--baseline', 'r.json');
  expect([code, stdout]).toEqual([2, expect.stringMatching(/could\s+not\s+be\s+read/)]);
});

test.each([{ id: 'cancel' }, { suite: 'd.jsonl' }])(
  'accepting %j ends the doubt that new seed data raises',
  async (entry) => {
    const { world, first, run } = await shop([{ ...CANCEL, must_pass: true }, ...asking(...'abcd')]);
    expect((await run('--save-baseline', 'main.json')).code).toBe(0);
    world.seed = 'cancelled';
    const doubted = await run('--save-baseline', 'main.json');
    expect([doubted.code, doubted.stdout]).toEqual([2, expect.stringContaining('gate.accept')]);
    expect((await run('--baseline', 'main.json')).code).toBe(2);
    const gate = { accept: [{ ...entry, reason: 'The seed has changed.' }] };
    writeFileSync(join(first.cwd, 'thrice.yml'), JSON.stringify({ ...JSON.parse(first.text('thrice.yml')), gate }));
    // On the pull request, on main, and on the next pull request, for which the acceptance has lapsed.
    for (const flag of ['--baseline', '--save-baseline', '--baseline'])
      expect((await run(flag, 'main.json')).code).toBe(0);
  },
);

const item = (id, status) => ({ id, status });
test.each<any>([
  [{ a: 'open', b: 0 }, { a: 'done', b: 1 }, { a: 'done', b: 0 }, 'state.a'],
  [{ refunds: [] }, { refunds: { $contains: { id: 1 } } }, { refunds: [{ id: 1 }] }, 'state.refunds'],
  [{ cart: { pen: 1 } }, { cart: {} }, { cart: {} }, 'state.cart'],
  [{ all: [item(1, 'open')] }, { all: [item(1, 'done')] }, { all: [item(1, 'done')] }, 'state.all'],
  [{ all: [item(2, 'a'), item(1, 'b')] }, { all: [item(1, 'b'), item(2, 'a')] }, undefined, undefined],
  [{ a: 'open' }, { a: { status: 'open' } }, undefined, undefined],
  [{ a: 'open', n: '1' }, { a: 'OPEN', n: 1 }, undefined, undefined],
  [{ fixture: 'shipped' }, { a: 'shipped' }, undefined, undefined],
  [{}, { a: 'shipped' }, undefined, undefined],
])('with the setup %j and %j expected, the state %j is left over at %s', (setup, expected, state, place) => {
  expect(leftOverPlace(setup, expected, state ?? expected)).toBe(place);
});
