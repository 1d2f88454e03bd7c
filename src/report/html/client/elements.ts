export type Child = Node | string | false | undefined | Child[];
export type Elements = ReturnType<typeof elements>;

/** The only way in which the script makes content: text goes in as text, and is never parsed. */
export function elements() {
  const words: Record<string, string> = { p: 'passed', f: 'failed', e: 'agent error', u: 'unmeasured' };

  function fill<E extends Element>(parent: E, child: Child): E {
    if (Array.isArray(child)) for (const one of child) fill(parent, one);
    else if (child) parent.append(child);
    return parent;
  }

  function h<K extends keyof HTMLElementTagNameMap>(tag: K, classes: string, ...children: Child[]) {
    const element = document.createElement(tag);
    if (classes) element.className = classes;
    return fill(element, children);
  }

  return {
    h,
    byId: (id: string) => document.getElementById(id) as HTMLElement,
    word: (letter: string) => words[letter] ?? '',
    replace(parent: Element, ...children: Child[]) {
      parent.replaceChildren();
      fill(parent, children);
    },
    /** A trial's outcome, as a colour and a symbol. */
    cell: (letter: string) => Object.assign(h('i', `cell ${letter}`), { role: 'img', ariaLabel: words[letter] }),
    /** Text that marks names with backticks. */
    prose: (text: string): Child => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h('code', '', part) : part)),
  };
}
