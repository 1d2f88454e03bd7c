import { InputError } from '../base/error.js';
import { hashOf } from '../base/hash.js';
import type { Result } from '../result/result.js';

type Shard = NonNullable<Result['shard']>;

/** Reads `2/4`. */
export function parseShard(text: string): Shard {
  const [, index = 0, total = 0] = (/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= total) return { index, total };
  throw new InputError({ message: `\`${text}\` is not a shard.`, remedy: 'Write `2/4` for the second of four.' });
}

/** By the id alone, so that adding a scenario moves no other. */
export function isInShard(id: string, { index, total }: Shard): boolean {
  return Number.parseInt(hashOf(id).slice(0, 8), 16) % total === index - 1;
}
