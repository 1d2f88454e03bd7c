// Works out which settings would fit an endpoint, from its URL and from what it answered.
import { isObject, type Json, parseJson } from '../base/json.js';
import { type AgentSettings, PROTOCOLS, type ProtocolName } from '../config/agent.js';
import { CallError } from '../http/errors.js';
import { StatusError } from './endpoint.js';
import { type AgentResponse, asEvents, type StreamEvent } from './response.js';
import { hasType, object, objects, string } from './wire.js';

/** For each protocol, a test for something that only its replies or events have. */
const SIGNATURES: Record<Exclude<ProtocolName, 'json'>, (event: StreamEvent) => unknown> = {
  'openai-chat': ({ fields }) => objects(fields.choices).some(({ message, delta }) => message ?? delta),
  'openai-responses': ({ fields }) => fields.object === 'response' || hasType(fields, /^response\./),
  anthropic: ({ fields: { type, content } }) =>
    type === 'message_start' || (type === 'message' && Array.isArray(content)),
  agentcore: ({ fields }) =>
    hasType(fields, /^(agentResult|modelStreamUpdateEvent)/) || object(fields.event).contentBlockDelta,
  'ai-sdk': ({ fields }) => hasType(fields, /^(text-delta|start-step)$/),
  'ag-ui': ({ fields }) => hasType(fields, /^RUN_(STARTED|FINISHED)$/),
  a2a: ({ fields }) => fields.jsonrpc,
  langgraph: ({ name, fields }) => name === 'values' || objects(fields.messages).some(({ type }) => type === 'ai'),
  adk: ({ json }) => objects([json ?? null].flat()).some(({ author, content }) => author && object(content).parts),
};

const USUAL_PATHS: [RegExp, ProtocolName][] = [
  [/\/chat\/completions$|\/v1\/?$/, 'openai-chat'],
  [/\/responses$/, 'openai-responses'],
  [/\/v1\/messages$/, 'anthropic'],
  [/\/invocations$/, 'agentcore'],
  [/\/api\/chat$/, 'ai-sdk'],
  [/\/run_sse$/, 'adk'],
  [/\/agent(-card)?\.json$/, 'a2a'],
];

/** Settings that would fit what the endpoint answered. */
export type Suggestion = Partial<Pick<AgentSettings, 'protocol' | 'request' | 'reply'>>;

/** A place in one reply that holds text, and so may be where the agent puts its answer. */
export interface TextField {
  reply: { output: string; event?: string };
  text: string;
}

/** An error that carries the settings that would fix it. */
export class SettingsMismatchError extends CallError {
  constructor(
    { kind, message, details }: Pick<CallError, 'kind' | 'message' | 'details'>,
    readonly suggestion: Suggestion,
    /** The fields that could hold the answer. The suggestion names the likeliest, but a person has to choose. */
    readonly choices: TextField[] = [],
  ) {
    const condition = choices.length > 0 ? ', if that is where every reply has its final answer' : '';
    super(kind, message, { ...details, remedy: `Try ${describeSuggestion(suggestion)}${condition}.` });
  }
}

/** Writes a suggestion as YAML that can be pasted into the config. */
export function describeSuggestion({ protocol, ...mappings }: Suggestion): string {
  const scalar = (value: unknown) => (/^[a-z_][\w.-]*$/i.test(String(value)) ? value : JSON.stringify(value));
  const lines = Object.entries(mappings).map(([key, mapping]) => {
    const pairs = Object.entries(mapping as object).map(([name, value]) => `${scalar(name)}: ${scalar(value)}`);
    return `${key}: { ${pairs.join(', ')} }`;
  });
  return [...(protocol ? [`protocol: ${protocol}`] : []), ...lines].map((line) => `\`${line}\``).join(' and ');
}

/** The protocol that a response is clearly in, if any. */
export function protocolOf(response: AgentResponse): ProtocolName | undefined {
  return PROTOCOLS.find((name) => name !== 'json' && asEvents(response).some(SIGNATURES[name]));
}

export function protocolAt(endpoint: string): ProtocolName | undefined {
  const { pathname } = new URL(endpoint);
  return USUAL_PATHS.find(([pattern]) => pattern.test(pathname))?.[1];
}

/** Adds advice to the error of an endpoint that rejected the default request and has never answered. */
export function withAdvice(error: CallError, { protocol, request, endpoint = '' }: AgentSettings): CallError {
  const { kind, message, details } = error;
  if (protocol !== 'json' || request !== undefined || ![400, 404, 406, 422].includes(details.status ?? 0)) return error;
  // Every scenario would lack the same fields, so this stops the job.
  const fields = error instanceof StatusError && missingFields(error.body);
  if (fields) return new SettingsMismatchError({ kind: 'setup', message, details }, fields);
  const suggestion = { protocol: protocolAt(endpoint) };
  if (!suggestion.protocol) return error;
  // The fault may lie in this one scenario, so it stays a failed trial. A trial stores the message but not the remedy.
  const hint = kind === 'failed' ? `(If every trial fails, try ${describeSuggestion(suggestion)}.) ` : '';
  return new SettingsMismatchError({ kind, message: hint + message, details }, suggestion);
}

/** FastAPI lists the fields that a body lacks. */
function missingFields(body: string): Suggestion | undefined {
  const names = objects(object(parseJson(body)).detail).flatMap(({ type, loc }) => {
    const [place, name, deeper] = Array.isArray(loc) ? loc : ([] as Json[]);
    return place === 'body' && deeper === undefined && string(type)?.includes('missing') ? (string(name) ?? []) : [];
  });
  if (names.length === 0) return undefined;
  if (names.includes('threadId') && names.includes('runId')) return { protocol: 'ag-ui' };
  if (names.some((name) => /^new_?message$/i.test(name))) return { protocol: 'adk' };
  return requestWith(names);
}

/** How servers word a missing field: `message is required`, `missing field 'message'`, `"message": ["This field is required"]`. */
const MISSING_FIELD =
  /\b(\w+)(?:\W{1,4}(?:this field|field|parameter))?\W{1,4}(?:is (?:a )?(?:required|missing)|must be a string)|\b(?:missing|required) (?:required )?(?:field|property|parameter)\W{1,4}(\w+)|\bmissing\W{1,4}(\w+)/gi;
const NO_FIELD = /^(required|field|property|parameter|body|header|key|token|auth\w*|error|detail|or|an?|the|in|from)$/i;

/**
 * For a message that was refused under `json`, shows the `request` to set. A field's name is only guessed from the
 * server's words, so this is for a probe, and never stops a run.
 */
export function withRequestAdvice(error: CallError, { request }: AgentSettings): CallError {
  const body = error instanceof StatusError ? error.body.slice(0, 2_000) : '';
  const named = [...body.matchAll(MISSING_FIELD)].map(([, before, after, bare]) => before ?? after ?? bare ?? '');
  const names = named.filter((name) => !NO_FIELD.test(name));
  if (request === undefined && names.length > 0) return new SettingsMismatchError(error, requestWith(names));
  const example = describeSuggestion(requestWith(['message']));
  const remedy = `If the server expects other fields, name them all in thrice.yml, as in ${example}.`;
  return new CallError(error.kind, error.message, { remedy, ...error.details });
}

function requestWith(names: string[]): Suggestion {
  const request = Object.fromEntries(names.map((name) => [name, placeholderFor(name)]));
  return { request: Object.values(request).includes('{{input}}') ? request : { input: '{{input}}', ...request } };
}

function placeholderFor(field: string): string {
  if (/id$|session|thread|user$/i.test(field)) return '{{session_id}}';
  return /history/i.test(field) ? '{{history}}' : '{{input}}';
}

const ANSWER_KEY = /^(output|answer|reply|response|result|completion|text|content|message|delta|token|chunk)/i;
const OTHER_KEY = /(^|[._])(id|type|role|status|model|input|query|question|prompt|event)$|[a-z]Id$/;

/** The error for a 2xx reply in which no answer was found. */
export function unreadable(response: AgentResponse, { protocol, reply }: AgentSettings): CallError {
  const wanted = reply?.output ?? (protocol === 'json' ? 'output' : undefined);
  const missing = wanted ? `The reply has no \`${wanted}\`` : `The reply holds no answer in the \`${protocol}\` format`;
  const error = {
    kind: 'setup',
    message: `${missing}: it is ${shapeOf(response)}.`,
    details: { status: response.status },
  } as const;
  const actual = protocolOf(response);
  if (actual && actual !== protocol) return new SettingsMismatchError(error, { protocol: actual });
  // Where the format is right and the answer is missing, a path would only find the wrong text.
  const fields = actual ? [] : textFields(response);
  if (fields[0]) {
    const followsPaths = ['json', 'agentcore', 'langgraph'].includes(protocol);
    const suggestion: Suggestion = { ...(!followsPaths && { protocol: 'json' }), reply: fields[0].reply };
    return new SettingsMismatchError(error, suggestion, fields[0].reply.output === 'output' ? [] : fields);
  }
  const remedy = 'Check `endpoint`, `protocol` and `reply`. `thrice probe` shows the exchange.';
  return new CallError(error.kind, error.message, { ...error.details, remedy });
}

function shapeOf({ events, json, text, contentType }: AgentResponse): string {
  const listed = (names: string[]) => [...new Set(names)].slice(0, 12).join(', ');
  if (events)
    return `a stream of ${listed(events.map(({ name, fields }) => name ?? string(fields.type) ?? 'unnamed'))} events`;
  if (isObject(json)) return `a JSON object with ${listed(Object.keys(json).map((key) => `\`${key}\``)) || 'no keys'}`;
  if (Array.isArray(json)) return 'a JSON array';
  if (!text.trim()) return 'empty';
  if (/^\s*</.test(text)) return 'a web page';
  return json === undefined && /^\s*[[{]/.test(text) ? 'broken JSON' : `text, labelled ${contentType || 'as nothing'}`;
}

/** The likeliest comes first. */
function textFields(response: AgentResponse): TextField[] {
  const fields = new Map<string, TextField>();
  for (const source of asEvents(response)) {
    const event = response.events && (source.name ?? string(source.fields.type));
    for (const [output, piece] of stringsIn(source.json, '')) {
      const text = (fields.get(`${event} ${output}`)?.text ?? '') + piece;
      fields.set(`${event} ${output}`, { reply: { output, ...(event && { event }) }, text });
    }
  }
  const rank = ({ reply: { output }, text: { length } }: TextField) =>
    (ANSWER_KEY.test(output.split('.').at(-1) ?? '') ? 2 : 0) - (output.includes('[') ? 1 : 0) + length / (length + 1);
  return [...fields.values()]
    .filter(({ reply: { output } }) => output && !OTHER_KEY.test(output))
    .sort((a, b) => rank(b) - rank(a));
}

/** Each string with its path. Only the last item of a list is searched, as that is where a conversation has its answer. */
function stringsIn(value: Json | undefined, path: string): [string, string][] {
  if (typeof value === 'string') return [[path, value]];
  if (Array.isArray(value)) return stringsIn(value.at(-1), `${path}[-1]`);
  return Object.entries(object(value)).flatMap(([key, item]) => stringsIn(item, path ? `${path}.${key}` : key));
}
