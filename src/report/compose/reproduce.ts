import { printable } from '../../base/text.js';
import { shellWord } from '../../gate/words.js';
import type { Block } from '../document.js';
import type { Surroundings, View } from './view.js';

const MOST_IDS = 10;

/** An id that cannot be shown as it is cannot be pasted either. */
export const canBePasted = (id: string): boolean => id.length <= 200 && printable(id) === id;

export function commandFor(ids: string[], { reproduce = [] }: Surroundings): string {
  const lists = ids.some((id) => id.includes(',') || id !== id.trim()) ? ids : [ids.join(',')];
  const only = lists.flatMap((list) => (list.startsWith('-') ? [`--only=${list}`] : ['--only', list]));
  return ['thrice', 'run', ...reproduce, ...only].map(shellWord).join(' ');
}

/** The command that runs the first of these scenarios again. */
export function reproduce(all: string[], view: View): Block[] {
  const ids = all.filter(canBePasted).slice(0, Math.min(MOST_IDS, view.rows));
  if (ids.length === 0) return [];
  const label = all.length > ids.length ? `Reproduce ${ids.length} of them` : 'Reproduce';
  return [{ kind: 'command', label, command: commandFor(ids, view) }];
}
