import { isObject } from './json.js';
import { literal } from './text.js';

const MASK = '***';
const SECRET_NAME =
  /auth(?!or(?!iz))|token|secret|passw(or)?d|credential|cookie|signature|key$|(^|[-_])(sig|code|pat|pwd)$/i;
const SECRET_VARIABLE = /(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|APIKEY|_KEY|_PAT)(_|$)/i;
const ABOUT_A_SECRET = /_(URL|URI|ENDPOINT|FILE|PATH|DIR|NAME|HEADER|TYPE|PREFIX|LIMIT)$/i;
/** As in a webhook's URL. Forty hex digits are a commit, as in a preview's. */
const RANDOM_SEGMENT = /^(?![\da-f]{40}$)(?![a-z]+[-_][a-z]+[-_])(?=.*\d)(?=.*[a-z])[\w-]{24,}$/i;
const PUBLIC_HEADER = /^(accept(-.*)?|content-type|user-agent|origin|referer|host|cache-control|.*-(version|beta))$/i;
/** A long secret is masked from this many leading characters on, so that a cut-off copy is masked too. */
const LEAD = 16;
const LONGEST_LEAD = 64;

/** In Thrice's own records: keys that hold one of its own words, and keys that hold JSON of any shape. */
const OWN_WORD =
  /^(verdict|outcome|kind|status|type|role|match|trajectory|evaluators?|change|by|severity|state|exempt|ended|winner|until|level|purpose|format)$/;
const FREE_FORM = /^(input|expected|any_of|args|result|metadata|traits|user|tags|headers|body|suggestion)$/;

/** Matches the secret's first LEAD characters, and as many more of them as follow. Another ending is left to be seen. */
function anyLead(secret: string): string {
  const rest = secret.slice(LEAD, LONGEST_LEAD).split('').map(literal);
  const tail = secret.length > LONGEST_LEAD ? '[\\w.~+/=-]*' : '';
  return `${literal(secret.slice(0, LEAD))}${rest.map((next) => `(?:${next}`).join('')}${tail}${')?'.repeat(rest.length)}`;
}

/** Whether a header, query parameter or variable is named like a credential. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** The values that must never reach a log, a report or a result file. */
export class Secrets {
  readonly #values = new Set<string>();
  #pattern?: RegExp;

  constructor(private readonly onAdd?: (secret: string) => void) {}

  /** Values shorter than `shortest` are left alone: masking them would shred ordinary text. */
  add(value: string | undefined, shortest = 4): void {
    const secret = value?.trim() ?? '';
    if (secret.length < shortest || this.#values.has(secret)) return;
    this.onAdd?.(secret);
    const bytes = Buffer.from(secret);
    const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
    const forms = [secret, inJson(secret), inJson(inJson(secret)), encodeURIComponent(bytes.toString())];
    for (const form of [...forms, bytes.toString('base64').replace(/=+$/, '')]) this.#values.add(form);
    this.#pattern = undefined;
  }

  addHeader(name: string, value: string): void {
    if (PUBLIC_HEADER.test(name)) return;
    const [, scheme, token] = /^(bearer|basic|token|api-?key)(?:\s+(.*))?$/i.exec(value.trim()) ?? [];
    this.add(scheme ? token : value, scheme || isSecretName(name) ? 4 : 12);
    if (token && /^basic$/i.test(scheme ?? '')) this.add(Buffer.from(token, 'base64').toString().split(':').pop());
    if (/cookie/i.test(name)) for (const pair of value.split(';')) this.add(pair.slice(pair.indexOf('=') + 1), 8);
  }

  addUrl(text: string | undefined): void {
    const url = text === undefined ? null : URL.parse(text);
    if (!url) return;
    const userinfo = url.password || url.username;
    this.add(userinfo);
    this.add(new URLSearchParams(`v=${userinfo}`).get('v') ?? '');
    for (const segment of url.pathname.split('/')) if (RANDOM_SEGMENT.test(segment)) this.add(segment);
    for (const pair of url.search.slice(1).split('&')) {
      for (const [name, value] of new URLSearchParams(pair)) {
        const shortest = isSecretName(name) ? 4 : 24;
        this.add(value, shortest);
        this.add(pair.slice(pair.indexOf('=') + 1), shortest);
      }
    }
  }

  /** An agent started in the job sees the job's variables, and may echo one. */
  addEnvironment(env: Record<string, string | undefined>): void {
    for (const [name, value] of Object.entries(env)) {
      if (SECRET_VARIABLE.test(name) && !ABOUT_A_SECRET.test(name)) this.add(value, 8);
      const url = value?.includes('@') ? URL.parse(value) : null;
      // A password that repeats the user's name is a local default, and an everyday word such as `postgres`.
      if (url?.password !== url?.username) this.add(url?.password, 8);
    }
  }

  redact(text: string): string {
    return this.#values.size === 0 ? text : text.replace(this.#matcher(), MASK);
  }

  /** `value` itself where it holds no secret, else a masked copy. */
  redactAll<T>(value: T): T {
    if (typeof value === 'string') return this.redact(value) as T;
    if (!this.#appearIn(value)) return value;
    if (Array.isArray(value)) return value.map((item) => this.redactAll(item)) as T;
    const entries = Object.entries(value as object).map(([key, item]) => [this.redact(key), this.redactAll(item)]);
    return Object.fromEntries(entries);
  }

  /** As `redactAll`, for a record of Thrice's own: a password such as `pass` must not rename `must_pass`. */
  redactRecord<T>(record: T): T {
    if (typeof record !== 'object' || !this.#appearIn(record)) return this.redactAll(record);
    if (Array.isArray(record)) return record.map((item) => this.redactRecord(item)) as T;
    const entries = Object.entries(record as object).map(([key, item]) => {
      if (OWN_WORD.test(key)) return [key, item];
      return [key, FREE_FORM.test(key) ? this.redactAll(item) : this.redactRecord(item)];
    });
    return Object.fromEntries(entries);
  }

  #appearIn(value: unknown): boolean {
    if (this.#values.size === 0) return false;
    if (typeof value === 'string') return value.search(this.#matcher()) >= 0;
    if (Array.isArray(value)) return value.some((item) => this.#appearIn(item));
    return isObject(value) && Object.keys(value).some((key) => this.#appearIn(key) || this.#appearIn(value[key]));
  }

  #matcher(): RegExp {
    if (!this.#pattern) {
      const whole = [...this.#values].sort((a, b) => b.length - a.length);
      const sources = [...whole.map(literal), ...whole.filter((secret) => secret.length > LEAD).map(anyLead)];
      this.#pattern = new RegExp(sources.join('|'), 'g');
    }
    return this.#pattern;
  }
}
