import type { AgentSettings } from '../config/agent.js';
import type { JudgeSettings } from '../config/judge.js';

/** A model is reached as an agent that speaks its provider's protocol. */
export function asAgentSettings(settings: JudgeSettings, dir: string, withTemperature: boolean): AgentSettings {
  const { hostname, pathname } = new URL(settings.endpoint);
  const anthropic = hostname === 'api.anthropic.com' || /\/messages\/?$/.test(pathname);
  const protocol = settings.protocol ?? (anthropic ? 'anthropic' : 'openai-chat');
  const request = withTemperature
    ? { temperature: 0, ...settings.request }
    : { ...settings.request, temperature: null };
  const agent = { ...settings, protocol, request, dir };

  const azure = hostname.endsWith('.azure.com') || pathname.includes('/openai/deployments/');
  if (!azure || protocol === 'anthropic' || !settings.api_key) return agent;
  return { ...agent, api_key: undefined, headers: { 'api-key': settings.api_key, ...settings.headers } };
}
