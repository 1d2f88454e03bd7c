import { randomUUID } from 'node:crypto';
import { SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { refuse } from '../../base/error.js';
import { isLongNumber, type Json, parseJson } from '../../base/json.js';
import { parseYaml, type YamlNode } from '../../config/yaml.js';
import { quoted } from '../cells.js';
import { limitRows, type ParsedRows } from '../rows.js';
import { type ParsedDocument, rowsOfDocument } from './document.js';

/** Keys whose values are text, even where YAML sees a number: `1.10` is not `1.1`. */
const TEXT_KEY = /(^|_)id$|input|query|question|prompt|expected|answer|ideal|truth|reference|^value$|^any_of$/i;
const NUMBER_LIKE = /^([-+]?[\d.][\w.+-]*|True|TRUE|False|FALSE)$/;
/** These are text under any key: leading zeros, other bases, too many digits, and numbers that JSON lacks. */
const NEVER_NUMBER = /^[-+]?(0[\dxo]|\d{16,}$|\.(inf|nan)$|[\d.]+e\+?\d{3,}$)/i;

export function parseYamlRows(source: string): ParsedRows {
  countItems(source);
  const outlines: Omit<ParsedDocument, 'value'>[] = [];
  const longNumbers: number[] = [];
  const parsed = parseYaml(source, ({ path, line, scalar, isKey }) => {
    if (path.length === 0) outlines.push({ firstLine: line, lines: new Map() });
    if (typeof path.at(-1) === 'number' && (path.length === 1 || (path.length === 2 && typeof path[0] === 'string'))) {
      const key = path.length === 1 ? undefined : String(path[0]);
      const lines = outlines.at(-1)?.lines.get(key) ?? [];
      outlines.at(-1)?.lines.set(key, lines);
      limitRows(lines.push(line));
    }
    const text = keepText(scalar, path, source, line);
    if (scalar && text && !isKey && isLongNumber(text) && parseJson(text) !== undefined)
      longNumbers.push(scalar.valueStart);
  });
  const documents = longNumbers.length > 0 ? parseWithLongNumbers(source, longNumbers) : parsed;
  const parts = outlines.map((outline, index) => rowsOfDocument({ ...outline, value: documents[index] ?? null }));
  const rows = parts.flatMap((part) => part.rows);
  limitRows(rows.length);
  return { format: 'yaml', rows, problems: parts.flatMap((part) => part.problems), listKey: parts[0]?.listKey };
}

/** The parser holds the whole file, so too many rows are refused before it starts. */
function countItems(source: string): void {
  const indent = /^( *)-\s/m.exec(source)?.[1] ?? '';
  for (const start of [new RegExp(`^ {${indent.length}}-\\s`, 'gm'), /^---\n./gm]) {
    let items = 0;
    while (start.test(source)) limitRows(++items);
  }
}

/**
 * Parses the source again with a mark before each long number, and passes the result through `parseJson`. The numbers
 * are then known for what they are, as in a JSON dataset, wherever aliases and merges have carried them.
 */
function parseWithLongNumbers(source: string, starts: number[]): Json[] {
  const mark = `long-${randomUUID()}-`;
  const marked = [0, ...starts].map((start, index) => source.slice(start, starts[index])).join(mark);
  const documents = parseYaml(marked, ({ path, line, scalar }) => void keepText(scalar, path, marked, line));
  return parseJson(JSON.stringify(documents).replace(new RegExp(`"${mark}([^"]+)"`, 'g'), '$1')) as Json[];
}

/** Makes a plain scalar text where YAML would change its spelling, and then returns that text. */
function keepText(
  scalar: ScalarEvent | undefined,
  path: YamlNode['path'],
  source: string,
  line: number,
): string | undefined {
  if (scalar?.style !== SCALAR_STYLE.PLAIN || scalar.tagStart >= 0 || scalar.valueStart < 0) return undefined;
  const key = String(path.findLast((step) => typeof step === 'string'));
  const text = source.slice(scalar.valueStart, scalar.valueEnd);
  if (/^:? +#[^\s#]/.test(source.slice(scalar.valueEnd, scalar.valueEnd + 8)) && TEXT_KEY.test(key)) {
    const remedy = 'Put quotes around the text, or a space after the `#` of a comment.';
    refuse(`YAML reads the \`#\` after ${quoted(text)} as the start of a comment.`, remedy, line);
  }
  if (!NUMBER_LIKE.test(text)) return undefined;
  const isText = NEVER_NUMBER.test(text) || isLongNumber(text) || (String(Number(text)) !== text && TEXT_KEY.test(key));
  if (!isText) return undefined;
  scalar.style = SCALAR_STYLE.SINGLE_QUOTED;
  return text;
}
