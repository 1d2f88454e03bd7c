import type { JsonObject } from '../../base/json.js';
import { CallError } from '../../http/call-error.js';
import type { Turn } from '../agent.js';
import type { Endpoint } from '../endpoint.js';
import { object, objects, string } from '../wire.js';

export interface Interface {
  path: string;
  version: '1.0' | '0.3';
  /** There was no card, so the version is yet to be tried. */
  guessed?: boolean;
}

/**
 * Where and in which version to call the agent. Only the path is taken from its card: the host there is often the
 * production agent's, which is not the one under test, and must not get its credentials.
 */
export async function findInterface(endpoint: Endpoint, turn: Turn): Promise<Interface> {
  const isCard = endpoint.base.endsWith('.json');
  const path = isCard ? endpoint.base : `${endpoint.base}/.well-known/agent-card.json`;
  const answer = await endpoint.call(turn, { path, headers: { 'a2a-version': '1.0' } }).catch((error) => {
    const absent = error instanceof CallError && error.details.status && /setup|failed/.test(error.kind);
    if (isCard || !absent) throw error;
  });
  const offered = interfacesOf(object(answer?.json));
  const usable = offered.filter(({ binding }) => /^jsonrpc$/i.test(binding));
  const best = usable.find(({ version }) => version === '1.0') ?? usable[0];
  if (best) {
    const listed = URL.parse(best.url, endpoint.url.href)?.pathname ?? '/';
    // Behind a gateway, the card does not know the prefix under which it was found.
    const kept = isCard || `${listed}/`.startsWith(`${endpoint.base}/`);
    return { path: kept ? listed : endpoint.url.pathname, version: best.version };
  }
  if (offered.length === 0 && !isCard) return { path: endpoint.url.pathname, version: '1.0', guessed: true };
  const remedy = "Thrice speaks A2A over JSON-RPC: add that binding to the agent's server.";
  throw new CallError('setup', 'The agent card lists no JSON-RPC interface.', { remedy });
}

function interfacesOf(card: JsonObject) {
  const main: JsonObject = { url: card.url ?? null, transport: card.preferredTransport ?? 'JSONRPC' };
  return [...objects(card.supportedInterfaces), main, ...objects(card.additionalInterfaces)].flatMap((entry) => {
    const url = string(entry.url);
    const version: Interface['version'] = /^[1-9]/.test(string(entry.protocolVersion) ?? '') ? '1.0' : '0.3';
    return url ? [{ url, version, binding: string(entry.protocolBinding ?? entry.transport) ?? '' }] : [];
  });
}
