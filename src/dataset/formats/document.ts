// Finds the rows in a parsed JSON or YAML document.

import { type Problem, refuse } from '../../base/error.js';
import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { isEmpty, quoted } from '../cells.js';
import { unappliedSetting, withDefaults } from '../dialects/promptfoo.js';
import { fieldNamed, foreignNameRemedy, isGenericName, normalizeName, soundsLikeExpectation } from '../names.js';
import type { DatasetRow, ParsedRows } from '../rows.js';

export const NOT_A_ROW = [
  'This is not a row.',
  'A row is an object such as `{"input": "...", "expected": "..."}`.',
] as const;

const FILE_REFERENCE = /^(file:\/\/|https?:|huggingface:)|\.(csv|jsonl?|ya?ml|xlsx|js|py)$/;
const LIST_KEYS = ['scenarios', 'evalcases', 'tests', 'testcases', 'cases', 'goldens', 'examples', 'rows', 'data'];

/** A parsed JSON or YAML document. */
export interface ParsedDocument {
  value: Json;
  firstLine: number;
  /** The line of each item of the lists that may hold the rows, by key. A list at the top has no key. */
  lines: Map<string | undefined, number[]>;
}

/** A document may be the list of rows, an object that holds that list, or a single row. */
export function rowsOfDocument({ value, firstLine, lines }: ParsedDocument): Omit<ParsedRows, 'format'> {
  if (isObject(value)) refusePromptfooIndirection(value, firstLine);
  const listKey = listKeyOf(value);
  const found: Omit<ParsedRows, 'format'> = { rows: [], problems: [], listKey };
  const around = listKey !== undefined && isObject(value) ? value : {};
  const list = listKey === undefined ? value : around[listKey];
  const starts = (Array.isArray(list) && lines.get(listKey)) || [];
  const { defaultTest, ...others } = around;
  for (const [index, values = null] of (Array.isArray(list) ? list : [list]).entries()) {
    const line = starts[index] ?? firstLine;
    if (isObject(values))
      found.rows.push({ line, values: isObject(defaultTest) ? withDefaults(values, defaultTest) : values });
    else if (values !== null) found.problems.push({ line, message: NOT_A_ROW[0], remedy: NOT_A_ROW[1] });
  }
  for (const [key, beside] of Object.entries(isInspectLog(around) ? {} : others)) {
    const problem = key !== listKey && problemBesideRows(key, beside, listKey ?? '', found.rows);
    if (problem) found.problems.push({ line: lines.get(key)?.[0] ?? firstLine, ...problem });
  }
  return found;
}

/** What is wrong with a key that stands beside the list of rows, if it looks as though it applied to them. */
function problemBesideRows(key: string, value: Json, listKey: string, rows: DatasetRow[]): Problem | undefined {
  if (isEmpty(value)) return undefined;
  if (Array.isArray(value) && value.some(isRow)) {
    const message = `${quoted(key)} holds more rows beside ${quoted(listKey)}, and only one list is read.`;
    return { message, remedy: 'Join them, or use two files.' };
  }
  const field = fieldNamed(key);
  const message = `${quoted(key)} stands beside ${quoted(listKey)}, where it has no effect.`;
  // Such a list names another tool's evaluators. Thrice checks all that a row expects without being told to.
  if (field === 'evaluator') {
    return {
      severity: 'warning',
      message,
      remedy: 'Remove it. To limit what counts for a row, set `evaluator` there.',
    };
  }
  // In YAML, the rows may inherit these values through an anchor.
  if (isObject(value) && rows.some(({ values }) => Object.keys(value).every((name) => name in values)))
    return undefined;
  if (field) return field === 'id' || isGenericName(key) ? undefined : { message, remedy: 'Move it to each row.' };
  const foreign = foreignNameRemedy(key);
  if (foreign) return { message, remedy: foreign.includes('config') ? foreign : `Move it to each row. ${foreign}` };
  if (/^default/i.test(key) || soundsLikeExpectation(key)) {
    return { message, remedy: "Remove it, and write what it asks for on each row, in Thrice's keys." };
  }
  return listKey === 'tests' ? unappliedSetting(key, value) : undefined;
}

/** A promptfoo config may keep its tests in other files, or have them generated. */
function refusePromptfooIndirection({ tests = null, defaultTest, scenarios }: JsonObject, line: number): void {
  const file = [tests].flat().find((item) => typeof item === 'string' && FILE_REFERENCE.test(item));
  if (file) {
    refuse(
      `\`tests\` refers to ${quoted(file)}, which Thrice does not follow.`,
      'Use that file as the dataset, or copy its tests here.',
      line,
    );
  }
  if (typeof defaultTest === 'string') refuse('`defaultTest` refers to a file.', 'Copy its content here.', line);
  if (Array.isArray(scenarios) && scenarios.some((item) => isObject(item) && item.config && item.tests)) {
    refuse(
      "Thrice cannot honour promptfoo's `scenarios`.",
      'Write each pair of a `config` and a test out under `tests`.',
      line,
    );
  }
}

const isRow = (value: Json) =>
  isObject(value) &&
  Object.keys(value).some(
    (key) => ['input', 'turns'].includes(fieldNamed(key) ?? '') || /^(conversation|assert)$/.test(key),
  );

/** What stands beside the samples of Inspect's log describes a past run. */
const isInspectLog = (value: JsonObject) => isObject(value.eval) && Array.isArray(value.samples);

function listKeyOf(value: Json): string | undefined {
  if (!isObject(value)) return undefined;
  const lists = Object.keys(value).filter((key) => Array.isArray(value[key]) && !fieldNamed(key));
  if (lists.includes('scenarios')) return 'scenarios';
  if (isInspectLog(value)) return 'samples';
  if (isRow(value)) return undefined;
  const named = lists.filter((key) => LIST_KEYS.includes(normalizeName(key)));
  const candidates = named.length > 0 ? named : lists.filter((key) => isObject((value[key] as Json[])[0]));
  if (candidates.length < 2) return candidates[0];
  return refuse(
    `The rows could be under ${candidates.slice(0, 10).map(quoted).join(' or ')}.`,
    'Put them under `scenarios`.',
  );
}
