import type { AgentSettings } from '../config/agent.js';
import { CallError } from '../http/call-error.js';
import type { Answer } from './answer.js';

export function unreadable({ status }: Answer, settings: AgentSettings): CallError {
  return new CallError('setup', `The reply has no \`${settings.reply?.output ?? 'output'}\`.`, { status });
}

export function withAdvice(error: CallError, _: AgentSettings): CallError {
  return error;
}
