// What a response says of a limit. The build for browsers takes `asked-wait.browser.ts` instead.
import { quotaOf } from "../pacing/quota.ts";
import type { Attempt } from "./call.ts";

const MINUTE_MS = 60_000;

/** Some servers tell of a limit with a 403 or a 503, and only the headers set those apart. */
export function isLimited(attempt: Attempt): boolean {
  const { status } = attempt;
  if (status === 403) return retryAfterMs(attempt) !== undefined || quotaOf(attempt)[0] === 0;
  return status === 429 || (status === 503 && !!retryAfterMs(attempt));
}

/** The wait that a response asks for: its `Retry-After`, or else the time until a quota that is used up is reset. */
export function askedWaitMs(attempt: Attempt): number | undefined {
  const [remaining, resetMs = 0] = quotaOf(attempt);
  // A reset that is rounded up can be just over a minute away, and is still worth waiting for.
  const untilReset = resetMs < 2 * MINUTE_MS ? Math.min(resetMs, MINUTE_MS) : resetMs;
  return retryAfterMs(attempt) ?? ((remaining === 0 && untilReset) || undefined);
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
