import type { Attempt } from "../http/call.ts";

/** What a server says is left of its limit, and when there will be more. Empty if it says nothing. */
export type Quota = [remaining?: number, resetSeconds?: number];

/**
 * Reads the three forms of the IETF's drafts: `RateLimit: "name";r=5;t=30`, `RateLimit: remaining=5, reset=30`, and
 * `RateLimit-Remaining` with `RateLimit-Reset`. Of several policies it takes the first.
 */
export function quotaOf(attempt: Attempt): Quota {
  const headers = !attempt.noQuota && attempt.headers?.();
  if (!headers) return [];
  const text =
    headers.get("ratelimit") ?? `r=${headers.get("ratelimit-remaining")};t=${headers.get("ratelimit-reset")}`;
  return (/\br(?:emaining)?=(\d+).*?\b(?:rese)?t=(\d+)/.exec(text) ?? []).slice(1).map(Number) as Quota;
}
