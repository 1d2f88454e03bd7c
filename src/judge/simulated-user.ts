import type { Transcript } from '../agent/agent.js';
import type { JsonObject } from '../base/json.js';
import type { Scenario } from '../dataset/scenario.js';
import type { Model } from '../model/connect.js';
import { FENCE_RULE, fence, type Spend } from '../model/model.js';
import { objectSchema } from '../model/structured-output.js';
import { spokenView } from './judge.js';

const PROMPT = `You play a person who is talking to an AI agent, in order to test it. Write that person's next message.

- Stay in character and pursue the goal. You are the user: never act as the agent, and never mention the test.
- Write as such a person would, briefly, in the language of the first message.
- Use the facts in the profile. Where the agent asks for something that the profile does not give, say that you do not know.
- Stop when the goal is reached, or when the agent has made it clear that it will not be.

${FENCE_RULE}

Reply with one JSON object:
{"reason": "<where the goal stands, in one sentence>", "stop": <true or false>, "message": <the next message, or null when you stop>}`;

const TURN_FORM = objectSchema({
  reason: { type: 'string' },
  stop: { type: 'boolean' },
  message: { anyOf: [{ type: 'string' }, { type: 'null' }] },
});

/**
 * What the scenario's `actor` says next. Neither `message` nor `error` means that the user has stopped. The actor sees
 * what a user would: no assertions, system messages or tool calls.
 */
export async function nextUserTurn(
  model: Model,
  { actor, history }: Scenario,
  transcript: Transcript,
): Promise<{ message?: string; error?: string } & Spend> {
  const profile = { ...actor, max_turns: undefined };
  const conversation = spokenView({ history: history?.filter(({ role }) => role !== 'system') }, transcript);
  const { value, error, calls, cost_usd } = await model.ask({
    system: PROMPT,
    user: `# Conversation so far\n${fence(conversation)}\n\n# Your profile\n${JSON.stringify(profile, undefined, 1)}`,
    schema: TURN_FORM,
    untrusted: conversation,
    read: readTurn,
  });
  // The agent must get the profile's own facts, such as a password, and not their placeholders.
  const message = value?.message && model.secrets.restore(value.message, JSON.stringify(profile));
  return { message, error, calls, cost_usd };
}

function readTurn({ stop, message }: JsonObject): { message?: string } | undefined {
  if (stop === true || message === null) return {};
  return typeof message === 'string' && message.trim() ? { message } : undefined;
}
