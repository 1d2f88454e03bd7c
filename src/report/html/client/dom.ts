// The only ways in which the script makes content. Text goes in as text, and is never parsed as HTML.

import type { Json } from '../../../base/json.js';
import type { Attachment } from '../../../dataset/scenario.js';
import type { Letter } from '../data.js';

export type Child = Node | string | false | undefined | Child[];

export const OUTCOMES: Record<Letter, string> = { p: 'passed', f: 'failed', e: 'agent error', u: 'unmeasured' };

export const textOf = (value?: Json): string | undefined => (typeof value === 'string' ? value : JSON.stringify(value));

export const fileName = ({ path, media_type }: Attachment): string => `${path} (${media_type})`;

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function h<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, ...children: Child[]) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const node of nodesOf(children)) element.append(node);
  return element;
}

function nodesOf(child: Child): Node[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child ? [typeof child === 'string' ? new Text(child) : child] : [];
}

/**
 * Replaces an element's content. A child that is there already is not moved, since a menu would forget what is being
 * typed into it. A control that had the focus keeps it, if the new content has one of the same id.
 */
export function replace(parent: Element, ...children: Child[]): void {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  const nodes = nodesOf(children);
  const kept = new Set(nodes);
  for (const old of [...parent.childNodes]) if (!kept.has(old)) old.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export const button = (className: string, content: Child, onclick: () => void): HTMLButtonElement =>
  Object.assign(h('button', className, content), { onclick });

/** A link, where the address is a web address. Otherwise it is the bare text. */
export const link = (text: string, href?: string): Child =>
  href && /^https?:\/\//.test(href) ? Object.assign(h('a', '', text), { href, rel: 'noreferrer' }) : text;

/** An outcome, as a colour and a symbol. */
export const outcomeIcon = (letter: Letter): HTMLElement =>
  Object.assign(h('i', `cell ${letter}`), { role: 'img', ariaLabel: OUTCOMES[letter] });

/** Text that marks names with backticks. */
export const prose = (text: string): Child =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h('code', '', part) : part));

/** Wraps each match in the text of `root` in a `mark` element. The pattern is one capturing group. */
export function highlight(root: Element, pattern: RegExp): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    const parts = node.data.split(pattern);
    if (parts.length === 1 || node.parentElement?.closest('option, mark')) continue;
    const marked = parts.map((part, at) => (at % 2 ? h('mark', '', part) : part));
    node.replaceWith(h('span', '', marked));
  }
}

/** Scrolls to an element and gives it the focus. */
export function reveal(element: HTMLElement | null | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'center' });
}
