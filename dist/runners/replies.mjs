// Turns what a project's function returned into JSON for Thrice.
//
// A framework's result is not interpreted here. Its parts are gathered under the key `$returned`, which names their
// format, and src/agent/function-reply.ts reads them for both languages.
import { types } from 'node:util';

const REPLY_FIELDS = 'output tool_calls retrieved_context usage cost_usd model version state error'.split(' ');
/** A generator that never ends would otherwise fill the memory before its turn times out. */
const MAX_EVENTS = 1_000_000;

/** The function returned something that is not a reply. The message is the name of its type. */
export class UnknownReply extends Error {
  /** @param {string} typeName */
  constructor(typeName) {
    super(`\`${typeName}\``);
  }
}

/**
 * Awaits or consumes what the function returned, and gives the reply as text or as an object for `plain`.
 * @param {unknown} returned
 * @returns {Promise<string | object>}
 */
export async function readReply(returned) {
  /** @type {any} */
  const value = await returned;
  if (typeof value === 'string' || types.isStringObject(value)) return String(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new UnknownReply(typeName(value));
  if (value.type === 'agentResult' && value.lastMessage) return strands(value);
  if (value[Symbol.asyncIterator] || (value[Symbol.iterator] && value.next)) {
    const events = await collect(value);
    if (!('newItems' in value)) return stream(events);
    await value.completed;
    // Unlike a streamed result, its events name the model. The function may have taken some of them itself.
    const responses = streamedResponses(events);
    if (responses.length === value.rawResponses.length)
      return openAiAgents(value.finalOutput, value.newItems, responses);
  }
  if (isPlain(value)) return value;
  // Classes are known by their members, because a bundler may rename them. Some of their getters throw or start work.
  if (has(value, 'newItems', 'rawResponses', 'finalOutput')) {
    const responses = value.rawResponses.map(({ usage, providerData }) => ({ usage, model: providerData?.model }));
    return openAiAgents(value.finalOutput, value.newItems, responses);
  }
  if (has(value, 'steps', 'textStream')) return stream(await collect(value.stream ?? value.fullStream));
  if (has(value, 'steps', 'finishReason')) return { steps: value.steps };
  if (value.lc_serializable && 'content' in value) return value;
  if (value instanceof Map && value.has('output')) return Object.fromEntries(value);
  if (value.output === undefined) throw new UnknownReply(typeName(value));
  // A getter is not among an object's own fields.
  return { ...Object.fromEntries(REPLY_FIELDS.map((key) => [key, value[key]])), ...(value.toJSON?.() ?? value) };
}

/**
 * @param {AsyncIterable<any> | Iterable<any>} source
 * @returns {Promise<any[]>}
 */
async function collect(source) {
  const events = [];
  for await (const event of source) {
    // The AI SDK passes a failure on as an event. Thrown, it keeps its stack and its HTTP status.
    if (event?.type === 'error' && event.error instanceof Error) throw event.error;
    if (events.push(event) === MAX_EVENTS) {
      throw new RangeError(`The stream had not ended after ${MAX_EVENTS.toLocaleString('en')} events.`);
    }
  }
  return events;
}

/** @param {any[]} events */
function stream(events) {
  const ofType = (/** @type {string} */ type) => events.filter((event) => event?.type === type);
  const result = ofType('agentResultEvent').at(-1)?.result;
  if (result) {
    // Unlike the result, the events also hold what the tools returned.
    return { ...strands(result), messages: ofType('messageAddedEvent').map(({ message }) => message) };
  }
  const items = ofType('run_item_stream_event').map(({ item }) => item);
  if (items.length > 0) return openAiAgents(undefined, items, streamedResponses(events));
  const decoder = new TextDecoder();
  const pieces = events.map((event) => (types.isUint8Array(event) ? decoder.decode(event, { stream: true }) : event));
  for (const piece of pieces) {
    if (typeof piece !== 'string' && Object(piece) !== piece) throw new UnknownReply(`Iterator<${typeName(piece)}>`);
  }
  return { $returned: 'stream', events: pieces };
}

/** @param {any[]} events */
function streamedResponses(events) {
  const done = events.filter((event) => event?.data?.type === 'response_done');
  return done.map(({ data: { response } }) => ({ usage: response.usage, model: response.providerData?.model }));
}

/**
 * @param {unknown} answer
 * @param {any[]} runItems
 * @param {any[]} modelResponses
 */
function openAiAgents(answer, runItems, modelResponses) {
  const items = runItems.map(({ type, rawItem, output, agent }) => {
    // Only a tool that `Agent.asTool` made has events to subscribe to.
    const isAgent = agent?.tools?.some((tool) => tool.name === rawItem?.name && tool.on);
    return { type, rawItem, output, origin: isAgent ? 'agent_as_tool' : undefined };
  });
  const responses = modelResponses.map(({ usage, model }) => ({
    usage: usage.requestUsageEntries?.[0] ?? usage,
    model,
  }));
  return { $returned: 'openai-agents', answer, items, responses, lacksSubAgentTokens: true };
}

/** @param {any} result */
function strands({ structuredOutput, lastMessage, stopReason, traces, metrics }) {
  return {
    $returned: 'strands',
    answer: structuredOutput,
    answerTool: 'strands_structured_output',
    message: lastMessage,
    stopReason,
    messages: traces?.flatMap(({ children }) => children.flatMap(({ message }) => message ?? [])),
    usages: metrics?.latestAgentInvocation?.cycles.map(({ usage }) => usage),
  };
}

/** @type {(value: object, ...members: string[]) => boolean} */
const has = (value, ...members) => members.every((member) => member in value);
/** @type {(value: object) => boolean} */
const isPlain = (value) => (Object.getPrototypeOf(value)?.constructor?.name ?? 'Object') === 'Object';
/** @type {(value: any) => string} */
const typeName = (value) => value?.constructor?.name || String(value);

/**
 * Makes any value fit for `JSON.stringify`. What JSON has no form for becomes the nearest thing that a check can compare.
 * @param {any} value
 * @param {object[]} parents
 * @returns {unknown}
 */
export function plain(value, parents = []) {
  // Thrice keeps a number that a double cannot hold as the text of its digits.
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value === Infinity || value === -Infinity) return String(value);
  if (typeof value === 'symbol') return value.description;
  if (typeof value !== 'object' || value === null) return value;
  if (parents.includes(value)) return '[Circular]';
  const path = [...parents, value];
  const inner = (/** @type {unknown} */ item) => plain(item, path);
  const keyOf = (/** @type {unknown} */ key) => (typeof key === 'string' ? key : JSON.stringify(key));

  if (Buffer.isBuffer(value)) {
    return value.toString(Buffer.from(value.toString()).equals(value) ? 'utf8' : 'base64');
  }
  if (value[Symbol.toStringTag] === 'Decimal' && String(Number(value)) === String(value)) return inner(Number(value));
  const simpler = typeof value.toJSON === 'function' ? value.toJSON() : value;
  if (simpler !== value) return inner(simpler);
  if (types.isBoxedPrimitive(value)) return inner(value.valueOf());
  if (types.isRegExp(value)) return String(value);
  // An error's other fields may hold the request that failed, with its keys.
  if (value instanceof Error) return { name: value.name, message: value.message };
  if (Array.isArray(value) || types.isSet(value) || types.isTypedArray(value)) return Array.from(value, inner);
  const entries = types.isMap(value) || value instanceof URLSearchParams ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [keyOf(inner(key)), inner(item)]));
}
