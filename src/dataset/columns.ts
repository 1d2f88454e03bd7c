// Decides which of a row's columns fills which field of a scenario. The remaining columns become metadata.

import { type Problem, refuse } from '../base/error.js';
import { asText, isLongNumber, isObject, type Json, type JsonObject, longNumbersIn, readPath } from '../base/json.js';
import { didYouMean } from '../base/text.js';
import { isBlank, isEmpty, quoted, refuseToSend, structured, toList, unpacked } from './cells.js';
import {
  demandsSomething,
  FIELDS,
  fieldNamed,
  foreignNameRemedy,
  intendedKey,
  isGenericName,
  metadataKeyNamed,
  normalizeName,
  soundsLikeExpectation,
} from './names.js';
import type { Columns } from './rows.js';
import type { Field } from './schema.js';

export const ANSWER_SEPARATOR = /[\n;|]/;

/** `import` puts `source_` before the name of a note that would otherwise be read as a key. */
const MUST_PASS = /(?<!^source.*)mustpass/;

/** These fields are read only at the top of a row. Inside `metadata`, their names describe something else. */
const TOP_ONLY = new Set<Field | undefined>(['id', 'input', 'turns']);

/** One entry of the `columns` setting. With neither `field` nor `key`, its columns are metadata under their own names. */
interface Mapping {
  field?: Field;
  /** A key of the metadata. */
  key?: string;
  names: string[];
}

/** A row split into a scenario's fields and its metadata. The values are still as the file has them. */
export interface Mapped {
  fields: Partial<Record<Field, Json>>;
  metadata: JsonObject;
  /** Where in the row each field was. */
  sources: Partial<Record<Field, string[]>>;
  /** Faults of the row's keys, which other rows are likely to share. */
  problems: Problem[];
}

export type Mapper = (values: JsonObject, original?: JsonObject) => Mapped;
type Role = { field: Field } | { key: string } | { problem: Problem; keyIfUnset?: string } | 'nested' | 'mapped';

/**
 * Returns a function that maps a row's keys to fields, by `columns` and by the names that Thrice knows. `names` are all
 * the keys in the file. A row that a dialect rewrote comes with its `original`, which is what `columns` refers to.
 */
export function fieldMapper(columns: Columns, names: string[] = []): Mapper {
  const mappings = mappingsOf(columns);
  const reading = mappings.filter(({ field, key }) => field || key);
  const taken = new Set(mappings.map(({ field }) => field));
  if (taken.has('expected') || taken.has('expected_any')) taken.add('expected').add('expected_any');
  const plain = new Set(names.filter((name) => !isGenericName(name)).map(fieldNamed));

  const roleOf = (name: string, nested: boolean): Role => {
    const dotted = nested ? undefined : /^\s*metadata\.(.+)/is.exec(name)?.[1];
    if (dotted) return roleOf(dotted, true);
    const path = nested ? `metadata.${name}` : name;
    const metadata = { key: metadataKeyNamed(name) ?? name.trim() };
    const mapping = mappings.find((entry) => entry.names.some((mapped) => sameName(mapped, path)));
    if (mapping) return reading.includes(mapping) ? 'mapped' : metadata;
    if (!nested && normalizeName(name) === 'metadata') return 'nested';
    const field = fieldNamed(name);
    if (nested && (TOP_ONLY.has(field) || isGenericName(name))) return metadata;
    if (field) return taken.has(field) || (isGenericName(name) && plain.has(field)) ? metadata : { field };
    if (mappings.some((entry) => entry.names.some((mapped) => mapped.startsWith(`${path}.`)))) return metadata;

    const intended = intendedKey(name);
    const suspect = nested
      ? (intended && !TOP_ONLY.has(fieldNamed(intended))) || MUST_PASS.test(normalizeName(name))
      : intended || soundsLikeExpectation(name);
    if (suspect) return { problem: unknownKey(path, name) };
    return !nested && foreignNameRemedy(name)
      ? { problem: unknownKey(path, name), keyIfUnset: metadata.key }
      : metadata;
  };
  const roles = [new Map<string, Role>(), new Map<string, Role>()] as const;

  const distribute = (values: JsonObject, into: Mapped, rest: [string, Json][], parent?: string) => {
    const known = roles[parent === undefined ? 0 : 1];
    for (const name of Object.keys(values)) {
      const value = values[name];
      if (isBlank(value)) continue;
      const role = known.get(name) ?? roleOf(name, parent !== undefined);
      known.set(name, role);
      if (role === 'nested') {
        const inner = structured(value);
        if (isObject(inner)) distribute(inner, into, rest, name);
        else rest.push([name, value]);
      } else if (role === 'mapped') continue;
      else if ('key' in role) rest.push([role.key, value]);
      else if ('field' in role) place(into, role.field, value, parent === undefined ? [name] : [parent, name]);
      else if (role.keyIfUnset && isUnset(value)) rest.push([role.keyIfUnset, value]);
      else into.problems.push(role.problem);
    }
  };

  const claimed = mappings.flatMap((mapping) => mapping.names);
  const parents = [...new Set(claimed.flatMap(parentsOf))].filter((parent) => !claimed.includes(parent));
  /** A dotted path picks one key of an object. What the keys beside it ask for counts as it would at the top. */
  const readNeighbours = (values: JsonObject, into: Mapped) => {
    for (const parent of parents) {
      const location = locate(values, parent);
      const holder = location && unpacked(valueAt(values, location) ?? null);
      for (const [name, value] of isObject(holder) ? Object.entries(holder) : []) {
        const path = `${parent}.${name}`;
        if (isBlank(value) || parents.includes(path) || claimed.some((other) => sameName(other, path))) continue;
        const field = demandsSomething(name) ? fieldNamed(name) : undefined;
        if (field) {
          if (!taken.has(field)) place(into, field, value, [...(location ?? []), name]);
        } else if (
          !isUnset(value) &&
          (soundsLikeExpectation(path) || (parent !== 'metadata' && foreignNameRemedy(name)))
        ) {
          into.problems.push(unknownKey(path, name));
        }
      }
    }
  };

  return (values, original = values) => {
    const mapped: Mapped = { fields: {}, metadata: {}, sources: {}, problems: [] };
    const rest: [string, Json][] = [];
    distribute(values, mapped, rest);
    readNeighbours(values, mapped);
    for (const mapping of reading) {
      const value = mappedValue(original, mapping);
      if (value === undefined) continue;
      if (mapping.key) rest.push([mapping.key, value]);
      else if (mapping.field) place(mapped, mapping.field, value, locate(original, mapping.names[0] ?? '') ?? []);
    }
    mapped.metadata = Object.fromEntries(rest);
    return mapped;
  };
}

/** The paths above a dotted path: `a` and `a.b` for `a.b.c`. */
const parentsOf = (path: string) => [...path.matchAll(/(?<!^\$)\./g)].map(({ index }) => path.slice(0, index));

/** Whether a value asks for nothing, as `skip: false` or `files: []` does. */
const isUnset = (value: Json) => isEmpty(unpacked(value)) || /^(false|no)$/i.test(asText(value));

function unknownKey(path: string, name: string): Problem {
  const message = `${quoted(path)} is not a key that Thrice knows, so it would not be checked.`;
  const orNote = `If it is only a note, set ${columnsSetting({ metadata: [path] })}.`;
  return { message, remedy: `${foreignNameRemedy(name) ?? guessMeaning(path, name)} ${orNote}` };
}

function guessMeaning(path: string, name: string): string {
  const intended = intendedKey(name);
  if (intended === 'turns') return 'A conversation is one row, with a list of its turns under `turns`.';
  if (intended) return `Did you mean \`${intended}\`?`;
  const tools = /forbid|banned|disallow|prohibit|not/i.test(name) ? 'forbidden_tools' : 'expected_trajectory';
  const field = /tool|trajectory/i.test(name) ? tools : /fact|behaviou?r|assert/i.test(name) && 'assertions';
  return `Rename it, or map a key to it in ${field ? columnsSetting({ [field]: path }) : '`columns`'}.`;
}

/** The `columns` setting as a remedy shows it, with quotes around a name that YAML would misread. */
export function columnsSetting(columns: Columns): string {
  const scalar = (name: string) => (/^[\p{L}_][\p{L}\p{N}_. -]*$/u.test(name) ? name : JSON.stringify(name));
  const entries = Object.entries(columns).map(
    ([key, names]) => `${key}: ${Array.isArray(names) ? `[${names.map(scalar).join(', ')}]` : scalar(names)}`,
  );
  return `\`columns: { ${entries.join(', ')} }\``;
}

function place({ fields, sources, problems }: Mapped, field: Field, value: Json, path: string[]): void {
  const earlier = fields[field];
  if (earlier === undefined) {
    fields[field] = value;
    sources[field] = path;
  } else if (asText(earlier) !== asText(value)) {
    problems.push({
      message: `Both ${quoted(sources[field]?.join('.') ?? '')} and ${quoted(path.join('.'))} give \`${field}\`, and they differ.`,
      remedy: `Remove one, or choose with ${columnsSetting({ [field]: path.join('.') })}.`,
    });
  }
}

/** Maps the keys of one turn, to which the `columns` setting does not apply. */
export const mapTurn: Mapper = fieldMapper({});

export function mappingsOf(columns: Columns): Mapping[] {
  return Object.entries(columns).map(([target, listed]) => {
    const names = [listed].flat();
    const field = fieldNamed(target);
    const key = metadataKeyNamed(target) ?? /^metadata\.(.+)/s.exec(target)?.[1];
    if (field || key || target === 'metadata') return { field, key, names };
    const remedy = didYouMean(target, FIELDS) ?? `The keys are: ${FIELDS.join(', ')}, metadata.`;
    return refuse(`\`columns\` maps ${quoted(target)}, which is not a key of a scenario.`, remedy);
  });
}

/** The path to `name` in a row. It may be a column in any spelling, or a dotted path into a column. */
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
  return a === b || (normalizeName(a) !== '' && normalizeName(a) === normalizeName(b));
}

export function valueAt(values: JsonObject, [top = '', ...rest]: string[]): Json | undefined {
  return rest.length === 0 ? values[top] : readPath(unpacked(values[top] ?? null), rest.join('.'));
}

/** What a mapping reads from a row. Several columns make an object for `input`, and a list for other keys. */
export function mappedValue(values: JsonObject, { field, names }: Mapping): Json | undefined {
  const found = names.flatMap((name): [string, Json][] => {
    const path = locate(values, name);
    const value = path && valueAt(values, path);
    if (path && names.length > 1 && (field === 'input' || field === 'setup')) refuseLongNumberAt(values, path, value);
    return isBlank(value) ? [] : [[name, value]];
  });
  if (names.length < 2 || found.length === 0) return found[0]?.[1];
  if (field === 'input') return Object.fromEntries(found);
  const separator = field === 'expected_any' ? ANSWER_SEPARATOR : undefined;
  return found.flatMap(([, value]) => (isObject(value) ? [value] : toList(value, separator)));
}

function refuseLongNumberAt(values: JsonObject, path: string[], value: Json | undefined): void {
  if (typeof value !== 'string' || !isLongNumber(value)) return;
  const parent = path.length > 1 ? unpacked(valueAt(values, path.slice(0, -1)) ?? null) : values;
  if (longNumbersIn(parent).some(({ holder, key }) => holder === parent && key === path.at(-1))) refuseToSend(value);
}

/** A sentence that lists the columns, for error messages. */
export function listColumns(names: string[]): string {
  return `The columns are ${names.slice(0, 30).map(quoted).join(', ')}${names.length > 30 ? ' and more' : ''}.`;
}
