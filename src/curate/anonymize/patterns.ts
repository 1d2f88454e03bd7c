// Finds personal data and secrets in text, and gives each value a stable placeholder.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '../../base/context.js';
import { withFileLock } from '../../base/file-lock.js';
import { writeAtomically } from '../../base/files.js';
import { asText, hashOf, isObject, type Json, type JsonObject, parseJson } from '../../base/json.js';
import { literal } from '../../base/text.js';
import type { DatasetRow } from '../../dataset/rows.js';
import { storeFolder, storePath } from '../../store/runs.js';

export type Kind = 'key' | 'email' | 'host' | 'address' | 'phone' | 'name';

export type Replace = (kind: Kind, found: string) => string;

/** Passes each personal value in a text through `replace`. */
export type Rewrite = (text: string, replace: Replace) => string;

/** A dataset's regex checks spell a dot with a backslash. */
const DOT = '\\\\?\\.';
const LABEL = '[\\p{L}\\p{N}][\\p{L}\\p{N}-]{0,62}';
const OCTET = '(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)';
const HEX = '[\\da-f]{1,4}';
/** Endings that are seldom a file's extension or a property's name, so not `.py`, `.md`, `.sh` or `.id`. */
const ENDINGS =
  'com|net|org|edu|gov|mil|io|ai|co|dev|app|cloud|biz|tech|xyz|internal|local|corp|lan|intranet|' +
  'eu|uk|de|fr|es|nl|se|dk|fi|ch|ie|cz|ru|ua|us|ca|mx|br|au|nz|jp|kr|cn|tw|hk|sg|za';

const NOT_IN_NUMBER = '(?<![A-Za-z\\d_]|\\d[.,:/-]|[A-Za-z]-|#)';
const NUMBER_ENDS = '(?!\\d|[.,:/-]\\d)';

/** Whatever stands under a name that ends in one of these is a credential, however short or plain it is. */
const CREDENTIAL = '(?:(?:api|access|private|secret)[_-]?key|passw(?:or)?d|passphrase|pwd|secret|authorization|cookie)';
/** JSON inside a JSON string has a backslash before each quote. */
const QUOTE = '\\\\{0,3}["\']';
/** A mask, a variable or a template may stand in a credential's place, and a quote may be the end of a prompt. */
const IS_GIVEN = '(?![\\s),;*$<{]|(?:none|null|true|false)\\b)';

/** Every repeat is bounded or cannot start again inside itself, so time is linear in the text. Earlier ones win. */
const PATTERNS: [Kind, string][] = [
  ['key', '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\\w\\s+/=:,\\\\]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?'],
  ['key', '(?<![\\w-])eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*'],
  ['key', '(?<![\\w-])(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|AIza)(?=[\\w-]*\\d)[\\w-]{16,}'],
  ['key', '\\b(?:AKIA|ASIA)[A-Z\\d]{16}\\b'],
  ['key', '(?=[\\w.~+/-]{16})(?<=\\bbearer )[\\w.~+/-]*[\\w~+/-]=*'],
  ['key', '(?<=://[^\\s:/@]{0,64}:)[^\\s/@]{1,256}(?=@)'],
  [
    'key',
    '(?=[\\w.~+/!@#$%^*-]{8})(?<=(?:key|token|secret|password|passwd|pwd)["\']?(?: ?[:=] ?| is )["\']?)' +
      '(?=[\\w.~+/!@#$%^*-]{0,256}\\d)[\\w.~+/!@#$%^*-]*[\\w~+/!@#$%^*-]=*',
  ],
  ['key', `(?<=${CREDENTIAL}(?:${QUOTE})? ?[:=] ?${QUOTE})${IS_GIVEN}[^"'\\\\\\n]{1,256}(?=${QUOTE})`],
  ['key', `(?<=token(?:${QUOTE})? ?[:=] ?${QUOTE})${IS_GIVEN}[^"'\\\\\\s]{8,256}(?=${QUOTE})`],
  // Without quotes, only a line of an environment file, a query or a connection string is surely not code.
  [
    'key',
    `(?<=(?:^|[\\n?&;]|export )(?:[\\w.-]{0,64}(?:${CREDENTIAL}|token|signature)|sig)=)${IS_GIVEN}[^\\s"'\\\\&;)]+`,
  ],
  ['key', `(?<=authorization: ?(?:basic|token|api-?key) )[\\w.~+/=-]{8,}`],
  ['key', `(?<=cookie: ?)[\\w.-]{1,100}=[^\\r\\n"'\\\\]+`],
  ['key', `(?<=\\bcurl .{0,500}(?:-u|--user) ["']?[\\w.@-]{1,64}:)${IS_GIVEN}[^\\s"']+`],
  [
    'email',
    `(?<![\\p{sc=Latin}\\d_.%+-])(?:[\\p{sc=Latin}\\d_.%+-]|\\\\[.+-]){1,64}(?:@|%40)(?:${LABEL}${DOT}){1,8}[a-z]{2,24}`,
  ],
  ['address', `${NOT_IN_NUMBER}(?<!version )(?:${OCTET}${DOT}){3}${OCTET}(?!\\d|\\.\\d)`],
  ['address', `(?<![\\w:])(?:(?:${HEX}:){7}${HEX}|(?:${HEX}:){2,6}(?::${HEX}){1,5})(?![\\w:])`],
  ['host', `(?<=://(?:[^\\s/@]{1,320}@)?)(?:${LABEL}${DOT}){1,8}[a-z]{2,24}(?![a-z\\d@-])`],
  ['host', `(?<![a-z\\d_-]|[a-z\\d]\\.)(?:[a-z\\d][a-z\\d-]{0,62}${DOT}){1,8}(?:${ENDINGS})(?![\\w(-]|${DOT}[a-z])`],
  ['phone', `(?<![\\w+])\\+[1-9](?:[ .()-]{0,2}\\d){7,14}${NUMBER_ENDS}`],
  [
    'phone',
    `${NOT_IN_NUMBER}(?:1[ .-])?(?:\\(\\d{3}\\) ?\\d{3}[ .-]|\\d{3}[.-]\\d{3}[.-]|\\d{3} \\d{3} )\\d{4}${NUMBER_ENDS}`,
  ],
  [
    'phone',
    `${NOT_IN_NUMBER}(?:0[1-9]\\d{0,3}[ -]\\d{3,4}[ -]\\d{3,4}|0\\d{4} \\d{6}|0\\d(?:[ .]\\d\\d){4})${NUMBER_ENDS}`,
  ],
];

/** Names reserved for examples, which the placeholders use too, the machine itself, and software. */
const HARMLESS =
  /(?:^|[@.])example(?:\.(?:com|org|net))?$|^(?:127\.|0\.0\.0\.0$|198\.1[89]\.|555-0\d\d-)|^KEY_\d+$|^(?:asp|ado|vb)\.net$|^socket\.io$/i;

const ANY_KEY = new RegExp(PATTERNS.flatMap(([kind, source]) => (kind === 'key' ? source : [])).join('|'), 'giu');
const CREDENTIAL_KEY = new RegExp(`${CREDENTIAL}$`, 'i');
/** The others also name everyday things, such as a currency's `token`, so the value has to look like a secret too. */
const SECRET_LABEL = new RegExp(`(?:${CREDENTIAL}|token|credentials?|jwt|^pass)$`, 'i');
/** A shorter value is too likely to be an everyday word or number elsewhere. */
const MIN_SECRET_LENGTH = 8;

const MASK = '***';
const FILE = 'placeholders.json';
/** Each looks like what it replaces, so that an agent treats it alike, and belongs to nobody. */
const FORMS: Record<Kind, (n: number) => string> = {
  key: (n) => `KEY_${padded(n)}`,
  email: (n) => `user${padded(n)}@example.com`,
  host: (n) => `host${padded(n)}.example`,
  address: (n) => `198.${18 + (n >> 16)}.${(n >> 8) & 255}.${n & 255}`,
  phone: (n) => `555-${padded(Math.floor(n / 10_000))}-${padded(n % 10_000, 4)}`,
  name: (n) => `NAME_${padded(n)}`,
};

const ANY_FORM = /(?:KEY|NAME)_\d+|user\d+@example\.com|host\d+\.example|198\.1[89]\.\d+\.\d+|555-\d{3}-\d{4}/g;

/** Finds the `names`, the `keys` wherever they stand, and whatever the patterns match. */
export function personalDataRewriter(names: string[], keys: string[] = []): Rewrite {
  const patterns = [...PATTERNS];
  if (keys.length > 0) patterns.unshift(['key', keys.toSorted(longestFirst).map(literal).join('|')]);
  if (names.length > 0) patterns.push(['name', namePattern(names)]);
  const any = new RegExp(patterns.map(([, source]) => `(${source})`).join('|'), 'giu');
  return (text, replace) =>
    text.replace(any, (found: string, ...groups: unknown[]) => {
      const [kind] = patterns[groups.findIndex((group) => group !== undefined)] as [Kind, string];
      return kind !== 'name' && HARMLESS.test(found.replaceAll('\\', '')) ? found : replace(kind, found);
    });
}

/** Whole words, longest first. Korean, Chinese and Japanese join a name to the next word, so theirs need no edge. */
function namePattern(names: string[]): string {
  const letter = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]';
  const spellings = new Set(names.flatMap((name) => [name.normalize('NFC'), name.normalize('NFD')]));
  const sources = [...spellings].sort(longestFirst).map((name) => literal(name).replace(/\s+/g, '[\\s_-]+'));
  const edge = `(?:(?<!${letter})|(?!${letter}))`;
  return `${edge}(?:${sources.join('|')})${edge}(?!(?<=NAME)_\\d)`;
}

const longestFirst = (a: string, b: string) => b.length - a.length;

/** Headers and variables are often listed as objects with a `name` or `key`, which says what their `value` is. */
const labelOf = (key: string, { name, key: other }: JsonObject): string =>
  key === 'value' ? asText(name ?? other ?? key) : key;

/** The keys and passwords that a label gives away somewhere, in text or as a JSON key, so that all their copies go. */
export function labelledSecretsIn(rows: DatasetRow[]): string[] {
  const keys = new Set<string>();
  const visit = (value: Json, label: string): void => {
    if (typeof value === 'string') {
      if (SECRET_LABEL.test(label) && /^\S+$/.test(value)) keys.add(value);
      for (const [key] of value.matchAll(ANY_KEY)) keys.add(key);
    } else if (Array.isArray(value)) for (const item of value) visit(item, label);
    else if (isObject(value)) for (const [key, item] of Object.entries(value)) visit(item, labelOf(key, value));
  };
  for (const { values } of rows) visit(values, '');
  return [...keys].filter((key) => key.length >= MIN_SECRET_LENGTH && !/^KEY_\d+$|^\p{Ll}+$/u.test(key));
}

/** A copy of the value with `***` for each key, token and password in it. */
export function withoutSecrets<T>(value: T): T {
  const labelled = labelledSecretsIn([{ line: 1, values: { value: value as Json } }]).sort(longestFirst);
  const masked = (item: Json, key: string): Json => {
    if (Array.isArray(item)) return item.map((inner) => masked(inner, key));
    if (isObject(item))
      return Object.fromEntries(
        Object.entries(item).map(([name, inner]) => [name, masked(inner, labelOf(name, item))]),
      );
    if (item && item !== true && CREDENTIAL_KEY.test(key)) return MASK;
    if (typeof item !== 'string') return item;
    return labelled.reduce((text, secret) => text.replaceAll(secret, MASK), item).replace(ANY_KEY, MASK);
  };
  return masked(value as Json, '') as T;
}

const padded = (n: number, digits = 3) => String(n).padStart(digits, '0');

/** Spellings of one value have one identity. */
export function identityOf(kind: Kind, value: string): string {
  if (kind === 'key') return value;
  if (kind === 'phone') return value.replace(/\D/g, '').slice(-9);
  const plain = value.replaceAll('\\', '').replace('%40', '@').toLowerCase();
  return kind === 'name' ? plain.normalize().replace(/[\s_-]+/g, ' ') : plain;
}

/** Two datasets that are anonymised at once share this file, and must not give one placeholder to two values. */
export const withPlaceholdersLock = <T>(ctx: Context, work: () => Promise<T>): Promise<T> =>
  withFileLock(join(storeFolder(ctx), FILE), work);

/** One placeholder for each value. Hashes of the values are kept outside git, so that later rows get the same ones. */
export async function openPlaceholders(datasetText: string, ctx: Context) {
  const stored = parseJson(await readFile(join(storePath(ctx), FILE), 'utf8').catch(() => '{}'));
  const known = new Map(Object.entries(isObject(stored) ? stored : {}).map(([hash, text]) => [hash, String(text)]));
  const taken = new Set([...known.values(), ...(datasetText.match(ANY_FORM) ?? [])]);
  const counts = new Map<Kind, number>();

  const unused = (kind: Kind): string => {
    let n = (counts.get(kind) ?? 0) + 1;
    while (taken.has(FORMS[kind](n))) n++;
    counts.set(kind, n);
    return FORMS[kind](n);
  };
  return {
    of(kind: Kind, value: string): string {
      const hash = hashOf([kind, identityOf(kind, value)]);
      const placeholder = known.get(hash) ?? unused(kind);
      known.set(hash, placeholder);
      return placeholder;
    },
    save: () => writeAtomically(join(storeFolder(ctx), FILE), JSON.stringify(Object.fromEntries(known))),
  };
}
