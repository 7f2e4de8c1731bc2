export type Signals = (AbortSignal | null | undefined)[];

/** A longer timer overflows, and fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

// One listener a signal, however many calls share it: Node warns of a leak from the eleventh.
const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function fire(this: AbortSignal): void {
  for (const watcher of watchers.get(this) ?? []) watcher();
}

function watch(signal: AbortSignal, watcher: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  watchers.set(signal, all.add(watcher));
  if (all.size === 1) signal.addEventListener("abort", fire);
  return () => {
    all.delete(watcher);
    if (!all.size) signal.removeEventListener("abort", fire);
  };
}

export function throwIfAborted(signals: Signals): void {
  for (const signal of signals) if (signal?.aborted) throw signal.reason;
}

/**
 * Settles as `work` does, or resolves to `undefined` after `ms`, or rejects with an abort's reason.
 * It leaves no timer or listener behind, and doesn't rely on `work` to heed a signal.
 */
export async function race<T>(ms: number, signals: Signals, work?: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stops: (() => void)[] = [];
  try {
    return await new Promise<T | undefined>((resolve, reject) => {
      work?.then(resolve, reject);
      throwIfAborted(signals);
      timer = setTimeout(resolve, ms);
      for (const signal of signals) if (signal) stops.push(watch(signal, () => reject(signal.reason)));
    });
  } finally {
    clearTimeout(timer);
    for (const stop of stops) stop();
  }
}
