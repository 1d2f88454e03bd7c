/**
 * Works through `items` in order, `width` at a time. After a failure no item is begun; it is thrown once those under
 * way have ended.
 */
export async function inPool<T>(items: T[], width: number, work: (item: T) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  const worker = async () => {
    try {
      while (next < items.length && failures.length === 0) await work(items[next++] as T);
    } catch (error) {
      failures.push(error);
    }
  };
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker));
  if (failures.length > 0) throw failures[0];
}
