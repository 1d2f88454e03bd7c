import { printable } from '../../base/text.js';
import { type Block, type Line, type Mark, plainText, type Span, spansOf } from '../document.js';
import { type Content, markup as html } from '../markup.js';

const MARKS: Record<Mark, string> = {
  pass: 'Passed',
  fail: 'Failed',
  unmeasured: 'Not measured',
  warning: 'Warning',
  info: 'Note',
};

/** The address within the page that a name in code leads to, if any. */
export type Links = (text: string) => string | undefined;

export function inline(line: Line, links?: Links): Content {
  const runs: { link?: string; content: Content[] }[] = [];
  for (const one of spansOf(line)) {
    const link = one.link ?? (one.code ? links?.(one.text) : undefined);
    // Neighbours with the same address make one link.
    const last = runs.at(-1);
    if (last && last.link === link) last.content.push(span(one));
    else runs.push({ link, content: [span(one)] });
  }
  return runs.map(({ link = '', content }) =>
    /^(https?:\/\/|#)/.test(link) ? html`<a href="${link}" rel="noreferrer">${content}</a>` : content,
  );
}

function span({ text, mark, code, strong }: Span): Content {
  if (mark) return html`<span class="mark ${mark}" role="img" aria-label="${MARKS[mark]}"></span>`;
  const shown = printable(text);
  const coded = code ? html`<code>${shown}</code>` : shown;
  return strong ? html`<strong>${coded}</strong>` : coded;
}

/** The kinds of block that the page has a use for. Its script shows the conversations. */
export function blocks(all: Block[], links?: Links): Content {
  return all.map((block) => {
    switch (block.kind) {
      case 'heading':
        return html`<h${block.level}>${inline(block.line)}</h${block.level}>`;
      case 'paragraph':
      case 'footnote':
        return html`<p class="${block.kind}">${inline(block.line, links)}</p>`;
      case 'command':
        return html`<p class="to-run"><b>${block.label}</b><code class="command">${printable(block.command)}</code><button class="copy" type="button">Copy command</button></p>`;
      case 'list':
        return html`<ul>${block.items.map((item) => html`<li>${inline(item, links)}</li>`)}</ul>`;
      case 'excerpt':
        return html`<div class="edits">${block.lines.map(([label, text, sign]) => html`<div class="${sign === '-' ? 'fail' : 'pass'}">${sign} <small>${printable(label)}</small> ${printable(text)}</div>`)}</div>`;
      case 'table': {
        const align = (at: number) => block.columns[at]?.align ?? 'left';
        const head = block.columns.map(({ title }, at) => html`<th class="${align(at)}">${inline(title)}</th>`);
        // A phone can show a row as a card, where each cell needs its column's title.
        const titles = block.columns.map(({ title }) => printable(plainText(title)));
        const cells = (row: Line[]) =>
          row.map((cell, at) => html`<td class="${align(at)}" data-title="${titles[at]}">${inline(cell, links)}</td>`);
        return html`<table><thead><tr>${head}</tr></thead><tbody>${block.rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody></table>`;
      }
      default:
        return '';
    }
  });
}
