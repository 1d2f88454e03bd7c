import { InputError } from '../base/error.js';
import { asText, isObject, type Json, type JsonObject, readPath } from '../base/json.js';
import type { AgentSettings } from '../config/agent.js';
import { CallError } from '../http/call-error.js';
import type { Turn } from './agent.js';
import { messagesOf } from './session.js';

type Fill = (turn: Turn) => Json;

const PLACEHOLDER = /\{\{\s*([\w.[\]-]+)\s*\}\}/;

/** A `request` that is the whole body. */
export function bodyTemplate(settings: AgentSettings): Fill | undefined {
  const { request, model } = settings;
  if (request === undefined) return undefined;
  if (typeof request === 'string' && /^\s*\{\s*"/.test(request)) {
    throw new InputError({ message: '`request` is JSON inside a string.', remedy: 'Remove the quotes around it.' });
  }
  const fill = compile(request, model);
  if (mentions(settings, 'input|messages')) return fill;
  throw new InputError({
    message: '`request` has no `{{input}}`, so every scenario would send the same message.',
    remedy: 'Write it with its quotes, as in `request: { message: "{{input}}" }`.',
  });
}

export function mentions({ request }: AgentSettings, names: string): boolean {
  return new RegExp(`\\{\\{\\s*(${names})\\b`).test(JSON.stringify(request ?? null));
}

/** A `request` that adds fields to a protocol's own body. `null` removes one. */
export function extraFields({ request, model, protocol }: AgentSettings): (body: JsonObject, turn: Turn) => JsonObject {
  if (request === undefined) return (body) => body;
  if (!isObject(request)) {
    const message = `Under \`protocol: ${protocol}\`, \`request\` holds extra fields for the body.`;
    throw new InputError({ message, remedy: 'Make it a mapping.' });
  }
  const fill = compile(request, model);
  return (body, turn) => merged(body, fill(turn) as JsonObject);
}

function merged(body: JsonObject, extra: JsonObject): JsonObject {
  const result = { ...body };
  for (const [key, value] of Object.entries(extra)) {
    const own = result[key];
    if (value === null) delete result[key];
    else result[key] = isObject(own) && isObject(value) ? merged(own, value) : value;
  }
  return result;
}

/** Values are put into the parsed template, once, so that no input can change the body's structure. */
function compile(template: Json, model: string | undefined): Fill {
  if (Array.isArray(template)) {
    const items = template.map((item) => compile(item, model));
    return (turn) => items.map((fill) => fill(turn));
  }
  if (isObject(template)) {
    const entries = Object.entries(template).map(([key, item]) => [key, compile(item, model)] as const);
    return (turn) => Object.fromEntries(entries.map(([key, fill]) => [key, fill(turn)]));
  }
  if (typeof template !== 'string') return () => template;
  const pieces = template.split(PLACEHOLDER);
  const fills = pieces.map((piece, index): Fill => (index % 2 ? placeholder(piece, model) : () => piece));
  if (pieces.length === 3 && !pieces[0] && !pieces[2]) return fills[1] as Fill;
  return (turn) => fills.map((fill) => asText(fill(turn))).join('');
}

function placeholder(name: string, model: string | undefined): Fill {
  if (name === 'input') return ({ input }) => input;
  if (name === 'session_id') return ({ session }) => session.id;
  if (name === 'messages') return messagesOf;
  if (name === 'history') return (turn) => messagesOf(turn).slice(0, -1);
  if (name === 'model' && model !== undefined) return () => model;
  if (name.startsWith('input.')) return ({ input }) => fieldOf(input, name);
  const known = '{{input}}, {{input.FIELD}}, {{messages}}, {{history}}, {{session_id}} and {{model}}';
  const remedy = name === 'model' ? 'Set `model`.' : `The placeholders are ${known}.`;
  throw new InputError({ message: `\`request\` has \`{{${name}}}\`, which stands for nothing.`, remedy });
}

function fieldOf(input: Json, name: string): Json {
  const value = readPath({ input }, name);
  if (value !== undefined) return value;
  const remedy = 'Give every scenario an `input` object with that field.';
  throw new CallError('setup', `\`request\` has \`{{${name}}}\`, which a scenario's input lacks.`, { remedy });
}
