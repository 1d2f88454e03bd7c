// Converts tool requests and responses to the form in which they are recorded, without credentials, and back.
import { isUtf8 } from 'node:buffer';
import type { ServerResponse } from 'node:http';
import { InputError } from '../base/error.js';
import {
  asText,
  isLongNumber,
  isObject,
  type Json,
  type JsonObject,
  keepLongNumbers,
  longNumbersIn,
  nestsTooDeep,
  parseJson,
} from '../base/json.js';
import type { Secrets } from '../base/secrets.js';
import type { HttpResponse } from '../http/client.js';
import { eventReader } from '../http/events.js';
import type { ToolRequest, ToolResponse } from './recordings.js';

export interface ReceivedRequest {
  tool: string;
  method: string;
  path: string;
  search: string;
  type: string;
  body: Buffer;
}

const CREDENTIAL =
  /^(x[-_])?((access|refresh|id|auth|session|api|bearer)[-_]?token|api[-_]?key|authorization)$|(secret|password)$/i;
/** A short `key` or `token` is more likely a ticket's or a word, and has to keep telling requests apart. */
const CREDENTIAL_IF_LONG = /^(sig|jwt)$|(key|token|signature|credential)$|secret/i;
const IDENTIFIER_NAME =
  /(page|next|prev|continuation|cursor|sync|cache|object|file|s3|partition|sort|primary|foreign|public)[-_]?(key|token)$/i;
const LONG_INTEGER = /"(?:[^"\\]|\\.)*"|(?<![\d.])-?\d{16,}(?![\d.e])/gi;

/** The body if it is a JSON-RPC request or notification, as MCP sends them. */
export function rpcIn(body: Json | undefined): JsonObject | undefined {
  return isObject(body) && body.jsonrpc === '2.0' && typeof body.method === 'string' ? body : undefined;
}

/** The body in the form in which requests are compared. */
export function parseBody({ type, body }: Pick<ReceivedRequest, 'type' | 'body'>): Json | undefined {
  if (body.length === 0) return undefined;
  // Each multipart request draws its own boundary.
  const boundary = /boundary="?([^";]+)/.exec(type)?.[1];
  const text = boundary ? body.toString().replaceAll(boundary, 'boundary') : body.toString();
  if (type.includes('x-www-form-urlencoded')) return fieldsOf(new URLSearchParams(text));
  // Recorded requests hold every integer of 16 digits or more as text, even one that `parseJson` leaves a number.
  const exact = text.replace(LONG_INTEGER, (token) => (token.startsWith('"') ? token : `"${token}"`));
  const value = parseJson(exact) ?? text;
  if (nestsTooDeep(value)) throw new InputError({ message: 'The body is nested too deeply.' });
  return value;
}

export function describeRequest(
  received: ReceivedRequest,
  body: Json | undefined,
  ignore: string[],
  secrets: Secrets,
): ToolRequest {
  const query = scrub(fieldsOf(new URLSearchParams(received.search)), secrets, ignore) as JsonObject;
  const rpc = rpcIn(body);
  // An id, progress tokens and a client's description of itself differ each time that an agent is started.
  const stable = rpc
    ? { method: rpc.method ?? null, params: rpc.method === 'initialize' ? {} : (rpc.params ?? {}) }
    : body;
  return {
    tool: received.tool,
    method: received.method,
    path: secrets.redact(received.path),
    query: Object.keys(query).length > 0 ? query : undefined,
    body: stable === undefined ? undefined : scrub(stable, secrets, rpc ? [...ignore, '_meta'] : ignore),
  };
}

function fieldsOf(parameters: URLSearchParams): JsonObject {
  const valuesOf = (name: string) => parameters.getAll(name);
  return Object.fromEntries(
    [...parameters].map(([name, value]) => [name, valuesOf(name).length > 1 ? valuesOf(name) : value]),
  );
}

/** Converts a live response to its recorded form, which is readable and has no headers or credentials. */
export function recordable(
  { status, headers, body }: HttpResponse,
  rpc: JsonObject | undefined,
  secrets: Secrets,
): ToolResponse {
  const type = headers['content-type']?.toString();
  if (!isUtf8(body)) return { status, type, base64: body.toString('base64') };
  const text = body.toString();
  const answer = rpc && rpcAnswerIn(text, type);
  const parsed = answer ?? parseJson(text);
  if (parsed === undefined || nestsTooDeep(parsed)) return { status, type, text: secrets.redact(text) };
  const json = scrub(parsed, secrets);
  // A long number, such as a 64-bit id, stays a number with all its digits only if the body is recorded as text.
  const holdsLongNumber = isLongNumber(text.trim()) || longNumbersIn(json).length > 0;
  return { status, type: answer ? 'application/json' : type, ...(holdsLongNumber ? { text: asText(json) } : { json }) };
}

/** The result or error, without its id, whether it came as JSON or at the end of a stream. */
function rpcAnswerIn(text: string, type = ''): JsonObject | undefined {
  const messages: (Json | undefined)[] = [];
  if (!type.includes('event-stream')) messages.push(parseJson(text));
  else eventReader(({ data }) => messages.push(parseJson(data)))(text);
  const last = messages.findLast(isRpcAnswer);
  if (!last || nestsTooDeep(last)) return undefined;
  const { id, jsonrpc, ...answer } = last;
  return keepLongNumbers(last, answer);
}

export function isRpcAnswer(message: Json | undefined): message is JsonObject {
  return isObject(message) && ('result' in message || 'error' in message);
}

/** Sends a recorded response. A JSON-RPC answer gets the id of `rpc`, which has to come from `parseJson`. */
export function replay(
  to: ServerResponse,
  { status, type, location, json, text, base64, open }: ToolResponse,
  rpc?: JsonObject,
): void {
  to.writeHead(status, { ...(type && { 'content-type': type }), ...(location && { location }) });
  if (open) {
    to.flushHeaders();
    return void to.write(text ?? '');
  }
  // An answer that holds a long number was recorded as text, and needs the request's id like any other.
  const answer = rpc && text !== undefined ? parseJson(text) : json;
  if (base64 !== undefined) to.end(Buffer.from(base64, 'base64'));
  else if (rpc && isRpcAnswer(answer) && !nestsTooDeep(answer)) to.end(withId(answer, rpc));
  else to.end(text ?? JSON.stringify(json));
}

/** The two objects are joined as text, so that the long numbers of both stay numbers. */
function withId(answer: JsonObject, rpc: JsonObject): string {
  const envelope = asText(keepLongNumbers(rpc, { jsonrpc: '2.0', id: rpc.id ?? null }));
  return `${envelope.slice(0, -1)},${asText(answer).slice(1)}`;
}

const isCredential = (name: string, value: string) =>
  CREDENTIAL.test(name) || (value.length >= 20 && CREDENTIAL_IF_LONG.test(name) && !IDENTIFIER_NAME.test(name));

/** Returns a copy without the fields in `ignore` and with credentials masked. It also adds those to `secrets`. */
function scrub(value: Json, secrets: Secrets, ignore: string[] = []): Json {
  if (Array.isArray(value)) {
    const items = value.map((item) => scrub(item, secrets, ignore));
    return keepLongNumbers(value, items);
  }
  if (typeof value === 'string') {
    // A tool result often holds JSON as text.
    const inner = /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
    if (inner && !nestsTooDeep(inner)) scrub(inner, secrets);
    for (const [, name = '', given = ''] of value.matchAll(/[?&]([\w-]{1,64})=([^&#\s"']+)/g)) {
      if (isCredential(name, given)) secrets.add(given, 8);
    }
    return secrets.redact(value);
  }
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !ignore.includes(name));
  const copy = Object.fromEntries(
    kept.map(([name, item]) => {
      if (typeof item !== 'string' || !item || !isCredential(name, item)) return [name, scrub(item, secrets, ignore)];
      secrets.add(item, 8);
      return [name, '***'];
    }),
  );
  return keepLongNumbers(value, copy);
}
