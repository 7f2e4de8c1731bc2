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

function fixedWindow(perSecond: number): Limit {
  const counts = new Map<number, number>();
  return (elapsedMs) => {
    const window = Math.floor(elapsedMs / 1000);
    const count = (counts.get(window) ?? 0) + 1;
    counts.set(window, count);
    return count <= perSecond;
  };
}

// A base URL's prefix names the limit, as in /bucket/15/retry-after, and each prefix has its own count.
const limits = new Map<string, { passes: Limit; startedAt: number }>();

const server = createServer((request, response) => {
  const [, kind, perSecond, hint] = `${request.url}`.split("/");
  const prefix = `${kind}/${perSecond}/${hint}`;
  const make = kind === "bucket" ? tokenBucket : fixedWindow;
  const limit = limits.get(prefix) ?? { passes: make(Number(perSecond)), startedAt: performance.now() };
  limits.set(prefix, limit);
  if (limit.passes(performance.now() - limit.startedAt)) {
    setTimeout(
      () => response.writeHead(200, { "content-type": "application/json" }).end(PROJECT),
      LATENCY_MS,
    );
  } else {
    response.writeHead(429, hint === "retry-after" ? { "retry-after": "1" } : {}).end();
  }
});

answer(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
