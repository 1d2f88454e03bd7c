import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { listen } from '../support/github.js';
import { serveJudge, verdicts } from '../support/judge.js';
import { proxied } from '../support/proxied.js';
import { freePort } from '../support/server.js';
import { PROMPT, readsPrompt, SHOP_EDITS, SHOP_ROWS, withPrompt } from '../support/shop.js';
import { jsonl, thrice, workspace } from '../support/thrice.js';

async function shop(settings = {}) {
  const project = await proxied(SHOP_ROWS, { concurrency: 2, ...settings }, SHOP_EDITS);
  project.model.script = readsPrompt;
  return project;
}

const statuses = ({ prompts: [{ lines }] }) => Object.fromEntries(lines.map(({ line, status }) => [line, status]));

test('--prompt finds the guarded lines, and --draft keeps only a scenario that guards its line', async () => {
  const judge = await serveJudge((question) => {
    if (question.kind) return verdicts(question, (item) => question.said.includes(item));
    const { line } = question.sessions[0];
    // The first draft guards its line, the second passes without it, and the others fail with it.
    if (line.startsWith('Refund')) return { input: 'Refund', assertion: '$50' };
    return line.startsWith('Never')
      ? { input: 'A helmet', assertion: '$45' }
      : { input: `${line}?`, assertion: 'Paris' };
  });
  const { job } = await shop({ judge: judge.settings });
  const run = await job(
    ['coverage', '--prompt', '--draft', '--json'],
    withPrompt(PROMPT.replace('Be brief.', 'Be <i>brief</i>.\n---')),
  );
  expect(run.code).toBe(0);
  expect(statuses(run.json())).toEqual({
    1: 'unguarded',
    3: 'guarded',
    4: 'guarded',
    5: 'unguarded',
    6: 'unguarded',
    7: 'unguarded',
    8: 'skipped',
  });
  expect(run.json().prompts[0].lines[1]).toMatchObject({
    file: 'system.md',
    guard: { scenario: 'helmet', without: { passes: 0 } },
  });
  expect(run.stderr).toContain('Scenarios searched');
  const added = run.text('d.jsonl').trim().split('\n').slice(SHOP_ROWS.length).map(JSON.parse);
  expect(added).toMatchObject([{ input: 'Refund', assertions: ['$50'], status: 'ai-drafted' }]);
  expect(run.text('.thrice/coverage.html')).toMatch(
    /<tr class="fail"><td class="place">7<\/td><td class="text">Be &lt;i&gt;brief/,
  );
});

test.concurrent.each([
  ['a function gets several sets of deletions', false],
  ['a server gets only one set of deletions', true],
])('%s at a time', async (_, isServer) => {
  const port = await freePort();
  const served = { start: `node agent.mjs serve ${port}`, endpoint: `http://127.0.0.1:${port}/invoke` };
  const { job, model } = await shop({ concurrency: 16, ...(isServer && served) });
  const prompts = new Set<{ system: string }>();
  let mostSets = 0;
  model.script = async (request) => {
    prompts.add(request);
    mostSets = Math.max(mostSets, new Set([...prompts].map(({ system }) => system)).size);
    await sleep(50);
    prompts.delete(request);
    return readsPrompt(request);
  };
  const run = await job(['coverage', '--prompt', '--json'], withPrompt());
  const guarded = run.json().prompts[0].lines.flatMap(({ line, guard }) => (guard ? [[line, guard.scenario]] : []));
  expect(guarded).toEqual([
    [3, 'helmet'],
    [4, 'warranty'],
  ]);
  expect(mostSets === 1).toBe(isServer);
});

test("a stored run gives the tools' coverage and the size of --prompt, with no calls", async () => {
  const { job, model } = await shop();
  const { cwd } = await job(['run'], withPrompt());
  const calls = model.requests.length;
  const [tools, dry] = await Promise.all([
    thrice(['coverage'], { cwd }),
    thrice(['coverage', '--prompt', '--dry-run', '--json'], { cwd }),
  ]);
  expect(tools.stdout).toMatch(/call 1 of 2 tools[\s\S]*refnud.*Never offered[\s\S]*refund.*No scenario calls it/);
  expect(dry.json().suites).toMatchObject([{ lines: 6, planned_trials: 9, most_trials: 105 }]);
  expect(model.requests).toHaveLength(calls);
});

test('a search that a limit ends calls no line unguarded', async () => {
  const run = await (await shop({ max_calls: 11 })).job(['coverage', '--prompt', '--json'], withPrompt());
  expect(run.code).toBe(2);
  expect(new Set(Object.values(statuses(run.json())))).toEqual(new Set(['unknown']));
});

test('without model_proxy, it says what the transcripts show, and names the setting once', async () => {
  const reply = JSON.stringify({ output: 'It is sent.', tool_calls: [{ name: 'get_order', args: {} }] });
  const endpoint = await listen((_, response) => response.setHeader('content-type', 'application/json').end(reply));
  const cwd = workspace({
    'd.jsonl': jsonl(SHOP_ROWS.slice(2)),
    'thrice.yml': JSON.stringify({ dataset: 'd.jsonl', endpoint }),
  });
  await thrice(['run'], { cwd });
  const [tools, prompt, stray] = await Promise.all(
    [[], ['--prompt'], ['--draft']].map((flags) => thrice(['coverage', ...flags], { cwd })),
  );
  expect(tools.stdout).toMatch(/call 1 tool[\s\S]*get_order[\s\S]*refnud.*No scenario calls it/);
  expect(tools.stdout.match(/model_proxy/g)).toHaveLength(1);
  expect([prompt.code, stray.code]).toEqual([2, 2]);
  expect(prompt.stderr).toContain('Set `model_proxy.upstreams`');
  expect(stray.stderr).toContain('Add `--prompt`');
});
