// Edits JSON as text, so that a file keeps its layout and comments and the diff shows only what changed.

import { isDeepStrictEqual } from 'node:util';
import { type Node, parseTree, visit } from 'jsonc-parser';
import { isObject, type Json, type JsonObject } from '../../base/json.js';
import type { DatasetRow, RowFile } from '../../dataset/rows.js';

interface Span {
  offset: number;
  length: number;
}

/** The text of a list's item or an object's member, with its old index unless it is new. */
interface Part {
  text: string;
  oldIndex?: number;
}

/** A row of the edited file. */
export interface Slot {
  /** Its index before the edit, or -1 if it is new. */
  index: number;
  values: JsonObject;
}

/** The text of a JSON or JSON Lines file with these rows in place of its own. A row that keeps its values keeps its bytes. */
export function layOut(text: string, source: RowFile, slots: Slot[]): string {
  const eol = text.includes('\r\n') ? '\r\n' : text.includes('\r') ? '\r' : '\n';
  return (source.format === 'jsonl' ? layOutLines : layOutList)(text, source, slots, eol);
}

const rewritten = (text: string, row: DatasetRow, values: JsonObject) =>
  values === row.values ? text : rewriteJson(text, row.values, values);

/** The gap that makes `formatJson` write one line with the spacing of `sample`. */
const inlineLike = (sample: string) => (/^\s*\{\s*"[^"]*": /.test(sample) ? ' ' : '');

function layOutLines(text: string, { rows }: RowFile, slots: Slot[], eol: string): string {
  const old = text === '' ? [] : text.split(eol === '\r' ? /(?<=\r)/ : /(?<=\n)/);
  const gap = inlineLike(old[(rows[0]?.line ?? 1) - 1] ?? '');
  const lines = [...old];
  for (const { line } of rows) lines[line - 1] = '';
  // New rows wait for the next old one, or for the end of the file.
  let fresh = '';
  for (const { index, values } of slots) {
    const row = rows[index];
    if (row) lines[row.line - 1] = fresh + rewritten(old[row.line - 1] as string, row, values);
    fresh = row ? '' : fresh + formatJson(values, gap) + eol;
  }
  const kept = lines.join('');
  return kept + (fresh && /[^\r\n]/.test(kept.slice(-1)) ? eol : '') + fresh;
}

function layOutList(text: string, { rows, listKey }: RowFile, slots: Slot[], eol: string): string {
  const { list, items } = findList(text, listKey);
  const around = (inner: string) => text.slice(0, list.offset) + inner + text.slice(list.offset + list.length);
  const [first] = items;
  const all = slots.map(({ values }) => values);
  if (!first) return around(formatJson(all, eol + (listKey === undefined ? '' : '  ')));

  const sample = textAt(text, first);
  const [, inner] = /\n([ \t]*)/.exec(sample) ?? [];
  const outer = /\n([ \t]*)\}$/.exec(sample)?.[1] ?? '';
  const gap = inner === undefined ? inlineLike(sample) : eol + outer;
  const parts = slots.map(({ index, values }): Part => {
    const [row, item] = [rows[index], items[index]];
    if (row && item) return { text: rewritten(textAt(text, item), row, values), oldIndex: index };
    return { text: formatJson(values, gap, inner?.slice(outer.length) || undefined) };
  });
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

const textAt = (text: string, { offset, length }: Span): string => text.slice(offset, offset + length);

/**
 * Changes the JSON `text` from the value `before` to the value `after`. Parts that are equal keep their bytes, such as
 * `1.50` or `\u00e9`.
 */
export function rewriteJson(text: string, before: Json, after: Json): string {
  const root = parseTree(text, [], { allowTrailingComma: true }) as Node;
  return text.slice(0, root.offset) + rewrite(text, root, before, after, '') + text.slice(root.offset + root.length);
}

/** `value` laid out like the items that `gap` separates: on several lines, with spaces, or with none. */
function formatJson(value: Json, gap: string, unit = '  '): string {
  const lineStart = /\r?\n[ \t]*$/.exec(gap)?.[0];
  if (lineStart) return JSON.stringify(value, null, lineStart.endsWith('\t') ? '\t' : unit).replaceAll('\n', lineStart);
  if (!gap.endsWith(' ')) return JSON.stringify(value);
  return JSON.stringify(value, null, 1).replaceAll(',\n', ', \n').replace(/\n */g, '');
}

/** The comma and white space to put before a new item of a list or object. */
function separatorIn(text: string, whole: Span, items: Span[]): string {
  const before = text.slice(whole.offset, (items[1] ?? items[0] ?? whole).offset);
  return `,${before.slice(before.trimEnd().length).replace(/^\s*?(?=\r?\n[ \t]*$)/, '')}`;
}

/** Replaces the `items` of the list or object at `whole` with `parts`, and keeps its spacing. */
function refill(text: string, whole: Span, items: Span[], parts: Part[]): string {
  const end = whole.offset + whole.length;
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || parts.length === 0) {
    return `${text[whole.offset]}${parts.map((part) => part.text).join(',')}${text[end - 1]}`;
  }
  const usual = separatorIn(text, whole, items);
  const body = parts.map(({ text: own, oldIndex = 0 }, index) => {
    const [previous, item] = [items[oldIndex - 1], items[oldIndex]];
    if (index === 0) return own;
    return (previous && item ? text.slice(previous.offset + previous.length, item.offset) : usual) + own;
  });
  return text.slice(whole.offset, first.offset) + body.join('') + text.slice(last.offset + last.length, end);
}

function rewrite(text: string, node: Node, before: Json, after: Json, gap: string): string {
  if (isDeepStrictEqual(before, after)) return textAt(text, node);
  const children = node.children ?? [];
  const inner = separatorIn(text, node, children);

  if (children.length > 0 && Array.isArray(before) && Array.isArray(after)) {
    const parts = after.map((item, index): Part => {
      const child = children[index];
      if (!child) return { text: formatJson(item, inner) };
      return { text: rewrite(text, child, before[index] as Json, item, inner), oldIndex: index };
    });
    return refill(text, node, children, parts);
  }
  if (children.length === 0 || !isObject(before) || !isObject(after)) return formatJson(after, gap);

  let colon = ':';
  const kept = children.flatMap((member, oldIndex): Part[] => {
    const [name, value] = member.children as [Node, Node];
    colon = text.slice(name.offset + name.length, value.offset);
    if (!Object.hasOwn(after, name.value)) return [];
    const own = rewrite(text, value, before[name.value] as Json, after[name.value] as Json, inner);
    return [{ text: textAt(text, name) + colon + own, oldIndex }];
  });
  const added = Object.entries(after)
    .filter(([key]) => !Object.hasOwn(before, key))
    .map(([key, value]) => ({ text: JSON.stringify(key) + colon + formatJson(value, inner) }));
  return refill(text, node, children, [...kept, ...added]);
}
