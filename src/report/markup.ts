/** HTML or XML that is safe as it stands. */
export class Markup {
  constructor(private readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

export type Content = Markup | string | number | false | null | undefined | Content[];

/** What XML 1.0 cannot hold, not even as a character reference. */
const ILLEGAL = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function escaped(content: Content): string {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(escaped).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content)
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '')
    .replace(ILLEGAL, '\ufffd');
}

/** A template whose values are escaped, unless they are markup themselves. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((text, part, at) => text + escaped(values[at - 1]) + part));
}
