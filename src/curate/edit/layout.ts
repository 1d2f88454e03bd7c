import { visit } from 'jsonc-parser';
import type { JsonObject } from '../../base/json.js';
import type { Row, RowFile } from '../../dataset/rows.js';
import { type Part, refill, rewriteJson, type Span, spell, textAt } from './json-text.js';

/** What becomes of a file's rows: each one's new values, or undefined to remove it; then the rows to append. */
export interface Outcome {
  kept: (JsonObject | undefined)[];
  added: JsonObject[];
}

/** The text of a JSON or JSON Lines file after an edit. A row that keeps its values keeps its bytes. */
export function layOut(text: string, source: RowFile, outcome: Outcome): string {
  const eol = text.includes('\r\n') ? '\r\n' : text.includes('\r') ? '\r' : '\n';
  return (source.format === 'jsonl' ? asLines : asList)(text, source, outcome, eol);
}

const rewritten = (text: string, row: Row, values: JsonObject) =>
  values === row.values ? text : rewriteJson(text, row.values, values);

/** The gap that makes `spell` write one line with the spacing of `sample`. */
const inlineLike = (sample: string) => (/^\s*\{\s*"[^"]*": /.test(sample) ? ' ' : '');

function asLines(text: string, { rows }: RowFile, { kept, added }: Outcome, eol: string): string {
  const lines = text === '' ? [] : text.split(eol === '\r' ? /(?<=\r)/ : /(?<=\n)/);
  const gap = inlineLike(lines[(rows[0]?.line ?? 1) - 1] ?? '');
  for (const [index, row] of rows.entries()) {
    const values = kept[index];
    lines[row.line - 1] = values ? rewritten(lines[row.line - 1] as string, row, values) : '';
  }
  const old = lines.join('');
  const unended = added.length > 0 && /[^\r\n]/.test(old.slice(-1));
  return old + (unended ? eol : '') + added.map((values) => spell(values, gap) + eol).join('');
}

function asList(text: string, { rows, listKey }: RowFile, { kept, added }: Outcome, eol: string): string {
  const { list, items } = findList(text, listKey);
  const around = (inner: string) => text.slice(0, list.offset) + inner + text.slice(list.offset + list.length);
  const [first] = items;
  if (!first) return around(spell(added, eol + (listKey === undefined ? '' : '  ')));

  const parts = rows.flatMap((row, was): Part[] => {
    const values = kept[was];
    return values ? [{ text: rewritten(textAt(text, items[was] as Span), row, values), was }] : [];
  });
  const sample = textAt(text, first);
  const [, inner] = /\n([ \t]*)/.exec(sample) ?? [];
  const outer = /\n([ \t]*)\}$/.exec(sample)?.[1] ?? '';
  const gap = inner === undefined ? inlineLike(sample) : eol + outer;
  for (const values of added) parts.push({ text: spell(values, gap, inner?.slice(outer.length) || undefined) });
  return around(refill(text, list, items, parts));
}

/** Where the list of rows is, and each row in it. */
function findList(text: string, listKey: string | undefined): { list: Span; items: Span[] } {
  const list = { offset: 0, length: 0 };
  const items: Span[] = [];
  const level = listKey === undefined ? 0 : 1;
  let depth = 0;
  let key: string | undefined;
  const begin = (offset: number) => {
    if (key === listKey && depth === level) list.offset = offset;
    if (key === listKey && depth === level + 1) items.push({ offset, length: 0 });
    depth++;
  };
  const end = (offset: number) => {
    depth--;
    const span = depth === level ? list : depth === level + 1 ? items.at(-1) : undefined;
    if (key === listKey && span) span.length = offset + 1 - span.offset;
  };
  const onObjectProperty = (name: string) => {
    if (depth === 1) key = name;
  };
  visit(text, { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onObjectProperty });
  return { list, items };
}
