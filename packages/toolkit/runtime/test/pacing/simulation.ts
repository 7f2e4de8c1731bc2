// A client and a server with a limit, on a fake clock, so that minutes of pacing cost milliseconds.
import { afterEach, beforeEach, vi } from "vitest";
import { createApiClient, operation } from "../../src/index.ts";

export function onFakeClock() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"], loopLimit: 1e6 });
    // Jitter comes from a fixed sequence, so that a run can be repeated.
    let seed = 1;
    vi.spyOn(Math, "random").mockImplementation(() => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed / 2_147_483_647;
    });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

// A limit counts a request, and says whether it passes, how many more would, and the time until more will.

export function tokenBucket(perSecond, burst = perSecond) {
  let tokens = burst;
  let countedAt = performance.now();
  return () => {
    tokens = Math.min(burst, tokens + ((performance.now() - countedAt) / 1000) * perSecond);
    countedAt = performance.now();
    const passes = tokens >= 1;
    if (passes) tokens--;
    return { passes, remaining: Math.floor(tokens), resetMs: ((1 - (tokens % 1)) / perSecond) * 1000 };
  };
}

/** The first window has `goneMs` behind it already. */
export function fixedWindow(quota, { lengthMs = 1000, goneMs = 0 } = {}) {
  let endsAt = performance.now() + lengthMs - goneMs;
  let used = 0;
  return () => {
    for (; performance.now() >= endsAt; endsAt += lengthMs) used = 0;
    used++;
    return {
      passes: used <= quota,
      remaining: Math.max(quota - used, 0),
      resetMs: endsAt - performance.now(),
    };
  };
}

/** A request that passes takes `workMs` longer than one that is refused. */
export function answerBy(limit, { retryAfter = true, workMs = 0 } = {}) {
  const accepted = workMs ? { ...OK, workMs } : OK;
  return () => {
    const { passes, resetMs } = limit();
    return passes ? accepted : tooMany(retryAfter ? Math.ceil(resetMs / 1000) : undefined);
  };
}

/** A server that works on `most` requests at once, for `workMs` each, and refuses any more. */
export function atOnce(most, workMs, refusal) {
  let ends = [];
  return () => {
    ends = ends.filter((end) => end > performance.now());
    if (ends.length >= most) return refusal;
    ends.push(performance.now() + workMs);
    return { status: 200, workMs };
  };
}

export const OK = { status: 200 };
export const tooMany = (seconds) => ({
  status: 429,
  headers: seconds === undefined ? {} : { "retry-after": seconds },
});

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `answer` is given each request, half a `latencyMs` after it left. Up to `jitterMs` more lets requests overtake. */
export function simulate(answer, { latencyMs = 20, jitterMs = 0, ...options } = {}) {
  const started = performance.now();
  const server = { requests: [], inFlight: 0, mostInFlight: 0 };
  async function send(url, _request, sink) {
    const [, name, id] = new URL(url).pathname.split("/");
    const request = { name, id: Number(id), at: performance.now() - started };
    server.requests.push(request);
    server.mostInFlight = Math.max(server.mostInFlight, ++server.inFlight);
    await wait(latencyMs / 2 + (jitterMs && jitterMs * Math.random()));
    const { status, headers, workMs = 0 } = answer(request);
    await wait(latencyMs / 2 + workMs);
    server.inFlight--;
    sink.attempt.noQuota = !headers;
    sink.head(status, () => new Headers(headers));
    sink.chunk(new TextEncoder().encode("{}"));
  }
  const client = createApiClient(
    {},
    { baseUrl: "https://api.test", token: "token", transport: { "~send": send }, ...options },
  );

  /** Makes a call to the operation `name`, and resolves to how and when it ended. */
  function call(name, id, { via = client, effect = "read", ...callOptions } = {}) {
    const ended = (error) => ({ error, at: performance.now() - started });
    const run = operation({ id: name, method: "GET", path: `/${name}/{id}`, effect });
    return run(via, { id }, callOptions).then(() => ended(undefined), ended);
  }
  const flood = (name, count, callOptions) =>
    Array.from({ length: count }, (_, id) => call(name, id, callOptions));
  return { client, server, call, flood };
}

/** Runs the clock until nothing waits on it. */
export async function outcomeOf(calls) {
  await vi.runAllTimersAsync();
  const ends = await Promise.all(calls);
  return { errors: ends.flatMap(({ error }) => error ?? []), ms: Math.max(...ends.map(({ at }) => at)) };
}
