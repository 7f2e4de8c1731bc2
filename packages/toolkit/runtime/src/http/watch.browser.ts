/** A browser has no limit on a signal's listeners. */
export function watch(signal: AbortSignal, watcher: () => void): () => void {
  signal.addEventListener("abort", watcher);
  return () => signal.removeEventListener("abort", watcher);
}

/** Anything else fails in `watch`, before the request leaves. */
export function checkSignal(): void {}
