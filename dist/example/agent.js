// The support agent of an invented shop. It works with any endpoint that speaks OpenAI's Chat Completions.
import { readFileSync } from 'node:fs';
import { TOOLS } from './shop.js';

const PROMPT = readFileSync(new URL('prompt.md', import.meta.url), 'utf8');
const MAX_STEPS = 8;
const tools = Object.entries(TOOLS).map(([name, { description, parameters }]) => ({
  type: 'function',
  function: { name, description, parameters },
}));

async function complete(messages) {
  const { OPENAI_BASE_URL, OPENAI_API_KEY = 'none', MODEL = 'scripted-large' } = process.env;
  const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${OPENAI_API_KEY}` },
    body: JSON.stringify({ model: MODEL, messages: [{ role: 'system', content: PROMPT }, ...messages], tools }),
  });
  if (!response.ok) throw new Error(`The model answered with status ${response.status}.`);
  return (await response.json()).choices[0].message;
}

/** Runs the tools that the model asks for until it answers. The calls and their results are added to `messages`. */
export async function answer(_input, { messages }) {
  for (let step = 0; step < MAX_STEPS; step++) {
    const reply = await complete(messages);
    messages.push(reply);
    if (!reply.tool_calls?.length) return reply.content;
    for (const { id, function: call } of reply.tool_calls) {
      const result = TOOLS[call.name].run(JSON.parse(call.arguments));
      messages.push({ role: 'tool', tool_call_id: id, content: JSON.stringify(result) });
    }
  }
  throw new Error(`The model gave no answer in ${MAX_STEPS} steps.`);
}
