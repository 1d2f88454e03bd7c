import { refuse } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import { count } from '../../base/text.js';
import { quoted } from '../cells.js';
import { locate, mappingsOf } from '../columns.js';
import { fieldNamed } from '../names.js';
import { type Columns, limitRows, type ParsedRows } from '../rows.js';

/** A table's row that is not empty. Its cells are trimmed. */
export interface TableRow {
  line: number;
  cells: string[];
}

/** How far down a header is looked for. */
export const HEADER_DEPTH = 30;

const filled = (cells: string[]) => cells.filter(Boolean).length;

/** The row most like a header: the first with the most names that Thrice knows, or else the first of several cells. */
export function findHeader(lines: TableRow[], columns: Columns) {
  const mapped = mappingsOf(columns);
  const meaningOf = (cell: string) => {
    if (cell.length > 200) return undefined;
    if (cell.startsWith('__expected')) return 'input';
    const mapping = mapped.find(({ names }) => names.some((name) => locate({ [cell]: '' }, name)));
    return mapping ? (mapping.field ?? 'metadata') : fieldNamed(cell);
  };
  const top = lines.slice(0, HEADER_DEPTH);
  const wide = top.some(({ cells }) => filled(cells) > 1);
  const candidates = top.map(({ cells }, index) => {
    const meanings = new Set(cells.map(meaningOf).filter(Boolean));
    const width = filled(cells);
    const hasInput = meanings.has('input') || meanings.has('turns');
    // One known word may as well be a title, such as "Prompt", or a cell of data, such as "status".
    const known = hasInput && (width > 1 || !wide) ? meanings.size : meanings.size > 1 ? 0.5 : 0;
    return { index, width, known, hasInput };
  });
  const [best] = candidates.sort((a, b) => b.known - a.known || Math.min(b.width, 2) - Math.min(a.width, 2));
  return best ?? { index: 0, width: 0, known: 0, hasInput: false };
}

/** Turns a table's lines into rows keyed by the header's names. Lines above the header are taken for a title. */
export function rowsOfTable(lines: TableRow[], columns: Columns): Omit<ParsedRows, 'format'> {
  const { index, width } = findHeader(lines, columns);
  const { cells: heads = [], line: headerLine } = lines[index] ?? {};
  const body = lines.slice(index + 1);
  limitRows(body.length);
  const named = heads.slice(0, heads.findLastIndex(Boolean) + 1);
  const names = named.map((name, column) => name || `column ${column + 1}`);
  const seen = new Set<string>();
  const twice = names.find((name) => seen.size === seen.add(name).size);
  if (twice) refuse(`Two columns are called ${quoted(twice)}.`, 'Rename one.', headerLine);

  const table: Omit<ParsedRows, 'format'> = { header: named.filter(Boolean), rows: [], problems: [] };
  const skipped = lines.slice(0, index).find(({ cells }) => filled(cells) >= Math.max(2, width));
  if (skipped) {
    const message = `This row is above the header on line ${headerLine}, so it is not read.`;
    table.problems.push({
      line: skipped.line,
      severity: 'warning',
      message,
      remedy: 'If it is a scenario, move it down.',
    });
  }
  // An unquoted separator shifts the cells after it, and may push only an empty one over the edge.
  const usual = Math.max(
    heads.length,
    body.length > 1 ? body.reduce((least, { cells }) => Math.min(least, cells.length), Infinity) : 0,
  );
  for (const { line, cells } of body) {
    if (cells.length > usual || cells.findLastIndex(Boolean) >= names.length) {
      const message = `The row has ${count(cells.length, 'cell')}, and the header names ${count(names.length, 'column')}.`;
      table.problems.push({
        line,
        message,
        remedy: 'Name every column, and put quotes around a cell that holds the separator.',
      });
    } else if (!isDecoration(cells, named)) table.rows.push({ line, values: valuesOf(cells, names) });
  }
  return table;
}

/** Whether a line is a horizontal rule, or a repeat of the header where two files were joined. */
function isDecoration(cells: string[], heads: string[]): boolean {
  return cells.every((cell) => /^([-=_]{3,})?$/.test(cell)) || heads.every((name, column) => name === cells[column]);
}

function valuesOf(cells: string[], names: string[]): JsonObject {
  const values: JsonObject = {};
  for (const [column, cell] of cells.entries()) if (cell) values[names[column] as string] = cell;
  return values;
}
