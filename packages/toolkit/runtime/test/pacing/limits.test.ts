import { describe, expect, test, vi } from "vitest";
import {
  answerBy,
  atOnce,
  fixedWindow,
  OK,
  onFakeClock,
  outcomeOf,
  simulate,
  tokenBucket,
  tooMany,
} from "./simulation.ts";

onFakeClock();

test.each([tokenBucket, fixedWindow])(
  "calls at once all pass a rate, in 1.25 × the least time",
  async (limit) => {
    const { flood } = simulate(answerBy(limit(50)));
    const { errors, ms } = await outcomeOf(flood("read", 600));
    expect([errors, ms < 11_000 * 1.25]).toEqual([[], true]);
  },
);

test("a server that refuses everything fails each call after its three attempts", async () => {
  const { errors } = await outcomeOf(simulate(() => tooMany()).flood("read", 20));
  expect(errors).toMatchObject(Array(20).fill({ name: "RateLimitError", attempts: 3 }));
});

test("an operation with a low limit of its own doesn't hold another to it", async () => {
  const slow = answerBy(tokenBucket(2));
  const { flood } = simulate(({ name }) => (name === "slow" ? slow() : OK));
  const slowCalls = flood("slow", 100);
  await vi.advanceTimersByTimeAsync(500);
  const fast = await outcomeOf(flood("fast", 640));
  // Ten rounds of 64 take 200 ms.
  expect(fast).toEqual({ errors: [], ms: expect.toSatisfy((ms) => ms < 500 + 250) });
  expect(await outcomeOf(slowCalls)).toEqual({
    errors: [],
    ms: expect.toSatisfy((ms) => ms < 49_000 * 1.25),
  });
});

test("the rate climbs again when the limit is lifted", async () => {
  let answer = answerBy(tokenBucket(10));
  const { flood } = simulate(() => answer());
  const calls = flood("read", 1000);
  await vi.advanceTimersByTimeAsync(5000);
  answer = () => OK;
  expect((await outcomeOf(calls)).ms).toBeLessThan(5000 + 15_000);
});

test("a stray 429 is forgotten within two seconds of its pause", async () => {
  const { call, flood, server } = simulate(() => (server.requests.length === 2 ? tooMany(0) : OK));
  await outcomeOf([call("read", 0)]);
  await outcomeOf([call("read", 0)]);
  expect((await outcomeOf(flood("read", 200))).ms).toBeLessThan(2000);
});

test("a limit by the minute is waited out, even with no Retry-After", async () => {
  const { flood } = simulate(answerBy(fixedWindow(150, { lengthMs: 60_000 }), { retryAfter: false }));
  expect((await outcomeOf(flood("read", 400))).errors).toEqual([]);
});

test.each([
  ["the structured form", (left, seconds) => ({ ratelimit: `"burst";r=${left};t=${seconds}` })],
  ["one header", (left, seconds) => ({ ratelimit: `limit=10, remaining=${left}, reset=${seconds}` })],
  ["another order", (left, seconds) => ({ ratelimit: `remaining=${left}, limit=10, reset=${seconds}` })],
  ["two headers", (left, seconds) => ({ "ratelimit-remaining": left, "ratelimit-reset": seconds })],
])("with RateLimit in %s, no request is refused", async (_, headersOf) => {
  const limit = fixedWindow(10, { lengthMs: 3000 });
  const { call, flood, server } = simulate(() => {
    const { passes, remaining, resetMs } = limit();
    return { status: passes ? 200 : 429, headers: headersOf(remaining, Math.ceil(resetMs / 1000)) };
  });
  await outcomeOf([call("read", 0)]);
  const { errors, ms } = await outcomeOf(flood("read", 49));
  expect([errors, server.requests.length]).toEqual([[], 50]);
  expect(ms).toBeLessThan(12_000 * 1.1);
});

test.each([
  ["r=0;t=30", 30_020],
  ["t=30;r=0", 30_020],
  ['"second";r=9;t=1, "minute";r=0;t=30, "burst";r=0;t=2', 30_020],
  ["r=0;t=61", 60_020],
])(
  "a 429 with RateLimit: %s and no Retry-After is retried at the reset, or after 60 s",
  async (ratelimit, at) => {
    const { call, server } = simulate(({ at }) =>
      at < 30_000 ? { status: 429, headers: { ratelimit } } : OK,
    );
    expect((await outcomeOf([call("read", 0)])).errors).toEqual([]);
    expect(server.requests).toHaveLength(2);
    expect(Math.abs(server.requests[1].at - at)).toBeLessThan(20);
  },
);

test.each([
  [{ ratelimit: "soon" }, 20],
  [{ "ratelimit-remaining": "0" }, 20],
  [{ ratelimit: "r=0;t=3600" }, 20],
  [{ "x-ratelimit-remaining": "5, 0", "x-ratelimit-reset": "1, 9" }, 9020],
])("after a response with %j, the next request leaves at %i ms", async (headers, at) => {
  const { call, server } = simulate(() => ({ status: 200, headers }));
  await outcomeOf([call("read", 0)]);
  await outcomeOf([call("read", 1)]);
  expect(server.requests[1].at).toBe(at);
});

test.each([
  [8, []],
  [Infinity, [expect.objectContaining({ name: "RateLimitError", attempts: 22 })]],
])(
  "a call that is refused %d times spends no retries while others get through, for its first 20 attempts",
  async (times, expected) => {
    let refusals = 0;
    const { call } = simulate(({ name }) => (name === "unlucky" && refusals++ < times ? tooMany(1) : OK));
    const unlucky = call("unlucky", 0);
    for (let id = 0; id < 100; id++) {
      call("other", id);
      await vi.advanceTimersByTimeAsync(300);
    }
    expect((await outcomeOf([unlucky])).errors).toEqual(expected);
  },
);

test("one call that is always refused doesn't block its operation's other calls", async () => {
  const { flood } = simulate(({ id }) => (id === 0 ? tooMany(1) : OK), { maxConcurrency: 4 });
  const { errors, ms } = await outcomeOf(flood("read", 300));
  expect(errors).toMatchObject([{ name: "RateLimitError" }]);
  expect(ms).toBeLessThan(15_000);
});

test("maxRetries: 0 is one attempt, even while others get through", async () => {
  const { flood, server } = simulate(answerBy(tokenBucket(15)), { maxRetries: 0 });
  const { errors } = await outcomeOf(flood("read", 200));
  expect(server.requests).toHaveLength(200);
  expect(new Set(errors.map(({ attempts }) => attempts))).toEqual(new Set([1]));
});

test.each([403, 503])("a limit that is told by a %i is paced like a 429", async (status) => {
  const limited = answerBy(tokenBucket(50));
  const { flood } = simulate(() => (limited() === OK ? OK : { ...tooMany(1), status }));
  const { errors, ms } = await outcomeOf(flood("read", 500));
  expect([errors, ms < 9000 * 1.25]).toEqual([[], true]);
});

test.each([
  [403, []],
  [503, [{ status: 503, mayHaveApplied: true }]],
])(
  "after a %i with Retry-After, a write goes again only if it can't have been applied",
  async (status, errors) => {
    const { call, server } = simulate(() => (server.requests.length > 1 ? OK : { ...tooMany(1), status }));
    expect(await outcomeOf([call("write", 0, { effect: "write" })])).toMatchObject({ errors });
  },
);

test.each([
  ["seconds", 1000, 0],
  ["milliseconds", 1, 0],
  ["seconds, on a clock that is an hour ahead", 1000, 3_600_000],
])("a reset in epoch %s gives the right wait", async (_, unit, skewMs) => {
  vi.setSystemTime(1_800_000_000_000);
  const headers = {
    date: new Date(Date.now() + skewMs).toUTCString(),
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": (Date.now() + skewMs + 7000) / unit,
  };
  const { call, server } = simulate(({ at }) => (at < 6990 ? { status: 403, headers } : OK));
  expect((await outcomeOf([call("read", 0)])).errors).toEqual([]);
  expect(server.requests.map(({ at }) => Math.round(at / 1000))).toEqual([0, 7]);
});

test("a lone call retries until a per-minute limit with no headers has reset", async () => {
  const { call } = simulate(answerBy(fixedWindow(30, { lengthMs: 60_000 }), { retryAfter: false }));
  const ends = [];
  const loop = (async () => {
    for (let id = 0; id < 70; id++) ends.push(await call("read", id));
  })();
  await vi.runAllTimersAsync();
  await loop;
  expect(await outcomeOf(ends)).toEqual({ errors: [], ms: expect.toSatisfy((ms) => ms < 120_000 * 1.25) });
});

test("a client that shares its limit outlasts a minute's quota that was used up before its first call", async () => {
  const { call } = simulate(({ at }) => (at < 60_000 ? tooMany() : OK), { sharesRateLimit: true });
  expect((await outcomeOf([call("read", 0)])).errors).toEqual([]);
});

test("a client that shares its limit gives up on a server that refuses for ever", async () => {
  const { errors, ms } = await outcomeOf(
    simulate(() => tooMany(), { sharesRateLimit: true }).flood("read", 20),
  );
  expect([errors.length, ms < 100_000]).toEqual([20, true]);
});

test("a client that has been idle still outlasts a limit by the minute", async () => {
  const { call } = simulate(({ at }) => (at > 1000 && at < 660_000 ? tooMany() : OK));
  await outcomeOf([call("read", 0)]);
  await vi.advanceTimersByTimeAsync(600_000);
  expect((await outcomeOf([call("read", 1)])).errors).toEqual([]);
});

describe.each([1, 8])("with %i operations", (operations) => {
  const spread = (call, count) =>
    Array.from({ length: count }, (_, id) => call(`read${id % operations}`, id));

  test.each([
    [8000, 30, 1],
    [8000, 30, undefined],
    [200, 400, 1],
  ])(
    "a limit of five at once, %i ms each, fails none of %i calls (Retry-After: %s)",
    async (workMs, calls, seconds) => {
      const { call } = simulate(atOnce(5, workMs, tooMany(seconds)), { latencyMs: 4 });
      const { errors, ms } = await outcomeOf(spread(call, calls));
      expect(errors).toEqual([]);
      expect(ms / ((calls / 5) * workMs)).toBeLessThanOrEqual(1.25);
    },
  );
});

test.each([tokenBucket, fixedWindow])(
  "a limit that eight operations share is learned as one",
  async (limit) => {
    const { call } = simulate(answerBy(limit(15)));
    const { errors, ms } = await outcomeOf(Array.from({ length: 450 }, (_, id) => call(`read${id % 8}`, id)));
    expect(errors).toEqual([]);
    expect(ms / 29_000).toBeLessThanOrEqual(1.25);
  },
);

test("Retry-After: 3600 fails that call and those queued behind it at once, and no other operation's", async () => {
  const { call, flood, server } = simulate(({ name }) => (name === "read" ? tooMany(3600) : OK), {
    maxConcurrency: 2,
  });
  const { errors, ms } = await outcomeOf([...flood("read", 100), call("other", 0)]);
  expect(errors).toMatchObject(Array(100).fill({ name: "RateLimitError", retryAfterMs: 3_600_000 }));
  expect([server.requests.length, ms]).toEqual([3, 40]);
});
