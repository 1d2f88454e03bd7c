import type { Verdict } from '../gate/verdict.js';
import { compose } from './compose/report.js';
import type { Detail, Surroundings } from './compose/view.js';
import { type Block, code, type Line } from './document.js';
import { excerptLines } from './excerpt-lines.js';
import { fenceFor, inline, type Setting } from './markdown-text.js';

export interface MarkdownOptions extends Surroundings {
  /** Of UTF-8. By default, what fits in a comment. */
  maxBytes?: number;
}

const LESS_AND_LESS: Detail[] = [
  { suites: 50, rows: 25, excerpts: 3, text: 160, background: true },
  { suites: 30, rows: 10, excerpts: 1, text: 120, background: true },
  { suites: 20, rows: 10, excerpts: 1, text: 100, background: false },
  { suites: 10, rows: 5, excerpts: 0, text: 80, background: false },
  { suites: 1, rows: 3, excerpts: 0, text: 60, background: false },
  { suites: 1, rows: 1, excerpts: 0, text: 30, background: false },
  { suites: 0, rows: 0, excerpts: 0, text: 30, background: false },
];
/** What a comment's code block shows without scrolling. */
const FENCE_WIDTH = 100;
const ALIGNMENTS = { left: '---', center: ':-:', right: '--:' };

/** GitHub-flavoured markdown. It fits `maxBytes` by saying less, and is never cut. */
export function renderMarkdown(verdict: Verdict, { maxBytes = 65_000, ...surroundings }: MarkdownOptions = {}): string {
  const setting = { mayLink: linkRule(surroundings) };
  for (const detail of LESS_AND_LESS) {
    const text = `${drawAll(compose(verdict, { ...surroundings, ...detail }), setting)}\n`;
    if (Buffer.byteLength(text) <= maxBytes) return text;
  }
  return `### Thrice: ${verdict.verdict}\n`;
}

/** A result can come from a fork, so its links are followed only within the repository. */
function linkRule({ blobUrl, reportUrl }: Surroundings): Setting['mayLink'] {
  const repository = blobUrl && URL.parse(blobUrl.replace(/^(.*\/)blob\/.*$/, '$1'))?.href;
  return (url) => url === URL.parse(reportUrl ?? '')?.href || (!!repository && url.startsWith(repository));
}

const drawAll = (blocks: Block[], setting: Setting): string => blocks.map((block) => draw(block, setting)).join('\n\n');

function draw(block: Block, setting: Setting): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level + 2)} ${inline(block.line, setting)}`;
    case 'paragraph':
      return inline(block.line, setting);
    case 'footnote':
      return `<sub>${inline(block.line, setting)}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${inline(item, setting)}`).join('\n');
    case 'command':
      return inline([`${block.label}: `, code(block.command)], setting);
    case 'details':
      return `<details><summary>${block.summary}</summary>\n\n${drawAll(block.blocks, setting)}\n\n</details>`;
    case 'excerpt': {
      const lines = excerptLines(block.lines, FENCE_WIDTH).map((line) => line.join('').trimEnd());
      const fence = fenceFor(lines.join('\n'), 3);
      return [`${fence}text`, ...lines, fence].join('\n');
    }
    case 'table': {
      const row = (cells: Line[]) =>
        `| ${cells.map((cell) => inline(cell, { ...setting, inTable: true })).join(' | ')} |`;
      const rule = `|${block.columns.map(({ align }) => ALIGNMENTS[align ?? 'left']).join('|')}|`;
      return [row(block.columns.map(({ title }) => title)), rule, ...block.rows.map(row)].join('\n');
    }
  }
}
