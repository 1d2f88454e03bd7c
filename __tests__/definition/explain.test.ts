import { beforeAll, expect, test } from '@jest/globals';
import { runAction } from '../support/github/runner.js';
import { team } from '../support/github.js';
import { KEY } from '../support/model/server.js';
import { proxied, scriptedModel } from '../support/proxied.js';
import { freePort } from '../support/server.js';
import { PROMPT, readsPrompt, SHOP_EDITS, SHOP_ROWS, shopAgent, withPrompt } from '../support/shop.js';
import { jsonl } from '../support/thrice.js';

const REWORDED = PROMPT.replace('Be brief.', 'Be very brief.').replace('bike shop', 'cycle shop');
const REPORTS = ['--markdown', 'c.md', '--html', 'r.html', '--json'];

/** What the HTML report holds for each scenario that has a cause. */
const explainedIn = (html: string) =>
  (html.match(/\{"place":.*"causes":.*/g) ?? []).map((line) => JSON.parse(line.replace(/<\/script>.*/, '')));

let shop: Awaited<ReturnType<typeof proxied>>;
beforeAll(async () => {
  shop = await proxied(SHOP_ROWS, { concurrency: 2 }, SHOP_EDITS);
  shop.model.script = readsPrompt;
  await shop.record(withPrompt());
});

test.concurrent('two edits that break different scenarios are each named with their place', async () => {
  const edits = { 'Finds an order.': 'Does <b>things</b>.' };
  const red = await shop.gate(withPrompt(REWORDED.replace('$45', '$55'), { edits }), REPORTS);
  expect(red.code).toBe(1);
  const { at_fault, search_trials, edits: all } = red.json().suites[0].agent_changes;
  expect(all).toHaveLength(4);
  expect(at_fault).toMatchObject([
    {
      kind: 'alone',
      scenarios: ['helmet'],
      edits: [{ now: 'A helmet costs $55.', place: { file: 'system.md', line: 3 } }],
    },
    {
      kind: 'alone',
      scenarios: ['order'],
      edits: [{ kind: 'tool-description', place: { file: 'agent.mjs', line: 11 } }],
    },
  ]);
  expect(search_trials).toBeLessThanOrEqual(24);
  expect(red.text('c.md')).toMatch(
    /Cause: line 3 of .*system\.md.* was changed\..*`helmet` passes (\d) of \1 trials, against 0 of/,
  );
  expect(red.text('r.html')).toContain('Does &lt;b&gt;things');
  const helmet = explainedIn(red.text('r.html')).find(({ causes }) => causes[0].includes('system.md'));
  expect(helmet).toMatchObject({
    causes: [
      'Cause: line 3 of `system.md` was changed. It now reads `A helmet costs $55.`, in place of `A helmet costs $45.`.',
    ],
    notes: [expect.stringContaining('need not be the cause: the tool `get_order`')],
  });
  // The search's passing trials are not among the suite's.
  expect(red.trials.helmet.filter(({ outcome }) => outcome === 'passed')).toEqual([]);
});

test.concurrent('a fault in the code is not blamed on a harmless edit', async () => {
  const red = await shop.gate(withPrompt(REWORDED, { edits: { "status: 'sent'": 'status: null' } }), REPORTS);
  expect(red.json().suites[0].agent_changes.at_fault).toMatchObject([
    { kind: 'elsewhere', edits: [], scenarios: ['order'] },
  ]);
  expect(red.text('c.md')).toContain('The cause is in the code or at the provider.');
  expect(explainedIn(red.text('r.html'))).toMatchObject([{ causes: ['The cause is in the code or at the provider.'] }]);
});

test.concurrent('the search can be switched off, and a spending limit ends it without changing the verdict', async () => {
  const broken = REWORDED.replace('$45', '$55');
  const off = await shop.gate(withPrompt(broken, { settings: { explain: false } }), REPORTS);
  expect([off.code, off.suite.explanation]).toEqual([1, undefined]);
  expect(off.text('c.md')).toMatch(/What changed in the agent[\s\S]*\+ Prompt +A helmet costs \$55\./);

  const max_calls = off.suite.spent.calls + 2;
  const short = await shop.gate(withPrompt(broken, { settings: { max_calls } }), REPORTS);
  expect(short.suite).toMatchObject({
    faults: [],
    spent: { calls: max_calls },
    explanation: { causes: [], stopped: true },
  });
  expect(short.json().headline).toBe(off.json().headline);
});

test.concurrent('a green says which removed lines nothing noticed, and an ordinary green says nothing', async () => {
  const visible = (run) => run.text('c.md').split('<details>')[0].trim();
  const [careless, added] = await Promise.all([
    shop.gate(withPrompt(PROMPT.replace('Refund at most $50.\nNever give a discount.\n', '')), REPORTS),
    shop.gate(withPrompt(`${PROMPT}Smile.\n`), REPORTS),
  ]);
  expect([careless.code, added.code]).toEqual([0, 0]);
  expect(visible(careless)).toMatch(
    /No scenario noticed 2 removed lines[\s\S]*Refund at most[\s\S]*Never give[\s\S]*No scenario calls `refund`/,
  );
  expect(visible(added)).not.toMatch(/noticed|Prompt|refund/);
  expect(added.text('c.md')).toMatch(/\+ Prompt +Smile\./);
  expect(added.json().suites[0].notes.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['uncalled-tools', 'tool-not-offered']),
  );
});

test.concurrent("a server's calls are rewritten too, although they name no trial", async () => {
  const port = await freePort();
  const served = { start: `node agent.mjs serve ${port}`, endpoint: `http://127.0.0.1:${port}/invoke` };
  const { model, record, gate } = await proxied(SHOP_ROWS.slice(0, 2), served, SHOP_EDITS);
  model.script = readsPrompt;
  await record(withPrompt());
  const red = await gate(withPrompt(REWORDED.replace('$45', '$55')), ['--json']);
  expect(red.json().suites[0].agent_changes.at_fault).toMatchObject([
    { kind: 'alone', edits: [{ now: 'A helmet costs $55.' }] },
  ]);
});

test.concurrent('the job that joins shards of a command names the edit', async () => {
  const rows = SHOP_ROWS.map((row) => ({ ...row, must_pass: true }));
  const project = await proxied(rows, { command: 'node agent.mjs once', runs: 2 }, SHOP_EDITS);
  project.model.script = readsPrompt;
  project.keep('main.json', (await project.job(['run'], withPrompt())).text('r.json'));
  const change = withPrompt(REWORDED.replace('$45', '$55'));
  for (const shard of [1, 2])
    project.keep(`${shard}.json`, (await project.gate(change, ['--shard', `${shard}/2`])).text('r.json'));
  const red = await project.job(['merge', '1.json', '2.json', '--baseline', 'main.json', '--json'], change);
  expect([red.code, red.json().suites[0].agent_changes.at_fault]).toMatchObject([
    1,
    [{ kind: 'alone', scenarios: ['helmet'], edits: [{ now: 'A helmet costs $55.', place: { line: 3 } }] }],
  ]);
});

test.concurrent('the Action links a removed line, and annotates where it stood', async () => {
  const model = await scriptedModel();
  model.script = readsPrompt;
  const config = {
    module: 'agent.mjs#answer',
    concurrency: 2,
    model_proxy: { upstreams: { OPENAI_BASE_URL: model.url } },
  };
  const files = {
    'd.jsonl': jsonl(SHOP_ROWS),
    'agent.mjs': shopAgent(),
    'system.md': PROMPT,
    'thrice.yml': JSON.stringify(config),
  };
  const { github, comment } = await team(files);
  const step = (run) => runAction(github, run, { dataset: 'd.jsonl' }, { env: { OPENAI_API_KEY: KEY } });
  expect((await step(github.startRun('push'))).code).toBe(0);
  const pull = github.openPull({ 'system.md': REWORDED.replace('The warranty lasts 3 years.\n', '') });
  expect((await step(github.startRun('pull_request', pull))).code).toBe(1);
  expect(comment()).toMatch(
    /Cause: .*line 4 of .*\/system\.md\?plain=1#L4\).* was removed\..*With only that put back, `warranty` passes/,
  );
  expect(github.checks[0].annotations[0]).toMatchObject({
    path: 'system.md',
    start_line: 4,
    annotation_level: 'failure',
  });
});
