// deepeval's goldens. Most of their keys are aliases of Thrice's, and these few need more than that.

import { refuse } from '../../base/error.js';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { isEmpty, snakeKeys, toList, unpacked, unpackedOrPython } from '../cells.js';
import { sameName } from '../columns.js';
import { fieldNamed } from '../names.js';
import type { Dialect } from './dialect.js';

const MEDIA_PLACEHOLDER = /\[DEEPEVAL:(IMAGE|PDF):/;
const MARKDOWN_TABLE = /\| ?:?---/;

export const deepeval: Dialect = {
  signature: /^(input|turns|scenario|expectations)$/i,

  translate(values, { mapped, claimed }) {
    const isClaimed = (name: string) => claimed.some((other) => sameName(other.split('.')[0] ?? '', name));
    const keyOf = (name: string) => Object.keys(values).find((key) => key.toLowerCase() === name) ?? name;
    const [input, turns, context] = ['input', 'turns', 'context'].map((name) => values[keyOf(name)]);
    const { scenario, expected_outcome, user_description, expectations } = values;
    if (MEDIA_PLACEHOLDER.test(typeof input === 'string' ? input : asText(turns ?? ''))) {
      refuse(
        "The input holds deepeval's placeholder for an image or a PDF.",
        'Take it out, and list the file under `attachments`.',
      );
    }
    const isConversational = scenario && (expected_outcome || user_description);
    if (isConversational && isEmpty(turns) && !hasInput(values) && !mapped.has('input') && !mapped.has('turns')) {
      refuse(
        'The row describes a `scenario`, and has no message to start it with.',
        'Add an opening `input`. For a simulated user to go on from there, add `"actor_profile": {"goal": "..."}`.',
      );
    }
    let row = values;
    if (!isClaimed('context') && (input || turns) && isJoined(context)) {
      row = { ...row, [keyOf('context')]: context.split('|').map((passage) => passage.trim()) };
    }
    return isClaimed('expectations') || !expectations ? row : withExpectations(row, unpacked(expectations));
  },
};

const hasInput = (values: JsonObject) => Object.keys(values).some((name) => fieldNamed(name) === 'input');

/** In CSV and JSON Lines, deepeval joins the passages with `|`. */
function isJoined(context: Json | undefined): context is string {
  if (typeof context !== 'string' || !context.includes('|')) return false;
  return unpackedOrPython(context) === context && !MARKDOWN_TABLE.test(context);
}

/** Turns `must` and `must_not` into assertions. `model` and `eval_mode` only choose deepeval's judge. */
function withExpectations(values: JsonObject, given: Json): JsonObject {
  const { must = [], must_not = [], model, eval_mode, ...others } = snakeKeys(given);
  if (!isObject(given) || Object.keys(others).length > 0) return values;
  const { expectations, assertions = [], ...row } = values;
  const required = toList(must).map((text) => `The agent must: ${asText(text)}`);
  const prohibited = toList(must_not).map((text) => `The agent must not: ${asText(text)}`);
  const outcome = Object.keys(row).find((name) => fieldNamed(name) === 'assertions') ?? 'assertions';
  return { ...row, [outcome]: [...toList(row[outcome] ?? assertions, /\n/), ...required, ...prohibited] };
}
