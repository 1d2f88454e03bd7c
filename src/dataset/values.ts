// Reads each field's value from the many ways in which people and other tools write it.

import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod';
import { attempt, type Problem, refuse } from '../base/error.js';
import { asText, isObject, type Json, type JsonObject, longNumbersIn } from '../base/json.js';
import { readAttachments } from './attachments.js';
import {
  conform,
  intact,
  isBlank,
  quoted,
  refuseToSend,
  snakeKeys,
  structured,
  toBoolean,
  toList,
  toNumber,
  toText,
  toWord,
  unpacked,
  unpackedOrPython,
} from './cells.js';
import { ANSWER_SEPARATOR, columnsSetting, type Mapped } from './columns.js';
import { isChat, isChatPerTurn, readMessages } from './messages.js';
import type { Check, ExpectedCall, Scenario } from './scenario.js';
import { callSchema, checkSchema, type Field, rowSchema, rubricSchema } from './schema.js';

const CALL_KEYS = new Map(
  Object.entries({
    name: 'name tool_name tool',
    args: 'args arguments tool_input input input_parameters parameters kwargs',
    turn: 'turn turn_index',
    seq: 'seq',
    compare: 'compare_args',
    requestor: 'requestor',
    // What other tools record about a call, and do not check by default.
    note: 'id action_id call_id tool_call_id type description info reasoning output mock_tool_output',
  }).flatMap(([key, names]) => names.split(' ').map((name) => [name, key])),
);

/** Matches snake case and camel case. Such a name has no spaces, so a space next to it separates two names. */
const CODE_NAME = /\w_\w|[a-z][A-Z]/;

const SPREADSHEET_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!|UNCALCULATED!)$/;
/** What a spreadsheet leaves of an id with 16 to 20 digits. */
const ROUNDED_ID = /^-?\d[.,]\d{5,14}E\+1[5-9]$/;
const SCHEMA_BOUND = /^(exclusive)?(min|max)imum$/i;

const CHECK_READERS: Record<string, (value: Json) => Json> = {
  type: toWord,
  not: toBoolean,
  ignore_case: toBoolean,
  tolerance: toNumber,
  turn: toNumber,
  value: intact,
};

const { shape } = rowSchema;
/** Makes a reader that converts a value with `read` and then checks it against `schema`. */
const reader =
  <S extends z.ZodType>(schema: S, read: (value: Json) => Json) =>
  (value: Json) =>
    conform(schema, read(value));

const toTexts = (value: Json, separator?: RegExp) =>
  toList(value, separator).map((item) =>
    isObject(item) && Object.keys(item).join() === 'text' ? (item.text ?? item) : toText(item),
  );

/**
 * One reader for each field converts the value as it was typed to the schema's type. In a table, text may hold JSON.
 */
const READERS = {
  id: reader(shape.id, (value) => (typeof value === 'string' ? value.trim() : toText(value))),
  input(value: Json, table: boolean) {
    const parsed = table ? unpacked(value) : value;
    if (isObject(parsed)) return sendable(parsed);
    const chat = table ? unpackedOrPython(parsed) : parsed;
    if (isChat(chat) || isChatPerTurn(chat)) return chat;
    if (!Array.isArray(value)) return asText(intact(value));
    return refuse(
      `${quoted(value)} is a list, but not of messages with a \`role\`.`,
      'For a conversation, use `turns`.',
    );
  },
  turns: (value: Json) => toList(value),
  history: (value: Json) => readMessages(toList(value)),
  attachments: (value: Json, _table: boolean, column: string) => readAttachments(value, column),
  setup: (value: Json, table: boolean) => sendable(table ? structured(value) : value),
  expected: (value: Json, table: boolean) => (table ? unpacked(value) : intact(value)),
  expected_any: (value: Json) => toList(value, ANSWER_SEPARATOR).map(intact),
  match: reader(shape.match, toWord),
  extract: reader(shape.extract, toText),
  checks: (value: Json) => readChecks(value).map(settleSchemaNumbers),
  assertions: reader(shape.assertions, (value) => toTexts(value, /\n/)),
  expected_trajectory: readCalls,
  trajectory: reader(shape.trajectory, toWord),
  forbidden_tools: readForbidden,
  max_tool_calls: (value: Json) => unlessEmpty(conform(shape.max_tool_calls, toLimits(structured(value)))),
  expected_state: (value: Json) => unlessEmpty(conform(shape.expected_state, structured(value))),
  rubric: reader(rubricSchema, toRubric),
  rubric_id: reader(shape.rubric_id, (value) => asText(value).trim()),
  reference_context: reader(shape.reference_context, (value) =>
    toTexts(isObject(unpacked(value)) ? [asText(value)] : value),
  ),
  evaluator: reader(shape.evaluator, toNames),
  must_pass: reader(shape.must_pass, toBoolean),
  status(value: Json, _table: boolean, column: string) {
    const remedy = `Use approved, draft or ai-drafted. If it means something else, set ${columnsSetting({ metadata: [column] })}.`;
    return shape.status.safeParse(toWord(value)).data ?? refuse(`${quoted(value)} is not a known status.`, remedy);
  },
  quarantine(value: Json) {
    const parsed = structured(value);
    if (toBoolean(parsed) === false) return undefined;
    if (!isObject(parsed))
      refuse(
        `${quoted(value)} is not a quarantine, which needs a reason and an end.`,
        'Write `{"reason": "...", "until": "2030-12-31"}`.',
      );
    return conform(shape.quarantine, snakeKeys(parsed));
  },
  actor_profile: reader(shape.actor_profile, (value) =>
    isObject(structured(value)) ? snakeKeys(structured(value)) : value,
  ),
  max_turns: reader(shape.max_turns, toNumber),
  scenario_description: reader(shape.scenario_description, toText),
  logged_replies: reader(shape.logged_replies, (value) => toList(value)),
} satisfies Record<Field, (value: Json, table: boolean, column: string) => unknown>;

export type Values = { [F in Field]?: ReturnType<(typeof READERS)[F]> };

/** Reads every field, so that a row's faults are all reported at once. */
export function readValues({ fields, sources }: Mapped, table: boolean, report: (problem: Problem) => void): Values {
  const values: Record<string, unknown> = {};
  for (const named of Object.keys(fields) as Field[]) {
    const value = fields[named] as Json;
    // Some tools keep the calls themselves under `trajectory`.
    const field =
      named === 'trajectory' && !fields.expected_trajectory && Array.isArray(unpacked(value))
        ? 'expected_trajectory'
        : named;
    const column = sources[named]?.join('.') || named;
    const read = () => {
      if (table && typeof value === 'string') refuseDamagedCell(value);
      return READERS[field](value, table, column);
    };
    values[field] = attempt(read, (problem) =>
      report({ ...problem, message: `In ${quoted(column)}: ${problem.message}` }),
    );
  }
  return values;
}

function refuseDamagedCell(cell: string): void {
  if (SPREADSHEET_ERROR.test(cell)) {
    refuse(`The cell holds the spreadsheet error ${quoted(cell)}.`, 'Fix or recalculate its formula, and save again.');
  }
  if (ROUNDED_ID.test(cell)) {
    refuse(
      `A spreadsheet has rounded this long number to ${quoted(cell)}.`,
      'Format the cell as text, and type all the digits again.',
    );
  }
}

function sendable<T extends Json>(input: T): T {
  const [long] = longNumbersIn(input);
  return long ? refuseToSend(long.digits) : input;
}

/** A JSON Schema is applied to doubles. That is close enough for a bound, but it cannot tell two long ids apart. */
function settleSchemaNumbers(check: Check): Check {
  if (check.type !== 'json-schema') return check;
  for (const { holder, key, digits } of check.any_of.map(unpacked).flatMap(longNumbersIn)) {
    if (!SCHEMA_BOUND.test(key)) {
      refuse(
        `The number ${quoted(digits)} has too many digits for a JSON Schema to compare exactly.`,
        'Take it out of the schema, and look for it with a `json` or `contains` check.',
      );
    }
    holder[key] = Number(digits);
  }
  return check;
}

function toRubric(value: Json): Json {
  const parsed = unpacked(value);
  if (Array.isArray(parsed)) return { text: parsed.map((criterion) => `- ${asText(criterion)}`).join('\n') };
  if (!isObject(parsed)) return { text: asText(parsed) };
  const rubric = snakeKeys(parsed);
  if (rubric.pass_mark !== undefined) rubric.pass_mark = toNumber(rubric.pass_mark);
  if (Object.keys(rubric).length === 0 || Object.keys(rubricSchema.shape).some((key) => key in rubric)) return rubric;
  // Ragas describes each score under a key of its own.
  return {
    text: Object.entries(parsed)
      .map(([level, text]) => `${level}: ${asText(text)}`)
      .join('\n'),
  };
}

/** Names of tools or evaluators, as a list or typed into one cell. */
function toNames(value: Json): Json[] {
  const typed = typeof value === 'string' ? value.replace(/^\s*\[([^"'“‘{[\]]*)\]\s*$/, '$1') : value;
  return toList(typed, /[\n,;|→]|-?>/).map((name) => (typeof name === 'string' ? name.trim() : name));
}

/** Tools write an empty object where they have nothing to say, and it would check nothing. */
function unlessEmpty<T>(value: T): T | undefined {
  return isObject(value) && Object.keys(value).length === 0 ? undefined : value;
}

function toLimits(value: Json): Json {
  if (!isObject(value)) return toNumber(value);
  return Object.fromEntries(Object.entries(value).map(([name, limit]) => [toolName(name), toNumber(limit)]));
}

function readForbidden(value: Json): Scenario['forbidden_tools'] {
  return toNames(value).map((item) => {
    if (typeof item === 'string') return toolName(item);
    const { name, args = {}, turn } = readCall(item).call;
    if (turn !== undefined) refuse('A forbidden tool is forbidden in every turn.', 'Remove `turn`.');
    return Object.keys(args).length > 0 ? { name: toolName(name), args } : toolName(name);
  });
}

/** Refuses a name that no tool can have, because a check on it could never fail. */
function toolName(typed: string): string {
  const name = typed
    .trim()
    .replace(/^[`"'“‘]+|(\(\))?[`"'”’]*\.?$/g, '')
    .trim();
  if (/^(none|n\/a|null|-+|)$/i.test(name)) refuse(`${quoted(typed)} is not a tool.`, 'Leave it empty to forbid none.');
  if (/[()`"]|\s(and|or)\s/.test(name) || (/\s/.test(name) && CODE_NAME.test(name))) {
    refuse(`${quoted(typed)} is not one tool's name.`, 'Write only the names, with commas between them.');
  }
  return name;
}

/** An empty list means that no tool may be called. A value that holds only blanks or separators says nothing. */
function readCalls(value: Json): ExpectedCall[] | undefined {
  const listed = snakeKeys(structured(value)).tool_names ?? value;
  if (isDeepStrictEqual(structured(listed), [])) return [];
  const calls = toNames(listed).map(readCall);
  if (calls.every(({ seq }) => typeof seq === 'number')) {
    calls.sort((a, b) => (a.call.turn ?? 0) - (b.call.turn ?? 0) || a.seq - b.seq);
  }
  return calls.length > 0 ? calls.map(({ call }) => call) : undefined;
}

function readCall(item: Json) {
  const { function: inner, ...outer } = isObject(item) ? snakeKeys(item) : { name: item, function: null };
  const entries = Object.entries({ ...outer, ...snakeKeys(inner) }).map(([name, part]) => {
    const key =
      CALL_KEYS.get(name) ?? refuse(`Unknown key ${quoted(name)} in a tool call.`, 'Use `name`, `args` and `turn`.');
    return [key, key === 'args' || key === 'compare' ? structured(part) : key === 'name' ? part : toNumber(part)];
  });
  const entry = Object.fromEntries(entries);
  if (entry.requestor !== undefined && entry.requestor !== 'assistant') {
    refuse(
      `The \`requestor\` of a call is ${quoted(entry.requestor)}, and only the agent's calls are seen.`,
      'Remove that call.',
    );
  }
  // tau2-bench lists the arguments that count.
  if (Array.isArray(entry.compare) && isObject(entry.args)) {
    entry.args = Object.fromEntries(Object.entries(entry.args).filter(([name]) => entry.compare.includes(name)));
  }
  if (typeof entry.name === 'string') entry.name = entry.name.trim();
  return { seq: entry.seq, call: conform(callSchema, entry) };
}

function readChecks(value: Json): Check[] {
  return toList(value).map((item) => {
    if (!isObject(item)) refuse(`${quoted(item)} is not a check.`, 'Write `{"type": "contains", "value": "text"}`.');
    const entry: JsonObject = snakeKeys(item);
    for (const [key, read] of Object.entries(CHECK_READERS))
      if (entry[key] !== undefined) entry[key] = read(entry[key]);
    if (typeof entry.type === 'string' && entry.type.startsWith('not-')) {
      Object.assign(entry, { type: entry.type.slice(4), not: entry.not ?? true });
    }
    const { value: one, any_of: several, ...check } = conform(checkSchema, entry);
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
