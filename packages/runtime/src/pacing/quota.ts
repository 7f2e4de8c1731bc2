/** What a server says is left of its limit, and when there will be more. */
export interface Quota {
  remaining: number;
  resetMs: number;
}

/**
 * Reads the three forms of the IETF's drafts: `RateLimit: "name";r=5;t=30`, `RateLimit: remaining=5, reset=30`, and
 * `RateLimit-Remaining` with `RateLimit-Reset`. Of several policies it takes the first.
 */
export function quotaOf(headers: Headers): Quota | undefined {
  const text =
    headers.get("ratelimit") ?? `r=${headers.get("ratelimit-remaining")};t=${headers.get("ratelimit-reset")}`;
  const match = /\br(?:emaining)?=(\d+).*?t=(\d+)/.exec(text);
  return match ? { remaining: Number(match[1]), resetMs: Number(match[2]) * 1000 } : undefined;
}
