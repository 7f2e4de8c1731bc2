import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { answer } from "../child.ts";

const LATENCY_MS = 20;
const PROJECT = JSON.stringify({ project: { id: 42, name: "acme/service-42" } });

/** Counts a request, and says whether it passes. Its first second begins with its first request. */
type Limit = (elapsedMs: number) => boolean;

function tokenBucket(perSecond: number): Limit {
  let tokens = perSecond;
  let countedAt = 0;
  return (elapsedMs) => {
    tokens = Math.min(perSecond, tokens + ((elapsedMs - countedAt) / 1000) * perSecond);
    countedAt = elapsedMs;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}

function fixedWindow(quota: number, lengthMs = 1000): Limit {
  const counts = new Map<number, number>();
  return (elapsedMs) => {
    const window = Math.floor(elapsedMs / lengthMs);
    const count = (counts.get(window) ?? 0) + 1;
    counts.set(window, count);
    return count <= quota;
  };
}

function atOnce(most: number, workMs: number): Limit {
  let ends: number[] = [];
  return (elapsedMs) => {
    ends = ends.filter((end) => end > elapsedMs);
    // A timer may fire a millisecond early, and the slot must be free by then.
    return ends.length < most && ends.push(elapsedMs + workMs - 2) > 0;
  };
}

/** How each kind of limit is made, and how long its server takes over a request that passes. */
const KINDS: Record<string, [make: (amount: number) => Limit, workMs: number]> = {
  bucket: [tokenBucket, LATENCY_MS],
  window: [fixedWindow, LATENCY_MS],
  minute: [(quota) => fixedWindow(quota, 60_000), LATENCY_MS],
  quick: [(most) => atOnce(most, 200), 200],
  slow: [(most) => atOnce(most, 8000), 8000],
};

// A base URL's prefix names the limit, as in /bucket/15/retry-after, and each prefix has its own count.
const limits = new Map<string, { passes: Limit; startedAt: number }>();

const server = createServer((request, response) => {
  const [, kind, amount, hint] = `${request.url}`.split("/");
  const prefix = `${kind}/${amount}/${hint}`;
  const [make, workMs] = KINDS[`${kind}`] ?? [tokenBucket, LATENCY_MS];
  const limit = limits.get(prefix) ?? { passes: make(Number(amount)), startedAt: performance.now() };
  limits.set(prefix, limit);
  if (limit.passes(performance.now() - limit.startedAt)) {
    setTimeout(() => response.writeHead(200, { "content-type": "application/json" }).end(PROJECT), workMs);
  } else {
    response.writeHead(Number(hint) || 429, hint === "bare" ? {} : { "retry-after": "1" }).end();
  }
});

answer(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
