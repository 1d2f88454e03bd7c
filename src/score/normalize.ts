// Removes the differences between texts that a reader would not notice.

/** Text without such a character has nothing to compose, hide or fold, which one search shows sooner than several. */
const NOT_PLAIN = /[^ -~\n]/;

/** Text in Unicode's composed form, with one kind of line ending. */
export const canonical = (text: string): string => text.replaceAll('\r\n', '\n').normalize();

/** Canonical text without the characters that a reader cannot see, such as soft hyphens and zero-width spaces. */
export function visible(text: string): string {
  if (!NOT_PLAIN.test(text)) return text.trim();
  return canonical(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .replaceAll('…', '...')
    .trim();
}

export const foldQuotes = (text: string): string => text.replace(/[‘’‚‛ʼ′＇]/g, "'").replace(/[“”„‟«»″＂]/g, '"');

/** Replaces typographic quotes, dashes and spaces with the keyboard's. Every character keeps its position. */
export function foldTypography(text: string): string {
  if (!NOT_PLAIN.test(text)) return text;
  return foldQuotes(text)
    .replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g, '-')
    .replace(/\p{Zs}/gu, ' ');
}

/** Turns line breaks and runs of white space into one space. */
export const collapseSpace = (text: string): string => text.replace(/\s{2,}|[\n\r\t\u2028\u2029]/g, ' ');

/** Each captures the marked text as `text`. The stars of `2*3*4` and the underscores of `a_b_c` mark nothing. */
const INLINE_MARKUP = [
  /(?!(?<=\d\*{0,2})\*{1,3}\d)(\*{1,3})(?<text>[^*\s](?:[^*]*[^*\s])?)\1/g,
  /(?<![\p{L}\p{N}])(_{1,3})(?<text>[^_\s](?:(?:[^_]|(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}])){0,500}[^_\s])?)\1(?![\p{L}\p{N}])/gu,
  /(?<!`)`(?<text>[^`\n]+)`(?!`)/g,
  /\[(?<text>[^[\]\n]+)\]\([^()[\s]*\)/g,
  /<(b|strong|i|em|u|code)>(?<text>[^<]*)<\/\1>/g,
];

/** The text that markdown shows: without emphasis, code spans, link targets or backslash escapes. */
export function withoutMarkup(markdown: string): string {
  const strip = (text: string) => INLINE_MARKUP.reduce((rest, markup) => rest.replace(markup, '$<text>'), text);
  // The second pass removes markup that had other markup inside it.
  return strip(strip(markdown)).replace(/\\([$%*_#&.!-])/g, '$1');
}
