import type { Context } from '../base/context.js';
import { type JsonObject, parseJson } from '../base/json.js';
import { duration } from '../base/text.js';
import type { AgentSettings, ProtocolName } from '../config/agent.js';
import type { HttpClient, HttpRequest, ResponseHeaders } from '../http/client.js';
import { CallError } from '../http/errors.js';
import { protocolAt, SettingsMismatchError, type Suggestion, withRequestAdvice } from './advice.js';
import type { Reply, Session } from './agent.js';
import { type ConnectOptions, connectAgent, type RequestInterceptor } from './connect.js';
import { object, string } from './wire.js';

export interface RawExchange {
  request: { method: string; url: string; headers: ResponseHeaders; body?: string };
  /** Absent where none came. Where it broke off, `body` is what had arrived. */
  response?: { status: number; headers: ResponseHeaders; body: string };
}

/** Holds credentials: redact it before it is shown. */
export interface Probe {
  exchanges: RawExchange[];
  latency_ms: number;
  reply?: Reply;
  error?: CallError;
  suggestion?: Suggestion;
}

/** The statuses with which a server may answer a request in another protocol than its own. */
const WRONG_REQUEST = [400, 404, 405, 422, 500];
const CREDENTIAL = /^(authorization|(set-)?cookie)$/;

/** Sends one message, once, and says what came of it. Rejects only for bad settings. */
export async function probe(
  settings: AgentSettings & { timeout: number },
  message: string | JsonObject,
  ctx: Context,
  { session, ...options }: ConnectOptions & { session: Session },
): Promise<Probe> {
  const exchanges: RawExchange[] = [];
  let sent: { send: HttpClient['send']; request: HttpRequest } | undefined;
  const tap: RequestInterceptor = (send) => (request) => {
    sent = { send, request };
    return recorded(send, request, exchanges);
  };
  const { agent, close } = await connectAgent(settings, ctx, { ...options, intercept: tap });
  const startedAt = performance.now();
  const took = () => Math.round(performance.now() - startedAt);
  const deadline = AbortSignal.timeout(settings.timeout * 1000);
  try {
    const reply = await agent(message, session, AbortSignal.any([ctx.signal, deadline]));
    return { exchanges, latency_ms: took(), reply };
  } catch (thrown) {
    const outcome = { exchanges, latency_ms: took() };
    if (deadline.aborted) return { ...outcome, error: new CallError('failed', `No reply within ${duration(took())}.`) };
    if (ctx.signal.aborted) return { ...outcome, error: new CallError('transient', 'Interrupted.') };
    if (!(thrown instanceof CallError)) throw thrown;
    let error: CallError = thrown;
    if (sent && !(error instanceof SettingsMismatchError) && WRONG_REQUEST.includes(error.details.status ?? 0)) {
      const protocol = protocolAt(sent.request.url.href) ?? (await announced(sent.send, sent.request, ctx));
      if (protocol && protocol !== settings.protocol) error = new SettingsMismatchError(error, { protocol });
      else if (settings.protocol === 'json' && [400, 422].includes(error.details.status ?? 0))
        error = withRequestAdvice(error, settings);
    }
    return { ...outcome, error, suggestion: error instanceof SettingsMismatchError ? error.suggestion : undefined };
  } finally {
    await close();
  }
}

async function recorded(send: HttpClient['send'], request: HttpRequest, exchanges: RawExchange[]) {
  const { method, url, headers, body } = request;
  const exchange: RawExchange = {
    request: { method, url: url.href, headers: masked(headers), body: body as string | undefined },
  };
  exchanges.push(exchange);
  const watch: HttpRequest['watch'] = (status, headers) => {
    const soFar = { status, headers: masked(headers), body: '' };
    exchange.response = soFar;
    const decoder = new TextDecoder();
    const isLast = request.watch?.(status, headers);
    return (chunk) => {
      soFar.body += decoder.decode(chunk, { stream: true });
      return isLast?.(chunk) ?? false;
    };
  };
  const response = await send({ ...request, watch });
  exchange.response = { status: response.status, headers: masked(response.headers), body: response.body.toString() };
  return response;
}

/** Signatures and cookies are credentials that no setting names. */
function masked(headers: ResponseHeaders): ResponseHeaders {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, CREDENTIAL.test(name) ? '***' : value]),
  );
}

/** The pages by which a framework's server can be told, and what each holds. */
const SIGNS: [ProtocolName, string, (json: ReturnType<typeof parseJson>) => unknown][] = [
  ['a2a', '/.well-known/agent-card.json', (json) => object(json).skills],
  ['adk', '/list-apps', Array.isArray],
  ['langgraph', '/info', (json) => object(json).flags],
  ['agentcore', '/ping', (json) => /^Healthy/.test(string(object(json).status) ?? '')],
];

async function announced(send: HttpClient['send'], { url, headers }: HttpRequest, ctx: Context) {
  const signal = AbortSignal.any([ctx.signal, AbortSignal.timeout(2_000)]);
  const found = SIGNS.map(async ([protocol, path, fits]) => {
    const response = await send({ url: new URL(path, url), method: 'GET', headers, signal }).catch(() => undefined);
    return response?.status === 200 && fits(parseJson(response.body.toString())) ? protocol : undefined;
  });
  return (await Promise.all(found)).find(Boolean);
}
