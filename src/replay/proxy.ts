import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { credentialsInHeader, isSecretName } from '../base/credentials.js';
import { InputError, messageOf } from '../base/error.js';
import { parseJson } from '../base/json.js';
import { LIMITS } from '../base/limits.js';
import { count } from '../base/text.js';
import type { ToolSettings } from '../config/settings.js';
import { HttpClient, type HttpRequest } from '../http/client.js';
import { forwardedHeaders, readBody, relayHead } from '../http/relay.js';
import { describeRequest, parseBody, type ReceivedRequest, recordable, replay, rpcIn } from './messages.js';
import { Recordings } from './recordings.js';
import { acknowledgeSubscription, type LiveResponse, sendAndPassOn, sendUntilAnswered } from './streams.js';

const CHECK_CREDENTIALS = "Check the agent's credentials for it, and record again.";
const PONG = { status: 200, type: 'application/json', json: { result: {} } };

/** A tool request that the proxy could not answer or record, which makes the trial that sent it unmeasured. */
export interface ToolMiss {
  message: string;
  /** From the request's `X-Session-Id` header. Without it, any trial in flight may have sent it. */
  session?: string;
}

/** Stands in for the agent's HTTP and MCP tools. It forwards requests to the live tools only with `record`. */
export async function startToolProxy(tools: ToolSettings, dir: string, record: boolean, ctx: Context) {
  for (const upstream of Object.values(tools.upstreams)) ctx.secrets.addUrl(upstream);
  const recordings = await Recordings.open(resolve(dir, tools.recordings), record);
  const client = new HttpClient(ctx);
  const misses: ToolMiss[] = [];

  const addMiss = ({ headers }: IncomingMessage, message: string) =>
    misses.push({ message, session: headers['x-session-id']?.toString() });
  let denied = 0;
  /** Where an MCP client has connected. With an older, stateless server, no header marks its later requests. */
  const mcpPaths = new Set<string>();
  const inFlight = new Set<Promise<void>>();

  const answer = async (incoming: IncomingMessage, outgoing: ServerResponse) => {
    const received = await receive(incoming);
    const upstream = Object.hasOwn(tools.upstreams, received.tool) && tools.upstreams[received.tool];
    if (!upstream) throw new Error(`\`tools.upstreams\` has no \`${received.tool}\`.`);
    const body = parseBody(received);
    // `body` holds long integers as text, and an id has to be echoed with the type that it came with.
    const rpc = rpcIn(parseJson(received.body.toString()));
    if (rpc?.method === 'subscriptions/listen') return acknowledgeSubscription(outgoing, rpc);
    const place = received.tool + received.path;
    if (rpc?.method === 'initialize') mcpPaths.add(place);
    // MCP lets a server refuse both the GET that opens its own stream and the DELETE that ends a session.
    const isMcp =
      mcpPaths.has(place) || 'mcp-protocol-version' in incoming.headers || 'mcp-session-id' in incoming.headers;
    if (isMcp && !rpc && (received.method === 'GET' || !record)) return void outgoing.writeHead(405).end();
    const unrecorded = rpc ? rpc.id === undefined || rpc.method === 'ping' : isMcp;
    if (unrecorded && !record) return replay(outgoing, rpc?.id === undefined ? { status: 202 } : PONG, rpc);

    if (!record) {
      const request = describeRequest(received, body, tools.ignore, ctx.secrets);
      const recorded = recordings.find(request, ctx.secrets);
      if (recorded) return replay(outgoing, recorded, rpc);
      throw new Error(`It has no recording. Record it with \`thrice run --record\`: ${JSON.stringify(request)}`);
    }
    const send = (request: HttpRequest) =>
      rpc ? sendUntilAnswered(client, request) : sendAndPassOn(client, request, outgoing);
    const live = await forward(send, upstream, received, incoming.headers, ctx);
    if (live.status >= 500 || live.status === 429) throw new Error(`The live tool answered ${live.status}.`);
    if (live.status === 401 || live.status === 403) {
      // The agent still gets the response, so that it can renew its credentials and try again.
      denied++;
      addMiss(incoming, `The live tool \`${received.tool}\` answered ${live.status}. ${CHECK_CREDENTIALS}`);
    } else if (!unrecorded) {
      const location = live.headers.location?.toString();
      const request = describeRequest(received, body, tools.ignore, ctx.secrets);
      recordings.add(request, { ...recordable(live, rpc, ctx.secrets), location, open: live.open });
    }
    if (outgoing.headersSent) outgoing.end();
    else relayHead(outgoing, live.status, live.headers).end(live.body);
  };

  const server = createServer((incoming, outgoing) => {
    const answered = answer(incoming, outgoing).catch((error) => {
      const message = ctx.secrets.redact(`A tool request was not answered. ${messageOf(error)}`);
      addMiss(incoming, message);
      if (outgoing.headersSent) outgoing.destroy();
      else replay(outgoing, { status: 501, type: 'application/json', json: { error: message } });
    });
    inFlight.add(answered);
    void answered.then(() => inFlight.delete(answered));
  });
  await once(server.listen(tools.port, '127.0.0.1'), 'listening').catch((error) => {
    const message = `The stand-in for the tools could not listen on port ${tools.port} (${messageOf(error)}).`;
    throw new InputError({ message, remedy: 'Free the port, or set `tools.port`.' });
  });

  return {
    /** The oldest comes first. */
    misses,
    /** Writes what was recorded. */
    async close() {
      server.close().closeAllConnections();
      await client.close();
      if (!record) return;
      // Streams that were still open are recorded as they are cut.
      await Promise.all(inFlight);
      await recordings.save(ctx.secrets);
      ctx.log(`Recorded ${count(recordings.added, 'tool response')} in ${tools.recordings}`);
      const warn = (amount: number, what: string) =>
        amount > 0 && ctx.log(`warning: ${count(amount, 'request')} ${what}`);
      warn(denied, `got a 401 or 403 from a live tool, which is never recorded. ${CHECK_CREDENTIALS}`);
      warn(
        recordings.keptFromEarlier.size,
        'got only errors, so the earlier recording of each is kept. To record the error, delete that entry first.',
      );
      warn(
        recordings.inconsistent.size,
        'got differing responses. The first successful one of each is kept, or else the first.',
      );
    },
  };
}

async function receive(incoming: IncomingMessage): Promise<ReceivedRequest> {
  const body = await readBody(incoming, LIMITS.replyBytes);
  // Parsing resolves `..`, so that a path cannot climb out of its upstream.
  const { pathname, search } = new URL(incoming.url ?? '/', 'http://127.0.0.1');
  const [, tool = '', path = ''] = /^\/([^/]*)(.*)$/.exec(pathname) ?? [];
  const type = incoming.headers['content-type'] ?? '';
  return { tool, method: incoming.method ?? 'GET', path, search, type, body };
}

/** Sends a request on to its upstream. A redirect is rewritten to point at the proxy, and one that leaves the upstream is an error. */
async function forward(
  send: (request: HttpRequest) => Promise<LiveResponse>,
  upstream: string,
  received: ReceivedRequest,
  incoming: IncomingHttpHeaders,
  ctx: Context,
): Promise<LiveResponse> {
  const url = new URL(upstream);
  const base = url.pathname.replace(/\/$/, '');
  if (received.path) url.pathname = base + received.path;
  url.search = [url.search.slice(1), received.search.slice(1)].filter(Boolean).join('&');
  const headers = forwardedHeaders(incoming);
  // A replay never sees these, so they get no label that a recorded request would then depend on.
  const credentials = Object.entries(headers).filter(([name]) => isSecretName(name));
  for (const { value } of credentials.flatMap((header) => credentialsInHeader(...header))) ctx.secrets.add(value);

  const body = received.body.length > 0 ? received.body : undefined;
  const response = await send({ url, method: received.method, headers, body, signal: ctx.signal });
  const { location } = response.headers;
  if (location === undefined) return response;
  const target = URL.parse(String(location), url.href);
  const inside = target?.origin === url.origin && `${target.pathname}/`.startsWith(`${base}/`);
  if (!inside && response.status >= 300 && response.status < 400) {
    throw new Error(`It redirects to ${target?.origin}, outside its upstream.`);
  }
  response.headers.location = inside
    ? `/${received.tool}${target.pathname.slice(base.length)}${target.search}`
    : undefined;
  return response;
}
