import { isObject, type Json, type JsonObject, readPath } from '../base/json.js';
import { didYouMean } from '../base/nearest.js';
import { isBlank, quoted, toList, unpacked } from './cells.js';
import { bare, FIELDS, fieldNamed, traceKeyNamed } from './names.js';
import { type Columns, refuse } from './rows.js';
import type { Field } from './schema.js';

/** One entry of the `columns` setting. With neither `field` nor `key`, its columns are metadata under their own names. */
export interface Mapping {
  field?: Field;
  /** A key of the metadata. */
  key?: string;
  names: string[];
}

export function mappingsOf(columns: Columns): Mapping[] {
  return Object.entries(columns).map(([target, listed]) => {
    const names = [listed].flat();
    const field = fieldNamed(target);
    const key = traceKeyNamed(target) ?? /^metadata\.(.+)/s.exec(target)?.[1];
    if (field || key || target === 'metadata') return { field, key, names };
    const remedy = didYouMean(target, FIELDS) ?? `The keys are: ${FIELDS.join(', ')}, metadata.`;
    return refuse(`\`columns\` maps ${quoted(target)}, which is not a key of a scenario.`, remedy);
  });
}

/** Where in a row `name` is: a column, however it is spelt, or a dotted path into one. */
export function locate(values: JsonObject, name: string): string[] | undefined {
  const column = (wanted: string) =>
    Object.hasOwn(values, wanted) ? wanted : Object.keys(values).find((key) => sameName(key, wanted));
  const whole = column(name);
  if (whole !== undefined) return [whole];
  const [first = '', ...rest] = name
    .replace(/^\$\./, '')
    .split(/[.[\]]+/)
    .filter(Boolean);
  const top = rest.length > 0 ? column(first) : undefined;
  return top === undefined ? undefined : [top, ...rest];
}

export function sameName(a: string, b: string): boolean {
  return a === b || (bare(a) !== '' && bare(a) === bare(b));
}

export function valueAt(values: JsonObject, [top = '', ...rest]: string[]): Json | undefined {
  return rest.length === 0 ? values[top] : readPath(unpacked(values[top] ?? null), rest.join('.'));
}

/** What a mapping reads from a row. Several columns make an object for `input`, and a list for other keys. */
export function mappedValue(values: JsonObject, { field, names }: Mapping): Json | undefined {
  const found = names.flatMap((name): [string, Json][] => {
    const path = locate(values, name);
    const value = path && valueAt(values, path);
    return isBlank(value) ? [] : [[name, value]];
  });
  if (names.length < 2 || found.length === 0) return found[0]?.[1];
  if (field === 'input') return Object.fromEntries(found);
  const separator = field === 'expected_any' ? ANSWER_SEPARATOR : undefined;
  return found.flatMap(([, value]) => (isObject(value) ? [value] : toList(value, separator)));
}

export const ANSWER_SEPARATOR = /[\n;|]/;

/** "The columns are `a`, `b`." */
export function listColumns(names: string[]): string {
  return `The columns are ${names.slice(0, 30).map(quoted).join(', ')}${names.length > 30 ? ' and more' : ''}.`;
}
