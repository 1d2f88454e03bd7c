import { printable } from '../base/text.js';
import { type Line, type Mark, type Span, spansOf } from './document.js';

const EMOJI: Record<Mark, string> = { pass: '✅', fail: '❌', unmeasured: '❔', warning: '⚠️', info: 'ℹ️' };
const GAP = '\u200b';

/**
 * GitHub finds mentions, issue numbers, addresses and emoji after it has parsed the markdown, so no backslash stops
 * them. A zero-width space does.
 */
const LINKABLE = /@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;

export interface Setting {
  inTable?: boolean;
  mayLink(url: string): boolean;
}

/** A line as markdown in which nothing but its own spans is markup. */
export function inline(line: Line, setting: Setting): string {
  const drawn = spansOf(line).map((span) => draw(span, setting));
  // Two code spans that touch would share one run of backticks.
  const text = drawn.reduce((all, next) => (all.endsWith('`') && next.startsWith('`') ? all + GAP : all) + next, '');
  if (setting.inTable) return text.trim();
  // What would open a list, a rule or a fence at the start of a line.
  return text
    .trim()
    .replace(/^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])/, '$1\\$2')
    .replace(/^(?=```)/, GAP);
}

function draw({ text, mark, code, strong, link }: Span, { inTable, mayLink }: Setting): string {
  if (mark) return EMOJI[mark];
  const shown = code ? codeSpan(printable(text), inTable) : escaped(printable(text));
  if (strong) return `**${shown}**`;
  const url = link && URL.parse(link)?.href;
  if (!url || !mayLink(url)) return shown;
  return `[${shown}](${url.replace(/[()|`\\[\]<> ]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)})`;
}

function escaped(text: string): string {
  return text
    .replace(LINKABLE, `$&${GAP}`)
    .replace(/[\\*_~[\]<>&|#$!]/g, '\\$&')
    .replaceAll('`', '&#96;');
}

function codeSpan(text: string, inTable?: boolean): string {
  const ticks = fenceFor(text, 1);
  const pad = /^[` ]|[` ]$/.test(text) && text.trim() !== '' ? ' ' : '';
  // Parsers disagree on whether a pipe after two backslashes ends the cell, so a backslash never touches one.
  const body = inTable ? text.replaceAll('\\|', `\\${GAP}|`).replaceAll('|', '\\|') : text;
  return `${ticks}${pad}${body}${pad}${ticks}`;
}

/** More backticks than any run of them in `text`. */
export function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
