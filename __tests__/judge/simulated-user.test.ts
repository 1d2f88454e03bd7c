import { expect, test } from '@jest/globals';
import { fair } from '../support/judge.js';
import { judgedProject } from '../support/judged-project.js';

const actor_profile = { context: 'Lost a parcel.', goal: 'Get it resent', traits: { mood: 'curt' } };
const ROW = {
  scenario_id: 'parcel',
  input: 'Where is it?',
  actor_profile,
  max_turns: 3,
  assertions: ['Offers to resend'],
};

async function play(user, flags = []) {
  const p = await judgedProject([ROW], () => ({ output: 'Sorry.', tool_calls: [{ name: 'trace_parcel' }] }));
  p.judge.answer = (question, response) =>
    question.kind === 'user' ? user(question.sessions[0].turns.length, response) : fair(question);
  const run = await p.run(['--runs', '1', '--out', 'r.json', ...flags]);
  return { p, run, inputs: p.agent.requests.map(({ body }) => body.input), suite: p.read('r.json').suites[0] };
}

test('the model plays the user up to `max_turns`, in one session, and sees only what a user would', async () => {
  const { p, run, inputs } = await play((turns) => ({ reason: 'Not yet.', stop: false, message: `Again ${turns}` }));
  expect([run.code, inputs]).toEqual([0, ['Where is it?', 'Again 1', 'Again 2']]);
  expect(new Set(p.agent.requests.map(({ body }) => body.session_id)).size).toBe(1);
  const [first, , graded] = p.judge.questions;
  expect(first.user).toMatch(/Get it resent/);
  expect(first.user).toMatch(/curt/);
  expect(first.user).not.toMatch(/Offers to resend|trace_parcel/);
  expect([graded.kind, graded.sessions[0].turns.length]).toEqual(['goals', 3]);
});

test('the user may stop early', async () => {
  const { run, inputs } = await play((turns) => ({ stop: turns === 2, message: turns === 2 ? null : 'Resend it' }));
  expect([run.code, inputs]).toEqual([0, ['Where is it?', 'Resend it']]);
});

test("a user who gives no message leaves the trial unmeasured, and is not the agent's fault", async () => {
  const { run, suite } = await play(() => ({ stop: false, message: '' }));
  expect(run.code).toBe(2);
  expect(suite.scenarios[0].trials).toMatchObject([
    { outcome: 'unmeasured', error: expect.stringContaining('simulated user') },
  ]);
});

test('nor is a model whose replies cannot be read', async () => {
  const { run, suite } = await play((_, response) => response.end('<html>Sign in</html>'));
  expect([run.code, suite.faults[0].message]).toEqual([2, expect.stringContaining('The judge `judge` cannot be used')]);
});
