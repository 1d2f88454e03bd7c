import pMap from 'p-map';
import type { Context } from './context.js';

export interface Progress {
  update(done: number, total: number, detail?: string): void;
  end(): void;
}

export interface ProgressContext extends Context {
  /** A bar on a terminal, and occasional plain lines elsewhere. */
  progress(label: string): Progress;
}

/** Works on `concurrency` items at a time, and shows how many are done. */
export function mapWithProgress<T, R>(
  items: T[],
  work: (item: T, index: number) => Promise<R>,
  { label, concurrency }: { label: string; concurrency?: number },
  ctx: ProgressContext,
): Promise<R[]> {
  const progress = ctx.progress(label);
  let done = 0;
  const counted = (item: T, index: number) => work(item, index).finally(() => progress.update(++done, items.length));
  return pMap(items, counted, { concurrency }).finally(progress.end);
}
