import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  answerBy,
  fixedWindow,
  OK,
  onFakeClock,
  outcomeOf,
  simulate,
  tokenBucket,
  tooMany,
} from "../pacing/simulation.ts";

onFakeClock();

describe.each([
  [15, 450],
  [100, 2000],
])("at %i a second, %i calls at once", (perSecond, calls) => {
  test.each([
    ["token bucket", true],
    ["token bucket", false],
    ["fixed window", true],
    ["fixed window", false],
  ])(
    "all pass a %s (Retry-After: %s) in 1.25 × the least time, with 1.2 requests each",
    async (kind, retryAfter) => {
      const isBucket = kind === "token bucket";
      const goneMs = isBucket ? 0 : 400;
      const limit = isBucket ? tokenBucket(perSecond) : fixedWindow(perSecond, { goneMs });
      const { flood, server } = simulate(answerBy(limit, { retryAfter }));
      const { errors, ms } = await outcomeOf(flood("read", calls));
      expect(errors).toEqual([]);
      expect(ms / ((calls / perSecond - 1) * 1000 - goneMs)).toBeLessThanOrEqual(1.25);
      expect(server.requests.length / calls).toBeLessThanOrEqual(1.2);
    },
  );
});

test("under any limit, latency and mix of operations, every call passes once, and maxConcurrency holds", async () => {
  const setting = fc.record({
    perSecond: fc.integer({ min: 2, max: 60 }),
    isBucket: fc.boolean(),
    retryAfter: fc.boolean(),
    latencyMs: fc.integer({ min: 2, max: 600 }),
    maxConcurrency: fc.integer({ min: 1, max: 80 }),
    operations: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(setting, async ({ perSecond, isBucket, retryAfter, operations, ...options }) => {
      const limited = answerBy((isBucket ? tokenBucket : fixedWindow)(perSecond), { retryAfter });
      const passed = [];
      const { call, server } = simulate(({ id }) => {
        const response = limited();
        if (response === OK) passed.push(id);
        return response;
      }, options);
      const ids = [...Array(120).keys()];
      expect((await outcomeOf(ids.map((id) => call(`read${id % operations}`, id)))).errors).toEqual([]);
      expect(passed.sort((a, b) => a - b)).toEqual(ids);
      expect(server.mostInFlight).toBeLessThanOrEqual(options.maxConcurrency);
    }),
    { numRuns: 25, seed: 1 },
  );
});

describe("a server that answers only 429", () => {
  test.each([undefined, 0, 1])(
    "fails 300 calls within 15 s, each after its three attempts (Retry-After: %s)",
    async (seconds) => {
      const { flood } = simulate(() => tooMany(seconds));
      const { errors, ms } = await outcomeOf(flood("read", 300));
      expect(errors.map(({ name, attempts }) => `${name} ${attempts}`)).toEqual(
        Array(300).fill("RateLimitError 3"),
      );
      expect(ms).toBeLessThan(15_000);
    },
  );

  test.each([undefined, 1])(
    "from some point on fails the rest within 140 s (Retry-After: %s)",
    async (seconds) => {
      const { flood } = simulate(({ id }) => (id < 100 ? OK : tooMany(seconds)));
      const { errors, ms } = await outcomeOf(flood("read", 300));
      expect(errors).toHaveLength(200);
      expect(ms).toBeLessThan(140_000);
    },
  );
});

test.each([
  [50, 8],
  [100, 1],
])(
  "a fixed window of %i a second over %i operations is kept to in 1.25 × the least time, though requests overtake",
  async (perSecond, operations) => {
    for (const jitterMs of [5, 10, 30, 5, 10, 30, 5, 10, 30]) {
      const { call } = simulate(answerBy(fixedWindow(perSecond), { workMs: 20 }), { latencyMs: 2, jitterMs });
      const calls = Array.from({ length: perSecond * 20 }, (_, id) => call(`read${id % operations}`, id));
      const { errors, ms } = await outcomeOf(calls);
      expect(errors).toEqual([]);
      expect(ms / 19_000).toBeLessThanOrEqual(1.25);
    }
  },
);
