import { styleText } from 'node:util';
import stringWidth from 'fast-string-width';
import { printable } from '../base/text.js';
import type { Verdict } from '../gate/verdict.js';
import { compose } from './compose/report.js';
import type { DetailLevel, ReportContext } from './compose/view.js';
import { type Block, inColumns, type Line, type Mark, type Span, spansOf, type Table, wrap } from './document.js';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

interface TerminalOptions {
  colour: boolean;
  width: number;
  reproduce?: ReportContext['reproduce'];
}

const DETAIL: DetailLevel = { suites: Infinity, rows: 12, excerpts: 3, text: 200, background: true };
const MARKS: Record<Mark, [symbol: string, colour: Style]> = {
  pass: ['✓', 'green'],
  fail: ['✗', 'red'],
  unmeasured: ['?', 'yellow'],
  warning: ['!', 'yellow'],
  info: ['·', 'dim'],
};
const SIGN_COLOURS = { '-': 'red', '+': 'green' } as const;
/** A last column with less room than this goes on lines of its own. */
const NARROWEST = 40;
const SCREEN = 24;

export function renderTerminal(verdict: Verdict, options: TerminalOptions): string {
  const blocks = compose(verdict, { ...DETAIL, reproduce: options.reproduce });
  const text = drawTerminal(blocks, options);
  // The headline has scrolled out of sight by the end of a long report.
  return text.split('\n').length > SCREEN ? `${text}\n\n${drawTerminal(blocks.slice(0, 1), options)}` : text;
}

export const drawTerminal = (blocks: Block[], { colour, width }: TerminalOptions): string =>
  new Terminal(colour, Math.max(NARROWEST, width)).drawAll(blocks);

class Terminal {
  constructor(
    private readonly colour: boolean,
    private readonly width: number,
  ) {}

  drawAll(blocks: Block[]): string {
    return blocks.map((block) => this.draw(block)).join('\n\n');
  }

  // Prose is left for the terminal to wrap, so that a command in it can be copied whole.
  private draw(block: Block): string {
    switch (block.kind) {
      case 'heading':
        return this.prose(block.line, 'bold');
      case 'paragraph':
        return this.prose(block.line);
      case 'footnote':
        return this.line(block.line, 'dim');
      case 'list':
        return block.items.map((item) => `- ${this.prose(item)}`).join('\n');
      case 'command':
        return `${block.label}: ${this.paint(printable(block.command), 'cyan')}`;
      case 'details':
        return `${this.paint(`── ${block.summary} ──`, 'bold')}\n\n${this.drawAll(block.blocks)}`;
      case 'excerpt':
        return inColumns(block.lines, this.width - 2)
          .map(({ text, sign }) => `  ${this.paint(text, sign && SIGN_COLOURS[sign])}`)
          .join('\n');
      case 'code':
        return block.lines.map((line) => this.paint(printable(line), 'cyan')).join('\n');
      case 'table':
        return this.table(block);
    }
  }

  private table({ columns, rows }: Table): string {
    const all = [columns.map(({ title }) => title), ...rows];
    const widths = columns.map((_, at) => Math.max(...all.map((row) => stringWidth(plain(row[at] ?? '')))));
    const indent = widths.slice(0, -1).reduce((sum, width) => sum + width + 2, 2);
    const flows = !columns.at(-1)?.align;
    const below = flows && this.width - indent < Math.min(NARROWEST, widths.at(-1) ?? 0);
    const margin = below ? 7 : indent;

    const lines = all.map((row, index) => {
      const style = index === 0 ? 'dim' : undefined;
      const cells = (flows ? row.slice(0, -1) : row).map((cell, at) => {
        const padding = ' '.repeat((widths[at] ?? 0) - stringWidth(plain(cell)));
        return columns[at]?.align === 'right' ? padding + this.line(cell, style) : this.line(cell, style) + padding;
      });
      const text = flows && !(below && index === 0) ? plain(row.at(-1) ?? '', '`') : '';
      const wrapped = wrap(text, Math.max(10, this.width - margin)).map((line) => this.paint(printable(line), style));
      return `  ${cells.join('  ')}  ${[...(below ? [''] : []), ...wrapped].join(`\n${' '.repeat(margin)}`)}`;
    });
    return lines.map((line) => line.trimEnd().replace(/ +\n/, '\n')).join('\n');
  }

  /** Without colour, only backticks show where a name or a command ends. */
  private prose(line: Line, style?: Style): string {
    return this.colour ? this.line(line, style) : printable(plain(line, '`'));
  }

  private line(line: Line, style?: Style): string {
    const spans = spansOf(line);
    // Each span is safe alone, but two that touch could still spell a workflow command.
    const safe = printable(spans.map(textOf).join(''));
    if (!this.colour || safe !== spans.map(textOf).join('')) return safe;
    const colourOf = ({ mark, code, strong }: Span) =>
      mark ? MARKS[mark][1] : code ? 'cyan' : strong ? 'bold' : undefined;
    return spans.map((span) => this.paint(textOf(span), style, colourOf(span))).join('');
  }

  private paint(text: string, ...styles: (Style | undefined)[]): string {
    const formats = styles.filter((style) => style !== undefined);
    // The caller has already decided on colour, so Node must not decide again by looking at stdout.
    return this.colour && text ? styleText(formats, text, { validateStream: false }) : text;
  }
}

const textOf = ({ mark, text }: Span) => (mark ? MARKS[mark][0] : printable(text));

const plain = (line: Line, quote = '') =>
  spansOf(line)
    .map((span) => (span.code ? quote + textOf(span) + quote : textOf(span)))
    .join('');
