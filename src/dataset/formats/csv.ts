import Papa from 'papaparse';
import { refuse } from '../../base/error.js';
import { type Columns, limitRows, type ParsedRows, unguard } from '../rows.js';
import { findHeader, HEADER_DEPTH, rowsOfTable, type TableRow } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];

export function parseCsv(text: string, columns: Columns): ParsedRows {
  const delimiter = delimiterOf(text.slice(0, 200_000), columns);
  const lines: TableRow[] = [];
  eachLine(text, delimiter, (line, { errors, data }) => {
    if (errors.length > 0 || data.some(hasLateQuote)) {
      const remedy = 'Put a quote at the very start and end of the cell, and double each quote inside it.';
      refuse('A quoted cell is not opened or closed properly.', remedy, line.line);
    }
    limitRows(lines.push(line) - HEADER_DEPTH);
  });
  return { format: 'csv', ...rowsOfTable(lines, columns) };
}

/** After a space, a quote does not protect the separators that follow it. */
const hasLateQuote = (cell: string) => /^ +"[^"]*$/.test(cell);

/** Chooses the delimiter that gives the best header and, among equals, the most rows of the header's width. */
function delimiterOf(start: string, columns: Columns): string {
  const tried = DELIMITERS.filter((delimiter) => start.includes(delimiter)).map((delimiter) => {
    const lines: TableRow[] = [];
    eachLine(start, delimiter, (line) => lines.push(line), HEADER_DEPTH * 2);
    const { index, known } = findHeader(lines, columns);
    const width = lines[index]?.cells.length ?? 0;
    const fits = lines.filter(({ cells }) => width > 1 && cells.length === width).length;
    return { delimiter, known, fits };
  });
  const { delimiter = ',' } = tried.sort((a, b) => b.known - a.known || b.fits - a.fits)[0] ?? {};
  // Where a space follows it outside quotes every time, it is part of the delimiter, and quotes after it count.
  const unquoted = start
    .replace(/"[^"]*"?/g, '""')
    .split(delimiter)
    .slice(1);
  return unquoted.length > 0 && unquoted.every((rest) => rest[0] === ' ') ? `${delimiter} ` : delimiter;
}

function eachLine(
  text: string,
  delimiter: string,
  take: (line: TableRow, parsed: Papa.ParseStepResult<string[]>) => void,
  preview = 0,
): void {
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview,
    fastMode: false,
    step(parsed) {
      const cells = parsed.data.map((cell) => unguard(cell.trim()));
      if (cells.some(Boolean)) take({ line, cells }, parsed);
      line++;
      for (const cell of parsed.data)
        for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) line++;
    },
  });
}
