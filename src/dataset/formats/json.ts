import { printParseErrorCode, visit } from 'jsonc-parser';
import { refuse } from '../../base/error.js';
import { type Json, parseJson } from '../../base/json.js';
import { LIMITS } from '../../base/limits.js';
import { clip } from '../../base/text.js';
import { quoted } from '../cells.js';
import { limitRows, type ParsedRows, refuseNesting } from '../rows.js';
import { type ParsedDocument, rowsOfDocument } from './document.js';

export function parseJsonDocument(text: string): ParsedRows {
  const document = scanAndParse(text);
  const found = rowsOfDocument(document);
  const lone = !Array.isArray(document.value) && found.listKey === undefined && !text.trim().includes('\n');
  return { format: lone ? 'jsonl' : 'json', ...found };
}

/**
 * Scans the text before parsing it, to locate syntax errors, refuse repeated keys, enforce the limits and record the
 * line of each row.
 */
export function scanAndParse(text: string): ParsedDocument {
  const lines: ParsedDocument['lines'] = new Map();
  /** The keys of each open object, and undefined for each open list. */
  const open: (Set<string> | undefined)[] = [];
  let topKey: string | undefined;
  let firstLine = 1;
  /** The comments and trailing commas, which strict JSON does not allow. */
  const extras: [offset: number, length: number][] = [];
  let lastComma: number | undefined;

  const onValue = (line: number) => {
    lastComma = undefined;
    if (open.length === 0) firstLine = line + 1;
    if (open.length !== (topKey === undefined ? 1 : 2) || open.at(-1)) return;
    const list = lines.get(topKey) ?? [];
    lines.set(topKey, list);
    limitRows(list.push(line + 1));
  };
  const begin = (line: number, keys?: Set<string>) => {
    onValue(line);
    if (open.push(keys) > LIMITS.nesting) refuseNesting(line + 1);
  };
  const end = () => {
    if (lastComma !== undefined) extras.push([lastComma, 1]);
    lastComma = undefined;
    open.pop();
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin(line, new Set()),
      onArrayBegin: (_offset, _length, line) => begin(line),
      onLiteralValue: (_value, _offset, _length, line) => onValue(line),
      onObjectEnd: end,
      onArrayEnd: end,
      onComment: (offset, length) => void extras.push([offset, length]),
      onSeparator(character, offset) {
        if (character === ',') lastComma = offset;
      },
      onObjectProperty(key, _offset, _length, line) {
        if (open.length === 1) topKey = key;
        if (open.at(-1)?.has(key)) refuse(`The key ${quoted(key)} is given twice.`, 'Keep one.', line + 1);
        open.at(-1)?.add(key);
      },
      onError(code, offset, _length, line, column) {
        const name = printParseErrorCode(code);
        const cause = name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
        const near = clip(text.slice(offset, offset + 40).split('\n')[0] ?? '', 30);
        const where = near ? `column ${column + 1}, near \`${near}\`` : 'the end';
        if (/^-?(NaN|Infinity)/.test(near))
          refuse(`Not valid JSON at ${where}.`, 'Write `null` for each NaN and Infinity.', line + 1);
        const remedy =
          name === 'EndOfFileExpected'
            ? 'Put the rows in one list, or each on one line.'
            : 'Check the quotes, commas and brackets.';
        refuse(`Not valid JSON: ${cause} at ${where}.`, remedy, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return { value: parseJson(without(text, extras)) as Json, lines, firstLine };
}

function without(text: string, spans: [offset: number, length: number][]): string {
  let kept = '';
  let from = 0;
  for (const [offset, length] of spans.sort(([a], [b]) => a - b)) {
    kept += text.slice(from, offset);
    from = offset + length;
  }
  return kept + text.slice(from);
}
