import { distance } from 'fastest-levenshtein';

/** A whole number as "12,345". `toLocaleString` takes a tenth of a short job to load its tables. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 run", "3 runs". */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(n)} ${n === 1 ? noun : plural}`;
}

/** A fraction as "91.7%". Never rounds to 0% or 100% what is not exactly that. */
export function percent(fraction: number): string {
  const rounded = Math.round(fraction * 1000) / 10;
  return `${fraction > 0 && fraction < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded}%`;
}

/** "810 ms", "4.1 s". */
export function duration(ms: number): string {
  return Math.abs(ms) < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** "$12.40", "$0.0031". */
export function dollars(usd: number): string {
  return `$${usd === 0 || usd >= 0.1 ? usd.toFixed(2) : Number(usd.toPrecision(2))}`;
}

export const shortCommit = (commit: string): string => commit.slice(0, 7);

/** At most `length` UTF-16 units, never ending in half a character. Redact first: half a secret is not masked. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/**
 * Untrusted text as one line that a terminal or the Actions runner only displays: no control characters, no
 * direction overrides, and no `::command::` or `##[command]`.
 */
export function printable(text: string): string {
  return text
    .replace(/[\r\n\t\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');
}

/** Rows as printable lines, in columns that are two spaces apart. */
export function alignColumns(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  return rows.map((row) => printable(row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')).trimEnd());
}

/** The source of a regex that matches just this text. */
export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The `count` candidates most like `word`, nearest first. */
export function nearest(word: string, candidates: Iterable<string>, count = 3): string[] {
  return [...candidates]
    .map((name) => ({ name, apart: distance(word.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, count)
    .map(({ name }) => name);
}

/** "Did you mean `x`?" where a candidate is close enough to be a typing slip, else undefined. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const [best] = nearest(word, candidates, 1);
  if (best === undefined) return undefined;
  const slips = Math.max(2, Math.floor(word.length / 3));
  return distance(word.toLowerCase(), best.toLowerCase()) <= slips ? `Did you mean \`${best}\`?` : undefined;
}

const MAX_CLAUSE_LENGTH = 100;

/** A message's first sentence, shortened to stand inside another sentence. */
export function firstSentence(message: string): string {
  const [sentence = ''] = clip(message, 400).split(/(?: \([^()]*\))?\.(?:\s|$)/);
  const [short = ''] = sentence.length > MAX_CLAUSE_LENGTH ? sentence.split(': ') : [sentence];
  return clip(short, MAX_CLAUSE_LENGTH).replace(/^(?!Thrice)[A-Z](?=[a-z]*(?: |$))/, (letter) => letter.toLowerCase());
}
