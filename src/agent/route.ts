import { CallError } from '../http/call-error.js';
import type { Turn } from './agent.js';
import type { Answer } from './answer.js';
import type { Call, Endpoint } from './endpoint.js';

const isNotFound = (error: unknown): boolean =>
  error instanceof CallError && (error.details.status === 404 || error.details.status === 405);

/**
 * Calls an API whose URL people give either whole or as a base, such as `/v1/chat/completions` or `/v1`. Where the
 * URL could be both, the likelier path is tried first, and the one that answers is kept.
 */
export function route(endpoint: Endpoint, usual: string): (turn: Turn, call: Call) => Promise<Answer> {
  let paths = candidates(endpoint, usual);
  return async (turn, call) => {
    let missing: unknown;
    for (const path of paths) {
      try {
        const answer = await endpoint.call(turn, { ...call, path });
        paths = [path];
        return answer;
      } catch (error) {
        if (!isNotFound(error)) throw error;
        missing ??= error;
      }
    }
    throw missing;
  };
}

function candidates({ base, url }: Endpoint, usual: string): string[] {
  const last = usual.replace(/^\/v1/, '');
  if (base.endsWith(last)) return [url.pathname];
  if (base === '') return [...new Set([usual, last, '/'])];
  if (last === usual) return [url.pathname];
  if (/\/(v\d\w*|deployments\/[^/]+)$/.test(base)) return [base + last];
  const under = [base + last, base + usual];
  return /\/(openai|anthropic)$/.test(base) ? under : [url.pathname, ...under];
}
