import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { codeOf, InputError, messageOf } from '../base/error.js';
import { repositoryPath } from '../base/paths.js';
import { formatOf } from './formats/detect.js';
import { parseJsonLines } from './formats/json-lines.js';
import { limitBytes, type ParsedRows, type ReadOptions, type RowFile, refuse } from './rows.js';

const ZIP = 'PK\x03\x04';

/** A file's rows under its own keys, with no look at what they mean. */
export function readRows(path: string, options: ReadOptions, ctx: Context): Promise<RowFile> {
  const absolute = resolve(ctx.cwd, path);
  return placed(repositoryPath(absolute, ctx.root), async () => {
    const unreadable = (error: unknown) =>
      refuse(`Could not read the dataset (${codeOf(error) ?? messageOf(error)}).`, 'Check the path.');
    limitBytes((await stat(absolute).catch(unreadable)).size);
    const bytes = await readFile(absolute).catch(unreadable);
    limitBytes(bytes.length);
    if (bytes.toString('latin1', 0, 4) === ZIP)
      return (await import('./formats/xlsx.js')).parseWorkbook(bytes, options);
    return parseText(bytes, options);
  });
}

/** As `readRows`, for text that is not on disk. */
export function parseRows(text: string, file: string, options: ReadOptions = {}): Promise<RowFile> {
  return placed(file, () => parseText(Buffer.from(text), options));
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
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

async function parseText(bytes: Buffer, { columns = {} }: ReadOptions): Promise<ParsedRows> {
  const text = decode(unifyLineEnds(bytes));
  switch (formatOf(text)) {
    case 'jsonl':
      return parseJsonLines(text);
    case 'json':
      return (await import('./formats/json.js')).parseJsonDocument(text);
    case 'yaml':
      return (await import('./formats/yaml.js')).parseYamlRows(text);
    case 'csv':
      return (await import('./formats/csv.js')).parseCsv(text, columns);
  }
}

async function placed(file: string, parse: () => Promise<ParsedRows>): Promise<RowFile> {
  const parsed = await parse().catch((error): ParsedRows => {
    if (!(error instanceof InputError)) throw error;
    return { format: 'jsonl', rows: [], problems: error.problems };
  });
  return { ...parsed, file, problems: parsed.problems.map((problem) => ({ ...problem, file })) };
}
