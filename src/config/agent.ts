import * as z from 'zod';

export const PROTOCOLS = [
  'json',
  'openai-chat',
  'openai-responses',
  'anthropic',
  'agentcore',
  'ai-sdk',
  'ag-ui',
  'a2a',
  'langgraph',
  'adk',
] as const;

export const url = z.url({ protocol: /^https?$/, error: 'Expected a URL that starts with http:// or https://' });

/** How to reach a model or an agent. */
export const connectionKeys = {
  headers: z.record(z.string(), z.string()).default({}).describe('Sent with every request.'),
};

export const agentKeys = {
  endpoint: url.optional().describe("The agent's URL."),
  protocol: z.enum(PROTOCOLS).default('json').describe('The wire format that the agent speaks.'),
  model: z.string().optional().describe('The model, graph or app to ask for, where the protocol has one.'),
  ...connectionKeys,
  request: z.json().optional().describe('A template for the request body.'),
};
