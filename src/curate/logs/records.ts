// Reads the records of a JSON or JSON Lines export. An export may be compressed, larger than a dataset may be, cut short
// or broken in places, so it is read piece by piece, and a piece that is not JSON is reported and left out.

import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { constants, createGunzip } from 'node:zlib';
import { isObject, type Json, type JsonObject, nestsTooDeep, parseJson, parseJsonRounded } from '../../base/json.js';
import { roleOf } from '../../dataset/messages.js';
import type { DatasetRow } from '../../dataset/rows.js';

export interface RecordListener {
  onBroken(line: number): void;
  /** The share of the file that has been read. */
  onProgress(share: number): void;
}

const [NEWLINE = 0, QUOTE, BACKSLASH, COMMA, SPACE = 0, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('\n"\\, []{}');
const BYTE_ORDER_MARK = Buffer.from('\ufeff');
/** The start of JSON that is spread over several lines. */
const DOCUMENT = /^\s*(\[[^\n]*(?<![\]\s])\s*\n|\{\s*\n(?!\{)|\{[^\n]*[[{,] *\r?\n(?!\{))/;
/** Lists whose items stand on their own, so that the whole ones can be used without the rest. */
const LISTS = /^(data|rows|runs|post|patch|batch|traces|observations|batches|spans|\w+Spans)$/;
const MEMBER = /^"([^"]+)"\s*:\s*/;
const NOT_A_NUMBER = /(": ?)(?:NaN|-?Infinity)(?=\s*[,}])/g;
const MAX_SALVAGE_DEPTH = 10;

export async function* readRecords(path: string, listener: RecordListener): AsyncGenerator<DatasetRow> {
  let pending: Buffer[] = [];
  let isDocument: boolean | undefined;
  let line = 1;
  const file = await open(path);
  const { size } = await file.stat();
  const isCompressed =
    (await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close())).buffer.readUInt16BE() === 0x1f8b;
  const stored = createReadStream(path, { highWaterMark: 1 << 18 });
  const gunzip = isCompressed && createGunzip({ chunkSize: 1 << 16, flush: constants.Z_SYNC_FLUSH });
  try {
    for await (let chunk of (gunzip ? stored.pipe(gunzip) : stored) as AsyncIterable<Buffer>) {
      if (isDocument === undefined && chunk.subarray(0, 3).equals(BYTE_ORDER_MARK)) chunk = chunk.subarray(3);
      isDocument ??= DOCUMENT.test(chunk.toString('latin1', 0, 1 << 12));
      let start = 0;
      for (let end = isDocument ? -1 : chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        yield* recordsIn(Buffer.concat([...pending, chunk.subarray(start, end)]), line++, listener);
        pending = [];
        start = end + 1;
      }
      pending.push(chunk.subarray(start));
      if (!isDocument && start > 0) listener.onProgress(stored.bytesRead / size);
    }
  } catch (error) {
    if (!gunzip) throw error;
    listener.onBroken(line);
  } finally {
    stored.destroy();
  }
  const rest = Buffer.concat(pending.splice(0));
  for (const record of recordsIn(rest, line, listener)) {
    yield record;
    if (line === 1) listener.onProgress(record.end / rest.length);
  }
}

/** The records in one line, or in a whole document. `end` is where each ends in the bytes. */
function* recordsIn(
  bytes: Buffer,
  firstLine: number,
  { onBroken }: RecordListener,
): Generator<DatasetRow & { end: number }, void, void> {
  const whole = bytes[0] === OPEN_OBJECT ? parsed(bytes) : undefined;
  if (isObject(whole)) return yield { line: firstLine, values: whole, end: bytes.length };
  if (/^\s*(#|\/\/)/.test(bytes.toString('latin1', 0, 20))) return;

  let [line, counted] = [firstLine, 0];
  const offsetOf = (part: Buffer) => part.byteOffset - bytes.byteOffset;
  const lineOf = (part: Buffer) => {
    for (; counted < offsetOf(part); counted++) if (bytes[counted] === NEWLINE) line++;
    return line;
  };
  const report = (part: Buffer) => onBroken(lineOf(part));
  for (const value of partsOf(bytes)) {
    // A line may be nothing but the list of a conversation's messages.
    const chat = value[0] === OPEN_LIST && value.length < 1 << 20 ? parsed(value) : undefined;
    if (Array.isArray(chat) && chat.length > 0 && chat.every(isBareMessage)) {
      yield { line: lineOf(value), values: { messages: chat }, end: bytes.length };
      continue;
    }
    for (const part of value[0] === OPEN_LIST ? itemsOf(value, report) : [value]) {
      const at = lineOf(part);
      const values = salvaged(part, report, 0);
      if (isObject(values)) yield { line: at, values, end: offsetOf(part) + part.length };
      else if (values !== undefined) report(part);
    }
  }
}

/** A message that names its conversation is a row of a table instead. */
const isBareMessage = (item: Json) =>
  roleOf(item) && !Object.keys(item ?? {}).some((key) => /^(session|conversation|thread|chat|trace)/i.test(key));

function parsed(bytes: Buffer): Json | undefined {
  if (bytes.length > 1 << 28) return undefined;
  const text = bytes.toString();
  // OTLP has a long number in every span, and reading those exactly would take most of the time.
  const parse = /^\{\s*"(resourceSpans|batches)"/.test(text) ? parseJsonRounded : parseJson;
  // Python writes NaN and Infinity, which JSON does not have.
  const value = parse(text) ?? (/NaN|Infinity/.test(text) ? parse(text.replace(NOT_A_NUMBER, '$1null')) : undefined);
  return nestsTooDeep(value) ? undefined : value;
}

/** The value or, where it is broken, the whole items of the lists of records in it. */
function salvaged(bytes: Buffer, report: (part: Buffer) => void, depth: number): Json | undefined {
  const whole = parsed(bytes);
  if (whole !== undefined) return whole;
  const kept: JsonObject = {};
  let hasList = false;
  const isContainer = bytes[0] === OPEN_OBJECT && depth < MAX_SALVAGE_DEPTH;
  for (const member of isContainer ? itemsOf(bytes, () => {}) : []) {
    const [label = '', key = ''] = MEMBER.exec(member.toString('latin1', 0, 200)) ?? [];
    const value = member.subarray(label.length);
    if (value[0] === OPEN_LIST && LISTS.test(key)) {
      hasList = true;
      kept[key] = [...itemsOf(value, report)].flatMap((item) => salvaged(item, report, depth + 1) ?? []);
    } else if (key === 'trace' || key === 'resource') {
      kept[key] = salvaged(value, report, depth + 1) ?? null;
      hasList ||= key === 'trace';
    } else if (key && key !== '__proto__') kept[key] = parsed(value) ?? null;
  }
  if (!hasList || bytes.at(-1) !== CLOSE_OBJECT) report(hasList ? bytes.subarray(-1) : bytes);
  return hasList ? kept : undefined;
}

/** The items of a list, or the members of an object. */
function* itemsOf(bytes: Buffer, report: (part: Buffer) => void): Generator<Buffer> {
  const isClosed = yield* partsOf(bytes.subarray(1));
  if (!isClosed) report(bytes.subarray(-1));
}

/** Splits JSON text at its top level without parsing it, and says whether a closing bracket ended it. */
function* partsOf(bytes: Buffer): Generator<Buffer, boolean> {
  let [start, depth, lastNewline] = [-1, 0, -1];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === NEWLINE) lastNewline = at;
    if (byte <= SPACE) continue;
    const closes = byte === CLOSE_LIST || byte === CLOSE_OBJECT;
    let end = -1;
    if (depth === 0 && (closes || byte === COMMA)) {
      if (start >= 0) yield bytes.subarray(start, at);
      if (closes) return true;
      start = -1;
      continue;
    }
    if (start < 0) start = at;
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE && bytes[at] !== NEWLINE; at++)
        if (bytes[at] === BACKSLASH) at++;
      // Where each record has a line of its own, one that breaks off ends with its line.
      if (bytes[at] === NEWLINE && lastNewline < start) end = at;
      if (bytes[at] === NEWLINE) lastNewline = at;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
    else if (closes && --depth === 0) end = at + 1;
    if (end < 0) continue;
    yield bytes.subarray(start, end);
    [start, depth] = [-1, 0];
  }
  if (start >= 0) yield bytes.subarray(start);
  return false;
}
