import { quoted } from '../cells.js';
import { unguard } from '../formula-guard.js';
import { type ParsedRows, type ReadOptions, refuse } from '../rows.js';
import { findHeader, type Line, rowsOfTable } from './table.js';
import { readSheets } from './workbook.js';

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

function linesOf(cells: unknown[][]): Line[] {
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
