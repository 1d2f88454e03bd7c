import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

/** Apostrophes in front are looked past, so that text which only looks guarded is guarded too, and comes back whole. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^'*-\d+(\.\d+)?$/;

const isRisky = (text: string) => FORMULA.test(text) && !NUMBER.test(text);

/** Keeps a spreadsheet from running `text` as a formula. */
export const guard = (text: string): string => (isRisky(text) ? `'${text}` : text);

/** The exact inverse of `guard`. */
export const unguard = (cell: string): string => (cell.startsWith("'") && isRisky(cell) ? cell.slice(1) : cell);

/** Guarded rows, each ended by CRLF. */
export function csvRows(rows: Cell[][]): string {
  const guarded = rows.map((row) => row.map((cell) => guard(String(cell ?? ''))));
  // Some locales split on semicolons or tabs, which would start a new, unguarded cell.
  return rows.length > 0 ? `${Papa.unparse(guarded, { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n` : '';
}

/** A whole file. Without the byte-order mark, Excel does not read it as UTF-8. */
export const csvText = (rows: Cell[][]): string => `\ufeff${csvRows(rows)}`;
