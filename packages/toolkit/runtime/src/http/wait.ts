import { watch } from "./watch.ts";

export type Signals = (AbortSignal | null | undefined)[];

/** A longer timer overflows, and fires at once. */
export const MAX_TIMER_MS: number = 2 ** 31 - 1;

export function throwIfAborted(signals: Signals): void {
  for (const signal of signals) if (signal?.aborted) throw signal.reason;
}

/** Settles as `work` does, or rejects with an abort's reason. It doesn't rely on `work` to heed a signal. */
export async function abortable<T>(work: Promise<T>, signals: Signals): Promise<T> {
  if (!signals.some(Boolean)) return await work;
  const stops: (() => void)[] = [];
  try {
    return await new Promise<T>((resolve, reject) => {
      work.then(resolve, reject);
      throwIfAborted(signals);
      for (const signal of signals) if (signal) stops.push(watch(signal, () => reject(signal.reason)));
    });
  } finally {
    for (const stop of stops) stop();
  }
}

/** Waits for `work`, but for `ms` at most, and says whether it finished. It leaves no timer behind. */
export function finishesWithin(ms: number, work: Promise<unknown>, signals: Signals): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout>;
  const outcome = new Promise<boolean>((resolve, reject) => {
    timer = setTimeout(resolve, ms, false);
    work.then(() => resolve(true), reject);
  });
  return abortable(outcome, signals).finally(() => clearTimeout(timer));
}

export function sleep(ms: number, signals: Signals): Promise<unknown> {
  const never = new Promise(() => {});
  return finishesWithin(ms, never, signals);
}
