import { printable } from '../base/text.js';
import type { Verdict } from '../gate/verdict.js';
import { compose } from './compose/report.js';
import type { DetailLevel, ReportContext } from './compose/view.js';
import { type Block, code, hasSigns, inColumns, type Line, type Mark, type Span, spansOf } from './document.js';

const EMOJI: Record<Mark, string> = { pass: '✅', fail: '❌', unmeasured: '❔', warning: '⚠️', info: 'ℹ️' };
const ZERO_WIDTH_SPACE = '\u200b';

/**
 * GitHub finds mentions, issue numbers, addresses and emoji after it has parsed the markdown, so no backslash stops
 * them. A zero-width space does.
 */
const LINKABLE = /@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;

interface MarkdownOptions extends ReportContext {
  /** Counted in UTF-8. The default is what fits in a comment. */
  maxBytes?: number;
}

/** They are tried in order, until the report fits. */
const DETAIL_LEVELS: DetailLevel[] = [
  { suites: 50, rows: 25, excerpts: 3, text: 160, background: true },
  { suites: 30, rows: 10, excerpts: 1, text: 120, background: true },
  { suites: 20, rows: 10, excerpts: 1, text: 100, background: false },
  { suites: 10, rows: 5, excerpts: 0, text: 80, background: false },
  { suites: 1, rows: 3, excerpts: 0, text: 60, background: false },
  { suites: 1, rows: 1, excerpts: 0, text: 30, background: false },
  { suites: 0, rows: 0, excerpts: 0, text: 30, background: false },
];
/** The number of characters that a comment's code block shows without scrolling. */
const FENCE_WIDTH = 100;
const ALIGNMENTS = { left: '---', center: ':-:', right: '--:' };

interface InlineOptions {
  inTable?: boolean;
  mayLink(url: string): boolean;
}

/** The most that GitHub takes in a comment. */
export const COMMENT_BYTES = 65_000;

/** GitHub-flavoured markdown. It fits `maxBytes` by saying less, and is never cut. */
export function renderMarkdown(verdict: Verdict, { maxBytes = COMMENT_BYTES, ...context }: MarkdownOptions = {}) {
  const options = { mayLink: linkRule(context, verdict) };
  for (const detail of DETAIL_LEVELS) {
    const text = `${drawAll(compose(verdict, { ...context, ...detail }), options)}\n`;
    if (Buffer.byteLength(text) <= maxBytes) return text;
  }
  return `### Thrice: ${verdict.verdict}\n`;
}

/** A result can come from a fork, so its links are followed only within the repository unless it is trusted. */
function linkRule({ blobUrl, reportUrl, trusted }: ReportContext, { suites }: Verdict): InlineOptions['mayLink'] {
  const repository = blobUrl && URL.parse(blobUrl.replace(/^(.*\/)blob\/.*$/, '$1'))?.href;
  const viewers = trusted
    ? suites.flatMap(({ suite }) => URL.parse(suite.settings.traces?.link ?? '')?.origin ?? [])
    : [];
  const prefixes = [...(repository ? [repository] : []), ...viewers.map((origin) => `${origin}/`)];
  return (url) => url === URL.parse(reportUrl ?? '')?.href || prefixes.some((prefix) => url.startsWith(prefix));
}

/** Blocks that have no links. */
export const drawMarkdown = (blocks: Block[]): string => `${drawAll(blocks, { mayLink: () => false })}\n`;

const drawAll = (blocks: Block[], options: InlineOptions): string =>
  blocks.map((block) => draw(block, options)).join('\n\n');

function draw(block: Block, options: InlineOptions): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level + 2)} ${inline(block.line, options)}`;
    case 'paragraph':
      return inline(block.line, options);
    case 'footnote':
      return `<sub>${inline(block.line, options)}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${inline(item, options)}`).join('\n');
    case 'command':
      return inline([`${block.label}: `, code(block.command)], options);
    case 'details':
      return `<details><summary>${block.summary}</summary>\n\n${drawAll(block.blocks, options)}\n\n</details>`;
    case 'excerpt': {
      const lines = inColumns(block.lines, FENCE_WIDTH).map(({ text }) => text);
      return fenced(hasSigns(block.lines) ? 'diff' : 'text', lines);
    }
    case 'code':
      return fenced(block.language, block.lines.map(printable));
    case 'table': {
      const row = (cells: Line[]) =>
        `| ${cells.map((cell) => inline(cell, { ...options, inTable: true })).join(' | ')} |`;
      const rule = `|${block.columns.map(({ align }) => ALIGNMENTS[align ?? 'left']).join('|')}|`;
      return [row(block.columns.map(({ title }) => title)), rule, ...block.rows.map(row)].join('\n');
    }
  }
}

function fenced(language: string, lines: string[]): string {
  const fence = fenceFor(lines.join('\n'), 3);
  return [fence + language, ...lines.map((line) => line.trimEnd()), fence].join('\n');
}

/** A line as markdown in which nothing but its own spans is markup. */
export function inline(line: Line, options: InlineOptions): string {
  const drawn = spansOf(line).map((span, at, spans) => {
    // Strong spans that follow each other share one pair of asterisks.
    const [opens, closes] = [spans[at - 1], spans[at + 1]].map((next) => (span.strong && !next?.strong ? '**' : ''));
    return opens + drawSpan(span, options) + closes;
  });
  // Two code spans that touch would share one run of backticks.
  const text = drawn.reduce(
    (all, next) => (all.endsWith('`') && next.startsWith('`') ? all + ZERO_WIDTH_SPACE : all) + next,
    '',
  );
  if (options.inTable) return text.trim();
  // At the start of a line, these would open a list, a rule or a fence.
  return text
    .trim()
    .replace(/^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])/, '$1\\$2')
    .replace(/^(?=```)/, ZERO_WIDTH_SPACE);
}

function drawSpan({ text, mark, code, link }: Span, { inTable, mayLink }: InlineOptions): string {
  if (mark) return EMOJI[mark];
  const shown = code ? codeSpan(printable(text), inTable) : escaped(printable(text));
  const url = link && URL.parse(link)?.href;
  if (!url || !mayLink(url)) return shown;
  return `[${shown}](${url.replace(/[()|`\\[\]<> ]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)})`;
}

function escaped(text: string): string {
  return text
    .replace(LINKABLE, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\*_~[\]<>&|#$!]/g, '\\$&')
    .replaceAll('`', '&#96;');
}

function codeSpan(text: string, inTable?: boolean): string {
  const ticks = fenceFor(text, 1);
  const pad = /^[` ]|[` ]$/.test(text) && text.trim() !== '' ? ' ' : '';
  // Parsers disagree on whether a pipe after two backslashes ends the cell, so a backslash never touches one.
  const body = inTable ? text.replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`).replaceAll('|', '\\|') : text;
  return `${ticks}${pad}${body}${pad}${ticks}`;
}

/** More backticks than any run of them in `text`. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
