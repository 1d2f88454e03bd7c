// An OTLP/HTTP receiver on loopback, from which a run reads what the agent did in each turn.

import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { gunzip, inflate } from 'node:zlib';
import type { Context } from '../base/context.js';
import { codeOf, InputError, messageOf } from '../base/error.js';
import { Collector, type ExpectedTrace, type LateTrace, type TurnIds } from './collector.js';
import { stepOf, type TracedToolCall } from './conventions.js';
import { ServerWait, TIMEOUT_MS } from './server-wait.js';

export type { ExpectedTrace, LateTrace, TurnIds } from './collector.js';
export type { OutlinedSpan, TurnTrace } from './turn-trace.js';

export interface TraceReceiver {
  /** The variables that point an agent's OpenTelemetry SDK at the receiver. */
  env: Record<string, string>;
  /** Those that give one process an address of its own, so that all of its spans are known to be its own. */
  envOf(processId: string): Record<string, string>;
  /** Call it just before the turn is sent. `processId` names the process that plays this turn and no other. */
  expect(ids: TurnIds, processId?: string): ExpectedTrace;
  /** Throws a set-up error if turns have ended and none of them had a usable trace. */
  checkSetup(): void;
  /** Waits until a server's exporters have had the time to send what they still held at the latest reply. */
  drain(signal: AbortSignal): Promise<void>;
  /** Undefined unless spans have come since the turn's trace was last handed out. It also works after `close`. */
  takeLate(traceId: string): LateTrace | undefined;
  /** The tool calls that began during this turn and belong to no turn at all. Any of them may be this one's. */
  strayCalls(traceId: string): TracedToolCall[];
  close(): Promise<void>;
}

export interface ReceiverOptions {
  /** Absent means any free port. */
  port?: number;
  /** Only functions and commands export to it, so no span is waited for. */
  isLocal?: boolean;
  /** How long after its reply a turn's spans may come. */
  timeoutMs?: number;
}

/** Of one export, both as it is sent and once it is inflated. */
const MAX_EXPORT_BYTES = 64 * 1024 * 1024;
const TOO_LARGE = 'it is larger than 64 MiB';
const DECOMPRESSORS = new Map([
  ['gzip', promisify(gunzip)],
  ['deflate', promisify(inflate)],
]);

export async function startTraceReceiver(
  { port, isLocal, timeoutMs = TIMEOUT_MS }: ReceiverOptions,
  ctx: Pick<Context, 'env'>,
): Promise<TraceReceiver> {
  const { decodeSpans } = await import('./otlp.js');
  const server = createServer();
  await once(server.listen(port ?? 0, '127.0.0.1'), 'listening').catch((error) => {
    const message = `The receiver for traces could not listen on port ${port} (${messageOf(error)}).`;
    throw new InputError({ message, remedy: 'Free the port, or set another in `traces.port`.' });
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const wait = isLocal ? undefined : new ServerWait(port !== undefined, timeoutMs);
  const collector = new Collector({ url, timeoutMs, wait });

  /** Takes in one request, and gives the status of the answer. */
  async function receive(request: IncomingMessage, isJson: boolean): Promise<number> {
    if (request.method !== 'POST') return 405;
    const [, processId, rest] = /^(?:\/process\/([\w-]+))?([^?]*)/.exec(request.url ?? '') ?? [];
    const path = rest || '/';
    // LangSmith posts to the bare endpoint. Metrics and logs come to the same port, and are accepted and dropped.
    if (path !== '/' && !path.endsWith('/v1/traces')) return /\/v1\/(metrics|logs)$/.test(path) ? 200 : 404;
    // A web page cannot send either type to another origin without asking first.
    if (!isJson && !/^application\/(x-)?protobuf/i.test(request.headers['content-type'] ?? '')) return 415;
    try {
      collector.add(decodeSpans(await bodyOf(request), isJson ? 'json' : 'protobuf').map(stepOf), processId);
      return 200;
    } catch (error) {
      const reason = codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : messageOf(error);
      // What comes to the bare endpoint may be logs, and an exporter that lost its connection tries again.
      if (path !== '/' && request.complete) {
        collector.noteRefusal(reason === TOO_LARGE ? reason : `it could not be decoded (${reason})`, processId);
      }
      return reason === TOO_LARGE ? 413 : 400;
    }
  }

  server.on('request', async (request, response) => {
    const isJson = /^application\/json/i.test(request.headers['content-type'] ?? '');
    const status = await receive(request, isJson);
    response.writeHead(status, { 'content-type': isJson ? 'application/json' : 'application/x-protobuf' });
    response.end(isJson ? '{}' : '');
  });
  server.on('clientError', (error: Error & { rawPacket?: Buffer }, socket) => {
    if (error.rawPacket?.toString('latin1', 0, 14) === 'PRI * HTTP/2.0') collector.noteGrpc();
    socket.destroy();
  });
  // An exporter that reuses a connection just as it is closed for being idle would lose time, or its spans.
  server.keepAliveTimeout = 0;

  return {
    env: exporterVariables(url, ctx.env),
    envOf: (processId) => addressVariables(`${url}/process/${processId}`),
    expect: (ids, processId) => collector.expect(ids, processId),
    checkSetup: () => collector.checkSetup(),
    drain: async (signal) => wait?.drain(signal),
    takeLate: (traceId) => collector.takeLate(traceId),
    strayCalls: (traceId) => collector.strayCalls(traceId),
    async close() {
      server.close().closeAllConnections();
    },
  };
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The rest of a body that is too large is read and dropped, so that the exporter gets its answer.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_EXPORT_BYTES) chunks.push(chunk);
  }
  if (size > MAX_EXPORT_BYTES) throw new Error(TOO_LARGE);
  const body = Buffer.concat(chunks);
  const decompress = DECOMPRESSORS.get(request.headers['content-encoding']?.toLowerCase() ?? '');
  return decompress ? decompress(body, { maxOutputLength: MAX_EXPORT_BYTES }) : body;
}

const addressVariables = (url: string): Record<string, string> => ({
  OTEL_EXPORTER_OTLP_ENDPOINT: url,
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${url}/v1/traces`,
});

function exporterVariables(url: string, env: Context['env']): Record<string, string> {
  return {
    ...addressVariables(url),
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
    OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: 'http/protobuf',
    OTEL_TRACES_EXPORTER: 'otlp',
    OTEL_TRACES_SAMPLER: 'always_on',
    OTEL_BSP_SCHEDULE_DELAY: '50',
    OTEL_BSP_MAX_QUEUE_SIZE: '16384',
    OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT: '10000',
    // These two make Python's instrumentations record arguments. A team that has chosen otherwise keeps its choice.
    OTEL_SEMCONV_STABILITY_OPT_IN: env.OTEL_SEMCONV_STABILITY_OPT_IN ?? 'gen_ai_latest_experimental',
    OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT:
      env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? 'SPAN_ONLY',
  };
}
