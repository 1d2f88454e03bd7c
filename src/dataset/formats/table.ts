import type { JsonObject } from '../../base/json.js';
import { count } from '../../base/text.js';
import { quoted } from '../cells.js';
import { sameName } from '../columns.js';
import { fieldNamed } from '../names.js';
import { type Columns, limitRows, type ParsedRows, refuse } from '../rows.js';

/** A table's row that is not empty. Its cells are trimmed. */
export interface Line {
  line: number;
  cells: string[];
}

/** How far down a header is looked for. */
export const HEADER_DEPTH = 30;

const filled = (cells: string[]) => cells.filter(Boolean).length;

/** The row most like a header: the first with the most names that Thrice knows, or else with the most cells. */
export function findHeader(lines: Line[], columns: Columns): { index: number; known: number; width: number } {
  const mapped = Object.values(columns)
    .flat()
    .flatMap((name) => [name, name.split('.')[0] ?? name]);
  const isKnown = (cell: string) =>
    cell.length < 200 &&
    (fieldNamed(cell) || cell.startsWith('__expected') || mapped.some((name) => sameName(name, cell)));
  const top = lines.slice(0, HEADER_DEPTH);
  const widest = Math.max(0, ...top.map(({ cells }) => filled(cells)));
  const [best] = top
    .map(({ cells }, index) => ({ index, known: cells.filter(isKnown).length, width: filled(cells) }))
    // A title of one word, such as "Prompt", is not the header of a wider table.
    .map((row) => (row.width === 1 && widest > 1 ? { ...row, known: row.known / 2 } : row))
    .sort((a, b) => b.known - a.known || (a.known ? 0 : Math.min(b.width, 2) - Math.min(a.width, 2)));
  return best ?? { index: 0, known: 0, width: 0 };
}

/** Rows under the header's names. What stands above the header is a title. */
export function rowsOfTable(lines: Line[], columns: Columns): Omit<ParsedRows, 'format'> {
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

/** A rule, or the header again, as where two files were joined. */
function isDecoration(cells: string[], heads: string[]): boolean {
  return cells.every((cell) => /^([-=_]{3,})?$/.test(cell)) || heads.every((name, column) => name === cells[column]);
}

function valuesOf(cells: string[], names: string[]): JsonObject {
  const values: JsonObject = {};
  for (const [column, cell] of cells.entries()) if (cell) values[names[column] as string] = cell;
  return values;
}
