// CORS hides most headers about a limit from a page, so only their commonest forms are read.
import type { Attempt } from "./call.ts";

export function isLimited(attempt: Attempt): boolean {
  const { status, headers } = attempt;
  if (status !== 403 && status !== 503) return status === 429;
  return !!askedWaitMs(attempt) || headers?.().get("x-ratelimit-remaining") === "0";
}

export function askedWaitMs({ headers }: Attempt): number | undefined {
  const ms = Number(headers?.().get("retry-after") || Number.NaN) * 1000;
  return ms >= 0 ? ms : undefined;
}
