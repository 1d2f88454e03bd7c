import { literal } from '../../base/text.js';

export type Kind = 'key' | 'email' | 'host' | 'address' | 'phone' | 'name';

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

const longestFirst = (a: string, b: string) => b.length - a.length;

export type Replace = (kind: Kind, found: string) => string;

/** Gives a function that passes each personal value in a text through `replace`. `keys` are found wherever they stand. */
export function finder(names: string[], replace: Replace, keys: string[] = []): (text: string) => string {
  const patterns = [...PATTERNS];
  if (keys.length > 0) patterns.unshift(['key', keys.toSorted(longestFirst).map(literal).join('|')]);
  if (names.length > 0) patterns.push(['name', namePattern(names)]);
  const any = new RegExp(patterns.map(([, source]) => `(${source})`).join('|'), 'giu');
  return (text) =>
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
