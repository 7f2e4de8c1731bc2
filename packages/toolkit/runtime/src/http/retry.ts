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
  /** The server refused it for a limit on requests. */
  limited?: boolean;
}

/** Some servers tell of a limit with a 403 or a 503, and only the headers set those apart. */
export function isLimited(attempt: Attempt): boolean {
  const { status } = attempt;
  if (status === 403) return retryAfterMs(attempt) !== undefined || quotaOf(attempt)[0] === 0;
  return status === 429 || (status === 503 && !!retryAfterMs(attempt));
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

/** The wait that a response asks for: its `Retry-After`, or else the time until a quota that is used up is reset. */
export function askedWaitMs(attempt: Attempt): number | undefined {
  const [remaining, resetMs = 0] = quotaOf(attempt);
  // A reset that is rounded up can be just over a minute away, and is still worth waiting for.
  const untilReset = resetMs < 2 * MAX_WAIT_MS ? Math.min(resetMs, MAX_WAIT_MS) : resetMs;
  return retryAfterMs(attempt) ?? ((remaining === 0 && untilReset) || undefined);
}

/** The wait before a call's `retry`th retry: what its last response asks for, or else a backoff with jitter. */
export function retryWaitMs(attempt: Attempt, retry: number): number {
  const backoffMs = Math.min(attempt.call.retryDelayMs * 2 ** (retry - 1), MAX_WAIT_MS);
  return askedWaitMs(attempt) ?? backoffMs * (1 - Math.random() / 2);
}

/** Below zero for garbage, or for a time that has passed. */
function delayOf(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  // Date.parse finds a year in almost anything, so a date must have a time of day. HTTP's oldest form omits GMT.
  const date = /:\d\d:/.test(value) ? Date.parse(value.replace(/ \d{4}$/, "$& GMT")) : 0;
  return (date || 0) - Date.now();
}

/** The wait that `Retry-After` asks for, or `undefined` when it is missing, garbage or in the past. */
function retryAfterMs({ headers }: Attempt): number | undefined {
  // A gateway may add its own header to the server's. The comma after a weekday separates nothing.
  const values =
    headers?.()
      .get("retry-after")
      ?.split(/(?<![a-z]),/) ?? [];
  const ms = Math.max(...values.map((value) => delayOf(value.trim())));
  return ms >= 0 ? ms : undefined;
}
