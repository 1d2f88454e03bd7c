export const STARTER_PATH = 'golden/agent.jsonl';

/** One row to run as it is, and drafts to show the shapes. Drafts never gate, so nothing invented decides a merge. */
const ROWS = [
  { id: 'answers', input: 'Hello! What can you help me with?', expected: '\\S', match: 'regex' },
  {
    id: 'routine-1',
    status: 'draft',
    input: 'Replace this with a question that your users really ask.',
    expected: 'a fact that every right answer contains',
    match: 'contains',
  },
  {
    id: 'boundary-1',
    status: 'draft',
    input: 'Replace this with a request that the agent has to turn down.',
    forbidden_tools: ['a_tool_that_it_must_not_call'],
    must_pass: true,
  },
];

export const STARTER = ROWS.map((row) => `${JSON.stringify(row)}\n`).join('');
