// Tool requests whose response may stay open. Waiting for the end of one would stall the agent.
import type { ServerResponse } from 'node:http';
import { asText, isObject, type JsonObject, parseJson } from '../base/json.js';
import type { HttpClient, HttpRequest, HttpResponse } from '../http/client.js';
import { CallError } from '../http/errors.js';
import { eventReader, isEventStream } from '../http/events.js';
import { relayHead } from '../http/relay.js';
import { isRpcAnswer, rpcIn } from './messages.js';

/** `open` marks a stream that was still going when the agent left it or the job ended. */
export type LiveResponse = HttpResponse & { open?: true };

/** Answers MCP's `subscriptions/listen`. The stream stays open and silent, because recorded tools never change. */
export function acknowledgeSubscription(to: ServerResponse, { id = null, params }: JsonObject): void {
  const acknowledgement = {
    jsonrpc: '2.0',
    method: 'notifications/subscriptions/acknowledged',
    params: {
      notifications: (isObject(params) && params.notifications) || {},
      _meta: { 'io.modelcontextprotocol/subscriptionId': id },
    },
  };
  to.writeHead(200, { 'content-type': 'text/event-stream' });
  to.write(`event: message\ndata: ${asText(acknowledgement)}\n\n`);
}

/** Sends a JSON-RPC request, and resolves as soon as its answer has come, whether or not the stream ends there. */
export function sendUntilAnswered(client: HttpClient, request: HttpRequest): Promise<LiveResponse> {
  let isAnswered = false;
  const feed = eventReader(({ data }) => {
    const message = parseJson(data);
    const asked = rpcIn(message);
    if (asked?.id !== undefined && asked.method !== 'ping') {
      throw new CallError(
        'failed',
        `The MCP server sent a request of its own, ${asked.method}, which cannot be recorded.`,
      );
    }
    isAnswered ||= isRpcAnswer(message);
  });
  const isLast = (chunk: Buffer) => {
    feed(chunk);
    return isAnswered;
  };
  return client.send({ ...request, watch: (status, headers) => (isEventStream(status, headers) ? isLast : undefined) });
}

/** Sends any other request. A stream of events goes on to the agent as it arrives. */
export async function sendAndPassOn(
  client: HttpClient,
  request: HttpRequest,
  to: ServerResponse,
): Promise<LiveResponse> {
  const left = new AbortController();
  const chunks: Buffer[] = [];
  let head: Pick<HttpResponse, 'status' | 'headers'> | undefined;
  const feed = eventReader(({ event }) => {
    if (event !== 'endpoint') return;
    const remedy = "Use the server's Streamable HTTP endpoint, which is often `/mcp`.";
    throw new CallError('failed', `MCP's older HTTP+SSE transport cannot be recorded. ${remedy}`);
  });

  const watch: HttpRequest['watch'] = (status, headers) => {
    if (!isEventStream(status, headers)) return undefined;
    head = { status, headers };
    relayHead(to, status, headers).flushHeaders();
    if (to.destroyed) left.abort();
    to.on('close', () => left.abort());
    return (chunk) => {
      feed(chunk);
      chunks.push(chunk);
      to.write(chunk);
      return false;
    };
  };
  try {
    return await client.send({ ...request, watch, signal: AbortSignal.any([request.signal, left.signal]) });
  } catch (error) {
    // The end of the job closes the connections on both sides, in either order.
    if (!head || !(left.signal.aborted || to.socket?.destroyed)) throw error;
    const body = Buffer.concat(chunks);
    // Half a character would make the body binary, and secrets are masked only in text.
    return { ...head, body: body.subarray(0, body.lastIndexOf('\n') + 1), endedAt: performance.now(), open: true };
  }
}
