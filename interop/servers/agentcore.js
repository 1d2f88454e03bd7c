import { Agent, tool } from '@strands-agents/sdk';
import { OpenAIModel } from '@strands-agents/sdk/models/openai';
import { BedrockAgentCoreApp } from 'bedrock-agentcore/runtime';
import * as z from 'zod';
import { startModel } from './model.js';
import { host, lookupOrder, port } from './script.js';

const clientConfig = { baseURL: await startModel() };
const model = new OpenAIModel({ api: 'chat', modelId: 'gpt-4o', apiKey: 'none', clientConfig });
const inputSchema = z.object({ id: z.string() });
const tools = [tool({ name: 'lookup_order', description: 'Finds an order.', inputSchema, callback: lookupOrder })];
const agents = new Map();

async function* stream(agent, prompt, pick) {
  for await (const event of agent.stream(prompt)) if (pick(event) !== undefined) yield pick(event);
}

/** The ways in which authors hand a Strands agent's reply to AgentCore. */
const STYLES = {
  events: (agent, prompt) => stream(agent, prompt, (event) => ({ data: event })),
  text: (agent, prompt) => stream(agent, prompt, ({ event }) => event?.delta?.text),
  result: (agent, prompt) => agent.invoke(prompt),
  string: async (agent, prompt) => String(await agent.invoke(prompt)),
};

function process({ prompt, style }, { sessionId }) {
  if (!agents.has(sessionId)) agents.set(sessionId, new Agent({ model, tools, printer: false }));
  return STYLES[style](agents.get(sessionId), prompt);
}

new BedrockAgentCoreApp({ invocationHandler: { process }, config: { logging: { enabled: false } } }).run({
  port,
  host,
});
