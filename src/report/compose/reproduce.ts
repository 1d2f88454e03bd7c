import { printable } from '../../base/text.js';
import type { Block } from '../document.js';
import type { View } from './view.js';

const MOST_IDS = 10;

/** A word as a POSIX shell reads it back. */
const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The command that runs the first of these scenarios again. */
export function reproduce(all: string[], view: View): Block[] {
  // An id that cannot be shown as it is cannot be pasted either.
  const usable = all.filter((id) => id.length <= 200 && printable(id) === id);
  const ids = usable.slice(0, Math.min(MOST_IDS, view.rows));
  if (ids.length === 0) return [];
  const lists = ids.some((id) => id.includes(',') || id !== id.trim()) ? ids : [ids.join(',')];
  const only = lists.flatMap((list) => (list.startsWith('-') ? [`--only=${list}`] : ['--only', list]));
  const command = ['thrice', 'run', ...(view.reproduce ?? []), ...only].map(quoted).join(' ');
  return [
    { kind: 'command', label: all.length > ids.length ? `Reproduce the first ${ids.length}` : 'Reproduce', command },
  ];
}
