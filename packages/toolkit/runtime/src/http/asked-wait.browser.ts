// CORS hides most headers about a limit from a page, so only `Retry-After` is read, and only as seconds.
import type { Attempt } from "./call.ts";

export function isLimited(attempt: Attempt): boolean {
  const { status } = attempt;
  return status === 429 || ((status === 403 || status === 503) && !!askedWaitMs(attempt));
}

export function askedWaitMs({ headers }: Attempt): number | undefined {
  const ms = Number(headers?.().get("retry-after") || Number.NaN) * 1000;
  return ms >= 0 ? ms : undefined;
}
