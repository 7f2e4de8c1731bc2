import type { Effect } from "../definition.ts";
import { askedWaitMs } from "./asked-wait.ts";
import type { Attempt } from "./call.ts";

/** Past this, a wait is the caller's decision. */
export const MAX_WAIT_MS = 60_000;

/** How far an attempt got. */
export interface Outcome {
  /** False when the request provably never left. */
  sent?: boolean;
  status?: number;
  /** It timed out, or its connection failed in a way that may pass. */
  broken?: boolean;
  /** The server refused it for a limit on requests. */
  limited?: boolean;
}

export function mayRetry(
  effect: Effect,
  { sent, status = 0, broken, limited }: Outcome,
): boolean | undefined {
  // A 429 or a 403 was turned away before any work was done, so even a write can go again. A 503 may not have been.
  if (limited && status < 500) return true;
  if (effect === "write") return broken && !sent;
  return broken || [408, 500, 502, 503, 504].includes(status);
}

export function mayHaveApplied(effect: Effect, { sent = false, status = 0 }: Outcome): boolean {
  // A 4xx is a refusal, except that a gateway may send 408 while the work goes on behind it.
  const refused = status >= 400 && status < 500 && status !== 408;
  return effect === "write" && sent && !refused;
}

/** The wait before a call's `retry`th retry: what its last response asks for, or else a backoff with jitter. */
export function retryWaitMs(attempt: Attempt, retry: number): number {
  const backoffMs = Math.min(attempt.call.retryDelayMs * 2 ** (retry - 1), MAX_WAIT_MS);
  return askedWaitMs(attempt) ?? backoffMs * (1 - Math.random() / 2);
}
