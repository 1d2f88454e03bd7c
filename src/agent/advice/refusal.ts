import { type Json, parseJson } from '../../base/json.js';
import type { AgentSettings, ProtocolName } from '../../config/agent.js';
import type { CallError } from '../../http/call-error.js';
import { object, objects, string } from '../wire.js';
import { describeSuggestion, Misfit, type Suggestion } from './suggestion.js';

const PATHS: [RegExp, ProtocolName][] = [
  [/\/chat\/completions$|\/v1\/?$/, 'openai-chat'],
  [/\/responses$/, 'openai-responses'],
  [/\/v1\/messages$/, 'anthropic'],
  [/\/invocations$/, 'agentcore'],
  [/\/api\/chat$/, 'ai-sdk'],
  [/\/run_sse$/, 'adk'],
  [/\/agent(-card)?\.json$/, 'a2a'],
];

export function protocolAt(endpoint: string): ProtocolName | undefined {
  const { pathname } = new URL(endpoint);
  return PATHS.find(([pattern]) => pattern.test(pathname))?.[1];
}

/** Adds what can be told from a refusal of the default request, by an endpoint that has not yet given any answer. */
export function withAdvice(error: CallError, { protocol, request, endpoint = '' }: AgentSettings): CallError {
  const { kind, message, details } = error;
  if (protocol !== 'json' || request !== undefined || ![400, 404, 406, 422].includes(details.status ?? 0)) return error;
  // Every scenario would lack the same fields.
  const fields = missingFields(message);
  if (fields) return new Misfit({ kind: 'setup', message, details }, fields);
  const suggestion = { protocol: protocolAt(endpoint) };
  if (!suggestion.protocol) return error;
  // This may be about the one scenario, so it stays a failed trial, of which only the message is kept.
  const hint = kind === 'failed' ? `(If every trial fails, try ${describeSuggestion(suggestion)}.) ` : '';
  return new Misfit({ kind, message: hint + message, details }, suggestion);
}

/** FastAPI lists the fields that a body lacks. */
function missingFields(message: string): Suggestion | undefined {
  const names = objects(object(parseJson(message.slice(message.indexOf('{')))).detail).flatMap(({ type, loc }) => {
    const [place, name, deeper] = Array.isArray(loc) ? loc : ([] as Json[]);
    return place === 'body' && deeper === undefined && string(type)?.includes('missing') ? (string(name) ?? []) : [];
  });
  if (names.length === 0) return undefined;
  if (names.includes('threadId') && names.includes('runId')) return { protocol: 'ag-ui' };
  if (names.some((name) => /^new_?message$/i.test(name))) return { protocol: 'adk' };
  const request = Object.fromEntries(names.map((name) => [name, placeholderFor(name)]));
  return { request: Object.values(request).includes('{{input}}') ? request : { input: '{{input}}', ...request } };
}

function placeholderFor(field: string): string {
  if (/id$|session|thread|user$/i.test(field)) return '{{session_id}}';
  return /history/i.test(field) ? '{{history}}' : '{{input}}';
}
