import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { fair, serveJudge } from '../support/judge.js';
import { shopScript } from '../support/model/server.js';
import { proxied, ROWS, scriptedModel } from '../support/proxied.js';
import { freePort } from '../support/server.js';
import { jsonl, thrice, workspace } from '../support/thrice.js';

const ALL_REPLAYED = { order: 'replayed', hours: 'replayed', returns: 'replayed' };
const all = (pattern) => Object.fromEntries(ROWS.map(({ id }) => [id, expect.stringMatching(pattern)]));
const BROKEN_TOOL = { "status: 'sent'": 'status: null' };
const TOOL_ONLY = { ...ALL_REPLAYED, order: expect.stringContaining('`get_order` now returns `status: null`') };
/** With these the gate needs no extra trials to fail, which keeps a test short. */
const MUST_PASS = ROWS.map((row) => ({ ...row, must_pass: true }));
const NO_KEY = { OPENAI_API_KEY: '' };
const SWALLOWED_CALL = {
  '// Before the model': "if (input.includes('open')) await post('/moderations', { input }).catch(() => {});",
};

describe('a change to a function', () => {
  let project;
  beforeAll(async () => {
    project = await proxied(ROWS, { runs: 1 });
    project.model.script = (asked) => ({ ...shopScript(asked), ms: asked.question.includes('return') ? 700 : 0 });
    project.keep('main.json', (await project.job(['run'])).text('r.json'));
    project.model.script = shopScript;
  });

  test('only the scenario that uses a changed tool runs live, and only its trials are tested', async () => {
    const run = await project.gate({ edits: BROKEN_TOOL, rows: MUST_PASS });
    expect([run.code, run.replays]).toEqual([1, TOOL_ONLY]);
    expect(run.trials.hours.map(({ transcript }) => transcript)).toEqual(
      run.suite.baseline.scenarios[1].trials.map(({ transcript }) => transcript),
    );
    expect(run.suite.spent.calls).toBe(run.trials.order.length + 1);
  });

  test('a model that has drifted does not block a refactor, and `--fresh` is live', async () => {
    project.model.script = () => ({ text: 'No.' });
    const [replayed, fresh] = [await project.gate(), await project.gate({ rows: MUST_PASS }, ['--fresh'])];
    project.model.script = shopScript;
    expect([replayed.code, replayed.replays, fresh.code]).toEqual([0, ALL_REPLAYED, 1]);
  });

  test('without a key it passes if nothing is affected, and is otherwise unmeasured', async () => {
    const same = await project.gate({ env: NO_KEY });
    expect([same.code, same.calls, same.replays]).toEqual([0, 0, ALL_REPLAYED]);
    expect(same.output).toContain('replayed without a key');
    const changed = await project.gate({ env: NO_KEY, edits: BROKEN_TOOL });
    expect([changed.code, changed.calls]).toEqual([2, 0]);
    expect(changed.suite.faults[0].message).toMatch(/lacks `OPENAI_API_KEY`: `order`.*status: null/);
  });

  const later = "setTimeout(() => post('/moderations', {}).catch(() => {}), 400);";
  const onceOnly =
    "if (input.includes('open') && (await import('node:fs/promises').then((fs) => fs.mkdir('once')).then(() => true, () => false))) return 'Oops.';";
  test.each([
    ['the prompt', { edits: { 'Be brief.': 'Be rude.' } }, all(/the system prompt now has .*Be rude/)],
    [
      'the code after the model',
      { edits: { '(text) => text;': '(text) => text.slice(3);' } },
      all(/the reply now has `"is /),
    ],
    [
      'a header that alters behaviour',
      { edits: { 'HEADERS = {}': "HEADERS = { 'anthropic-beta': 'x' }" } },
      all(/header `anthropic-beta`/),
    ],
    ['a timeout that is now too short', { env: {}, edits: { '60_000': '600' } }, all(/gives up|timeout/)],
    ['a broken key', { env: {}, edits: { 'Bearer ${KEY}': 'Bearer ${KEY.slice(1)}' } }, all(/did not go through.*401/)],
    [
      'an extra call whose failure is swallowed',
      { edits: SWALLOWED_CALL },
      { ...ALL_REPLAYED, hours: expect.stringMatching(/moderations/) },
    ],
    ['a call that is made after the reply', { edits: { '// Before the model': later } }, all(/moderations/)],
    ['code that fails now and then', { edits: { '// Before the model': onceOnly } }, all(/no longer makes call 1/)],
    [
      'a pattern that ignores everything',
      { env: {}, model_proxy: { ignore: ['.+'] } },
      all(/another `model_proxy.ignore`/),
    ],
    [
      'an expectation that now fails',
      { rows: [{ ...ROWS[0], expected: 'No.', must_pass: true }] },
      { order: expect.stringMatching(/scored as failed/) },
    ],
  ])('%s is not hidden', async (_, change, replays) => {
    expect((await project.gate({ env: NO_KEY, rows: MUST_PASS, ...change })).replays).toEqual(replays);
  });

  test('nor is another upstream', async () => {
    const other = await scriptedModel();
    const run = await project.gate({ model_proxy: { upstreams: { OPENAI_BASE_URL: other.url } } });
    expect(run.replays).toEqual(all(/the agent now calls/));
  });

  test('nor is a short timeout, or another source of the key, in a job without one', async () => {
    for (const edits of [{ '60_000': '500' }, { 'Bearer ${KEY}': 'Bearer ${process.env.TYPO}' }]) {
      const run = await project.gate({ env: NO_KEY, edits });
      expect(run.code).toBe(2);
    }
  });

  test('nor is code that got slower under a latency budget', async () => {
    const edits = { '// Before the model': 'await new Promise((done) => setTimeout(done, 1000));' };
    const run = await project.gate({ edits, settings: { budgets: { p50_ms: 950 } } });
    expect([run.code, run.replays]).toEqual([1, all(/broke a floor or a budget/)]);
  });

  test('a recording that is damaged means live trials', async () => {
    const prepare = (cwd) => {
      const result = JSON.parse(readFileSync(join(cwd, 'main.json'), 'utf8'));
      const [, hours, returns] = result.suites[0].scenarios;
      hours.trials[0].recording.calls[0].ms += 1;
      returns.trials[0].recording = 'nonsense';
      writeFileSync(join(cwd, 'main.json'), JSON.stringify(result));
    };
    const run = await project.gate({ prepare });
    expect(run.code).toBe(0);
    expect(run.replays).toEqual({
      order: 'replayed',
      hours: expect.stringMatching(/damaged/),
      returns: expect.stringMatching(/no recording/),
    });
  });

  test('shards replay, and the job that joins them calls nothing', async () => {
    for (const shard of [1, 2])
      project.keep(`${shard}.json`, (await project.gate({}, ['--shard', `${shard}/2`])).text('r.json'));
    const before = project.model.requests.length;
    const merged = await project.job(['merge', '1.json', '2.json', '--baseline', 'main.json']);
    expect([merged.code, project.model.requests.length]).toEqual([0, before]);
    expect(merged.output).toContain('all 3 scenarios unaffected');
  });

  test('a scenario that one shard finds affected is confirmed by the job that joins them', async () => {
    const change = { edits: BROKEN_TOOL };
    for (const shard of [1, 2])
      project.keep(`${shard}.json`, (await project.gate(change, ['--shard', `${shard}/2`])).text('r.json'));
    const merged = await project.job(['merge', '1.json', '2.json', '--baseline', 'main.json'], change);
    expect([merged.code, merged.output]).toEqual([1, expect.stringContaining('2 scenarios unaffected')]);
  });
});

test('main replays once its history is long, adds nothing to that history, and is live while it is broken', async () => {
  const project = await proxied([MUST_PASS[0], ROWS[1]]);
  const histories = ({ saved }) => saved.scenarios.map(({ history }) => history);
  await project.record({ settings: { runs: 6 } });
  const last = await project.record();
  expect(last.replays.order).toBe('its history is still short');

  const replayed = await project.record();
  expect([replayed.code, replayed.suite.spent.calls, histories(replayed)]).toEqual([0, 1, ['6/6 3/3 -', '6/6 3/3 -']]);
  expect(replayed.saved.scenarios.map(({ trials }) => trials)).toEqual(
    last.saved.scenarios.map(({ trials }) => trials),
  );

  const broken = await project.record({ edits: BROKEN_TOOL });
  expect([broken.code, broken.replays.hours, histories(broken)[1]]).toEqual([1, 'replayed', '6/6 3/3 -x2']);
  const fixed = await project.record();
  expect([fixed.code, fixed.replays.hours]).toEqual([0, 'something is broken on main']);
});

test('the clock and the session id may differ, main names other text that does, and `ignore` allows it', async () => {
  const edits = {
    "Be brief.'": "It is ' + new Date().toISOString()",
    "status: 'sent'": "status: 'sent', ref: 'req_' + randomUUID().slice(-12)",
    'messages = [], headers }': 'messages = [], headers, session_id }',
    'body(items, stream), headers': '{ ...body(items, stream), user: session_id }, headers',
  };
  const project = await proxied(ROWS.slice(0, 2), {}, edits);
  expect((await project.record()).output).toMatch(/will not replay[\s\S]*`get_order`\s+now\s+returns\s+`ref:\s+"req_/);
  expect((await project.gate()).replays).toEqual({ order: expect.stringContaining('ref'), hours: 'replayed' });
  const ignoring = { model_proxy: { ignore: ['req_[0-9a-f]{12}'] } };
  await project.record(ignoring);
  expect((await project.gate(ignoring)).replays).toEqual({ order: 'replayed', hours: 'replayed' });
});

test('a second model that bypasses the proxy, and a must-pass that failed, keep their scenarios live', async () => {
  const rows = [ROWS[0], ROWS[1], { ...ROWS[2], expected: 'No.', must_pass: true }];
  const counted =
    "(text) => (text.includes('sent') ? { output: text, usage: { input_tokens: 9000, output_tokens: 9 } } : text);";
  const project = await proxied(rows, {}, { '(text) => text;': counted });
  await project.record();
  expect((await project.gate()).replays).toEqual({
    order: expect.stringContaining('may call another model'),
    hours: 'replayed',
    returns: 'it must pass, and failed in the recordings',
  });
});

test('a command is replayed', async () => {
  const project = await proxied([{ ...ROWS[0], expected_trajectory: ['get_order'] }], {
    command: 'node agent.mjs once',
  });
  expect((await project.record()).code).toBe(0);
  const run = await project.gate({ env: NO_KEY });
  expect([run.code, run.replays]).toEqual([0, { order: 'replayed' }]);
});

test.each([false, true])('a server is replayed, where passing `traceparent` on is %s', async (passes) => {
  const port = await freePort();
  const start = `${passes ? 'PASS_TRACEPARENT=1 ' : ''}node agent.mjs serve ${port}`;
  // One input is part of another, so that some calls cannot be told apart by their content.
  const rows = [...MUST_PASS, { id: 'part', input: 'Where is', expected: 'It is fine.' }];
  const project = await proxied(rows, { start, endpoint: `http://127.0.0.1:${port}` });
  project.model.script = (asked) => ({ ...shopScript(asked), ms: 30 });
  const main = await project.record();
  expect(main.trials.order[0].transcript[0].tool_calls?.length).toBe(passes ? 1 : undefined);
  expect(main.text('main.json').includes('"shared":true')).toBe(!passes);
  expect((await project.gate()).replays).toEqual({ ...ALL_REPLAYED, part: 'replayed' });
  const broken = await project.gate({ edits: BROKEN_TOOL });
  expect([broken.code, broken.replays]).toEqual([1, { ...TOOL_ONLY, part: 'replayed' }]);
  const extra = await project.gate({ edits: SWALLOWED_CALL });
  expect(extra.replays).toEqual({ ...ALL_REPLAYED, part: 'replayed', hours: expect.stringContaining('moderations') });
});

test.each([false, true])(
  'a server that a replay crashes is restarted, where passing `traceparent` on is %s',
  async (passes) => {
    const port = await freePort();
    const start = `${passes ? 'PASS_TRACEPARENT=1 ' : ''}node agent.mjs serve ${port}`;
    const uncaught = { '(error) => response.writeHead(500).end(error.message),': '' };
    const project = await proxied(MUST_PASS, { start, endpoint: `http://127.0.0.1:${port}` }, uncaught);
    await project.record();
    const reworded = await project.gate({ edits: { 'Be brief.': 'Be short.' } });
    expect([reworded.code, reworded.replays]).toEqual([0, all('Be short')]);
    const broken = await project.gate({ edits: BROKEN_TOOL });
    expect([broken.code, broken.replays]).toEqual([1, TOOL_ONLY]);
    const crashing = await project.gate({ edits: { 'Be brief.': 'Be short.', '(text) => text;': '() => missing;' } });
    expect([crashing.code, crashing.suite.faults[0].message]).toEqual([
      2,
      expect.stringContaining('exited with code 1'),
    ]);
  },
);

test('`reports_tool_calls` does not hide a call that the proxy could not tie to a turn', async () => {
  const port = await freePort();
  const server = { start: `node agent.mjs serve ${port}`, endpoint: `http://127.0.0.1:${port}` };
  const project = await proxied(ROWS, { ...server, reports_tool_calls: true });
  project.model.script = (asked) => ({ ...shopScript(asked), ms: 150 });
  expect((await project.record()).trials.order[0].transcript[0].tool_calls).toBeUndefined();
  expect((await project.gate()).replays).toEqual(ALL_REPLAYED);

  const rows = [7, 8].map((n) => ({ id: `order-${n}`, input: `Where is order ${n}?`, forbidden_tools: ['get_order'] }));
  const untied = await project.job(['run'], { rows, settings: { runs: 1 } });
  expect([untied.code, untied.stdout]).toEqual([2, expect.stringMatching(/concurrency: 1.*traceparent/s)]);
  const tied = await project.job(['run'], { rows, settings: { runs: 1, concurrency: 1 } });
  expect(tied.trials['order-7'][0].outcome).toBe('failed');
});

describe('a check on tools that a function leaves unmeasured', () => {
  const outputOf = async (rows, reply, settings = {}) => {
    const files = {
      'agent.mjs': `export const answer = (input) => ${reply};`,
      'd.jsonl': jsonl(rows.map((row) => ({ ...row, forbidden_tools: ['pay'] }))),
      'thrice.yml': JSON.stringify({ dataset: 'd.jsonl', module: 'agent.mjs#answer', runs: 1, ...settings }),
    };
    const { code, stdout } = await thrice(['run'], { cwd: workspace(files) });
    expect(code).toBe(2);
    return stdout;
  };
  const questions = [{ input: 'look' }, { input: 'thanks' }];
  const listsOnce = "(input === 'look' ? { output: input, tool_calls: [{ name: 'look' }] } : input)";

  test('offers `reports_tool_calls` only once a call has been listed, in any scenario or turn', async () => {
    const silent = await outputOf(questions, 'input');
    expect(silent).toContain('model_proxy');
    expect(silent).not.toContain('reports_tool_calls');
    expect(await outputOf(questions, listsOnce)).toContain('reports_tool_calls: true');
    expect(await outputOf([{ turns: questions }], listsOnce)).toContain('reports_tool_calls: true');
  });

  test('does not ask for a list that every reply has', async () => {
    const output = await outputOf(questions, "({ output: input, tool_calls: ['look'] })", {
      reports_tool_calls: false,
    });
    expect(output).toContain('only some of the tool calls');
    expect(output).not.toContain('model_proxy');
  });
});

test("a credential in the agent's state is masked in a replay as in a live trial", async () => {
  const stateful = (more = '') => ({
    '(text) => text;': `(output) => ({ output, state: { api_token: 'tok-' + crypto.randomUUID()${more} } });`,
  });
  const project = await proxied(ROWS, { runs: 1 }, stateful());
  project.keep('main.json', (await project.job(['run'])).text('r.json'));
  const same = await project.gate();
  expect(same.output + same.text('r.json')).not.toContain('tok-');
  expect(same.replays).toEqual(ALL_REPLAYED);

  const changed = await project.gate({ edits: stateful(", password: 'h0rse-battery'") });
  expect(changed.replays).toEqual(all(/the state now has `password/));
  expect(changed.output + changed.text('r.json')).not.toContain('h0rse');
});

test('a simulated user, a judge and a state are replayed without any key', async () => {
  const judge = await serveJudge((question) =>
    question.kind === 'user' ? { stop: false, message: 'Where is order 8?' } : fair(question),
  );
  const actor_profile = { context: 'A buyer.', goal: 'Find an order' };
  const rows = [
    { id: 'talk', input: 'Hello?', actor_profile, max_turns: 2, assertions: ['Helps'] },
    { ...ROWS[0], expected_state: { told: true }, match: 'exact' },
  ];
  const settings = { runs: 1, judge: { ...judge.settings, api_key: '${JUDGE_API_KEY}' } };
  const stateful = (more = '') => ({
    '(text) => text;': `(output) => ({ output, state: { told: output.includes('sent')${more} } });`,
  });
  const project = await proxied(rows, settings, stateful());
  const main = await project.job(['run'], { env: { JUDGE_API_KEY: 'judge-key-0123456789' } });
  project.keep('main.json', main.text('r.json'));
  judge.questions.length = 0;

  const env = { ...NO_KEY, JUDGE_API_KEY: '' };
  const same = await project.gate({ env });
  expect([same.code, same.replays, judge.questions]).toEqual([0, { talk: 'replayed', order: 'replayed' }, []]);
  const changed = await project.gate({ env, edits: stateful(', charged: true') });
  expect([changed.code, changed.replays.order]).toEqual([2, 'the state now has `charged: true`']);
});
