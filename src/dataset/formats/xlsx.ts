import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError, messageOf } from '../../base/error.js';
import { quoted } from '../cells.js';
import { type Columns, limitBytes, type ParsedRows, refuse } from '../rows.js';
import { findHeader, type Line, rowsOfTable } from './table.js';

export async function parseWorkbook(
  bytes: Buffer,
  { columns = {}, sheet }: { columns?: Columns; sheet?: string | number },
): Promise<ParsedRows> {
  const sheets = (await readSheets(bytes)).map(({ sheet: name, data }) => ({ name, lines: linesOf(data) }));
  const list = (some: typeof sheets) => some.map(({ name }) => quoted(name)).join(', ');
  const tables = sheets.filter(({ lines }) => findHeader(lines, columns).known >= 1);
  if (sheet === undefined && tables.length > 1)
    refuse(`Several sheets look like datasets: ${list(tables)}.`, 'Choose one with `sheet`.');
  const chosen =
    sheet === undefined
      ? (tables[0] ?? sheets.find(({ lines }) => lines.length > 0) ?? { lines: [] })
      : (sheets.find(({ name }) => name.trim().toLowerCase() === String(sheet).toLowerCase()) ??
        sheets[Number(sheet) - 1]);
  if (!chosen) refuse(`The workbook has no sheet ${quoted(sheet ?? '')}.`, `Its sheets are ${list(sheets)}.`);
  return { format: 'xlsx', ...rowsOfTable(chosen.lines, columns) };
}

async function readSheets(bytes: Buffer) {
  try {
    let size = 0;
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        size += originalSize;
        return false;
      },
    });
    limitBytes(size);
    return await readXlsxFile(new Uint8Array(bytes).buffer);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(`The file is not a readable .xlsx workbook (${messageOf(error)}).`, 'Save it again as .xlsx or CSV.');
  }
}

function linesOf(data: unknown[][]): Line[] {
  return data
    .map((row, index) => ({ line: index + 1, cells: row.map(textOf) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?\.\d+Z$/, '');
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : String(cell ?? '').trim();
}
