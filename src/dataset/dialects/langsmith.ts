import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { isBlank, quoted, unpacked } from '../cells.js';
import { isChat, textOf } from '../messages.js';
import { fieldNamed } from '../names.js';
import { refuse } from '../rows.js';
import type { Dialect } from './dialect.js';

/** LangSmith's examples: `inputs` and `outputs`, whose inner keys are free. */
export const langsmith: Dialect = {
  marks: /^inputs$/,

  translate(values, { mapped }) {
    const { inputs = null, outputs = null, reference_outputs, ...rest } = values;
    if (inputs === null) return values;
    const row: JsonObject = mapped.has('input') ? rest : { ...rest, input: onlyValue(unpacked(inputs)) };
    // The outputs of a traced run are what the agent said.
    const truth = unpacked(reference_outputs ?? ('run_type' in values ? null : outputs));
    const entries = isObject(truth)
      ? Object.entries(truth).filter(([, value]) => !isBlank(value))
      : [['output', truth] as const];
    const isField = ([key]: readonly [string, Json]) => !['input', 'id', 'status', undefined].includes(fieldNamed(key));
    const known = entries.filter(isField);
    const free = entries.filter((entry) => !isField(entry));
    const answered =
      mapped.has('expected') || mapped.has('expected_any') || known.some(([key]) => fieldNamed(key) === 'expected');
    if (!answered && free.length > 1) {
      const keys = free.map(([key]) => quoted(key)).join(', ');
      refuse(
        `The outputs have several keys: ${keys}.`,
        `Choose one, as in \`columns: { expected: outputs.${free[0]?.[0]} }\`.`,
      );
    }
    const answer = answered ? null : (free[0]?.[1] ?? null);
    const last = isChat(answer) ? answer.at(-1) : undefined;
    return { expected: isObject(last) ? textOf(last.content) : answer, ...row, ...Object.fromEntries(known) };
  },
};

function onlyValue(inputs: Json): Json {
  const parts = isObject(inputs) ? Object.values(inputs) : [];
  const [only = null] = parts;
  return parts.length === 1 && (typeof only === 'string' || isChat(only)) ? only : inputs;
}
