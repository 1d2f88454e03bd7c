import { attempt, InputError, type Problem, refuse } from '../../base/error.js';
import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { count, nearest } from '../../base/text.js';
import { buildScenario, giveIds, type ScenarioDefaults } from '../../dataset/build.js';
import { isBlank, quoted, toNumber, unpacked } from '../../dataset/cells.js';
import { fieldNamed, intendedKey, metadataKeyNamed } from '../../dataset/names.js';
import type { Scenario } from '../../dataset/scenario.js';
import { toRow } from '../../dataset/to-row.js';
import { readValues } from '../../dataset/values.js';
import type { EditableDataset } from './open.js';

/** New values by key: a scenario's own such as `expected`, `turn2.input`, or `metadata.tenant`. Undefined removes. */
export type Changes = Record<string, Json | undefined>;

const TURN_KEY = /^(?:turn([1-9]\d*)\.)?(input|expected)$/;

export const metadataName = (key: string): string | undefined => /^metadata\.(.+)/s.exec(key)?.[1];
export const shownKey = (key: string): string => metadataName(key) ?? key;

/** The key that a person means by `name`, in a dataset with these scenarios. */
export function keyNamed(name: string, scenarios: Scenario[]): string {
  const inner = metadataName(name);
  if (TURN_KEY.test(name)) return name;
  if (inner) return ['status', 'must_pass', 'evaluator'].includes(inner) ? inner : name;
  const field = fieldNamed(name);
  if (field !== name && scenarios.some(({ metadata }) => Object.hasOwn(metadata, name))) return `metadata.${name}`;
  if (field) return field;
  const intended = intendedKey(name) ?? (name === 'metadata' ? 'metadata.KEY' : undefined);
  if (intended)
    refuse(`${quoted(name)} is not a key.`, `Did you mean \`${intended}\`? For a note, write \`metadata.${name}\`.`);
  return `metadata.${metadataKeyNamed(name) ?? name}`;
}

/** Expands `input` or `expected` to one key for each turn of a conversation. Any other key stays as it is. */
export function keysIn({ turns }: Scenario, key: string): string[] {
  const perTurn = turns.length > 1 && (key === 'input' || key === 'expected');
  return perTurn ? turns.map((_, index) => `turn${index + 1}.${key}`) : [key];
}

export function readKey(scenario: Scenario, key: string): Json | undefined {
  const name = metadataName(key);
  if (name) return Object.hasOwn(scenario.metadata, name) ? scenario.metadata[name] : undefined;
  if (key === 'id' || key === 'status' || key === 'must_pass') return scenario[key];
  const [, number, part] = TURN_KEY.exec(key) ?? [];
  if (!part) return toRow(scenario)[key];
  const turn = scenario.turns.at(Number(number ?? 0) - 1);
  return part === 'input' ? turn?.input : turn?.expected?.length === 1 ? turn.expected[0] : turn?.expected;
}

/** Converts typed text to a value. It may be JSON, and a value that was a number or a boolean stays one. */
export function typedValue(text: string, old?: Json): Json | undefined {
  if (isBlank(text)) return undefined;
  if (typeof old === 'number') return toNumber(unpacked(text));
  if (typeof old === 'boolean' && /^(true|false)$/i.test(text)) return /t/i.test(text);
  return typeof old === 'string' && unpacked(old) !== old ? text : unpacked(text);
}

/**
 * Applies `changes` to a scenario and checks the result as the loader would. Pass only a file and a line to create a
 * new scenario.
 */
export function withChanges(
  scenario: Scenario | Pick<Scenario, 'file' | 'line'>,
  changes: Changes,
  defaults: ScenarioDefaults,
): Scenario {
  const { file, line } = scenario;
  const { metadata: old, ...fields } = 'turns' in scenario ? toRow(scenario) : ({} as JsonObject);
  const metadata = isObject(old) ? old : {};
  const problems: Problem[] = [];
  const report = (problem: Problem) => void problems.push({ ...problem, file, line });
  const changed = attempt(() => {
    for (const [key, value] of Object.entries(changes)) {
      const name = metadataName(key);
      if (name) assign(metadata, name, value);
      // New `turns` stand for the whole conversation, so no key is looked for in the old one.
      else if (TURN_KEY.test(key) && !Object.hasOwn(changes, 'turns')) setInTurn(fields, key, value, changes);
      else assign(fields, key, value);
    }
    const values = readValues({ fields, metadata, sources: {}, problems: [] }, false, report);
    return problems.length > 0 ? undefined : buildScenario(values, { file, line, metadata }, defaults, report);
  }, report);
  if (!changed || problems.length > 0) throw new InputError(problems);
  if (!changed.id) giveIds([changed]);
  return changed;
}

function setInTurn(row: JsonObject, key: string, value: Json | undefined, changes: Changes): void {
  const [, number, part = ''] = TURN_KEY.exec(key) ?? [];
  const turns = (Array.isArray(row.turns) ? row.turns : [row]) as JsonObject[];
  if (!number && part === 'input' && turns.length > 1) {
    refuse(`${quoted(row.id ?? '')} has ${count(turns.length, 'turn')}.`, 'Name one, as in `turn1.input`.');
  }
  const turn = turns.at(Number(number ?? 0) - 1) ?? refuse(`There is no turn ${number}.`, 'To add one, set `turns`.');
  if (part === 'expected' && !Object.hasOwn(changes, 'expected_any')) delete turn.expected_any;
  assign(turn, part, value);
}

export function assign(object: JsonObject, key: string, value: Json | undefined): void {
  if (value === undefined) delete object[key];
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** The scenarios with these ids, in the file's order. Each id has to name exactly one. */
export function byIds({ scenarios, source: { file } }: EditableDataset, ids: string[]): Scenario[] {
  const wanted = new Set(ids);
  const found = scenarios.filter(({ id }) => wanted.has(id));
  const seen = new Set<string>();
  const twice = found.find(({ id }) => seen.size === seen.add(id).size);
  if (twice) {
    const message = `Two rows have the id ${quoted(twice.id)}.`;
    throw new InputError({ file, line: twice.line, message, remedy: 'Give each its own.' });
  }
  const missing = ids.find((id) => !seen.has(id));
  if (missing === undefined) return found;
  const known = scenarios.map(({ id }) => id);
  const near = nearest(missing, known);
  const remedy = near.length > 0 ? `The nearest ids are ${near.map(quoted).join(', ')}.` : 'The dataset is empty.';
  throw new InputError({ file, message: `No row has the id ${quoted(missing)}.`, remedy });
}

/** Splits `KEY=VALUE` arguments into keys and the text that was typed. */
export function parseAssignments(words: string[], scenarios: Scenario[]): [key: string, text: string][] {
  return words.map((word) => {
    const at = word.indexOf('=');
    if (at < 1) refuse(`${quoted(word)} is not of the form \`KEY=VALUE\`.`, 'Put quotes around a value with spaces.');
    return [keyNamed(word.slice(0, at).trim(), scenarios), word.slice(at + 1)];
  });
}

/** The changes that `KEY=VALUE` arguments make to a row, or to a new one. */
export function typedChanges(words: string[], scenarios: Scenario[], row?: Scenario): Changes {
  const assignments = parseAssignments(words, scenarios);
  return Object.fromEntries(assignments.map(([key, text]) => [key, typedValue(text, row && readKey(row, key))]));
}
