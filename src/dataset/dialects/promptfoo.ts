// promptfoo's tests: a CSV of variables and `__expected` columns, or objects with `vars` and `assert`.

import { attempt, type Problem, refuse } from '../../base/error.js';
import {
  asText,
  isObject,
  type Json,
  type JsonObject,
  keepLongNumbers,
  longNumbersIn,
  parseJson,
} from '../../base/json.js';
import { isBlank, isEmpty, quoted, toList, unpacked } from '../cells.js';
import { columnsSetting, sameName } from '../columns.js';
import { demandsSomething, fieldNamed, intendedKey, normalizeName, soundsLikeExpectation } from '../names.js';
import { type DatasetRow, limitRows } from '../rows.js';
import type { Dialect, DialectContext } from './dialect.js';
import { type Expectations, parseAssertion, Templates, translateAssertion } from './promptfoo-assertions.js';

const NOTE = /^__(?:metadata:(.+?)(\[\])?|(description|metric|providerOutput))$/i;
/** These are applied before translation, or they choose promptfoo's grader, whose work Thrice's judge does. */
const HARMLESS_OPTIONS = /^(provider|disable(VarExpansion|DefaultAsserts|ConversationVar))$/;
/** The keys of a test that Thrice cannot honour, beside `options` and the other columns that start with `__`. */
const UNSUPPORTED_KEYS = /^(threshold|providers?|prompts|assertScoringFunction)$/;

const IN_THE_INPUT = 'Remove it, and write its text into the variable.';
const REMEDIES: Record<string, string> = {
  prefix: IN_THE_INPUT,
  suffix: IN_THE_INPUT,
  threshold: 'Remove it. Every assertion then has to pass.',
  transform: 'Remove it. `extract` in the config picks a part of the reply for `expected`.',
  repeat: 'Remove it, and set `runs` in the config.',
  runSerially: 'Remove it, and set `concurrency: 1` in the config.',
  provider: 'Remove it. Each agent needs a suite of its own in the config.',
  conversationId: 'Remove it, and join the tests of one conversation into one row with `turns`.',
};

/** The parts of a promptfoo config that change what it tests, each with what takes its place. */
const UNAPPLIED_SETTINGS: Record<string, string> = {
  prompts: "The agent gets each test's variables as they are. To wrap them, set `request` in Thrice's config.",
  extensions: "Use `hooks` in Thrice's config.",
  evaluateOptions: "Set `runs`, `concurrency` and `timeout` in Thrice's config.",
  redteam: 'Only the tests that are written out in the file are run.',
};

const isOwnInput = (name: string) => ['input', 'turns'].includes(fieldNamed(name) ?? '');
const isTestObject = (values: JsonObject) => 'assert' in values || 'vars' in values;

export const promptfooTable: Dialect = {
  signature: /^__expected/i,
  translate: (values, context) => (isTestObject(values) ? values : translateTest(values, context)),
};

export const promptfooTests: Dialect = {
  signature: /^(assert|vars)$/,
  translate(values, context) {
    // Beside an input of its own and without assertions, a row's `vars` are only a note.
    const isTest = 'assert' in values || ('vars' in values && !Object.keys(values).some(isOwnInput));
    return isTest ? translateTest(values, context) : values;
  },
};

function translateTest(values: JsonObject, { mapped, claimed, report }: DialectContext): JsonObject {
  const { row, variables, assertions } = splitTest(values, claimed);
  const templates = new Templates(isTestObject(values) ? variables : values);
  const expectations: Expectations = { checks: [], assertions: [] };
  for (const assertion of assertions) attempt(() => translateAssertion(assertion, templates, expectations), report);

  // A variable is never one of Thrice's keys, even where it has the name of one.
  const note = (name: string, value: Json) => {
    row[isAnswerName(name) || intendedKey(name) ? `metadata.vars.${name}` : `metadata.${name}`] = value;
  };
  for (const name of isTestObject(values) ? [] : [...templates.used].filter(isAnswerName)) {
    note(name, values[name] ?? null);
    delete row[name];
  }
  if (mapped.has('input') || Object.keys(row).some(isOwnInput)) {
    for (const [name, value] of Object.entries(variables)) note(name, value);
  } else if (!isEmpty(variables)) {
    refuseAnswersInInput(Object.keys(variables), templates.used, isTestObject(values) ? 'vars.' : '');
    row.input = inputOf(variables, templates);
  }
  for (const [key, found] of Object.entries(expectations)) {
    if (found.length > 0) row[key] = [...toList(row[key] ?? []), ...found];
  }
  return row;
}

const isAnswerName = (name: string) => demandsSomething(name) || fieldNamed(name) === 'expected';

/** Sorts a test's keys into variables, assertions and the rest, and refuses those that Thrice cannot honour. */
function splitTest(values: JsonObject, claimed: string[]) {
  const row: [string, Json][] = [];
  const columns: [string, Json][] = [];
  const assertions: Json[][] = [];
  for (const [name, value] of Object.entries(values)) {
    if (isBlank(value)) continue;
    const note = NOTE.exec(name);
    if (/^__expected/i.test(name)) assertions.push([parseAssertion(asText(value))]);
    else if (name === 'assert') assertions.push(toList(value));
    else if (note) row.push([`metadata.${note[1] ?? note[3]}`, note[2] ? commaList(asText(value)) : value]);
    else if (name.startsWith('__')) cannotHonour(name);
    else if (!isTestObject(values) && isVariable(name, claimed)) columns.push([name, value]);
    else if (!isTestObject(values)) row.push([name, value]);
    else if (name === 'options') checkOptions(value);
    else if (UNSUPPORTED_KEYS.test(name)) cannotHonour(name);
    else if (name !== 'vars') row.push([name, value]);
  }
  if (objectIn(values.metadata).conversationId ?? values['__metadata:conversationId'])
    cannotHonour('metadata.conversationId');

  const given = isBlank(values.vars) ? Object.fromEntries(columns) : unpacked(values.vars);
  if (!isObject(given)) refuse('`vars` refers to a file.', 'Write the variables out in the dataset.');
  for (const [name, value] of Object.entries(given)) {
    if (/(^|")(file:\/\/|package:\S+:)/.test(asText(value)))
      refuse(`${quoted(name)} refers to a file.`, 'Put its text in the dataset.');
  }
  return { row: Object.fromEntries(row), variables: given, assertions: assertions.flat() };
}

function checkOptions(options: Json): void {
  if (!isObject(options)) cannotHonour('options');
  for (const [name, value] of Object.entries(options)) {
    if (!isEmpty(value) && value !== false && !HARMLESS_OPTIONS.test(name)) cannotHonour(`options.${name}`);
  }
}

function cannotHonour(name: string): never {
  const key = /[a-z]*$/i.exec(name.slice(-40))?.[0] ?? '';
  const remedy = Object.hasOwn(REMEDIES, key) ? REMEDIES[key] : 'Remove it.';
  refuse(`Thrice cannot honour promptfoo's ${quoted(name)}.`, remedy);
}

/** A prompt is made from all the variables, even where one is called `query` or `context`. */
function isVariable(name: string, claimed: string[]): boolean {
  if (claimed.some((other) => sameName(other, name)) || ['input', 'metadata'].includes(normalizeName(name)))
    return false;
  const field = fieldNamed(name);
  return field
    ? field === 'input' || normalizeName(name) === 'context'
    : !intendedKey(name) && !soundsLikeExpectation(name);
}

/** promptfoo sends only the variables that its prompt names. Thrice sends them all, which could give the answer away. */
function refuseAnswersInInput(names: string[], used: Set<string>, prefix: string): void {
  const isAnswer = (name: string) => used.has(name) || isAnswerName(name);
  const answer = names.length > 1 && names.find(isAnswer);
  if (!answer) return;
  const others = names.filter((name) => !isAnswer(name));
  const sent = (others.length > 0 ? others : names).map((name) => prefix + name);
  refuse(
    `The variable ${quoted(answer)} may hold the right answer, and it would be sent to the agent.`,
    `Name the variables to send, as in ${columnsSetting({ input: sent.length === 1 ? (sent[0] ?? '') : sent })}.`,
  );
}

function inputOf(variables: JsonObject, templates: Templates): Json {
  const filled = Object.entries(variables).map(([name, value]) => [name, templates.fill(value, quoted(name))] as const);
  const [[, only] = ['', null]] = filled;
  if (filled.length === 1) return only;
  return keepLongNumbers(variables, Object.fromEntries(filled.map(([name, value]) => [name, unpacked(value)])));
}

const commaList = (text: string) => text.split(/(?<!\\),/).map((item) => item.trim().replaceAll('\\,', ','));
const objectIn = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

/** Joins objects by way of their JSON text, since a plain copy would forget which values were long numbers. */
function merged(...objects: (Json | undefined)[]): JsonObject {
  const members = objects.map((object) => asText(objectIn(object)).slice(1, -1)).filter(Boolean);
  return parseJson(`{${members.join(',')}}`) as JsonObject;
}

/** A test with what it inherits from the config's `defaultTest`. */
export function withDefaults(test: JsonObject, defaults: JsonObject): JsonObject {
  const row = { ...defaults, ...test };
  for (const key of ['vars', 'options', 'metadata']) {
    if (isObject(defaults[key]) && isObject(test[key] ?? {})) row[key] = merged(defaults[key], test[key]);
    else if (typeof defaults[key] === 'string') row[key] = defaults[key];
  }
  const inherited = objectIn(test.options).disableDefaultAsserts === true ? [] : (defaults.assert ?? []);
  return { ...row, assert: [inherited, test.assert ?? []].flat() };
}

/** A warning for a setting that stands beside promptfoo's `tests` and would make promptfoo run them differently. */
export function unappliedSetting(key: string, value: Json): Problem | undefined {
  const isBareVariable = (prompt: Json) => /^\{\{\s*\w+\s*\}\}$/.test(asText(prompt).trim());
  if (!Object.hasOwn(UNAPPLIED_SETTINGS, key) || isEmpty(value) || [value].flat().every(isBareVariable))
    return undefined;
  const message = `promptfoo's ${quoted(key)} is not applied. ${UNAPPLIED_SETTINGS[key]}`;
  return { severity: 'warning', message, remedy: 'Remove it if only Thrice reads this file.' };
}

/** A variable that is a list of texts stands for one test with each of them, so this gives a row for each combination. */
export function expandTests(rows: DatasetRow[]): DatasetRow[] {
  let total = rows.length;
  return rows.flatMap((row) => {
    const { line, values } = row;
    if (objectIn(values.options).disableVarExpansion || Object.keys(values).some(isOwnInput)) return row;
    const lists = Object.entries(objectIn(values.vars)).filter(
      (entry): entry is [string, Json[]] =>
        Array.isArray(entry[1]) && typeof entry[1][0] === 'string' && longNumbersIn(entry[1]).length === 0,
    );
    if (lists.length === 0) return row;
    total += lists.reduce((product, [, items]) => product * items.length, 1) - 1;
    limitRows(total);
    const choices = lists.reduce<JsonObject[]>(
      (earlier, [name, items]) => earlier.flatMap((choice) => items.map((item) => ({ ...choice, [name]: item }))),
      [{}],
    );
    const idKey = Object.keys(values).find((name) => fieldNamed(name) === 'id' && !isBlank(values[name]));
    const vars = objectIn(values.vars);
    return choices.map((choice) => {
      const test: JsonObject = { ...values, vars: keepLongNumbers(vars, { ...vars, ...choice }) };
      if (idKey) test[idKey] = [values[idKey] ?? '', ...Object.values(choice)].map(asText).join('-');
      return { line, values: test };
    });
  });
}
