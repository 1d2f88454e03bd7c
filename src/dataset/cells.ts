import type * as z from 'zod';
import { refuse } from '../base/error.js';
import {
  asText,
  isLongNumber,
  isObject,
  type Json,
  type JsonObject,
  nestsTooDeep,
  parseJson,
  readPath,
} from '../base/json.js';
import { clip, didYouMean } from '../base/text.js';
import { refuseNesting } from './rows.js';

const TRUE = /^(true|t|yes|y|x|on|1|1\.0|✓|✔|wahr|ja|vrai|oui|verdadero|sí|verdadeiro|sim|vero|waar)$/i;
const FALSE = /^(false|f|no|n|off|0|0\.0|-|falsch|nein|faux|non|falso|não|onwaar|nee)$/i;
/** The start of a list or object in JSON or Python, also with a word processor's quotes. */
const STRUCTURE = /^\s*(\[\s*["'“‘{[\]]|\{\s*["'“‘}])/;
const PYTHON_TOKEN = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\b(?:True|False|None)\b/gs;
const PYTHON_WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };

export const quoted = (value: Json): string => `\`${clip(asText(value), 60)}\``;

export function isBlank(value: Json | undefined): value is null | undefined {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** Whether a value is blank, or a list or object with nothing in it. */
export function isEmpty(value: Json | undefined): boolean {
  return isBlank(value) || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** Parses text that holds a JSON list or object. Any other value is returned as it is. */
export function unpacked(value: Json): Json {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  const parsed = parseJson(value) ?? value;
  return nestsTooDeep(parsed) ? refuseNesting() : parsed;
}

/** Like `unpacked`, but it also reads Python's syntax, which is how pandas writes lists. */
export function unpackedOrPython(value: Json): Json {
  const parsed = unpacked(value);
  if (typeof parsed !== 'string' || !STRUCTURE.test(parsed)) return parsed;
  const python = unpacked(parsed.replace(PYTHON_TOKEN, pythonAsJson));
  return typeof python === 'string' ? value : python;
}

/** Like `unpackedOrPython`, but refuses text that looks like a list or object and is malformed. */
export function structured(value: Json): Json {
  const parsed = unpackedOrPython(value);
  if (typeof parsed !== 'string' || !STRUCTURE.test(parsed)) return parsed;
  return refuse(`${quoted(value)} is not valid JSON.`, 'Check its quotes and brackets.');
}

function pythonAsJson(token: string): string {
  if (!/^["']/.test(token)) return PYTHON_WORDS[token] ?? token;
  const escapes: Record<string, string> = { "\\'": "'", '"': '\\"', '\\x': '\\u00' };
  return `"${token.slice(1, -1).replace(/\\.|"/gs, (found) => escapes[found] ?? found)}"`;
}

/** Reads a list from a real list, from JSON text, or from text with `separator` between its items. */
export function toList(value: Json, separator?: RegExp): Json[] {
  const parsed = structured(value);
  if (Array.isArray(parsed)) return parsed.filter((item) => !isBlank(item));
  if (typeof parsed !== 'string' || !separator) return [parsed];
  return parsed.split(separator).flatMap((item) => item.trim().replace(/^[-*•] +/, '') || []);
}

/** Text that is no spelling of true or false is left for the schema to refuse. */
export function toBoolean(value: Json): Json {
  const word = asText(value).normalize('NFKC').trim();
  return TRUE.test(word) || (FALSE.test(word) ? false : value);
}

export function toNumber(value: Json): Json {
  if (typeof value !== 'string' || isLongNumber(value.trim())) return value;
  return /^\s*-?(\d+(\.\d+)?|\.\d+)(e-?\d+)?\s*$/i.test(value) ? Number(value) : value;
}

export function toText(value: Json): Json {
  return typeof value === 'number' || typeof value === 'boolean' ? String(intact(value)) : value;
}

/** Normalises a keyword, so that `AI Drafted` becomes `ai-drafted`. */
export function toWord(value: Json): Json {
  if (typeof value !== 'string') return value;
  const words = value.normalize('NFKC').trim().replace(/\.$/, '');
  return words.toLowerCase().replace(/[\s_]+/g, '-');
}

/** Refuses a whole number that lost digits when it was parsed. */
export function intact(value: Json): Json {
  if (typeof value !== 'number' || !Number.isInteger(value) || Number.isSafeInteger(value)) return value;
  return refuse('The number has too many digits to be read exactly.', 'Put it in quotes.');
}

/** Elsewhere a long number is kept as text. In an input, that would change the type of what the agent is sent. */
export function refuseToSend(digits: string): never {
  refuse(
    `The number ${quoted(digits)} has too many digits to be sent exactly.`,
    'Put it in quotes, to send it as text.',
  );
}

/** Copies an object with its keys in snake case and without its null values. */
export function snakeKeys(value: Json | undefined): JsonObject {
  const snake = (key: string) =>
    key
      .trim()
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .replace(/[\s-]+/g, '_')
      .toLowerCase();
  const entries = Object.entries(isObject(value) ? value : {}).filter(([, item]) => item !== null);
  return Object.fromEntries(entries.map(([key, item]) => [snake(key), item]));
}

/** Checks `value` against the schema, and throws an error that says which part of it is wrong. */
export function conform<S extends z.ZodType>(schema: S, value: Json): z.output<S> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? parsed.error.issues[0];
  const path = issue?.path.join('.') ?? '';
  const given = readPath(value, path);
  if (issue?.code === 'unrecognized_keys')
    refuse(`Unknown key ${issue.keys.map(quoted).join(', ')}.`, 'Correct it or remove it.');
  if (given === undefined) refuse(`\`${path}\` is missing.`, 'Add it.');
  const message = `${quoted(given)} is not valid${path && ` as \`${path}\``}.`;
  if (issue?.code === 'invalid_value') {
    const choices = issue.values.map(String);
    refuse(message, didYouMean(asText(given).slice(0, 100), choices) ?? `Use one of: ${choices.join(', ')}.`);
  }
  const boolean = issue?.code === 'invalid_type' && issue.expected === 'boolean';
  refuse(message, boolean ? 'Write true or false.' : `${issue?.message.replace(/^Invalid input: e/, 'E')}.`);
}
