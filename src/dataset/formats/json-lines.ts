import { attempt, refuse } from '../../base/error.js';
import { isObject, type Json, parseJson } from '../../base/json.js';
import { LIMITS } from '../../base/limits.js';
import { limitRows, type ParsedRows } from '../rows.js';
import { NOT_A_ROW } from './document.js';

/** A longer line could nest deeply enough to exhaust memory, so it is scanned before it is parsed. */
const LONG_LINE = 1_000_000;

export async function parseJsonLines(text: string): Promise<ParsedRows> {
  const parsed: ParsedRows = { format: 'jsonl', rows: [], problems: [] };
  // Counted first, so that too many rows are refused before they fill the memory.
  let rows = 0;
  for (const _ of linesOf(text)) limitRows(++rows);

  let scanner: typeof import('./json.js') | undefined;
  for (const [line, source] of linesOf(text)) {
    const quick = source.length < LONG_LINE ? parseJson(source) : undefined;
    if (isObject(quick) && keysIn(quick, LIMITS.nesting) === keysInText(source)) {
      parsed.rows.push({ line, values: quick });
      continue;
    }
    scanner ??= await import('./json.js');
    const { scanAndParse } = scanner;
    attempt(
      () => {
        const { value } = scanAndParse(source.replace(/,$/, ''));
        parsed.rows.push({ line, values: isObject(value) ? value : refuse(...NOT_A_ROW) });
      },
      (problem) => parsed.problems.push({ ...problem, line }),
    );
  }
  return parsed;
}

function* linesOf(text: string): Generator<[number, string]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const stop = found < 0 ? text.length : found;
    const source = text.slice(start, stop).trim();
    if (source !== '' && !source.startsWith('//') && source[0] !== '#') yield [line, source];
    start = stop + 1;
  }
}

/** Counts the keys in the text. `JSON.parse` silently drops a repeated key, which shows as a lower count afterwards. */
function keysInText(source: string): number {
  let keys = 0;
  for (let at = source.indexOf(':'); at >= 0; at = source.indexOf(':', at + 1)) {
    const before = source[at - 1];
    if (before === ' ' || before === '\t' || (before === '"' && source[at - 2] !== '\\')) keys++;
  }
  return keys;
}

/** Counts the keys in a parsed value. The count is NaN if the value nests too deeply. */
function keysIn(value: Json, levelsLeft: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (levelsLeft === 0) return Number.NaN;
  const items = Object.values(value);
  return items.reduce<number>(
    (keys, item) => keys + keysIn(item, levelsLeft - 1),
    Array.isArray(value) ? 0 : items.length,
  );
}
