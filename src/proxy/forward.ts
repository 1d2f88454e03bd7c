// Passes a live call on to its upstream, notes what came back, and tells the provider's errors from the agent's.

import { isUtf8 } from 'node:buffer';
import type { ServerResponse } from 'node:http';
import type { Context } from '../base/context.js';
import { credentialsInArguments } from '../base/credentials.js';
import { clip, duration } from '../base/text.js';
import { HttpClient, type HttpRequest, type HttpResponse } from '../http/client.js';
import { CallError, statusError } from '../http/errors.js';
import { isEventStream } from '../http/events.js';
import { relayHead } from '../http/relay.js';
import { readResponse } from './formats.js';
import { SESSION } from './normalise.js';
import type { Call, Refusal, Tape } from './tape.js';

export const MAX_BODY_BYTES = 128 * 2 ** 20;
/** OpenAI pads each event with random text, to hide its length on the wire. */
const PADDING = /,"obfuscation":"\w*"/g;

type Response = Omit<HttpResponse, 'endedAt'>;

export class Forwarder {
  readonly #client: HttpClient;
  /** Whether an upstream has answered. */
  #hasAnswered = false;

  constructor(private readonly ctx: Context) {
    this.#client = new HttpClient(ctx);
  }

  async forward(call: Call, outgoing: ServerResponse): Promise<Refusal | undefined> {
    const sentAt = call.heardAt;
    const hangUp = new AbortController();
    outgoing.on('close', () => outgoing.writableEnded || hangUp.abort());
    const chunks: Buffer[] = [];
    let head: Omit<Response, 'body'> | undefined;
    let silenceMs = 0;
    const hear = () => {
      silenceMs = Math.max(silenceMs, performance.now() - call.heardAt);
      call.heardAt = performance.now();
    };
    const watch: HttpRequest['watch'] = (status, headers) => {
      call.hasBegun = true;
      // The client would follow a redirect, and take its key to a host that is no upstream.
      if (status >= 300) return undefined;
      head = { status, headers };
      relayHead(outgoing, status, headers).flushHeaders();
      return (chunk) => {
        hear();
        chunks.push(chunk);
        outgoing.write(chunk);
        return false;
      };
    };
    const { url, method, headers } = call.request;
    const body = call.request.body.length > 0 ? call.request.body : undefined;
    const { signal } = hangUp;
    let response: Response;
    try {
      response = await this.#client.send({ url, method, headers, body, watch, signal, maxBytes: MAX_BODY_BYTES });
    } catch (error) {
      // A client may hang up once it has had a stream's last event.
      const partial = head && { ...head, body: Buffer.concat(chunks) };
      if (!partial || !isWhole(call, partial)) {
        if (signal.aborted) return undefined;
        call.failure = providerError(call, error as CallError);
        return { status: 502, message: call.failure.message };
      }
      response = partial;
    }
    hear();
    const { status } = response;
    if (status >= 300 && status < 400) {
      call.failure = providerError(call, new CallError('setup', `It redirects with HTTP ${status}.`));
      return { status: 502, message: 'The upstream redirects, and the proxy follows no redirect.' };
    }
    if (outgoing.headersSent) outgoing.end();
    else relayHead(outgoing, status, response.headers).end(response.body);

    const failure = status < 300 ? call.read(typeOf(response), response.body) : this.#providersFault(response);
    if (!failure) this.#record(call, response, Math.round(call.heardAt - sentAt), silenceMs);
    else call.failure = providerError(call, failure);
    if (failure?.kind === 'throttled') call.turns[0]?.tape.options.onRateLimit?.(failure.details.retryAfterMs ?? 0);
    return undefined;
  }

  /** For a turn that timed out: the provider's error, where the upstream's silence took up most of the time. */
  stallIn(tape: Tape, timeoutMs: number): CallError | undefined {
    const silence = ({ heardAt }: Call) => performance.now() - heardAt;
    const stalled = tape.turns.at(-1)?.ownCalls.find((call) => !call.response && silence(call) > timeoutMs / 2);
    if (!stalled) return undefined;
    const message = `The model's upstream, ${stalled.request.url.host}, sent nothing for ${duration(silence(stalled))}.`;
    return new CallError(this.#hasAnswered ? 'transient' : 'setup', message, {
      remedy: "Check `model_proxy.upstreams` and the provider's status, or raise `timeout` if the model is that slow.",
    });
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  /** A request that is malformed, too large or for no such model is the agent's fault, and so is one that moderation refuses. */
  #providersFault(response: Response): CallError | undefined {
    const { status, body } = response;
    const error = statusError({ ...response, endedAt: 0 }, clip(this.ctx.secrets.redact(body.toString()).trim(), 300));
    const isRefused = status === 401 || status === 402 || (status === 403 && !this.#hasAnswered);
    const isBusy = status >= 500 || status === 408 || (status === 429 && !error.details.tooLarge);
    return isRefused || isBusy ? error : undefined;
  }

  #record(call: Call, response: Response, ms: number, silenceMs: number): void {
    const { status, headers, body } = response;
    this.#hasAnswered = true;
    // This masks the request's own credentials, which the response may repeat.
    call.body();
    const keys = call.request.keySources.flat();
    const text = body.toString().replace(PADDING, '');
    call.response = {
      status,
      type: typeOf(response),
      ms,
      silence_ms: isEventStream(status, headers) && silenceMs < ms * 0.9 ? Math.round(silenceMs) : undefined,
      keys: keys.length > 0 ? keys : undefined,
      response: call.turns.reduce((changed, { session }) => changed.replaceAll(session.id, SESSION), text),
    };
    // A stream may spell a secret in pieces that no mask would find, so it is looked for in what they add up to.
    const said = [text, call.reading?.output, call.reading?.tool_calls];
    const sentToTools = JSON.stringify(call.reading?.tool_calls?.map(({ args }) => args) ?? []);
    if (!isUtf8(body)) call.flaw = 'a response of the model is not text';
    else if (this.ctx.secrets.redactAll(said) !== said || credentialsInArguments(sentToTools).length > 0)
      call.flaw = 'a response of the model holds a secret';
  }
}

const typeOf = ({ headers }: Response): string => String(headers['content-type'] ?? '');

function isWhole({ format }: Call, response: Response): boolean {
  const reading = format && readResponse(format, typeOf(response), response.body);
  return !(reading instanceof CallError) && reading?.output !== undefined;
}

function providerError({ request }: Call, { kind, message, details }: CallError): CallError {
  const remedy =
    kind === 'setup' && details.status
      ? "Check the agent's key and the account's quota."
      : "Check `model_proxy.upstreams` and the provider's status, and run it again.";
  const what = kind === 'throttled' ? 'has a rate limit' : 'failed';
  const text = `The model's upstream, ${request.url.host}, ${what}. ${message}`;
  const { retryAfterMs } = details;
  return new CallError(kind === 'failed' ? 'transient' : kind, text, { remedy, retryAfterMs, fromProvider: true });
}
