import type { Attempt } from "../http/call.ts";

/** CORS hides most headers about a quota from a page. This one is read, so that a 403 for a limit is known as one. */
export function quotaOf({ headers }: Attempt): [remaining?: number] {
  return headers?.().get("x-ratelimit-remaining") === "0" ? [0] : [];
}
