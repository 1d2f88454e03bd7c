// What "the same request" means. It covers the upstream, the path, the headers and the whole body, and allows only for
// key order, ids that the client makes up, Thrice's session id, the current date and time, and `ignore`.
import { hash } from 'node:crypto';
import { isSecretName } from '../base/credentials.js';
import { isObject, type Json, type JsonObject, mapStrings } from '../base/json.js';
import type { Secrets } from '../base/secrets.js';
import { DAY_MS, waysToWrite } from '../definition/clock.js';

export const SESSION = '{{thrice:session}}';
/** The labels of a request's first two lines. */
export const [ADDRESS, HEADERS] = ['(address)', '(headers)'];

/** Headers that describe the client or trace the call, and cannot change what the model does. */
const INCIDENTAL_HEADER =
  /^(accept(-language)?|user-agent|sec-fetch-.*|x-stainless-.*|x-goog-api-client|x-ms-useragent|trace(parent|state)|baggage|b3|x-b3-.*|sentry-trace|x-datadog-.*|x-amzn-trace-id|x-cloud-trace-context|langsmith-trace|(x-)?idempotency-key|(x-(ms-)?(client-)?)?request-id)$/;
/** Any other header may hold a credential, whatever it is called, so only its hash is kept. */
const PUBLIC_HEADER = /^content-type$|-(beta|version)$/;
/** The fields that hold the conversation, in the four wire formats. */
const CONVERSATION = ['messages', 'input', 'contents'];
const CALL_ID = /^(id|call_id|tool_call_id|tool_use_id)$/;
/** The keys under which a message holds its tool calls and their results. */
const HOLDS_CALLS = /^(content|parts|tool_calls|function_?(call|response))$/i;
const ENCODED_FILE = /^(data:[^,]{0,100},)?[\w+/=-]{2048}/;

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const TIME = String.raw`(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)?(?:\s?([AP])M)?`;
const MINUTE_MS = 60_000;

/** Removes from a text what may differ between two runs of one agent, and masks its secrets. */
export class Normaliser {
  readonly #ignored: RegExp[];
  /** A prompt may have been rendered when the agent started, which was after this. */
  readonly #since: number;
  readonly #until?: number;
  /** UTC and the machine's own time zone, as offsets. */
  readonly #zones = [...new Set([0, -new Date().getTimezoneOffset() * MINUTE_MS])];
  #dates?: { days: string; patterns: [string, RegExp][] };

  /** `minutes` are those of a recording, where the text is from its time and not from ours. */
  constructor(
    ignore: string[],
    private readonly secrets: Secrets,
    minutes?: [number, number],
  ) {
    this.#since = (minutes?.[0] ?? Math.floor(Date.now() / MINUTE_MS)) * MINUTE_MS;
    this.#until = minutes && minutes[1] * MINUTE_MS;
    this.#ignored = ignore.map((source) => new RegExp(source, 'g'));
  }

  get minutes(): [number, number] {
    return [this.#since / MINUTE_MS, Math.ceil(Date.now() / MINUTE_MS)];
  }

  value<T>(value: T, sessions: string[]): T {
    return mapStrings(this.secrets.redactAll(value), (text) => this.#text(text, sessions));
  }

  #text(given: string, sessions: string[]): string {
    if (ENCODED_FILE.test(given)) return `{{sha256:${hash('sha256', given)}}}`;
    let text = sessions.reduce((changed, id) => changed.replaceAll(id, SESSION), given);
    // Each pattern leaves its own mark, so that one kind of text in the place of another is a change.
    for (const [at, pattern] of this.#ignored.entries()) text = text.replace(pattern, `{{ignored${at || ''}}}`);
    return /\d\d/.test(text) ? this.#withoutClock(text) : text;
  }

  /** A date or a time has to be the true one, and keeps its shape, zone and unit, so that a change to those shows. */
  #withoutClock(given: string): string {
    const now = this.#until ?? Date.now();
    const shape = (text: string) => text.replace(/[a-z]+/gi, 'a').replace(/\d+/g, '0');
    const unlessOtherTime = (found: string, hours: string, minutes: string, half?: string) => {
      const hour = half ? (Number(hours) % 12) + (half === 'P' ? 12 : 0) : Number(hours);
      const sinceMidnight = (hour * 60 + Number(minutes)) * MINUTE_MS;
      const zone = this.#zones.find((zone) => (now + zone - sinceMidnight) % DAY_MS <= now - this.#since);
      return zone === undefined ? found : `{{time ${zone ? 'local ' : ''}${shape(found.replace(/\.\d+/, ''))}}}`;
    };
    return this.#datePatterns(now)
      .reduce((text, [mark, pattern]) => text.replace(pattern, (found) => `{{date${mark} ${shape(found)}}}`), given)
      .replace(new RegExp(String.raw`(?<=\{\{date[^}]*\}\}(?:T|,? (?:at )?))${TIME}`, 'g'), unlessOtherTime)
      .replace(new RegExp(String.raw`(?<![\d:])(?=\d\d?:\d\d:\d\d)${TIME}`, 'g'), unlessOtherTime)
      .replace(/(?<![\w.])(\d{10})(?:(\d{3})|\.\d+)?(?!\w)/g, (found, seconds, ms) =>
        seconds * 1000 >= this.#since && seconds * 1000 <= now ? `{{epoch${ms ? ' ms' : ''}}}` : found,
      );
  }

  /** Today's date with the year, the month and the day first. A local date that is not UTC's has a mark of its own. */
  #datePatterns(now: number): [string, RegExp][] {
    const dates = this.#zones.flatMap((zone) => [new Date(this.#since + zone), new Date(now + zone)]);
    const days = dates.map((date) => date.getUTCDate()).join();
    if (this.#dates?.days === days) return this.#dates.patterns;
    const ways = dates.map((date) => {
      const name = WEEKDAYS[date.getUTCDay()] as string;
      const weekday = `(?:${name}|${name.slice(0, 3)})`;
      return waysToWrite(date).map(
        (way) => String.raw`(?:\b${weekday},? )?(?<!\d)(?:${way})(?!\d)(?:,? \(?${weekday}\b\)?)?`,
      );
    });
    const inZone = (mark: string, own: string[][]) =>
      [0, 1, 2].map((order): [string, RegExp] => [
        order + mark,
        new RegExp(own.map((way) => way[order]).join('|'), 'g'),
      ]);
    const patterns = [...inZone('', ways.slice(0, 2)), ...(ways.length > 2 ? inZone(' local', ways.slice(2)) : [])];
    this.#dates = { days, patterns };
    return patterns;
  }
}

/** How many marks stand in a normalised text for something that may differ. */
export const marksIn = (text: string): number => text.match(/\{\{(thrice:|ignored|date|time|epoch|id\d)/g)?.length ?? 0;

/** A request as it goes to the upstream. */
export interface UpstreamRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: Buffer;
}

/**
 * A request in the form in which it is compared and recorded: a line of JSON for its address, its headers, each field of
 * its body, and last each message. `json` is the parsed body, and `isIssued` says whether a model gave out an id.
 */
export function requestLines(
  { method, url, headers, body }: UpstreamRequest,
  json: JsonObject | undefined,
  normalise: <T>(value: T) => T,
  isIssued: (id: string) => boolean,
): string[] {
  const query = [...url.searchParams].filter(([name]) => !isSecretName(name)).map((pair) => pair.join('='));
  const address = `${method} ${url.origin}${url.pathname}${query.length > 0 ? '?' : ''}${query.sort().join('&')}`;
  const meaningful = Object.entries(headers)
    .filter(([name]) => !INCIDENTAL_HEADER.test(name) && !isSecretName(name))
    .map(([name, value]) => {
      const text = normalise(value);
      return [name, PUBLIC_HEADER.test(name) ? text : `{{sha256:${hash('sha256', text).slice(0, 8)}}}`];
    });
  const line = (label: string, value: Json) => JSON.stringify([label, withSortedKeys(normalise(value))]);
  const head = [line(ADDRESS, address), line(HEADERS, Object.fromEntries(meaningful))];
  if (!json) return body.length > 0 ? [...head, line('(body)', hash('sha256', body))] : head;

  const list = CONVERSATION.find((key) => Array.isArray(json[key]) && json[key].length > 0);
  const fields = Object.keys(json).filter((key) => key !== list);
  const messages = list ? withNumberedIds(json[list] as Json[], isIssued) : [];
  return [
    ...head,
    ...fields.sort().map((key) => line(key, json[key] as Json)),
    ...messages.map((message) => line(`${list}[]`, message)),
  ];
}

/** A model writes a structured output or a tool's arguments in the order of the schema's properties, so those keep theirs. */
function withSortedKeys(value: Json, key = ''): Json {
  if (Array.isArray(value)) return value.map((item) => withSortedKeys(item));
  if (!isObject(value)) return value;
  const names = key === 'properties' ? Object.keys(value) : Object.keys(value).sort();
  return Object.fromEntries(names.map((name) => [name, withSortedKeys(value[name] as Json, name)]));
}

/** Providers refuse an id that is too long or has other characters. A counter at its end may grow. */
const shapeOfId = (id: string): string => `${id.replace(/(?<=^|_)\d{1,4}$/, '0').length}${id.replace(/[\w-]/g, '')}`;

/** The ids that the client made up for tool calls are numbered, which keeps each result tied to its call. */
function withNumberedIds(messages: Json[], isIssued: (id: string) => boolean): Json[] {
  const numbers = new Map<string, string>();
  const visit = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(visit);
    if (!isObject(value)) return value;
    // Other ids, such as that of a stored item or a file, say what the model is to read.
    const isCall = /call|tool/.test(String(value.type ?? value.role)) || 'name' in value || 'function' in value;
    const entries = Object.entries(value).map(([key, item]): [string, Json] => {
      if (HOLDS_CALLS.test(key)) return [key, visit(item)];
      if (!isCall || !CALL_ID.test(key) || typeof item !== 'string' || !item || isIssued(item)) return [key, item];
      if (!numbers.has(item)) numbers.set(item, `{{id${numbers.size + 1} ${shapeOfId(item)}}}`);
      return [key, numbers.get(item) as string];
    });
    return Object.fromEntries(entries);
  };
  return messages.map(visit);
}

/** The request again as one object, with its address and headers beside the fields of its body. */
export function requestFrom(lines: string[]): JsonObject {
  const fields = new Map<string, Json>();
  for (const line of lines) {
    const [label, value] = JSON.parse(line) as [string, Json];
    const list = label.endsWith('[]') ? label.slice(0, -2) : undefined;
    if (!list) fields.set(label, value);
    else if (!(fields.get(list) as Json[] | undefined)?.push(value)) fields.set(list, [value]);
  }
  return Object.fromEntries(fields);
}
