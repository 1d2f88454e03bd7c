import { BaseLlm, FunctionTool, LlmAgent } from '@google/adk';
import { AdkApiServer } from '@google/adk-devtools';
import * as z from 'zod';
import { host, lookupOrder, nextStep, port } from './script.js';

class ScriptedModel extends BaseLlm {
  async *generateContentAsync({ contents }, stream) {
    const said = contents.filter(({ role }) => role === 'user').flatMap(({ parts }) => parts[0].text ?? []);
    const { call, text } = nextStep(said, !!contents.at(-1).parts[0].functionResponse);
    for (const piece of (stream && text) || [])
      yield { content: { role: 'model', parts: [{ text: piece }] }, partial: true };
    const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 10 };
    yield { content: { role: 'model', parts: [call ? { functionCall: call } : { text }] }, usageMetadata };
  }
}

const parameters = z.object({ id: z.string() });
const tools = [
  new FunctionTool({ name: 'lookup_order', description: 'Finds an order.', parameters, execute: lookupOrder }),
];
const agent = new LlmAgent({ name: 'orders', model: new ScriptedModel({ model: 'scripted' }), tools });
const agentLoader = {
  listAgents: async () => ['orders'],
  getAgentFile: async () => ({ load: async () => agent, async [Symbol.asyncDispose]() {} }),
};
await new AdkApiServer({ host, port, agentLoader }).start();
