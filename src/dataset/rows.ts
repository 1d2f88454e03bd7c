// The rows that every format's parser returns, and the limits that the parsers share.

import { type Problem, problemsOf, refuse } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import { LIMITS } from '../base/limits.js';
import { count } from '../base/text.js';

const SPLIT = 'Split it into several datasets.';

/**
 * The start of a formula. Leading apostrophes are skipped, so that text which already starts with one gets another and
 * `unguard` gives it back unchanged.
 */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^'*-\d+(\.\d+)?$/;

/** A record under the file's own keys. A table's cells are trimmed text, and its empty cells are left out. */
export interface DatasetRow {
  line: number;
  values: JsonObject;
}

export interface ParsedRows {
  format: 'json' | 'jsonl' | 'csv' | 'yaml' | 'xlsx';
  rows: DatasetRow[];
  problems: Problem[];
  /** A table's column names. */
  header?: string[];
  /** The key that holds the rows, such as `scenarios`, where the document is not itself the list. */
  listKey?: string;
}

export interface RowFile extends ParsedRows {
  /** The path from the repository's root. */
  file: string;
}

/** A scenario's keys, each with the column, columns or dotted path that holds it. */
export type Columns = Record<string, string | string[]>;

export interface ReadOptions {
  /** The mapped names help to find a table's header. */
  columns?: Columns;
  sheet?: string | number;
}

/** Runs a parser. If it refuses the file, the result has its problems and no rows. */
export const rowsOrProblems = (parse: () => Promise<ParsedRows>): Promise<ParsedRows> =>
  parse().catch((error) => ({ format: 'jsonl', rows: [], problems: problemsOf(error) }));

export function limitRows(rows: number): void {
  if (rows > LIMITS.scenarios) refuse(`The dataset has more than ${count(LIMITS.scenarios, 'row')}.`, SPLIT);
}

export function limitBytes(bytes: number): void {
  if (bytes > LIMITS.datasetBytes) refuse(`The dataset holds more than ${LIMITS.datasetBytes / 2 ** 20} MB.`, SPLIT);
}

export function refuseNesting(line?: number): never {
  refuse(`The data nests more than ${LIMITS.nesting} levels deep.`, 'Flatten it.', line);
}

const isRisky = (text: string) => FORMULA.test(text) && !NUMBER.test(text);

/** Keeps a spreadsheet from running `text` as a formula. */
export const guard = (text: string): string => (isRisky(text) ? `'${text}` : text);

/** The exact inverse of `guard`. */
export const unguard = (cell: string): string => (cell.startsWith("'") && isRisky(cell) ? cell.slice(1) : cell);
