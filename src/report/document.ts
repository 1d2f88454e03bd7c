import { clip, grouped, printable } from '../base/text.js';

const LABEL_WIDTH = 7;

/** A report as structure alone. It is composed once, and markdown, the terminal and HTML each draw it. */
export type Block =
  | { kind: 'heading'; level: 1 | 2; line: Line }
  | { kind: 'paragraph' | 'footnote'; line: Line }
  | { kind: 'list'; items: Line[] }
  | Table
  /** Lines of a conversation or a definition, each behind a label such as "User". */
  | { kind: 'excerpt'; lines: ExcerptLine[] }
  /** Text to paste, which is never wrapped. */
  | { kind: 'code'; language: 'yaml'; lines: string[] }
  | { kind: 'command'; label: string; command: string }
  /** `summary` never quotes the dataset or the agent. */
  | { kind: 'details'; summary: string; blocks: Block[] };

/** Where two sides are compared, a line that only one of them has carries a sign. */
export type ExcerptLine = [label: string, text: string, sign?: Sign];
export type Sign = '-' | '+';

export interface Table {
  kind: 'table';
  columns: { title: Line; align?: 'right' | 'center' }[];
  rows: Line[][];
}

export type Mark = 'pass' | 'fail' | 'unmeasured' | 'warning' | 'info';

export interface Span {
  text: string;
  code?: boolean;
  strong?: boolean;
  link?: string;
  /** Drawn as a symbol, in place of the text. */
  mark?: Mark;
}

/** A bare string is prose: plain text that marks names with backticks. Any of it may be hostile. */
export type Line = string | Span | Line[];

export const mark = (kind: Mark): Span => ({ text: '', mark: kind });
export const code = (text: string, link?: string): Span => ({ text, code: true, link });
export const strong = (text: string): Span => ({ text, strong: true });
/** Unlike `strong`, it keeps the line's names and links. */
export const bold = (...line: Line[]): Line => spansOf(line).map((span) => ({ ...span, strong: true }));
export const paragraph = (...line: Line[]): Block => ({ kind: 'paragraph', line });
export const right = (title: Line) => ({ title, align: 'right' as const });
export const center = (title: Line) => ({ title, align: 'center' as const });

/** Gives no block for an empty line. */
export const footnote = (line: Line | false): Block[] => (line ? [{ kind: 'footnote', line }] : []);

/** A name for prose. A backtick of its own would end it too early, and is replaced. */
export const quoted = (name: string, length = 80): string => `\`${clip(name, length).replaceAll('`', "'")}\``;

/** "a, b and c". */
export const andList = (parts: unknown[]): string =>
  [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ');

export function spansOf(line: Line): Span[] {
  if (Array.isArray(line)) return line.flatMap(spansOf);
  const spans =
    typeof line === 'string' ? line.split(/`([^`]+)`/).map((text, at) => ({ text, code: at % 2 === 1 })) : [line];
  return spans.filter((span: Span) => span.text !== '' || span.mark);
}

/** The parts that are present, with `separator` between them. */
export function joined(parts: (Line | false | undefined)[], separator: string): Line[] {
  return parts.filter((part): part is Line => !!part).flatMap((part, at) => (at > 0 ? [separator, part] : [part]));
}

/** Leaves out the columns in which no row has anything to say. */
export function table(columns: Table['columns'], rows: Line[][]): Block[] {
  if (rows.length === 0) return [];
  const used = columns.map((_, at) => rows.some((row) => spansOf(row[at] ?? '').length > 0));
  const kept = <T>(cells: T[]) => cells.filter((_, at) => used[at]);
  return [{ kind: 'table', columns: kept(columns), rows: rows.map(kept) }];
}

/** Draws the first `most` items, and says how many were left out. */
export function limited<T>(all: T[], most: number, draw: (shown: T[]) => Block[]): Block[] {
  const rest = all.length > most ? [paragraph(`… and ${grouped(all.length - most)} more.`)] : [];
  return [...draw(all.slice(0, most)), ...rest];
}

export const plainText = (line: Line): string => spansOf(line).reduce((all, { text }) => all + text, '');

/** Plain text that keeps the backticks around its names. */
export const proseOf = (line: Line): string =>
  spansOf(line).reduce((all, { text, code }) => all + (code ? `\`${text}\`` : text), '');

/** Breaks one line at spaces, or within a word that is longer than `width`. */
export function wrap(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S.{0,${width - 1}}`, 'gsu'));
  return lines?.map((line) => line.trimEnd()) ?? [''];
}

export const clipped = (lines: ExcerptLine[], length: number): ExcerptLine[] =>
  lines.map(([label, text, sign]) => [label, clip(text, length), sign]);

export const hasSigns = (lines: ExcerptLine[]): boolean => lines.some(([, , sign]) => sign);

/**
 * An excerpt in columns. Every line is printable by itself, wherever the wrapping fell. A wrapped line repeats its sign,
 * so no text can come to stand where a sign belongs.
 */
export function inColumns(lines: ExcerptLine[], width: number): { text: string; sign?: Sign }[] {
  const labelWidth = Math.max(LABEL_WIDTH, ...lines.map(([label]) => label.length + 1));
  const signWidth = hasSigns(lines) ? 2 : 0;
  return lines.flatMap(([label, text, sign]) =>
    wrap(printable(text), width - signWidth - labelWidth).map((line, at) => ({
      text: (sign ?? '').padEnd(signWidth) + (at === 0 ? label : '').padEnd(labelWidth) + printable(line),
      sign,
    })),
  );
}
