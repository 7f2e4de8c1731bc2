// The build for browsers takes `watch.browser.ts` instead.
import { refuse } from "../checks.ts";

// One listener a signal, however many calls share it: Node warns of a leak from the eleventh.
const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function fire(this: AbortSignal): void {
  for (const watcher of watchers.get(this) ?? []) watcher();
}

/** Calls `watcher` on an abort, and returns the function that stops watching. */
export function watch(signal: AbortSignal, watcher: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  watchers.set(signal, all.add(watcher));
  if (all.size === 1) signal.addEventListener("abort", fire);
  return () => {
    all.delete(watcher);
    if (!all.size) signal.removeEventListener("abort", fire);
  };
}

export function checkSignal(signal: AbortSignal | undefined): void {
  if (signal && !signal.addEventListener) refuse("signal must be an AbortSignal.");
}
