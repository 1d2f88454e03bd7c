import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { isBlank, quoted, toList, unpacked } from '../cells.js';
import { sameName } from '../columns.js';
import { bare, fieldNamed, isDemand, slipFor } from '../names.js';
import { attempt, refuse } from '../rows.js';
import type { Dialect } from './dialect.js';
import { type Demands, parseAssertion, translateAssertion } from './promptfoo-assertions.js';

const NOTE = /^__(?:metadata:(.+?)(\[\])?|(description|metric|providerOutput))$/i;

/** promptfoo's tests: a CSV of variables and `__expected` columns, or objects with `vars` and `assert`. */
export const promptfoo: Dialect = {
  marks: /^(__expected|assert$)/i,

  translate(values, { mapped, claimed, report }) {
    const row: [string, Json][] = [];
    const notes: [string, Json][] = [];
    const variables: [string, Json][] = [];
    const demands: Demands = { checks: [], assertions: [] };
    const add = (assertion: () => Json) => attempt(() => translateAssertion(assertion(), demands), report);

    for (const [name, value] of Object.entries(values)) {
      if (isBlank(value)) continue;
      const note = NOTE.exec(name);
      if (/^__expected/i.test(name)) add(() => parseAssertion(asText(value)));
      else if (name === 'assert') for (const item of toList(value)) add(() => item);
      else if (name === 'vars' && isObject(value)) for (const entry of Object.entries(value)) variables.push(entry);
      else if (note) notes.push([`metadata.${note[1] ?? note[3]}`, note[2] ? commaList(asText(value)) : value]);
      else if (name.startsWith('__') || /^(options|threshold|vars)$/.test(name)) {
        refuse(`Thrice cannot honour promptfoo's ${quoted(name)}.`, 'Remove it.');
      } else if ('assert' in values || !isVariable(name, claimed)) row.push([name, value]);
      else variables.push([name, value]);
    }
    for (const [name, value] of variables) {
      if (asText(value).startsWith('file://'))
        refuse(`${quoted(name)} refers to a file.`, 'Put its text in the dataset.');
    }
    const given = mapped.has('input') || row.some(([name]) => ['input', 'turns'].includes(fieldNamed(name) ?? ''));
    if (given) for (const [name, value] of variables) notes.push([`metadata.${name}`, value]);
    else if (variables.length > 0) row.push(['input', inputOf(variables)]);

    const translated: JsonObject = Object.fromEntries([...row, ...notes]);
    for (const [key, found] of Object.entries(demands)) {
      if (found.length > 0) translated[key] = [...toList(translated[key] ?? []), ...found];
    }
    return translated;
  },
};

/** A prompt is made from all the variables, even where one is called `query` or `context`. */
function isVariable(name: string, claimed: string[]): boolean {
  if (claimed.some((other) => sameName(other, name)) || ['input', 'metadata'].includes(bare(name))) return false;
  const field = fieldNamed(name);
  return field ? field === 'input' || bare(name) === 'context' : !slipFor(name) && !isDemand(name);
}

function inputOf(variables: [string, Json][]): Json {
  const [[, only] = ['', null]] = variables;
  return variables.length === 1 ? only : Object.fromEntries(variables.map(([name, value]) => [name, unpacked(value)]));
}

const commaList = (text: string) => text.split(/(?<!\\),/).map((item) => item.trim().replaceAll('\\,', ','));
