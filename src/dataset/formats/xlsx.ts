import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError, refuse } from '../../base/error.js';
import { isLongNumber, significantDigits } from '../../base/json.js';
import { LIMITS } from '../../base/limits.js';
import { count } from '../../base/text.js';
import { quoted } from '../cells.js';
import { limitBytes, limitRows, type ParsedRows, type ReadOptions, unguard } from '../rows.js';
import { findHeader, HEADER_DEPTH, rowsOfTable, type TableRow } from './table.js';

interface Sheet {
  name: string;
  cells: unknown[][];
}

const UNREADABLE = [
  'The file is a zip archive, but not a readable .xlsx workbook.',
  'Save it again, as .xlsx or CSV.',
] as const;

/** The reader fills the whole rectangle up to a sheet's furthest cell. */
const MAX_CELLS = LIMITS.scenarios * 100;
const FILLED_CELL = /<(?:\w+:)?c\b[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ERROR_CELL = /(<(?:\w+:)?c\b[^<>]*?\bt=")e"/g;
const UNCALCULATED_CELL =
  /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

const MERGED_RANGE = /mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

export async function parseWorkbook(bytes: Uint8Array, { columns = {}, sheet }: ReadOptions): Promise<ParsedRows> {
  const sheets = (await readSheets(bytes)).map(({ name, cells }) => ({ name, lines: linesOf(cells) }));
  const list = (some: typeof sheets) => some.map(({ name }) => quoted(name)).join(', ');
  if (sheet !== undefined) {
    const named = sheets.find(({ name }) => name.trim().toLowerCase() === String(sheet).trim().toLowerCase());
    const chosen =
      named ??
      sheets[Number(sheet) - 1] ??
      refuse(`The workbook has no sheet ${quoted(sheet)}.`, `Its sheets are ${list(sheets)}.`);
    return { format: 'xlsx', ...rowsOfTable(chosen.lines, columns) };
  }
  const filled = sheets.filter(({ lines }) => lines.length > 0);
  const tables = filled.filter(({ lines }) => findHeader(lines, columns).hasInput);
  const candidates = tables.length > 0 ? tables : filled;
  if (candidates.length > 1)
    refuse(`The dataset could be on several sheets: ${list(candidates)}.`, 'Choose one with `sheet` or `--sheet`.');
  return { format: 'xlsx', ...rowsOfTable(candidates[0]?.lines ?? [], columns) };
}

/** Every sheet, with the values that a person sees in it. */
async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    const textOf = (path = '') => Buffer.from(parts[path] ?? []).toString();
    if (!parts['xl/workbook.xml']) refuse(...UNREADABLE);
    const merges = sheetPaths(textOf('xl/workbook.xml'), textOf('xl/_rels/workbook.xml.rels')).map((path) => {
      const xml = textOf(path);
      limitExtent(xml);
      // The reader would give an empty cell for these, and an empty `must_pass` is false.
      const shown = xml
        .replace(ERROR_CELL, '$1str"')
        .replace(UNCALCULATED_CELL, '<c $1 t="str"><v>#UNCALCULATED!</v></c>');
      if (shown !== xml) parts[path] = Buffer.from(shown);
      return [...xml.matchAll(MERGED_RANGE)].map(
        ([, column = '', top, bottom]) => [columnNumber(column), Number(top), Number(bottom)] as const,
      );
    });
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer, { parseNumber });
    return sheets.map(({ sheet, data }, index) => {
      for (const [column, top, bottom] of merges[index] ?? []) {
        const value = data[top - 1]?.[column - 1] ?? null;
        for (const row of data.slice(top, bottom)) if (row.some((cell) => cell !== null)) row[column - 1] = value;
      }
      return { name: sheet, cells: data };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    refuse(...UNREADABLE);
  }
}

/**
 * Excel keeps 15 digits of a longer number. Such a cell is given in the form that Excel shows, which no one can take for
 * the number that was typed. Other programs store every digit, and those are kept.
 */
function parseNumber(stored: string): number | string {
  const value = Number(stored);
  const digits = significantDigits(stored).length;
  const whole = /^-?\d+$/.test(stored);
  if (whole && digits > 15) return stored;
  if (Math.abs(value) >= 1e15 && digits >= 12) return value.toExponential(14).toUpperCase();
  return whole && isLongNumber(stored) ? stored : value;
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      limitBytes(size);
      return true;
    },
  });
}

/** Where each sheet is in the archive, in the workbook's order. */
function sheetPaths(workbook: string, relations: string): string[] {
  const tags = relations.match(/<Relationship\b[^<>]*>/g) ?? [];
  return [...workbook.matchAll(/<(?:\w+:)?sheet\b[^<>]*?:id="([^"]+)"/g)].flatMap(([, id]) => {
    const tag = tags.find((candidate) => candidate.includes(`Id="${id}"`) && candidate.includes('/worksheet"'));
    const target = /Target="([^"]+)"/.exec(tag ?? '')?.[1];
    return target ? [target.startsWith('/') ? target.slice(1) : `xl/${target}`] : [];
  });
}

function limitExtent(xml: string): void {
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [, column = '', row] of xml.matchAll(FILLED_CELL)) {
    if (Number(row) > rows) limitRows(++filledRows - HEADER_DEPTH);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(column));
  }
  if (rows * columns <= MAX_CELLS) return;
  refuse(
    `A sheet spans ${count(rows, 'row')} and ${count(columns, 'column')}.`,
    'Delete stray cells, or save the sheet as CSV.',
  );
}

const columnNumber = (letters: string) =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

function linesOf(cells: unknown[][]): TableRow[] {
  return cells
    .map((row, index) => ({ line: index + 1, cells: row.map(textOf) }))
    .filter((line) => line.cells.some(Boolean));
}

function textOf(cell: unknown): string {
  // Excel shows 15 digits, so that 0.1 + 0.2 is 0.3.
  if (typeof cell === 'number') return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
  if (!(cell instanceof Date))
    return unguard(
      String(cell ?? '')
        .replace(/\r\n?/g, '\n')
        .trim(),
    );
  const [day = '', time = ''] = (new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? '#NUM!').split(/[T.]/);
  const clock = time.replace(/:00$/, '');
  // A time of day is stored as a date before 1900.
  if (day < '1900' && time) return clock;
  return clock === '00:00' ? day : `${day} ${clock}`.trim();
}
