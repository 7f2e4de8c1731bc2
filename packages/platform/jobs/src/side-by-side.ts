import pMap from "p-map";

/** Runs `work` with a signal that calls off whatever it still has under way when it fails. */
export async function cancelOnFailure<T>(
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const failed = new AbortController();
  try {
    return await work(signal ? AbortSignal.any([signal, failed.signal]) : failed.signal);
  } catch (error) {
    failed.abort();
    signal?.throwIfAborted();
    throw error;
  }
}

/** Does `work` on several items at once. After a failure it starts no more, and rejects once those under way have ended. */
export async function sideBySide<T>(
  items: Iterable<T>,
  concurrency: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  const attempt = async (item: T): Promise<void> => {
    if (errors.length === 0) await work(item).catch((error: unknown) => errors.push(error));
  };
  await pMap(items, attempt, { concurrency });
  if (errors.length > 0) throw errors[0];
}
