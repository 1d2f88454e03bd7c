import { randomBytes, randomUUID } from 'node:crypto';
import { afterEach } from '@jest/globals';
import { startTraceReceiver } from '../../src/traces/receiver.js';

export const hex = (bytes) => randomBytes(bytes).toString('hex');

export function anyValue(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  if (typeof value === 'object') return { kvlistValue: { values: keyValues(value) } };
  if (typeof value === 'number') return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
  return typeof value === 'boolean' ? { boolValue: value } : { stringValue: value };
}
export const keyValues = (fields) => Object.entries(fields).map(([key, value]) => ({ key, value: anyValue(value) }));

/** A span with its children. `extra` holds fields of OTLP's own, such as `status`. */
export const span = (name, attributes = {}, children = [], extra = {}) => ({ name, attributes, children, extra });

const operation = (name) => ({ 'gen_ai.operation.name': name });
export const tokens = (input, output) => ({ 'gen_ai.usage.input_tokens': input, 'gen_ai.usage.output_tokens': output });
export const agent = (name, children = [], more = {}) =>
  span(`invoke_agent ${name}`, { ...operation('invoke_agent'), 'gen_ai.agent.name': name, ...more }, children);
export const chat = (more = {}, children = [], extra = {}) =>
  span('chat', { ...operation('chat'), 'gen_ai.request.model': 'gpt-4o', ...more }, children, extra);
export function tool(name, args?, more = {}, children = []) {
  const shown = args && { 'gen_ai.tool.call.arguments': JSON.stringify(args) };
  return span(name, { ...operation('execute_tool'), 'gen_ai.tool.name': name, ...shown, ...more }, children);
}

/** The spans of some trees in OTLP's JSON, in the order in which they end. They start now, 1 µs apart. */
export function flatten(trees, { traceId, spanId = undefined }) {
  let clock = BigInt(Date.now()) * 1_000_000n;
  const tick = () => {
    clock += 1000n;
    return String(clock);
  };
  const visit = ({ name, attributes, children, extra }, parentSpanId) => {
    const own = { traceId, spanId: hex(8), parentSpanId, name, startTimeUnixNano: tick() };
    const below = children.flatMap((child) => visit(child, own.spanId));
    return [...below, { ...own, endTimeUnixNano: tick(), attributes: keyValues(attributes), ...extra }];
  };
  return trees.flatMap((tree) => visit(tree, spanId));
}

export const exportOf = (spans) => JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

const open = [];
afterEach(() => Promise.all(open.splice(0).map((receiver) => receiver.close())));

export async function listen(options = {}) {
  const receiver = await startTraceReceiver(options, { env: {} });
  open.push(receiver);
  const url = receiver.env.OTEL_EXPORTER_OTLP_ENDPOINT;
  const post = (body, headers = {}, path = '/v1/traces') =>
    fetch(url + path, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });
  function turn(sessionId = randomUUID()) {
    const ids = { traceId: hex(16), spanId: hex(8), sessionId };
    const { read, discard } = receiver.expect(ids);
    return { ...ids, discard, read: (signal = new AbortController().signal) => read(signal) };
  }
  return { receiver, url, post, turn, send: (spans) => post(exportOf(spans)) };
}
