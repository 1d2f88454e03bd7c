// Turns logged chat messages into a transcript. It reads the spellings of OpenAI, Anthropic, Gemini, Bedrock, LangChain,
// the AI SDK, ShareGPT and OpenTelemetry's GenAI conventions.

import type { ToolCall } from '../../agent/agent.js';
import { type Field, object, objects, string } from '../../agent/wire.js';
import { asText, isObject, type Json, type JsonObject, nestsTooDeep, parseJson } from '../../base/json.js';
import { isEmpty } from '../../dataset/cells.js';
import { roleOf } from '../../dataset/messages.js';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  text: string;
  calls: ToolCall[];
  results: (Pick<ToolCall, 'id' | 'result' | 'error'> & { name?: string })[];
  /** It also had a call without a name, which `calls` leaves out. */
  hasUnnamedCall?: boolean;
}

export interface ChatTurn {
  input: string;
  output: string;
  tool_calls: ToolCall[];
}

/** ShareGPT's names for the roles that no other format has. */
const SHAREGPT_ROLES = new Map<Field, string>([
  ['gpt', 'assistant'],
  ['chatgpt', 'assistant'],
  ['function_call', 'assistant'],
  ['observation', 'tool'],
]);
const CALL_PART = /^(tool.use|tool.call|function_call)$/;
const RESULT_PART = /^(tool.result|tool_call_response|function_call_output)$/;
const TEXT_PART = /^((input_|output_)?text)?$/;

/** Parses text that holds JSON. Exports often encode a value that way, and sometimes twice. */
export function decoded(value: Field): Json {
  if (typeof value !== 'string' || !/^\s*[[{"]/.test(value)) return value ?? null;
  const inner = parseJson(value);
  return inner === undefined || nestsTooDeep(inner) ? value : decoded(inner);
}

export function messageOf(item: Field): ChatMessage | undefined {
  const fields = fieldsOf(item);
  // Most messages are this plain, and a large log has millions.
  if (
    (fields?.role === 'user' || fields?.role === 'assistant') &&
    typeof fields.content === 'string' &&
    Object.keys(fields).length === 2
  ) {
    return { role: fields.role, text: fields.content, calls: [], results: [] };
  }
  if (!fields) return undefined;
  const isPart = fields.role === undefined && /^function_call(_output)?$/.test(string(fields.type) ?? '');
  const speaker = isPart ? 'assistant' : (fields.role ?? fields.from ?? fields.type ?? null);
  const role = roleOf({ role: SHAREGPT_ROLES.get(speaker) ?? speaker });
  const content = isPart ? fields : (fields.content ?? fields.parts ?? fields.contents ?? fields.text ?? fields.value);
  // A span or a tool's definition also has a `type`, such as `agent` or `function`.
  if (!role || (content === undefined && !fields.role)) return undefined;

  const message: ChatMessage = { role, text: '', calls: [], results: [] };
  if (speaker === 'function_call') message.calls = [decoded(content)].flat().map(callOf);
  else if (typeof content === 'string' && role !== 'tool') message.text = content;
  else if (content) for (const part of Array.isArray(content) ? content : [content]) addPart(message, part);
  if (role === 'tool' && message.results.length === 0) {
    const result = Array.isArray(content) && message.text ? message.text : content;
    message.results.push(resultOf(fields, result ?? null));
  }
  // LangChain lists Anthropic's calls both in the content and beside it.
  const listed = decoded(fields.tool_calls ?? fields.toolCalls ?? fields.function_call);
  if (!isEmpty(listed)) message.calls = (Array.isArray(listed) ? listed : [listed]).map(callOf);
  const named = message.calls.filter(({ name }) => name);
  return named.length < message.calls.length ? { ...message, calls: named, hasUnnamedCall: true } : message;
}

function fieldsOf(item: Field): JsonObject | undefined {
  if (Array.isArray(item)) {
    const [role = null, content = null] = item;
    return item.length === 2 && typeof role === 'string' ? { role, content } : undefined;
  }
  if (!isObject(item)) return undefined;
  if (item.lc && Array.isArray(item.id)) {
    return { ...object(item.kwargs), role: asText(item.id.at(-1) ?? '').replace(/Message(Chunk)?$/, '') };
  }
  if (item.type && isObject(item.data)) return { ...item.data, type: item.type };
  return isObject(item.message) && !item.role ? fieldsOf(item.message) : item;
}

function addPart(message: ChatMessage, item: Json): void {
  const part = isObject(item) ? object(item.message_content ?? item) : { text: item };
  const type = string(part.type) ?? '';
  const call = CALL_PART.test(type) ? part : (part.function_call ?? part.functionCall ?? part.toolUse);
  const result = RESULT_PART.test(type) ? part : (part.function_response ?? part.functionResponse ?? part.toolResult);
  const text = TEXT_PART.test(type) && !part.thought ? (part.text ?? part.content) : undefined;
  if (call) message.calls.push(callOf(call));
  else if (isObject(result)) message.results.push(resultOf(result));
  else if (text || text === 0) message.text += `${message.text && '\n'}${asText(text)}`;
}

function callOf(item: Json): ToolCall {
  const outer = object(object(item).tool_call ?? item);
  const call = object(outer.function ?? outer);
  const name = string(call.name ?? call.toolName) ?? '';
  const args = decoded((call.arguments ?? call.args ?? call.input) || {});
  const id = string(outer.call_id ?? outer.toolCallId ?? outer.toolUseId ?? outer.id);
  const given = isObject(args) ? { args } : { args_hidden: true as const };
  const result = outer.result === undefined ? undefined : decoded(outer.result);
  return { name, id, ...given, result, error: outer.error ? asText(outer.error) : undefined };
}

/** `content` is given where the result is a whole message, whose `id` is then its own and not the call's. */
function resultOf(part: JsonObject, content?: Json): ChatMessage['results'][number] {
  const given = content ?? part.response ?? part.result ?? part.output ?? part.content ?? null;
  const texts = objects(given).flatMap(({ text }) => string(text) ?? []);
  const result = decoded(texts.length > 0 && texts.length === objects(given).length ? texts.join('\n') : given);
  const failed = part.is_error === true || part.error === true || part.status === 'error';
  const callId = part.tool_call_id ?? part.tool_use_id ?? part.call_id ?? part.toolCallId ?? part.toolUseId;
  const id = string(callId ?? (content === undefined ? part.id : null));
  return { id, name: string(part.name ?? part.toolName), result, error: failed ? asText(result) : undefined };
}

/** One turn for each message that the user typed. Some APIs also send tools' results as the user's, which start none. */
export function turnsOf(messages: ChatMessage[]): ChatTurn[] {
  const turns: ChatTurn[] = [];
  for (const { role, text, calls, results } of messages) {
    const turn = turns.at(-1);
    for (const { id, name, result, error } of results) {
      const open = turn?.tool_calls.filter((call) => call.result === undefined) ?? [];
      const call =
        open.find((one) => id && one.id === id) ??
        open.find((one) => !(id && one.id) && (name ?? one.name) === one.name);
      if (call) Object.assign(call, { result, error });
    }
    if (role === 'user' && text.trim()) turns.push({ input: text, output: '', tool_calls: [] });
    if (role !== 'assistant' || !turn) continue;
    if (text.trim()) turn.output += `${turn.output && '\n\n'}${text}`;
    turn.tool_calls.push(...calls.map((call) => ({ ...call })));
  }
  return turns;
}

/** The keys under which requests, responses and agents' states hold their messages. */
const CHAT_KEYS =
  'messages contents choices candidates generations new_message message prompt input output content kwargs args'.split(
    ' ',
  );

/** The messages in a logged input or output, wherever it keeps them. */
export function chatIn(value: Json): ChatMessage[] {
  if (typeof value !== 'object' || value === null) return [];
  const one = messageOf(value);
  if (one) return [one];
  if (Array.isArray(value)) return value.flatMap(chatIn);
  for (const key of isObject(value) ? CHAT_KEYS : []) {
    const chat = chatIn(object(value)[key] ?? null);
    if (chat.length > 0) return chat;
  }
  return [];
}
