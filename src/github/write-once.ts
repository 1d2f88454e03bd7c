import { setTimeout as sleep } from 'node:timers/promises';
import type { GitHub } from './client.js';
import { statusOf } from './failure.js';

const PAUSES_MS = [1_000, 4_000, 9_000];

/**
 * For a write that adds something. GitHub may have made it although it answered 5xx, so the retry plugin is switched
 * off, and the write is repeated only after `find` has looked for it in vain.
 */
export async function writeOnce<T>(
  github: GitHub,
  write: (options: { request: { retries: 0 } }) => Promise<T>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await write({ request: { retries: 0 } });
    } catch (error) {
      const pause = PAUSES_MS[attempt];
      if (pause === undefined || (statusOf(error) ?? 0) < 500) throw error;
      await sleep(pause, undefined, { signal: github.signal });
    }
    const made = await find();
    if (made !== undefined) return made;
  }
}
