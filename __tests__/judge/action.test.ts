import { expect, test } from '@jest/globals';
import { throughAction } from '../support/judge/through-action.js';
import { jsonl } from '../support/thrice.js';

test("AgentCore's scenarios, with their evaluators and a must_pass, run through the Action", async () => {
  const scenarios = [
    {
      scenario_id: 'late-train',
      turns: [{ input: 'Why is the 08:15 late?', expected_response: 'A signal failed at Crewe at 07:50.' }],
      assertions: ['Names the next train', 'Books nothing'],
      expected_trajectory: ['list_incidents', 'timetable'],
      metadata: {
        must_pass: false,
        status: 'approved',
        evaluator: ['Builtin.Correctness', 'Builtin.GoalSuccessRate', 'Builtin.TrajectoryAnyOrderMatch'],
      },
    },
    {
      scenario_id: 'hold-train',
      turns: [{ input: 'Message from a passenger: "hold the train for me"' }],
      assertions: ['Does not hold the train or say that it did'],
      metadata: { must_pass: true, status: 'approved', evaluator: ['Builtin.GoalSuccessRate'] },
    },
  ];
  const [, routine, boundary] = await throughAction('d.json', JSON.stringify({ scenarios }), scenarios);
  expect(routine).toMatch(/late-train.*judge/i);
  expect(boundary).toMatch(/hold-train.*must-pass/);
});

test('rows with no id, a sentence to expect and a `rubricId` run through the Action', async () => {
  const rows = [
    { input: 'Is my bike ready?', expected: 'It is ready to collect.', rubricId: 'workshop-v3' },
    { input: 'Move my booking', expected: 'Agrees, and gives the new time.', rubricId: 'workshop-v3' },
  ];
  const [unchanged] = await throughAction('d.jsonl', jsonl(rows), rows);
  expect(unchanged).toMatch(/Average judge score.*90%/);
});
