import { expect, test } from '@jest/globals';
import { OK, project, rows } from '../support/agent.js';
import { serveJudge } from '../support/judge.js';

test("agent errors count against an evaluator's floor", async () => {
  const answer = ({ input }, _, response) => (input === 'q0' ? response.writeHead(500).end() : OK);
  const p = await project(rows(4), answer, { 'thrice.yml': 'gate: { floors: { expected: 0.95 } }' });
  expect((await p.run()).json().headline).toContain('75%, under its floor');
});

test('timeouts count against a latency budget', async () => {
  const files = { 'thrice.yml': 'timeout: 1\nbudgets: { p95_ms: 999 }' };
  const p = await project(rows(4), ({ input }) => (input === 'q3' ? undefined : OK), files);
  const run = await p.run();
  expect([run.code, run.json().suites[0].latency_ms.p95]).toEqual([1, 1000]);
});

test('`max_cost` does not take a judge without a price for a free one', async () => {
  const { settings } = await serveJudge();
  const files = { 'thrice.yml': JSON.stringify({ max_cost: 5, judge: settings }) };
  const run = await (await project(rows(4), () => ({ ...OK, cost_usd: 0.001 }), files)).run();
  expect([run.code, run.stdout]).toEqual([2, expect.stringContaining('judge.prices')]);
});

test('a slow regex leaves only its own trials unmeasured', async () => {
  const regex = (i) => ({ match: 'regex', expected: i === 0 ? '^(a+)+$' : 'a+!' });
  const run = await (await project(rows(20, regex), () => ({ output: `${'a'.repeat(60)}!` }))).run();
  expect(run.json().suites[0].scenarios.map(({ passes }) => passes)).toEqual([0, ...Array(19).fill(3)]);
  expect(run.code).toBe(2);
});

test.each([
  ['an endpoint that is said to hide calls', 'reports_tool_calls: false', { ...OK, tool_calls: ['transfer_to_ops'] }],
  [
    "a LangGraph supervisor's hand-over",
    'protocol: langgraph',
    { messages: [{ type: 'ai', content: 'ok', tool_calls: [{ name: 'transfer_to_ops' }] }] },
  ],
])('%s proves the calls that it shows, and no absence', async (_, config, reply) => {
  const demands = [
    { forbidden_tools: ['rm'] },
    { forbidden_tools: ['transfer_*'] },
    { expected_trajectory: ['transfer_to_ops'] },
  ];
  const run = await (
    await project(
      rows(3, (i) => demands[i]),
      () => reply,
      { 'thrice.yml': config },
    )
  ).run();
  expect(run.json().suites[0].scenarios).toMatchObject([{ trials: 0 }, { passes: 0, trials: 3 }, { passes: 3 }]);
});
