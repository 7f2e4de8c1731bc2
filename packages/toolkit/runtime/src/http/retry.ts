import type { Effect } from "../definition.ts";
import { quotaOf } from "../pacing/quota.ts";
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
}

export function mayRetry(effect: Effect, { sent, status = 0, broken }: Outcome): boolean | undefined {
  // A 429 was turned away before any work was done, so even a write can go again.
  if (status === 429) return true;
  if (effect === "write") return broken && !sent;
  return broken || [408, 500, 502, 503, 504].includes(status);
}

export function mayHaveApplied(effect: Effect, { sent = false, status = 0 }: Outcome): boolean {
  // A 4xx is a refusal, except that a gateway may send 408 while the work goes on behind it.
  const refused = status >= 400 && status < 500 && status !== 408;
  return effect === "write" && sent && !refused;
}

/** The wait before a call's `retry`th retry: what its last reply asks for, or else a backoff with jitter. */
export function retryWaitMs(attempt: Attempt, retry: number): number {
  const backoffMs =
    Math.min(attempt.call.retryDelayMs * 2 ** (retry - 1), MAX_WAIT_MS) * (1 - Math.random() / 2);
  const [remaining, resetSeconds] = quotaOf(attempt);
  // With no quota left, an attempt before the reset could only be refused.
  const resetMs = remaining === 0 && (resetSeconds as number) * 1000;
  return retryAfterMs(attempt) ?? Math.min(resetMs || backoffMs, MAX_WAIT_MS);
}

/** Below zero for garbage, or for a time that has passed. */
function delayOf(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  // Date.parse finds a year in almost anything, so a date must have a time of day. HTTP's oldest form omits GMT.
  const date = /:\d\d:/.test(value) ? Date.parse(value.replace(/ \d{4}$/, "$& GMT")) : 0;
  return (date || 0) - Date.now();
}

/** The wait that `Retry-After` asks for, or `undefined` when it is missing, garbage or in the past. */
export function retryAfterMs({ headers }: Attempt): number | undefined {
  // A gateway may add its own header to the server's. The comma after a weekday separates nothing.
  const values =
    headers?.()
      .get("retry-after")
      ?.split(/(?<![a-z]),/) ?? [];
  const ms = Math.max(...values.map((value) => delayOf(value.trim())));
  return ms >= 0 ? ms : undefined;
}
