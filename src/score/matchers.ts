// How a reply is compared with an expected text or a regex, and how the answer in it is found.

import { memoized } from '../base/collections.js';
import { messageOf } from '../base/error.js';
import { type Json, nestsTooDeep, parseJson } from '../base/json.js';
import { canonical, collapseSpace, foldQuotes, foldTypography, visible, withoutMarkup } from './normalize.js';
import { numberInteriors } from './number.js';
import { withinTimeLimit } from './time-limit.js';

interface TextOptions {
  /** `words` ignores case only from the start of a word, so that `AI` is not found in "said". */
  ignoreCase: boolean | 'words';
  /** Whether `5` and `-5` count as different numbers. */
  signed: boolean;
}

export type TextMatcher = (reply: string, value: string, options: TextOptions) => boolean;

/** A value such as `—` or `**` is about those very characters, so nothing is folded for it. */
const isSymbols = (value: string) => !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(value);
const isWordCharacter = (character = '') => /[\p{Cased}\p{M}]/u.test(character);

/** The reply as it is written, which a value with markup of its own needs, and as markdown displays it. */
function formsOf(reply: string): string[] {
  const written = visible(reply);
  return [...new Set([written, withoutMarkup(written)])];
}

export const equalsText: TextMatcher = (reply, value, { ignoreCase }) => {
  if (isSymbols(value)) return canonical(reply).trim() === canonical(value).trim();
  const fold = (text: string) => foldTypography(ignoreCase ? text.toLowerCase() : text);
  const wanted = fold(visible(value));
  return formsOf(reply).some((form) => fold(form) === wanted);
};

export const containsText: TextMatcher = (reply, value, options) => findText(reply, value, options, false);
export const startsWithText: TextMatcher = (reply, value, options) => findText(reply, value, options, true);

function findText(reply: string, value: string, { ignoreCase, signed }: TextOptions, atStart: boolean): boolean {
  if (isSymbols(value)) return canonical(reply).trim()[atStart ? 'startsWith' : 'includes'](canonical(value).trim());
  if (ignoreCase === 'words' && findText(reply, value, { ignoreCase: false, signed }, atStart)) return true;
  const wanted = searchable(visible(value), Boolean(ignoreCase)).text;

  const foundIn = ({ form, text }: Searchable) => {
    let interiors: Set<number> | undefined;
    const splitsWord = (at: number) => isWordCharacter(text[at - 1]) && isWordCharacter(text[at]);
    for (
      let start = text.indexOf(wanted);
      start === 0 || (start > 0 && !atStart);
      start = text.indexOf(wanted, start + 1)
    ) {
      const end = start + wanted.length;
      if (ignoreCase === 'words' && (splitsWord(start) || (value === value.toUpperCase() && splitsWord(end)))) continue;
      if (!/\d/.test(wanted)) return true;
      interiors ??= numberInteriors(form, signed);
      const cutsStart = /^[.,]?\d/.test(wanted) && interiors.has(start);
      if (!cutsStart && !(/\d$/.test(wanted) && interiors.has(end))) return true;
    }
    return false;
  };
  // Most replies match as they are written, so the other forms are made only when that fails.
  if (latest?.reply !== reply) latest = searchablesOf(reply);
  return foundIn(latest.written(Boolean(ignoreCase))) || latest.others(Boolean(ignoreCase)).some(foundIn);
}

/** A form of a reply, and the same with its typography folded. Each character has one position in both. */
interface Searchable {
  form: string;
  text: string;
}

function searchable(text: string, lowerCase: boolean): Searchable {
  const form = lowerCase ? text.toLowerCase() : text;
  return { form, text: foldTypography(form) };
}

interface Searchables {
  reply: string;
  written(lowerCase: boolean): Searchable;
  others(lowerCase: boolean): Searchable[];
}

/** One reply is searched for value after value, as for a list of forbidden phrases, so its forms are kept until the next. */
let latest: Searchables | undefined;

function searchablesOf(reply: string): Searchables {
  const written = visible(reply);
  const others = (lowerCase: boolean): Searchable[] =>
    [...new Set(formsOf(reply).flatMap((form) => [form, collapseSpace(form)]))]
      .filter((form) => form !== written)
      .map((form) => searchable(form, lowerCase));
  return { reply, written: memoized((lowerCase) => searchable(written, lowerCase)), others: memoized(others) };
}

/** Takes `pattern`, `/pattern/flags` and `(?flags)pattern`. Throws a `SyntaxError` for anything else. */
export function compileRegex(text: string, ignoreCase = false): RegExp {
  const written =
    /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/s.exec(text) ?? /^\(\?(?<flags>[ims]+)\)(?<source>.*)$/s.exec(text);
  const { source = text, flags = '' } = written?.groups ?? {};
  const all = new Set(`${flags.replace('g', '')}${ignoreCase ? 'i' : ''}${/\\p\{/i.test(source) ? 'u' : ''}`);
  return new RegExp(source, [...all].join(''));
}

/** Why `compileRegex` refuses the text, or undefined where it takes it. */
export function regexError(text: string): string | undefined {
  try {
    return void compileRegex(text);
  } catch (error) {
    return messageOf(error);
  }
}

/** Finds only the plain cases: the pattern matches the empty text, and nothing ties it to the whole reply. */
export function matchesAnything(pattern: string): boolean {
  const regex = compileRegex(pattern);
  const { source } = regex;
  if (/^\^?\(?(\.|\[\\s\\S\])\*\)?\$?$/.test(source)) return true;
  if (/\(\?<?[=!]|\\B/.test(source) || !regex.test('')) return false;
  const isAnchoredAtBothEnds = /(?<!\[)\^/.test(source) && source.includes('$');
  return !isAnchoredAtBothEnds || regex.exec('\ue000')?.[0] === '';
}

/** Whether the pattern picks out one letter case, as `[A-Z]{5}` does for shouting. */
export const namesLetterCase = (pattern: string): boolean =>
  pattern.includes('A-Z') !== pattern.includes('a-z') || /\\p\{L[ul]\}/i.test(pattern);

/** A pattern that names markup or particular code points is about how the reply is written. */
const NAMES_FORMATTING = /\\[*xu]|`|\[\^?[^[\]]*[*\u00a0\u2010-\u201f]|\[ -~\]/;

/** Looks in the reply as it is written, then trimmed, and then without its typography and markup. */
export async function findMatch(pattern: string, reply: string, ignoreCase?: boolean): Promise<RegExpExecArray | null> {
  const regex = compileRegex(pattern.normalize(), ignoreCase);
  const written = canonical(reply);
  const search = () => {
    const match = regex.exec(written) ?? regex.exec(written.trim());
    if (match || NAMES_FORMATTING.test(pattern)) return match;
    const folded = /\p{L}/u.test(pattern) ? new RegExp(foldQuotes(regex.source), regex.flags) : regex;
    return folded.exec(foldTypography(withoutMarkup(visible(reply))));
  };
  // Only repetition and choice can backtrack, and the limit costs more than a plain search.
  return /[*+?{|]/.test(regex.source) ? withinTimeLimit(`the regex \`${pattern}\``, search) : search();
}

/** The part of a reply that holds its answer: a line, or a regex's first group. Undefined where there is none. */
export async function extractAnswer(extract: string, output: string): Promise<string | undefined> {
  if (extract === 'first-line') return output.trim().split('\n', 1)[0];
  if (extract === 'last-line') return output.trim().split('\n').pop();
  const match = await findMatch(extract, output);
  return match?.slice(1).find((group) => group !== undefined) ?? match?.[0];
}

/** The JSON that a reply is, or holds in its one code fence. */
export function jsonIn(output: string, parse = parseJson): Json | undefined {
  const [, fenced, , another] = output.split('```', 4);
  const whole = parse(output);
  const value = whole !== undefined || !fenced || another ? whole : parse(fenced.replace(/^json\b/i, ''));
  return nestsTooDeep(value) ? undefined : value;
}
