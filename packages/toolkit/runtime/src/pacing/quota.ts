import type { Attempt } from "../http/call.ts";

/** What a server says is left of its limit, and how long until there is more. Empty if it says nothing. */
export type Quota = [remaining?: number, resetMs?: number];

/** Servers give a reset as seconds from now, or as a time in epoch seconds or milliseconds. */
function msUntil(reset: number, headers: Headers): number {
  if (reset < 1e9) return reset * 1000;
  // The server's clock says when its own reset comes. `Date` has only seconds, so it corrects only a large error.
  const skew = Date.parse(`${headers.get("date")}`) - Date.now();
  return Math.max((reset < 1e12 ? reset * 1000 : reset) - Date.now() - (Math.abs(skew) > 2000 ? skew : 0), 0);
}

/**
 * Reads `RateLimit: "name";r=5;t=30`, `RateLimit: remaining=5, reset=30`, and `RateLimit-Remaining` with
 * `RateLimit-Reset`, with or without `X-`. Of several policies it gives the strictest.
 */
export function quotaOf(attempt: Attempt): Quota {
  const headers = !attempt.noQuota && attempt.headers?.();
  if (!headers) return [];
  const listOf = (name: string): string[] =>
    (headers.get(name) ?? headers.get(`x-${name}`))?.split(",") ?? [];
  const combined = headers.get("ratelimit");
  const policies = combined
    ? (combined.includes(";") ? combined.split(",") : [combined]).map((policy) => [
        /\br(?:emaining)?=(\d+)/.exec(policy)?.[1],
        /\b(?:rese)?t=([\d.]+)/.exec(policy)?.[1],
      ])
    : listOf("ratelimit-remaining").map((remaining, index) => [remaining, listOf("ratelimit-reset")[index]]);
  const [strictest = []] = policies
    .map(([remaining, reset]): [number, number] => [Number(remaining), msUntil(Number(reset), headers) || 0])
    .filter(([remaining]) => remaining >= 0)
    .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  return strictest;
}
