// Decodes a text file and chooses its parser. The parsers that need a library are loaded only when they are used.

import { extname } from 'node:path';
import { refuse } from '../../base/error.js';
import { type Columns, type ParsedRows, rowsOrProblems } from '../rows.js';
import { parseJsonLines } from './json-lines.js';

type TextFormat = Exclude<ParsedRows['format'], 'xlsx'>;

const FORMAT_BY_EXTENSION: Record<string, TextFormat> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.csv': 'csv',
  '.tsv': 'csv',
};
const PARSERS: Record<TextFormat, (text: string, columns: Columns) => Promise<ParsedRows>> = {
  jsonl: parseJsonLines,
  json: async (text) => (await import('./json.js')).parseJsonDocument(text),
  yaml: async (text) => (await import('./yaml.js')).parseYamlRows(text),
  csv: async (text, columns) => (await import('./csv.js')).parseCsv(text, columns),
};
const ENCODING_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const NOT_DATASETS: [RegExp, string, string][] = [
  [
    /^version https:\/\/git-lfs/,
    'The file is a Git LFS pointer.',
    'Run `git lfs pull`, or check out with `lfs: true`.',
  ],
  [/^```/, 'The file starts with a markdown code fence.', 'Remove the lines of backticks.'],
  [/^<(!doctype|html|\?xml)/i, 'The file is HTML or XML.', 'Save the data as JSON, JSON Lines, CSV, YAML or XLSX.'],
  [/^.?\0/, 'The file is not UTF-8 text.', 'Save it as UTF-8.'],
];

const YAML_LINE = /^(\s|-(\s|$)|---|\.\.\.|%YAML|[\]}]|["']?[\p{L}_$][\p{L}\d_$ .-]*["']?\s*:(\s|$))/u;

/**
 * Parses a file in the format that its extension names, or else in the one that its first lines suggest. A misnamed
 * file, such as JSON Lines in a `.json` file, still loads. If it fits neither format, the errors are the extension's.
 */
export async function parseText(bytes: Buffer, file: string, columns: Columns = {}): Promise<ParsedRows> {
  const text = decode(bytes);
  const guessed = guessFormat(text);
  const named = FORMAT_BY_EXTENSION[extname(file).toLowerCase()] ?? guessed;
  const parseAs = (format: TextFormat) => rowsOrProblems(() => PARSERS[format](text, columns));
  const parsed = await parseAs(named);
  // Almost any text is valid CSV, so that guess counts only when the named format does not fit.
  if (guessed === named || (guessed === 'csv' && fits(parsed))) return parsed;
  const misnamed = await parseAs(guessed);
  return fits(misnamed) ? misnamed : parsed;
}

const fits = ({ rows, problems }: ParsedRows) => rows.length > 0 || problems.length === 0;

/** Guesses the format from the first lines, and refuses text that is plainly not a dataset. */
function guessFormat(text: string): TextFormat {
  const lines = firstLines(text);
  const [first = '', second = ''] = lines.map((line) => line.trim());
  for (const [pattern, message, remedy] of NOT_DATASETS) if (pattern.test(first)) refuse(message, remedy, 1);
  if (first === '') return 'jsonl';
  // One line with no list in it can only be a row.
  if (first.startsWith('{') && lines.length === 1 && !first.includes('[')) return 'jsonl';
  if (first.startsWith('{')) return second.startsWith('{') && !/[[{]$/.test(first) ? 'jsonl' : 'json';
  // A table's title may start with a bracket, or hold a colon.
  if (/^(\[\s*($|[{["\]/\d])|\/\*)/.test(first)) return 'json';
  const list = /^(-(\s|$)|---$)/.test(first) || (first.endsWith(':') && second.startsWith('-'));
  return list || lines.every((line) => YAML_LINE.test(line)) ? 'yaml' : 'csv';
}

/** The first 20 lines that are neither blank nor a comment. */
function firstLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (!/^\s*($|#(?![,;\t])|\/\/)/.test(line) && lines.push(line) === 20) break;
  }
  return lines;
}

/** Text is UTF-8, unless a byte-order mark says that it is UTF-16, as in Excel's "Unicode Text". */
function decode(bytes: Buffer): string {
  const encoding = ENCODING_BY_MARK[bytes.toString('hex', 0, 2)];
  try {
    if (encoding) return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
    return new TextDecoder('utf-8', { fatal: true }).decode(unifyLineEnds(bytes));
  } catch {
    return refuse(
      'The file is neither UTF-8 text nor an .xlsx workbook.',
      'Save it as UTF-8 ("CSV UTF-8" in Excel), or as .xlsx with no password.',
    );
  }
}

/** Turns CRLF and CR into LF, in place: a second copy of a large text would not fit in memory. */
function unifyLineEnds(bytes: Buffer): Buffer {
  const [CR, LF] = [13, 10];
  let length = bytes.indexOf(CR);
  if (length < 0) return bytes;
  for (let at = length; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === CR && bytes[at + 1] === LF) at++;
    bytes[length++] = byte === CR ? LF : byte;
  }
  return bytes.subarray(0, length);
}
