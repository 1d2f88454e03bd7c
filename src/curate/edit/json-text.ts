import { isDeepStrictEqual } from 'node:util';
import { type Node, parseTree } from 'jsonc-parser';
import { isObject, type Json } from '../../base/json.js';

export interface Span {
  offset: number;
  length: number;
}

/** A list's item or an object's member: as written, and with the index that it had, if it is not new. */
export interface Part {
  text: string;
  was?: number;
}

export const textAt = (text: string, { offset, length }: Span): string => text.slice(offset, offset + length);

/** `text`, which spells `before`, changed to spell `after`. What is equal keeps its bytes, such as `1.50` or `\u00e9`. */
export function rewriteJson(text: string, before: Json, after: Json): string {
  const root = parseTree(text, [], { allowTrailingComma: true }) as Node;
  return text.slice(0, root.offset) + rewrite(text, root, before, after, '') + text.slice(root.offset + root.length);
}

/** `value` laid out like the items that `gap` separates: on several lines, with spaces, or with none. */
export function spell(value: Json, gap: string, unit = '  '): string {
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

/** The list or object at `whole`, which holds `items`, with `parts` in their place and its own spacing. */
export function refill(text: string, whole: Span, items: Span[], parts: Part[]): string {
  const end = whole.offset + whole.length;
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || parts.length === 0) {
    return `${text[whole.offset]}${parts.map((part) => part.text).join(',')}${text[end - 1]}`;
  }
  const usual = separatorIn(text, whole, items);
  const body = parts.map(({ text: own, was = 0 }, index) => {
    const [previous, item] = [items[was - 1], items[was]];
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
      if (!child) return { text: spell(item, inner) };
      return { text: rewrite(text, child, before[index] as Json, item, inner), was: index };
    });
    return refill(text, node, children, parts);
  }
  if (children.length === 0 || !isObject(before) || !isObject(after)) return spell(after, gap);

  let colon = ':';
  const kept = children.flatMap((member, was): Part[] => {
    const [name, value] = member.children as [Node, Node];
    colon = text.slice(name.offset + name.length, value.offset);
    if (!Object.hasOwn(after, name.value)) return [];
    const own = rewrite(text, value, before[name.value] as Json, after[name.value] as Json, inner);
    return [{ text: textAt(text, name) + colon + own, was }];
  });
  const added = Object.entries(after)
    .filter(([key]) => !Object.hasOwn(before, key))
    .map(([key, value]) => ({ text: JSON.stringify(key) + colon + spell(value, inner) }));
  return refill(text, node, children, [...kept, ...added]);
}
