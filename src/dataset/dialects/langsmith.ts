// LangSmith's examples: `inputs` and `outputs`, whose inner keys are free.

import { refuse } from '../../base/error.js';
import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { isBlank, quoted, unpackedOrPython } from '../cells.js';
import { columnsSetting } from '../columns.js';
import { contentOf, isChat, roleOf } from '../messages.js';
import { fieldNamed } from '../names.js';
import type { Dialect } from './dialect.js';

type Output = readonly [key: string, value: Json];

/** Among the outputs, these names describe the answer and not the scenario. */
const NOT_FIELDS = ['input', 'id', 'status', 'setup', 'attachments', undefined];
const TOOLS = /tool|steps|actions/i;

export const langsmith: Dialect = {
  signature: /^inputs$/,

  translate(values, { mapped, claimed }) {
    const { inputs = null, outputs = null, reference_outputs, runs, ...rest } = values;
    if (inputs === null) return values;
    const row: JsonObject = mapped.has('input') ? rest : { ...rest, input: onlyValue(unpackedOrPython(inputs)) };
    // An example's `runs` are its past results. Any other value is someone's attempt to repeat the row.
    if (runs !== undefined && !Array.isArray(runs)) row.runs = runs;
    // The outputs of a traced run are what the agent said.
    const truth = unpackedOrPython(reference_outputs ?? ('run_type' in values ? null : outputs));
    const column = isBlank(reference_outputs) ? 'outputs' : 'reference_outputs';
    const entries: Output[] = isObject(truth) ? Object.entries(truth) : [['', truth]];
    const filled = entries.filter(([key, value]) => !isBlank(value) && !claimed.includes(`${column}.${key}`));
    const known = filled.filter(([key]) => !NOT_FIELDS.includes(fieldNamed(key)));
    const free = filled.filter((entry) => !known.includes(entry));

    const answered =
      mapped.has('expected') ||
      mapped.has('expected_any') ||
      known.some(([key]) => /^expected(_any)?$/.test(fieldNamed(key) ?? ''));
    if (!answered) return { expected: answerIn(free, column), ...row, ...Object.fromEntries(known) };
    // The other outputs are judged by their names, as any column is: a note is kept, and a demand is refused.
    const others = free.filter(([key]) => key).map(([key, value]) => [`${column}.${key}`, value]);
    return { ...row, ...Object.fromEntries([...others, ...known]) };
  },
};

function onlyValue(inputs: Json): Json {
  const parts = isObject(inputs) ? Object.values(inputs) : [];
  const [only = null] = parts;
  return parts.length === 1 && (typeof only === 'string' || isChat(only)) ? only : inputs;
}

const isReply = (value: JsonObject) => roleOf(value) === 'assistant' && ('content' in value || 'data' in value);

function answerIn(outputs: Output[], column: string): Json {
  const [[key, answer] = ['', null]] = outputs;
  const path = `${column}.${key}`;
  if (outputs.length > 1) {
    const keys = outputs.map(([name]) => quoted(name)).join(', ');
    refuse(`The outputs have several keys: ${keys}.`, `Choose one, as in ${columnsSetting({ expected: path })}.`);
  }
  const last = isChat(answer) ? answer.at(-1) : answer;
  if (isObject(last) && (isChat(answer) || isReply(last))) return contentOf(last);
  if (Array.isArray(answer) && (TOOLS.test(key) || /fact/i.test(key))) {
    const field = TOOLS.test(key) ? 'expected_trajectory' : 'assertions';
    refuse(
      `${quoted(path)} would be read as a choice of right answers.`,
      `Say what it holds, as in ${columnsSetting({ [field]: path })}.`,
    );
  }
  return answer;
}
