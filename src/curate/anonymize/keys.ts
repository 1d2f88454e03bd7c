import { isObject, type Json } from '../../base/json.js';
import type { Row } from '../../dataset/rows.js';
import { finder } from './patterns.js';

const LABEL = /(api_?key|access_?key|private_?key|token|secret|password|passwd|pwd)$/i;
/** A shorter value is too likely to be an everyday word or number elsewhere. */
const SHORTEST = 8;

/** The keys and passwords that a label gives away somewhere, in text or as a JSON key, so that all their copies go. */
export function keysIn(rows: Row[]): string[] {
  const keys = new Set<string>();
  const find = finder([], (kind, found) => {
    if (kind === 'key') keys.add(found);
    return found;
  });
  const visit = (value: Json, label: string): void => {
    if (typeof value === 'string') {
      if (LABEL.test(label) && /^\S+$/.test(value)) keys.add(value);
      find(value);
    } else if (Array.isArray(value)) for (const item of value) visit(item, label);
    else if (isObject(value)) for (const [key, item] of Object.entries(value)) visit(item, key);
  };
  for (const { values } of rows) visit(values, '');
  return [...keys].filter((key) => key.length >= SHORTEST && !/^KEY_\d+$|^\p{Ll}+$/u.test(key));
}
