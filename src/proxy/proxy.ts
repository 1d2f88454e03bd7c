// The server through which an agent calls its model. It ties each call to a turn, and has it forwarded or played back.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Transcript } from '../agent/agent.js';
import type { Context } from '../base/context.js';
import { credentialsInHeader, isSecretName } from '../base/credentials.js';
import { messageOf } from '../base/error.js';
import { asText, isObject, type JsonObject, nestsTooDeep, parseJson } from '../base/json.js';
import type { ModelProxySettings } from '../config/model-proxy.js';
import { formatOf } from '../definition/request.js';
import { urlAuthorization } from '../http/client.js';
import { CallError } from '../http/errors.js';
import { directToLoopback, forwardedHeaders, readBody } from '../http/relay.js';
import { callName } from './difference.js';
import { mcpCredentialsIn, readResponse } from './formats.js';
import { Forwarder, MAX_BODY_BYTES } from './forward.js';
import { Normaliser, requestLines } from './normalise.js';
import { playBack } from './playback.js';
import { MAX_RECORDING, MAX_RECORDINGS, type Recording, recordingOf, sizeOf } from './recording.js';
import { type Call, type Received, type Refusal, Tape, type TapeOptions, Turn, tokensIn } from './tape.js';

/** A shorter key is a stand-in such as `ollama`, and masking it would mask ordinary words. */
const MIN_KEY_LENGTH = 12;
/** Stands in for a key that the job lacks, since few clients start without one. It is never forwarded. */
const NO_KEY = 'thrice-has-no-key-in-';

export class ModelProxy {
  readonly normaliser: Normaliser;
  /** The variables whose stand-in the agent has sent as its key. */
  readonly missingKeys = new Set<string>();
  /** The first call that was refused because no trial was in flight, and that a live run would have let through. */
  stray?: string;
  /** Whether a replay has refused a call since the last live conversation began, or the server was started again. */
  hasRefused = false;
  /** Whether any call has come, and whether one has named its turn in `traceparent`. */
  readonly seen = { calls: false, traceparent: false };
  readonly #server = createServer({ noDelay: true, keepAliveTimeout: 600_000, requestTimeout: 0 });
  readonly #forwarder: Forwarder;
  /** Only processes that were given an address can use the proxy. */
  readonly #token = randomBytes(8).toString('hex');
  readonly #inFlight = new Set<Turn>();
  /** The last turn that ended at each address. */
  readonly #latest = new Map<string, { isReplay: boolean }>();
  readonly #pastTraces = new Set<string | undefined>();
  /** The tools that a model has called, by the ids that it gave out. */
  readonly #issued = new Map<string, string>();
  readonly #variablesByKey = new Map<string, string[]>();
  #recorded = 0;

  /** `withheld` names the variables that held the baseline's keys, and that this job lacks. */
  private constructor(
    private readonly settings: ModelProxySettings,
    private readonly withheld: string[],
    private readonly ctx: Context,
  ) {
    this.normaliser = new Normaliser(settings.ignore, ctx.secrets);
    this.#forwarder = new Forwarder(ctx);
    for (const name of Object.keys(ctx.env).filter(isSecretName).concat(withheld).sort()) {
      const key = ctx.env[name]?.trim() || NO_KEY + name;
      this.#variablesByKey.set(key, [...new Set([...(this.#variablesByKey.get(key) ?? []), name])]);
    }
    this.#server.on('request', (incoming, outgoing) => {
      void this.#answer(incoming, outgoing)
        .catch((error) => ({ status: 400, message: ctx.secrets.redact(messageOf(error)) }))
        .then((refusal) => refusal && refuse(outgoing, refusal));
    });
  }

  static async start(settings: ModelProxySettings, withheld: string[], ctx: Context): Promise<ModelProxy> {
    const proxy = new ModelProxy(settings, withheld, ctx);
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  /** The variables for one process. Each URL ends as its upstream does, since some clients look at that. */
  envOf(address: string): Record<string, string> {
    const { port } = this.#server.address() as AddressInfo;
    const urls = Object.entries(this.settings.upstreams).map(([variable, upstream], index) => {
      const path = new URL(upstream).pathname.replace(/\/$/, '') + (upstream.endsWith('/') ? '/' : '');
      return [variable, `http://127.0.0.1:${port}/${this.#token}/${address}/${index}${path}`];
    });
    return {
      ...Object.fromEntries([...urls, ...this.withheld.map((name) => [name, NO_KEY + name])]),
      ...directToLoopback(this.ctx.env),
    };
  }

  newTape(options: TapeOptions): Tape {
    if (!options.replays) this.hasRefused = false;
    return new Tape(options, {
      add: (turn) => this.#inFlight.add(turn),
      delete: (turn) => {
        this.#inFlight.delete(turn);
        this.#pastTraces.add(turn.traceId);
        this.#latest.set(turn.address, { isReplay: options.replays !== undefined });
      },
    });
  }

  /** What a live conversation leaves for a later job to replay, or why it leaves nothing. */
  recordingOf(tape: Tape, transcript: Transcript): Recording | string {
    const { calls, turns } = tape;
    const own = turns.filter(({ session }) => session.transcript === transcript);
    if (own.some(({ seenTokens = Infinity, index }) => tokensIn(transcript[index]?.usage) > seenTokens))
      return 'the agent counts more tokens than passed through the proxy, so it may call another model';
    const flawed = calls.find(({ response, flaw }) => !response || flaw);
    if (flawed) return flawed.flaw ?? 'a call to the model had not ended when the agent replied';
    const whole = calls.map((call) => ({
      ...(call.response as NonNullable<Call['response']>),
      lines: call.lines(),
      shared: Turn.likelyOwners(call).length > 1 || undefined,
    }));
    const indexesOf = (some: Turn[]) => (some.length > 0 ? some.map(({ index }) => index) : undefined);
    const facts = {
      minutes: this.normaliser.minutes,
      untied: indexesOf(own.filter(({ isTied }) => !isTied)),
      untied_tools: indexesOf(own.filter(({ hasUntiedTools }) => hasUntiedTools)),
    };
    const recording = recordingOf(whole, facts, this.settings.ignore);
    const size = sizeOf(recording);
    if (size > MAX_RECORDING || this.#recorded + size > MAX_RECORDINGS) return 'its calls are too large to record';
    this.#recorded += size;
    return recording;
  }

  stallIn(tape: Tape, timeoutMs: number): CallError | undefined {
    return this.#forwarder.stallIn(tape, timeoutMs);
  }

  async close(): Promise<void> {
    this.#server.close().closeAllConnections();
    await this.#forwarder.close();
  }

  async #answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<Refusal | undefined> {
    const received = await this.#receive(incoming);
    if (!received) return { status: 404, message: 'This address is not under any of `model_proxy.upstreams`.' };
    this.seen.calls = true;
    const turns = this.#turnsOf(received);
    const isReplay = turns.some(({ tape }) => tape.options.replays);
    const request = isReplay ? received : rewritten(received, turns[0]?.tape.options.rewrite);
    const { promise: ended, resolve: end } = deferred();
    const call = this.#callOf(request, turns, ended);
    const missing = received.keys.filter((key) => key.startsWith(NO_KEY)).map((key) => key.slice(NO_KEY.length));
    for (const name of missing) this.missingKeys.add(name);
    try {
      if (isReplay) {
        const refusal = await playBack(call, outgoing, { withheld: this.withheld, issued: this.#issued });
        if (refusal) this.hasRefused = true;
        return refusal;
      }
      for (const turn of turns) {
        turn.calls.push(call);
        turn.isTied &&= turns.length === 1;
      }
      if (missing.length === 0 && (turns.length > 0 || !this.#latest.get(request.address)?.isReplay))
        return await this.#forwarder.forward(call, outgoing);
      if (turns.length === 0) this.stray ??= callName(call.lines());
      if (turns.length === 0 && missing.length === 0) this.hasRefused = true;
      const message = missing.length > 0 ? `\`${missing[0]}\` is empty.` : 'No trial is in flight.';
      call.failure = new CallError('setup', message, { remedy: 'Give the job its key.' });
      return { status: missing.length > 0 ? 401 : 400, message };
    } finally {
      end();
      const [{ format }, collector] = [call, turns[0]?.tape.options.collector];
      const body = collector && format && call.body();
      if (body) collector.add({ format, path: request.url.pathname, body, answeredBy: call.reading?.model });
    }
  }

  /** Undefined for a request that is not under an upstream. */
  async #receive(incoming: IncomingMessage): Promise<Received | undefined> {
    const body = await readBody(incoming, MAX_BODY_BYTES);
    // Parsing resolves `..`, so that a path cannot climb out of its upstream.
    const { pathname, search } = new URL(incoming.url ?? '/', 'http://127.0.0.1');
    const [, token, address = '', index, path = ''] = /^\/(\w+)\/([\w-]+)\/(\d+)(\/.*)?$/.exec(pathname) ?? [];
    const [variable, upstream] = Object.entries(this.settings.upstreams)[Number(index)] ?? [];
    if (token !== this.#token || !variable || !upstream) return undefined;
    const url = new URL(upstream);
    if (!`${path}/`.startsWith(`${url.pathname.replace(/\/$/, '')}/`)) return undefined;
    url.pathname = path;
    url.search = [url.search.slice(1), search.slice(1)].filter(Boolean).join('&');
    const headers = forwardedHeaders(incoming.headers);
    if (url.username) headers.authorization ??= urlAuthorization(url);
    const found = [...Object.entries(headers), ...url.searchParams]
      .filter(([name]) => isSecretName(name))
      .flatMap((field) => credentialsInHeader(...field).map(({ value }) => value));
    const keys = [...new Set(found)];
    const keySources = keys.map((key) => this.#variablesByKey.get(key)).filter((names) => names !== undefined);
    for (const key of keys) if (!this.#variablesByKey.has(key)) this.ctx.secrets.add(key, MIN_KEY_LENGTH);
    return { method: incoming.method ?? 'GET', url, headers, body, variable, address, keys, keySources };
  }

  /** The turn that a call names, or else those in flight at its address. */
  #turnsOf({ headers, address }: Received): Turn[] {
    const traceId = headers.traceparent?.split('-')[1];
    const here = [...this.#inFlight].filter((turn) => turn.address === address);
    const named = here.filter((turn) => traceId && turn.traceId === traceId);
    this.seen.traceparent ||= named.length > 0;
    return named.length > 0 || (traceId && this.#pastTraces.has(traceId)) ? named : here;
  }

  #callOf(request: Received, turns: Turn[], ended: Promise<void>): Call {
    const sessions = turns.map(({ session }) => session.id);
    const body = onceOnly(() => {
      const json = jsonIn(request.body);
      for (const token of mcpCredentialsIn(json ?? {})) this.ctx.secrets.add(token, MIN_KEY_LENGTH);
      return json;
    });
    const normalise = <T>(value: T) => this.normaliser.value(value, sessions);
    const lines = onceOnly(() => requestLines(request, body(), normalise, (id) => this.#issued.has(id)));
    const format = request.method === 'POST' ? formatOf(request.url.pathname) : undefined;
    const read: Call['read'] = (type, response) => {
      const reading = format && readResponse(format, type, response);
      if (reading instanceof CallError) return reading;
      call.reading = reading;
      for (const { id, name } of reading?.tool_calls ?? []) if (id) this.#issued.set(id, name);
      return undefined;
    };
    const call: Call = { request, format, body, lines, read, turns, heardAt: performance.now(), ended };
    return call;
  }
}

/** Answers in the shape of a provider's error. Clients read `x-should-retry`, and a refusal would only be repeated. */
function refuse(outgoing: ServerResponse, { status, message }: Refusal): void {
  if (outgoing.headersSent) return void outgoing.destroy();
  outgoing.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) });
  outgoing.end(JSON.stringify({ type: 'error', error: { type: 'thrice_model_proxy', code: status, message } }));
}

function rewritten(request: Received, rewrite: TapeOptions['rewrite']): Received {
  const format = rewrite && formatOf(request.url.pathname);
  const body = format && jsonIn(request.body);
  if (!rewrite || !format || !body) return request;
  const changed = rewrite({ format, path: request.url.pathname, body });
  const url = new URL(request.url);
  url.pathname = changed.path;
  return { ...request, url, body: Buffer.from(asText(changed.body)) };
}

function jsonIn(body: Buffer): JsonObject | undefined {
  const json = parseJson(body.toString());
  return isObject(json) && !nestsTooDeep(json) ? json : undefined;
}

function onceOnly<T>(compute: () => T): () => T {
  let known: { value: T } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

function deferred(): { promise: Promise<void>; resolve(): void } {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
