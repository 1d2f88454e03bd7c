import Papa from 'papaparse';
import { guard } from '../dataset/formula-guard.js';

export type Cell = string | number | boolean | null | undefined;

/** Guarded rows, each ended by CRLF. */
export function csvRows(rows: Cell[][]): string {
  const guarded = rows.map((row) => row.map((cell) => guard(String(cell ?? ''))));
  // Some locales split on semicolons or tabs, which would start a new, unguarded cell.
  return rows.length > 0 ? `${Papa.unparse(guarded, { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n` : '';
}

/** A whole file. Without the byte-order mark, Excel does not read it as UTF-8. */
export const csvText = (rows: Cell[][]): string => `\ufeff${csvRows(rows)}`;
