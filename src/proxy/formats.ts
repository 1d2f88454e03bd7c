// Reads a model's response, and the tool results that a request brings back to it, in the four wire formats.

import type { ToolCall } from '../agent/agent.js';
import { geminiCalls } from '../agent/hosted-tools.js';
import { read as readAnthropic } from '../agent/protocols/anthropic.js';
import type { ParsedReply } from '../agent/protocols/index.js';
import { read as readChat } from '../agent/protocols/openai-chat.js';
import { read as readResponses } from '../agent/protocols/openai-responses.js';
import { type AgentResponse, isErrorEvent, ResponseReader } from '../agent/response.js';
import { modelCalls } from '../agent/usage.js';
import {
  cutShort,
  type Field,
  isReported,
  object,
  objects,
  string,
  textOf,
  throwIfError,
  unpacked,
} from '../agent/wire.js';
import { credentialsInHeader } from '../base/credentials.js';
import type { JsonObject } from '../base/json.js';
import type { WireFormat } from '../definition/request.js';
import { CallError } from '../http/errors.js';

const READERS: Record<WireFormat, (response: AgentResponse) => ParsedReply> = {
  'openai-chat': readChat,
  'openai-responses': readResponses,
  anthropic: readAnthropic,
  gemini: readGemini,
};

/** What a 2xx response says. It has no `output` where it cannot be read, and is an error where the provider broke off. */
export function readResponse(format: WireFormat, type: string, body: Buffer): ParsedReply | CallError {
  let response: AgentResponse | undefined;
  try {
    response = new ResponseReader().read({ status: 200, headers: { 'content-type': type }, body, endedAt: 0 });
    const reply = READERS[format](response);
    return reply.output === undefined && body.length === 0 ? cutShort() : reply;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    // A model that stops for a reason of its own, such as a malformed tool call, has answered the agent.
    const reportsError = (fields: JsonObject) => isReported(fields.error ?? object(fields.response).error);
    const isBroken = response?.events
      ? response.events.some((event) => isErrorEvent(event) || reportsError(event.fields))
      : reportsError(object(response?.json));
    return isBroken || error.message === cutShort().message ? error : {};
  }
}

/** A stream is a series of whole responses, as events or as a list. Its counts are totals so far. */
function readGemini({ json, events }: AgentResponse): ParsedReply {
  const chunks = events?.map(({ fields }) => fields) ?? objects([json ?? []].flat());
  for (const { error } of chunks) throwIfError(error);
  const candidates = chunks.flatMap((chunk) => objects(chunk.candidates).slice(0, 1));
  if (candidates.length === 0 && !chunks.some(({ promptFeedback }) => promptFeedback)) return {};
  if (events && candidates.length > 0 && !candidates.some(({ finishReason }) => finishReason)) throw cutShort();
  const partsOf = (candidate: JsonObject) => objects(object(candidate.content).parts);
  const calls = candidates.flatMap((candidate) => [
    ...geminiCalls(candidate, partsOf(candidate)),
    ...objects(partsOf(candidate).map(({ functionCall }) => functionCall ?? null)),
  ]);
  const last = chunks.findLast(({ usageMetadata }) => usageMetadata);
  const model = string(chunks.findLast(({ modelVersion }) => modelVersion)?.modelVersion);
  return {
    output: textOf(candidates.flatMap(partsOf)),
    tool_calls: calls.map(({ id, name, args }): ToolCall => {
      return { name: string(name) ?? '', args: args ?? {}, ...(typeof id === 'string' && { id }) };
    }),
    modelCalls: modelCalls(last?.usageMetadata, model),
    model,
  };
}

export type ToolResult = Partial<Pick<ToolCall, 'id' | 'name' | 'result' | 'error'>>;

/** The results that a request adds to the conversation since the model last spoke. */
export function newToolResults(body: JsonObject): ToolResult[] {
  const messages = objects(body.messages ?? body.input ?? body.contents);
  const isModel = ({ role, type }: JsonObject) =>
    role === 'assistant' || role === 'model' || /_call$/.test(String(type));
  return messages.slice(messages.findLastIndex(isModel) + 1).flatMap(resultsIn);
}

function resultsIn(message: JsonObject): ToolResult[] {
  const { role, type, content, parts } = message;
  if (role === 'tool' || role === 'function')
    return [{ id: string(message.tool_call_id), name: string(message.name), result: contentOf(content) }];
  if (/_call_output$/.test(String(type))) return [{ id: string(message.call_id), result: contentOf(message.output) }];
  return objects(parts ?? content).flatMap((part): ToolResult[] => {
    if (part.type === 'tool_result') {
      const error = part.is_error ? textOf(part.content) || 'failed' : undefined;
      return [{ id: string(part.tool_use_id), result: contentOf(part.content), error }];
    }
    const { id, name, response } = object(part.functionResponse ?? part.function_response);
    return name ? [{ id: string(id), name: string(name), result: response }] : [];
  });
}

const contentOf = (content: Field): Field => unpacked(Array.isArray(content) ? textOf(content) || content : content);

/** The calls that the model asked for, in order, each with the result that a later request brought back. */
export function toolCallsIn(asked: { body: JsonObject; reading?: ParsedReply }[]): ToolCall[] {
  const calls: ToolCall[] = [];
  for (const { body, reading } of asked) {
    for (const { id, name, result, error } of newToolResults(body)) {
      const open = calls.filter((call) => call.result === undefined);
      const call =
        open.find((one) => id && one.id === id) ?? open.find((one) => one.name === name || !(name || one.id));
      if (call) Object.assign(call, result !== undefined && { result }, error && { error });
    }
    calls.push(...(reading?.tool_calls ?? []).map((call) => ({ ...call })));
  }
  return calls;
}

/**
 * The calls that agents inside the listed tools made. Such an agent asks its model between two requests of the outer
 * one, and is offered none of the listed tools. A call without a result was not run.
 */
export function innerCallsIn(asked: { body: JsonObject; reading?: ParsedReply }[], listed: ToolCall[]): ToolCall[] {
  const names = new Set(listed.map(({ name }) => name));
  const isOuter = asked.map(({ body }) => {
    const offered = JSON.stringify(body.tools ?? []);
    return [...names].some((name) => offered.includes(`"name":${JSON.stringify(name)}`));
  });
  const [first, last] = [isOuter.indexOf(true), isOuter.lastIndexOf(true)];
  const inner = asked.filter((_, at) => at > first && at < last && !isOuter[at]);
  return toolCallsIn(inner).filter(({ name, result, error }) => !names.has(name) && (result !== undefined || error));
}

/** A request carries the credentials of the MCP servers that the provider is to call. */
export function mcpCredentialsIn({ tools, mcp_servers }: JsonObject): string[] {
  const servers = [...objects(tools).filter(({ type }) => type === 'mcp'), ...objects(mcp_servers)];
  return servers
    .flatMap(({ authorization, authorization_token, headers }) =>
      Object.entries({ ...object(headers), authorization, authorization_token }),
    )
    .flatMap(([name, value]) => credentialsInHeader(name, string(value) ?? '').map((found) => found.value));
}
