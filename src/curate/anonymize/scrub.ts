import { isObject, type Json, type JsonObject } from '../../base/json.js';

/** Where a row holds Thrice's own words or the name of a tool, which a listed name must not break. */
const FIXED = new RegExp(
  [
    '^(metadata\\.)?(match|status|trajectory|evaluators?|rubric_?id|kind|satisfies)$',
    '(^|\\.)checks?\\.type$',
    '\\.role$',
    '(^|\\.)(expected|forbidden|golden|reference)_?(trajectory|tool\\w*)(\\.function)?(\\.(tool_?)?name|\\.tool)?$',
  ].join('|'),
  'i',
);
const WORD = /^(Builtin\.)?[\w:-]+$/;

/** Passes a row's texts through `scrub`. Gives the row itself where nothing changes. */
export const scrubRow = (values: JsonObject, scrub: (text: string) => string) =>
  scrubbed(values, scrub, '') as JsonObject;

function scrubbed(value: Json, scrub: (text: string) => string, path: string): Json {
  if (typeof value === 'string') return WORD.test(value) && FIXED.test(path) ? value : scrub(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => scrubbed(item, scrub, path));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isObject(value)) return value;
  // A key that is no identifier may be data, as in a table of users by their email addresses.
  const entries = Object.entries(value).map(([key, item]): [string, Json] => [
    path && /\W/.test(key) ? scrub(key) : key,
    scrubbed(item, scrub, path ? `${path}.${key}` : key),
  ]);
  return entries.every(([key, item]) => item === value[key]) ? value : Object.fromEntries(entries);
}
