// The cookies of one session. Every trial has its own, so none reaches another trial.
import { unescape as percentDecoded } from 'node:querystring';
import type { CookieJar } from 'tough-cookie';
import { isSecretName } from '../base/credentials.js';
import type { Secrets } from '../base/secrets.js';
import type { HttpResponse } from '../http/client.js';

const SESSION_NAME = /sess|sid|auth|login|csrf|xsrf/i;
/** From this length on, a value is masked whatever its cookie is called. A shorter one may be a word such as `premium`. */
const OPAQUE_LENGTH = 16;

interface Received {
  line: string;
  url: URL;
  now: Date;
}

export class Cookies {
  /** These go into the jar only when another request follows, so a session of one request never loads the library. */
  readonly #received: Received[] = [];
  readonly #spellings = new Set<string>();
  readonly #releases: (() => void)[] = [];
  #jar?: CookieJar;

  constructor(private readonly secrets: Secrets) {}

  /** A cookie joins the secrets once a response shows it or it is sent back, since some servers set one every time. */
  keep({ headers, body }: HttpResponse, url: URL): void {
    for (const line of [headers['set-cookie'] ?? []].flat()) {
      this.#received.push({ line, url, now: new Date() });
      const spellings = secretsIn(line);
      for (const text of spellings) this.#spellings.add(text);
      // An encoding may change a value's punctuation, but leaves its letters and digits.
      if (spellings.some((text) => body.includes(longestWordOf(text)))) this.#mask(spellings);
    }
  }

  /** The `Cookie` header for `url`. A cookie that the agent set replaces one of the same name in `configured`. */
  async headerFor(url: URL, configured = ''): Promise<string> {
    const { CookieJar } = await import('tough-cookie');
    this.#jar ??= new CookieJar(undefined, { looseMode: true });
    for (const { line, url: from, now } of this.#received.splice(0)) {
      this.#mask(secretsIn(line));
      this.#jar.setCookieSync(line, from.href, { ignoreError: true, now });
    }
    const issued = this.#jar.getCookiesSync(url.href, { sort: true });
    const kept = configured
      .split(/;\s*/)
      .filter((pair) => pair && !issued.some(({ key }) => pair.startsWith(`${key}=`)));
    return [...kept, ...issued.map((cookie) => cookie.cookieString())].join('; ');
  }

  /** Masks every cookie of the session, until `release`. Spans may show one that no response did. */
  maskAll(): void {
    this.#mask([...this.#spellings]);
  }

  /** Stops masking these cookies. Call it once everything that the session produced has been redacted. */
  release(): void {
    for (const release of this.#releases.splice(0)) release();
  }

  #mask(spellings: string[]): void {
    for (const text of spellings) if (text.length >= 6) this.#releases.push(this.secrets.hold(text));
  }
}

/** The value of a `Set-Cookie` line, or its name and value together where the value alone may be ordinary text. */
function secretsIn(line: string): string[] {
  const pair = (line.split(';', 1)[0] as string).trim();
  const name = pair.slice(0, pair.indexOf('='));
  const value = pair.slice(pair.indexOf('=') + 1).replace(/^"(.*)"$/, '$1');
  if (!value) return [];
  const isNamed = SESSION_NAME.test(name) || isSecretName(name);
  const isOpaque = value.length >= OPAQUE_LENGTH || (isNamed && value.length >= 6 && /[^a-z]/.test(value));
  return isOpaque ? [value, percentDecoded(value)] : [pair];
}

const longestWordOf = (text: string): string => text.split(/\W+/).reduce((a, b) => (b.length > a.length ? b : a));
