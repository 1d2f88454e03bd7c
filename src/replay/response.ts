import { isUtf8 } from 'node:buffer';
import type { ServerResponse } from 'node:http';
import { createParser } from 'eventsource-parser';
import { isObject, type Json, type JsonObject, nestsTooDeep, parseJson } from '../base/json.js';
import type { Secrets } from '../base/secrets.js';
import type { HttpResponse } from '../http/client.js';
import type { ToolResponse } from './recordings.js';
import { scrub } from './request.js';

/** A live response as it is recorded: readable, and without headers or credentials. */
export function recordable(
  { status, headers, body }: HttpResponse,
  rpc: JsonObject | undefined,
  secrets: Secrets,
): ToolResponse {
  const type = headers['content-type']?.toString();
  if (!isUtf8(body)) return { status, type, base64: body.toString('base64') };
  const text = body.toString();
  const answer = rpc && rpcAnswerIn(text, type);
  if (answer) return { status, type: 'application/json', json: scrub(answer, secrets, []) };

  const json = parseJson(text);
  // As text where JSON would lose something, such as the digits of a 64-bit id.
  const faithful = json !== undefined && !nestsTooDeep(json);
  const scrubbed = faithful ? scrub(json, secrets) : undefined;
  return faithful && !/[:,[]\s*-?\d{16}/.test(text)
    ? { status, type, json: scrubbed }
    : { status, type, text: secrets.redact(text) };
}

/** The result or error, without its id, whether it came as JSON or at the end of a stream. */
function rpcAnswerIn(text: string, type = ''): JsonObject | undefined {
  const messages: (Json | undefined)[] = [];
  if (!type.includes('event-stream')) messages.push(parseJson(text));
  else createParser({ onEvent: ({ data }) => void messages.push(parseJson(data)) }).feed(text);
  const last = messages.filter(isObject).findLast((message) => 'result' in message || 'error' in message);
  if (!last || nestsTooDeep(last)) return undefined;
  const { id, jsonrpc, ...answer } = last;
  return answer;
}

export function replay(
  to: ServerResponse,
  { status, type, location, json, text, base64 }: ToolResponse,
  rpc?: JsonObject,
): void {
  const value = rpc && isObject(json) ? { jsonrpc: '2.0', id: rpc.id, ...json } : json;
  to.writeHead(status, { ...(type && { 'content-type': type }), ...(location && { location }) });
  to.end(base64 === undefined ? (text ?? JSON.stringify(value)) : Buffer.from(base64, 'base64'));
}
