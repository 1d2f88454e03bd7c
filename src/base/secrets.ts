import { isObject } from './json.js';

const MASK = '***';
const SECRET_NAME =
  /auth(?!or(?!iz))|token|secret|passw(or)?d|credential|cookie|signature|key$|(^|[-_])(sig|code|pat|pwd)$/i;
const SECRET_VARIABLE = /(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|APIKEY|_KEY|_PAT)$/i;
const PUBLIC_HEADER = /^(accept(-.*)?|content-type|user-agent|origin|referer|host|cache-control|.*-(version|beta))$/i;
/** A long secret is masked from this many leading characters on, so that a cut-off copy is masked too. */
const LEAD = 16;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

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
    const forms = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())];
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
    for (const [name, value] of Object.entries(env)) if (SECRET_VARIABLE.test(name)) this.add(value, 8);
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

  #appearIn(value: unknown): boolean {
    if (this.#values.size === 0) return false;
    if (typeof value === 'string') return value.search(this.#matcher()) >= 0;
    if (Array.isArray(value)) return value.some((item) => this.#appearIn(item));
    return isObject(value) && Object.keys(value).some((key) => this.#appearIn(key) || this.#appearIn(value[key]));
  }

  #matcher(): RegExp {
    if (!this.#pattern) {
      const whole = [...this.#values].sort((a, b) => b.length - a.length);
      const cut = whole.filter((secret) => secret.length > LEAD && /^[\w.~+/=-]+$/.test(secret));
      const sources = [...whole.map(literal), ...cut.map((secret) => `${literal(secret.slice(0, LEAD))}[\\w.~+/=-]*`)];
      this.#pattern = new RegExp(sources.join('|'), 'g');
    }
    return this.#pattern;
  }
}
