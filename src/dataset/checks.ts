import { isObject, type Json, type JsonObject } from '../base/json.js';
import { intact, isBlank, quoted, snakeKeys, toBoolean, toList, toNumber, toWord } from './cells.js';
import { conform } from './conform.js';
import { refuse } from './rows.js';
import type { Check } from './scenario.js';
import { checkSchema } from './schema.js';

const READERS: Record<string, (value: Json) => Json> = {
  type: toWord,
  not: toBoolean,
  ignore_case: toBoolean,
  tolerance: toNumber,
  turn: toNumber,
  value: intact,
};

export function readChecks(value: Json): Check[] {
  return toList(value).map((item) => {
    if (!isObject(item)) refuse(`${quoted(item)} is not a check.`, 'Write `{"type": "contains", "value": "text"}`.');
    const spelt: JsonObject = snakeKeys(item);
    for (const [key, read] of Object.entries(READERS)) if (spelt[key] !== undefined) spelt[key] = read(spelt[key]);
    if (typeof spelt.type === 'string' && spelt.type.startsWith('not-')) {
      Object.assign(spelt, { type: spelt.type.slice(4), not: spelt.not ?? true });
    }
    const { value: one, any_of: several, ...check } = conform(checkSchema, spelt);
    const any_of = several ?? (one === undefined ? [] : [one]);
    const name = `The \`${check.type}\` check`;
    if (several && one !== undefined) refuse(`${name} has both \`value\` and \`any_of\`.`, 'Keep one.');
    if (check.type === 'is-json') {
      if (any_of.length > 0) refuse(`${name} takes no value.`, 'To check against a schema, use `json-schema`.');
    } else if (any_of.length === 0 || (check.type !== 'exact' && check.type !== 'json' && any_of.some(isBlank))) {
      refuse(`${name} has nothing to compare with.`, 'Give it a `value`.');
    }
    if (Array.isArray(one) && check.type !== 'json') {
      refuse(`${name} has a list as its \`value\`.`, 'Use `any_of` if one item is enough, or else a check for each.');
    }
    return { ...check, any_of };
  });
}
