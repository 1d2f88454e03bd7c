/** Breaks one line at spaces, or within a word that is longer than `width`. */
export function wrap(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S.{0,${width - 1}}`, 'gsu'));
  return lines?.map((line) => line.trimEnd()) ?? [''];
}
