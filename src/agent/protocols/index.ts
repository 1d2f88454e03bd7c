import type { ProtocolName } from '../../config/agent.js';
import type { OpenProtocol } from '../protocol.js';

export const protocols: Record<ProtocolName, () => Promise<{ open: OpenProtocol }>> = {
  json: () => import('./json.js'),
  'openai-chat': () => import('./openai-chat.js'),
  'openai-responses': () => import('./openai-responses.js'),
  anthropic: () => import('./anthropic.js'),
  agentcore: () => import('./agentcore.js'),
  'ai-sdk': () => import('./ai-sdk.js'),
  'ag-ui': () => import('./ag-ui.js'),
  a2a: () => import('./a2a.js'),
  langgraph: () => import('./langgraph.js'),
  adk: () => import('./adk.js'),
};
