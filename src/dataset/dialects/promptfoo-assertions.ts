// Translates promptfoo's assertions into checks and into statements for the judge.

import { refuse } from '../../base/error.js';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { quoted, toList, unpacked } from '../cells.js';
import { limitBytes } from '../rows.js';

export interface Expectations {
  checks: JsonObject[];
  assertions: string[];
}

const SCRIPTED = /^(fn|eval|javascript|python|ruby|file)$/;
const JUDGED = /^(grade|llm-rubric|model-graded-closedqa)$/;
const DETERMINISTIC = /^(equals|regex|starts-with|is-json|i?contains(-any|-all)?)$/;
/** promptfoo's other types. In a cell, any other prefix is part of a text to be equalled. */
const UNSUPPORTED =
  /^(similar(:\w+)?|levenshtein|rouge-n|bleu|gleu|meteor|latency|cost|perplexity(-score)?|webhook|classifier|moderation|guardrails|factuality|g-eval|pi|answer-relevance|select-best|max-score|finish-reason|word-count|tool-call-f1|(search|agent)-rubric|conversation-relevance|skill-used|(model-graded|context|trace|is-valid)-[a-z-]+|trajectory|(is|contains)-(json|xml|sql|html|refusal))$/;

/** Fills in `{{ name }}` from a test's variables. Any other template is refused, because it could run code. */
export class Templates {
  /** The variables that have been filled in. */
  readonly used = new Set<string>();
  #added = 0;

  constructor(private readonly variables: JsonObject) {}

  /** Fills in a text, or each text of a list, as promptfoo does. `owner` names the value in an error. */
  fill(value: Json, owner: string): Json {
    if (Array.isArray(value))
      return textsIn(value).some(isTemplate) ? value.map((item) => this.fill(item, owner)) : value;
    if (typeof value !== 'string' || !isTemplate(value)) return value;
    const filled = value.replace(/\{\{\s*(\w+)\s*\}\}/g, (placeholder, name: string) => {
      const variable = this.variables[name];
      if (typeof variable !== 'string' && typeof variable !== 'number') return placeholder;
      this.used.add(name);
      this.#added += String(variable).length;
      limitBytes(this.#added);
      return String(variable);
    });
    if (!isTemplate(filled)) return filled;
    return refuse(
      `${owner} is a template, and Thrice fills in only the plain name of a variable that the test has.`,
      'Write the value out.',
    );
  }
}

/** A cell of the form `[not-]type[(threshold)][:value]`. */
export function parseAssertion(cell: string): JsonObject {
  const [, not = '', type = '', value] = /^(not-)?([a-z][a-z0-9-]*)(?:\([\d.]+\))?(?::(.*))?$/s.exec(cell) ?? [];
  if (![SCRIPTED, JUDGED, DETERMINISTIC, UNSUPPORTED].some((types) => types.test(type)))
    return { type: 'equals', value: cell };
  return { type: not + type, value: value?.trim() || null };
}

/** Adds what an assertion asks for to `expectations`. */
export function translateAssertion(assertion: Json, templates: Templates, expectations: Expectations): void {
  // `provider` chooses promptfoo's grader, whose work Thrice's judge does.
  const {
    type: givenType = assertion,
    value: givenValue = null,
    assert: members,
    metric,
    provider,
    weight,
    ...options
  } = isObject(assertion) ? assertion : ({} as JsonObject);
  const name = `${quoted(givenType)} assertion`;
  const not = asText(givenType).startsWith('not-');
  const type = asText(givenType).replace(/^not-/, '');
  if (SCRIPTED.test(type) || textsIn(givenValue).some((text) => /^(file:\/\/|package:)/.test(text))) {
    refuse(
      `The ${name} is code or a file, which Thrice never runs from a dataset.`,
      'Write it as a check, or as a `code:<name>` predicate.',
    );
  }
  const isSet = givenType === 'assert-set';
  if (!(isSet || JUDGED.test(type) || DETERMINISTIC.test(type)) || (not && type.endsWith('-all'))) {
    const remedy = /^trajectory|tool|function-call/.test(type)
      ? 'Remove it, and list the tools in `expected_trajectory` or `forbidden_tools`.'
      : 'Write it as a check, an `llm-rubric`, or a `code:<name>` predicate.';
    refuse(`Thrice cannot honour the ${name}.`, remedy);
  }
  // promptfoo too ignores a threshold on an assertion that only passes or fails.
  const option = Object.keys(options).find((key) => key !== 'threshold' || !DETERMINISTIC.test(type));
  if (option) refuse(`Thrice cannot honour ${quoted(option)} on the ${name}.`, `Remove ${quoted(option)}.`);
  if (weight === 0) {
    refuse(`The ${name} has a \`weight\` of 0, so promptfoo lets it fail.`, 'Remove the assertion, or its `weight`.');
  }
  if (isSet) {
    for (const member of toList(members ?? [])) translateAssertion(member, templates, expectations);
    return;
  }
  if (givenValue === null && type !== 'is-json') refuse(`The ${name} has no value.`, 'Add one.');
  const value = templates.fill(givenValue, `The ${name}`);
  const { checks, assertions } = expectations;
  if (JUDGED.test(type)) assertions.push(not ? `This is not true of the reply: ${asText(value)}` : asText(value));
  // In promptfoo a negated assertion is case-sensitive too, unless it is `not-icontains`.
  else for (const check of checksFor(type, value)) checks.push(not ? { ignore_case: false, ...check, not } : check);
}

/** promptfoo fills in templates and loads files for a text, and for each text of a list. */
const textsIn = (value: Json) => [value].flat().filter((item) => typeof item === 'string');

const isTemplate = (text: string) =>
  [
    ['{{', '}}'],
    ['{%', '%}'],
  ].some(([open = '', close = '']) => text.includes(open) && text.lastIndexOf(close) > text.indexOf(open));

function checksFor(type: string, value: Json): JsonObject[] {
  if (type === 'is-json') return [value === null ? { type } : { type: 'json-schema', value: unpacked(value) }];
  if (type === 'equals') return [{ type: typeof value === 'object' ? 'json' : 'exact', value }];
  // promptfoo has no `/pattern/flags` form, so a leading slash is part of the pattern.
  if (type === 'regex') return [{ type, value: asText(value).replace(/^\//, '\\/') }];
  if (!type.includes('contains')) return [{ type, value }];
  const contains: JsonObject = type.startsWith('i') ? { type: 'contains', ignore_case: true } : { type: 'contains' };
  if (type.endsWith('contains')) return [{ ...contains, value }];
  const items = Array.isArray(value) ? value : commaItems(asText(value));
  if (items.length === 0) refuse(`The \`${type}\` assertion has no value.`, 'Add one.');
  return type.endsWith('any') ? [{ ...contains, any_of: items }] : items.map((item) => ({ ...contains, value: item }));
}

/** An item in double quotes may hold commas. */
function commaItems(text: string): string[] {
  return [...text.matchAll(/ ?"([^"]*)"(?=,|$)|[^,]+/g)].flatMap(([whole, inner]) => (inner ?? whole).trim() || []);
}
