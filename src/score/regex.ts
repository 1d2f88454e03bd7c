import { withinTimeLimit } from './time-limit.js';

/** Takes `pattern`, `/pattern/flags` and `(?flags)pattern`. Throws a `SyntaxError` for anything else. */
export function compileRegex(text: string, ignoreCase = false): RegExp {
  const written =
    /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/s.exec(text) ?? /^\(\?(?<flags>[ims]+)\)(?<source>.*)$/s.exec(text);
  const { source = text, flags = '' } = written?.groups ?? {};
  const all = new Set(`${flags.replace('g', '')}${ignoreCase ? 'i' : ''}${/\\p\{/i.test(source) ? 'u' : ''}`);
  return new RegExp(source, [...all].join(''));
}

/** True where it plainly does: it matches the empty text, with nothing that ties it to a place. */
export function matchesAnything(pattern: string): boolean {
  const regex = compileRegex(pattern);
  return /^\^?\.\*\$?$/.test(regex.source) || (!/[$^]|\(\?<?[=!]|\\B/.test(regex.source) && regex.test(''));
}

export async function findMatch(pattern: string, text: string, ignoreCase?: boolean): Promise<RegExpExecArray | null> {
  const regex = compileRegex(pattern, ignoreCase);
  // Only repetition and choice can backtrack, and the limit costs more than a plain search.
  if (!/[*+?{|]/.test(regex.source)) return regex.exec(text);
  return withinTimeLimit(`the regex \`${pattern}\``, () => regex.exec(text));
}

/** The part of a reply that holds its answer: a line, or a regex's first group. Undefined where there is none. */
export async function extractAnswer(extract: string, output: string): Promise<string | undefined> {
  if (extract === 'first-line') return output.trim().split('\n', 1)[0];
  if (extract === 'last-line') return output.trim().split('\n').pop();
  const match = await findMatch(extract, output);
  return match?.slice(1).find((group) => group !== undefined) ?? match?.[0];
}
