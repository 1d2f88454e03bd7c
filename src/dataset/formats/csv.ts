import Papa from 'papaparse';
import { unguard } from '../formula-guard.js';
import { type Columns, limitRows, type ParsedRows, refuse } from '../rows.js';
import { findHeader, HEADER_DEPTH, type Line, rowsOfTable } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];

export function parseCsv(raw: string, columns: Columns): ParsedRows {
  const text = raw.includes('\r') ? raw.replace(/\r\n?/g, '\n') : raw;
  const delimiter = delimiterOf(text.slice(0, 200_000), columns);
  const lines: Line[] = [];
  eachLine(text, delimiter, (line, { errors, data }) => {
    if (errors.length > 0 || data.some(hasLateQuote)) {
      const remedy = 'Put a quote at the very start and end of the cell, and double each quote inside it.';
      refuse('A quoted cell is not opened or closed properly.', remedy, line.line);
    }
    limitRows(lines.push(line) - HEADER_DEPTH);
  });
  return { format: 'csv', delimiter, ...rowsOfTable(lines, columns) };
}

/** After a space, a quote does not protect the separators that follow it. */
const hasLateQuote = (cell: string) => /^ +"[^"]*$/.test(cell);

/** The one under which the file's start has the best header. */
function delimiterOf(start: string, columns: Columns): string {
  const [best] = DELIMITERS.filter((delimiter) => start.includes(delimiter))
    .map((delimiter) => {
      const rows: string[][] = [];
      const lines: Line[] = [];
      eachLine(start, delimiter, (line, { data }) => rows.push(data) + lines.push(line), HEADER_DEPTH * 2);
      const header = findHeader(lines, columns);
      const spaced = rows.slice(header.index).every((cells) => cells.slice(1).every((cell) => cell[0] === ' '));
      const fits = lines.filter(
        ({ cells }) => cells.length > 1 && cells.length === lines[header.index]?.cells.length,
      ).length;
      return { delimiter: spaced && header.width > 1 ? `${delimiter} ` : delimiter, fits, ...header };
    })
    .sort((a, b) => b.known - a.known || b.fits - a.fits);
  return best?.delimiter ?? ',';
}

function eachLine(
  text: string,
  delimiter: string,
  take: (line: Line, parsed: Papa.ParseStepResult<string[]>) => void,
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
