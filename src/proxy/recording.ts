// One trial's calls to its model, as a result keeps them, and the form that stores each text once in a file.
import * as z from 'zod';
import { hashOf } from '../base/json.js';
import { amount, count } from '../base/schemas.js';

/** A trial whose recording would be longer, in characters, has none and is never replayed. */
export const MAX_RECORDING = 4_000_000;
/** Of all the recordings of a job, or of a file. */
export const MAX_RECORDINGS = 256_000_000;

const callSchema = <T extends z.ZodType>(text: T) =>
  z.object({
    /** An earlier call of the trial, and how many of its request's lines this request starts with. */
    after: z.tuple([count, count]).optional(),
    /** The other lines of the request, as `requestLines` writes them. */
    request: text,
    status: z.int().min(200).max(599),
    type: z.string().regex(/^[ -~]*$/),
    response: text,
    /** How long the call took, and the longest time within it for which nothing arrived. */
    ms: amount,
    silence_ms: amount.optional(),
    /** The names of the variables that held its key. */
    keys: z.array(z.string()).optional(),
    /** A server made it while several trials were in flight, and it may be another's. */
    shared: z.literal(true).optional(),
  });

export type RecordedCall = z.infer<ReturnType<typeof callSchema<z.ZodString>>>;

const recordingSchema = <T extends z.ZodType>(text: T) =>
  z.object({
    /** Covers the rest and `ignore`, so that a recording is used only whole, and under the rules that it was made by. */
    checksum: z.string(),
    /** The first and last minute, since 1970, that the agent may have given as the current time. */
    minutes: z.tuple([count, count]),
    /** The turns whose calls could not be told from those of other trials. */
    untied: z.array(count).optional(),
    /** The turns during which the model asked for a tool that could not be tied to a turn. */
    untied_tools: z.array(count).optional(),
    calls: z.array(callSchema(text)),
  });

export type Recording = z.infer<ReturnType<typeof recordingSchema<z.ZodString>>>;

/** A recorded call with its whole request. */
export type WholeCall = Omit<RecordedCall, 'after' | 'request'> & { lines: string[] };

const checksumOf = (recording: Omit<Recording, 'checksum'>, ignore: string[]): string =>
  hashOf([{ ...recording, checksum: undefined }, ignore]).slice(0, 8);

export const isIntact = (recording: Recording | undefined, ignore: string[]): recording is Recording =>
  recording !== undefined && recording.checksum === checksumOf(recording, ignore);

export const sizeOf = ({ calls }: Recording): number =>
  calls.reduce((sum, { request, response }) => sum + request.length + response.length, 0);

export function commonStart(one: string[], other: string[]): number {
  const at = one.findIndex((line, index) => line !== other[index]);
  return at < 0 ? one.length : at;
}

export const eventsIn = (stream: string): string[] => stream.split(/(?<=\n\r?\n)/);

/** An event of a stream, cut around the piece of text that it delivers. */
const DELTA = /^(.*?"(?:content|text|delta|thinking|arguments|partial_json)": ?")((?:[^"\\]|\\.){0,500})(".*)$/s;
/** No JSON holds this character as it is. */
const FOLD = '\x1f';
const SEQUENCE = '"sequence_number":';

/** A stream repeats its envelope for every token. Events that share one become one, with their text and its lengths. */
function folded(stream: string): string {
  const runs: { before: string; texts: string[]; after?: string }[] = [];
  for (const [index, numbered] of eventsIn(stream).entries()) {
    const event = numbered.replace(/"sequence_number":(\d+)/, (all, n) => (n === `${index}` ? `${SEQUENCE}#` : all));
    const [, before = event, text = '', after] = DELTA.exec(event) ?? [];
    const last = runs.at(-1);
    if (after && last?.before === before && last.after === after) last.texts.push(text);
    else runs.push({ before, texts: [text], after });
  }
  const fold = ({ before, texts, after = '' }: (typeof runs)[number]) =>
    texts.length > 1
      ? [before, texts.join(''), texts.map(({ length }) => length), after].join(FOLD)
      : before + texts + after;
  return runs.map(fold).join('');
}

function unfolded(stream: string): string {
  const events = eventsIn(stream).flatMap((event) => {
    const [before, text = '', lengths, after] = event.split(FOLD);
    let end = 0;
    const next = (length: string) => {
      end += Number(length);
      return before + text.slice(end - Number(length), end) + after;
    };
    return lengths?.split(',').map(next) ?? event;
  });
  return events.map((event, index) => event.replace(`${SEQUENCE}#`, SEQUENCE + index)).join('');
}

export const isStream = ({ type }: Pick<RecordedCall, 'type'>): boolean => type.includes('event-stream');

/** Each request repeats the conversation so far, so only what it adds to an earlier one is kept. */
export function recordingOf(
  whole: WholeCall[],
  facts: Pick<Recording, 'minutes' | 'untied' | 'untied_tools'>,
  ignore: string[],
): Recording {
  const calls = whole.map(({ lines, ...sent }, index): RecordedCall => {
    const call = isStream(sent) ? { ...sent, response: folded(sent.response) } : sent;
    const overlaps = whole.slice(0, index).map((earlier) => commonStart(earlier.lines, lines));
    const kept = Math.max(0, ...overlaps);
    const request = lines.slice(kept).join('\n');
    return kept > 0 ? { after: [overlaps.lastIndexOf(kept), kept], request, ...call } : { request, ...call };
  });
  return { checksum: checksumOf({ ...facts, calls }, ignore), ...facts, calls };
}

export function wholeCalls({ calls }: Recording): WholeCall[] {
  const whole: WholeCall[] = [];
  for (const { after, request, ...call } of calls) {
    const start = (after && whole[after[0]]?.lines.slice(0, after[1])) ?? [];
    const response = isStream(call) ? unfolded(call.response) : call.response;
    whole.push({ ...call, response, lines: request ? [...start, ...request.split('\n')] : start });
  }
  return whole;
}

/** New text, or the number and count of pieces that the file has had before. */
const storedTextSchema = z.union([z.string(), z.array(z.union([z.string(), z.tuple([count, count])]))]);
const storedSchema = recordingSchema(storedTextSchema);
type StoredText = z.infer<typeof storedTextSchema>;

/** A piece ends with its line or, in a long line, at a place that its content decides, so that repeats line up. */
const PIECE = /[^\n]{128,}?(?:\\n|[}\]],)|[^\n]*\n+|[^\n]+/g;
/** A reference to a shorter piece would save nothing. */
const MIN_PIECE = 48;

/**
 * Gives a function that stores a file's recordings, in the file's order. A text stays where it first occurs, beside the
 * transcript that repeats it, which is what lets an archive compress it.
 */
export function recordingWriter(): (recording: Recording) => unknown {
  const numbers = new Map<string, number>();
  const store = (text: string): StoredText => {
    const items: Exclude<StoredText, string> = [];
    for (const piece of text.match(PIECE) ?? []) {
      const [number, last] = [numbers.get(piece), items.at(-1)];
      if (number === undefined) {
        if (piece.length >= MIN_PIECE) numbers.set(piece, numbers.size);
        if (typeof last === 'string') items[items.length - 1] = last + piece;
        else items.push(piece);
      } else if (Array.isArray(last) && last[0] + last[1] === number) last[1]++;
      else items.push([number, 1]);
    }
    return items.some(Array.isArray) ? items : text;
  };
  return ({ calls, ...facts }) => ({
    ...facts,
    calls: calls.map((call) => ({ ...call, request: store(call.request), response: store(call.response) })),
  });
}

/** The reverse of `recordingWriter`. What it cannot read is no recording, and what it misreads fails its checksum. */
export function recordingReader(): (stored: unknown) => Recording | undefined {
  const pieces: string[] = [];
  let room = MAX_RECORDINGS;
  const read = (stored: StoredText): string => {
    let text = '';
    for (const item of typeof stored === 'string' ? [stored] : stored) {
      if (room < 0) break;
      if (typeof item === 'string') {
        for (const piece of item.match(PIECE) ?? []) if (piece.length >= MIN_PIECE) pieces.push(piece);
      }
      const part = typeof item === 'string' ? item : pieces.slice(item[0], item[0] + item[1]).join('');
      room -= part.length;
      text += part;
    }
    return text;
  };
  return (stored) => {
    const { data } = storedSchema.safeParse(stored);
    const calls = data?.calls.map((call) => ({ ...call, request: read(call.request), response: read(call.response) }));
    return data && calls && { ...data, calls };
  };
}
