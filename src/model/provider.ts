import * as z from 'zod';
import { agentKeys } from '../config/agent.js';
import type { JudgeSettings } from '../config/judge.js';

/** A model is reached as an agent that speaks its provider's protocol. */
export function asAgentSettings(settings: JudgeSettings, withTemperature: boolean) {
  const url = new URL(settings.endpoint);
  const anthropic = url.hostname === 'api.anthropic.com' || /\/messages\/?$/.test(url.pathname);
  const protocol = settings.protocol ?? (anthropic ? 'anthropic' : 'openai-chat');
  const { temperature = 0, ...fields } = settings.request;
  const request = withTemperature && temperature !== null ? { ...fields, temperature } : fields;

  const headers = { ...settings.headers };
  const key = settings.api_key?.trim();
  if (key) {
    const azure = url.hostname.endsWith('.azure.com') || url.pathname.includes('/openai/deployments/');
    const name = protocol === 'anthropic' ? 'x-api-key' : azure ? 'api-key' : 'authorization';
    const given = Object.keys(headers).some((header) => header.toLowerCase() === name);
    if (!given) headers[name] = name === 'authorization' ? `Bearer ${key}` : key;
  }
  return z.object(agentKeys).parse({ ...settings, protocol, headers, request });
}
