import { getEventListeners } from "node:events";
import { expect, test, vi } from "vitest";
import { OK, onFakeClock, outcomeOf, simulate, tooMany } from "./simulation.ts";

onFakeClock();

/** Refuses the first request, and no other. */
function refusingOnce(seconds) {
  let count = 0;
  return () => (count++ ? OK : tooMany(seconds));
}

test("with no 429, only maxConcurrency holds a request back, and its default is 64", async () => {
  const { flood, server } = simulate(() => OK);
  expect(await outcomeOf(flood("read", 640))).toEqual({ errors: [], ms: 200 });
  expect(server.mostInFlight).toBe(64);
});

test("calls leave in the order in which they were made, whatever their operation", async () => {
  const { call, server } = simulate(() => OK, { maxConcurrency: 2 });
  const names = [..."aabacbbcca"];
  await outcomeOf(names.map((name, id) => call(name, id)));
  expect(server.requests.map(({ id }) => id)).toEqual([...names.keys()]);
});

test("a refused call goes ahead of later ones once its own wait is over", async () => {
  const { flood, server } = simulate(refusingOnce(1), { maxConcurrency: 1 });
  await outcomeOf(flood("read", 9));
  expect(server.requests.findLastIndex(({ id }) => id === 0)).toBeLessThanOrEqual(2);
});

test("waiting doesn't count toward timeoutMs", async () => {
  const { flood } = simulate(refusingOnce(30), { maxConcurrency: 1, timeoutMs: 25 });
  expect((await outcomeOf(flood("read", 10))).errors).toEqual([]);
});

test("an abort ends a wait at once, sends nothing, and leaves no timer, listener or taken slot", async () => {
  const { call, flood, server } = simulate(refusingOnce(60), { maxConcurrency: 1 });
  const controller = new AbortController();
  const calls = flood("read", 20, { signal: controller.signal });
  await vi.advanceTimersByTimeAsync(100);
  controller.abort("stop");
  expect(await Promise.all(calls)).toEqual(Array(20).fill({ error: "stop", at: 100 }));
  expect([server.requests.length, vi.getTimerCount()]).toEqual([1, 0]);
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  expect(await outcomeOf([call("other", 0)])).toEqual({ errors: [], ms: 120 });
});

test("an aborted call leaves the others in order, and a timeout frees its slot", async () => {
  const { call, server } = simulate(() => OK, { maxConcurrency: 1, maxRetries: 0 });
  const options = [{ timeoutMs: 5 }, {}, { signal: AbortSignal.abort("no") }, {}];
  const { errors } = await outcomeOf(options.map((each, id) => call("read", id, each)));
  expect(errors).toMatchObject([{ name: "TimeoutError" }, "no"]);
  expect(server.requests.map(({ id }) => id)).toEqual([0, 1, 3]);
});

test.each([
  ["the same host and token", { timeoutMs: 999 }, true],
  ["another token", { token: "other" }, false],
  ["another host", { baseUrl: "https://other.test" }, false],
])("a client made by .with() for %s shares a pause: %j, %s", async (_, options, isHeld) => {
  const { client, call } = simulate(refusingOnce(5));
  call("read", 0);
  await vi.advanceTimersByTimeAsync(100);
  const { ms } = await outcomeOf([call("read", 1, { via: client.with(options) })]);
  expect(ms > 5000).toBe(isHeld);
});

test("two clients made by .with() for one token share maxConcurrency", async () => {
  const { client, flood, server } = simulate(() => OK, { maxConcurrency: 3 });
  await outcomeOf([1, 2].flatMap(() => flood("read", 10, { via: client.with({ token: "other" }) })));
  expect(server.mostInFlight).toBe(3);
});

test.each([503, 429])("retryDelayMs: 0 takes the wait out of retries after a %i", async (status) => {
  const { call } = simulate(() => ({ status }), { retryDelayMs: 0 });
  expect(await outcomeOf([call("read", 0)])).toMatchObject({ errors: [{ attempts: 3 }], ms: 62 });
});

test("retryDelayMs doesn't shorten a Retry-After", async () => {
  const { call } = simulate(refusingOnce(2));
  expect((await outcomeOf([call("read", 0, { retryDelayMs: 0 })])).ms).toBeGreaterThan(2000);
});

test.each([{ maxConcurrency: 0 }, { maxConcurrency: 1.5 }, { retryDelayMs: -1 }, { retryDelayMs: "5" }])(
  "%j is refused by name",
  (options) => {
    expect(() => simulate(() => OK, options)).toThrow(Object.keys(options)[0]);
  },
);

test("a client with a low maxConcurrency and a queue holds up no other", async () => {
  const { client, call, flood, server } = simulate(() => OK);
  const queued = flood("read", 50, { via: client.with({ maxConcurrency: 1 }) });
  expect((await outcomeOf([call("read", 50), call("other", 0)])).ms).toBe(20);
  expect([(await outcomeOf(queued)).ms, server.mostInFlight]).toEqual([1000, 3]);
});

test("a token function may call the same client, under more calls than may be in flight", async () => {
  let signedIn;
  let asked = 0;
  function token() {
    // The call that asks after the hundred is the sign-in's own.
    if (++asked > 100) return "old-token";
    signedIn ??= call("read", -1).then(() => "fresh-token");
    return signedIn;
  }
  const { call, flood, server } = simulate(() => OK, { token });
  expect(await outcomeOf(flood("read", 100))).toEqual({ errors: [], ms: expect.toSatisfy((ms) => ms < 200) });
  expect([server.requests.length, server.mostInFlight]).toEqual([101, 64]);
});
