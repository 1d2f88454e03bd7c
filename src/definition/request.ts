// Where a request to a model keeps its system prompt, its tools, its model and its parameters, in each wire format.
import { isObject, type Json, type JsonObject } from '../base/json.js';

export type WireFormat = 'openai-chat' | 'openai-responses' | 'anthropic' | 'gemini';

/** `path` may have a query. `body` is the parsed JSON. */
export interface ModelRequest {
  format: WireFormat;
  path: string;
  body: JsonObject;
}

/** Changes a request on its way to the model. It leaves its argument as it is. */
export type Rewrite = (request: ModelRequest) => { path: string; body: JsonObject };

const ENDINGS: [RegExp, WireFormat][] = [
  [/\/chat\/completions$/, 'openai-chat'],
  [/\/responses$/, 'openai-responses'],
  [/(?<!\/threads\/[^/]+)\/messages$/, 'anthropic'],
  [/(?::|%3A)(?:generateContent|streamGenerateContent)$/i, 'gemini'],
];

/** The format of a POST to this path, or undefined where it does not ask a model for a reply. */
export function formatOf(path: string): WireFormat | undefined {
  const bare = path.replace(/\?.*/s, '').replace(/\/$/, '');
  return ENDINGS.find(([ending]) => ending.test(bare))?.[1];
}

/** A place in a body, which can be read and written. */
export interface Slot {
  holder: JsonObject;
  key: string;
}

export const objectsIn = (value: Json | undefined): JsonObject[] => [value ?? []].flat().filter(isObject);

/** Gemini takes each key in two spellings. */
const spelt = (holder: JsonObject, ...keys: [string, ...string[]]): string =>
  keys.find((key) => key in holder) ?? keys[0];

function textSlots(holder: JsonObject, key: string): Slot[] {
  if (typeof holder[key] === 'string') return [{ holder, key }];
  return objectsIn(holder[key]).flatMap((part) => textSlots(part, 'parts' in part ? 'parts' : 'text'));
}

/** The texts that make up the system prompt, in order. */
export function promptSlots({ format, body }: ModelRequest): Slot[] {
  if (format === 'anthropic') return textSlots(body, 'system');
  if (format === 'gemini') return textSlots(body, spelt(body, 'systemInstruction', 'system_instruction'));
  const messages = objectsIn(format === 'openai-chat' ? body.messages : body.input)
    .filter(({ role }) => role === 'system' || role === 'developer')
    .flatMap((message) => textSlots(message, 'content'));
  return [...textSlots(body, 'instructions'), ...messages];
}

export interface ToolSlot {
  name: string;
  /** The list that offers the tool, and its entry there. */
  list: Json[];
  entry: JsonObject;
  /** What holds its description, and its schema under `schemaKey`. */
  holder: JsonObject;
  schemaKey: string;
}

/** The tools that have a name. A provider's own tools, such as a web search, mostly have none. */
export function toolSlots({ format, body }: ModelRequest): ToolSlot[] {
  const lists =
    format === 'gemini'
      ? objectsIn(body.tools).map((group) => group[spelt(group, 'functionDeclarations', 'function_declarations')])
      : [body.tools];
  return lists
    .filter((list) => Array.isArray(list))
    .flatMap((list) =>
      objectsIn(list).flatMap((entry) => {
        const holder = isObject(entry.function) ? entry.function : entry;
        const schemaKey = spelt(holder, 'parameters', 'input_schema', 'parametersJsonSchema', 'parameters_json_schema');
        return typeof holder.name === 'string' ? [{ name: holder.name, list, entry, holder, schemaKey }] : [];
      }),
    );
}

/** Gemini names the model in the path, and so does Azure, as a deployment. */
export const MODEL_IN_PATH = /(?<=\/(?:models|deployments)\/)[^/:?%]+/;

export function modelOf({ path, body }: Omit<ModelRequest, 'format'>): string | undefined {
  return MODEL_IN_PATH.exec(path)?.[0] ?? (typeof body.model === 'string' ? body.model : undefined);
}

/** The parameters that shape a reply. Others, such as `stream`, `user` and `metadata`, say nothing about the agent. */
const PARAMETERS = new Set([
  ...['temperature', 'top_p', 'top_k', 'min_p', 'seed', 'frequency_penalty', 'presence_penalty', 'logit_bias'],
  ...['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'max_tool_calls', 'stop', 'stop_sequences'],
  ...['reasoning', 'reasoning_effort', 'thinking', 'verbosity', 'truncation'],
  ...['response_format', 'text', 'output_config', 'output_format', 'tool_choice', 'parallel_tool_calls'],
]);

export const generationKey = (body: JsonObject): string => spelt(body, 'generationConfig', 'generation_config');

export function parametersOf({ format, body }: ModelRequest): JsonObject {
  const entries =
    format === 'gemini'
      ? Object.entries(objectsIn(body[generationKey(body)])[0] ?? {})
      : Object.entries(body).filter(([name]) => PARAMETERS.has(name));
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}
