/** Under the 50 sockets of an SDK's pool, and far under any limit on open files. */
const MAX_AT_ONCE = 16;

/** Runs `work` on a few items at a time. After a failure it starts no more, and throws once the rest has settled. */
export async function forEachConcurrently<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const failures: unknown[] = [];
  const worker = async (): Promise<void> => {
    for (const item of queue) {
      if (failures.length > 0) return;
      await work(item).catch((error: unknown) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: Math.min(MAX_AT_ONCE, items.length) }, worker));
  if (failures.length > 0) throw failures[0];
}
