import fc from "fast-check";
import { expect, test } from "vitest";
import { afterAccepted, afterRefused, afterSend, maySend, UNPACED } from "../../src/pacing/pace.ts";

const afterMs = fc.oneof(fc.integer({ min: 0, max: 50 }), fc.integer({ min: 0, max: 1e7 }));
const waitMs = fc.integer({ min: 0, max: 1e9 });
const sends = fc.record({ kind: fc.constant("send"), afterMs });
const accepts = fc.record({ kind: fc.constant("accept"), afterMs });
const quotas = fc.record({
  kind: fc.constant("accept"),
  afterMs,
  quota: fc.tuple(fc.nat(3), fc.nat(1e6)),
});
const refusals = fc.record({ kind: fc.constant("refuse"), afterMs, waitMs });
const history = (...events) => fc.array(fc.oneof(sends, ...events), { maxLength: 80, size: "max" });

/** Each state that the events lead to. Responses answer the oldest request, and an event that can't happen is skipped. */
function* play(events) {
  let pace = UNPACED;
  let now = 0;
  const open = [];
  for (const { kind, afterMs, waitMs, quota = [] } of events) {
    now += afterMs;
    // A change in place would throw.
    Object.freeze(pace);
    if (kind === "send" && maySend({ pace, inFlight: open.length }, now)) {
      open.push(now);
      pace = afterSend(pace, now);
    } else if (kind !== "send" && open.length) {
      const refusal = { sentAt: open.shift(), delayMs: () => waitMs };
      pace = kind === "accept" ? afterAccepted(pace, now, quota) : afterRefused(pace, now, refusal);
    }
    yield { pace, now, inFlight: open.length };
  }
}

test("until a 429 or a quota, a request may always go", () => {
  fc.assert(
    fc.property(history(accepts), (events) => {
      for (const { pace, now, inFlight } of play(events)) expect(maySend({ pace, inFlight }, now)).toBe(true);
    }),
  );
});

test("whatever the server has said, a request may go within 60 s once none is in flight", () => {
  fc.assert(
    fc.property(history(accepts, quotas, refusals), (events) => {
      for (const { pace, now } of play(events))
        expect(maySend({ pace, inFlight: 0 }, now + 60_000)).toBe(true);
    }),
  );
});

test("the first 429 holds requests back for all of its wait, up to 60 s", () => {
  fc.assert(
    fc.property(history(accepts), waitMs, (events, ms) => {
      const { pace = UNPACED, now = 0 } = [...play(events)].at(-1) ?? {};
      const refused = afterRefused(afterSend(pace, now), now, { sentAt: now, delayMs: () => ms });
      expect(maySend({ pace: refused, inFlight: 0 }, now + Math.min(ms, 60_000) - 1)).toBe(false);
    }),
  );
});

test("the rate learned from a burst is the number of its requests that were not refused", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 64 }), (accepted, refused) => {
      const events = [
        ...Array(accepted + refused).fill({ kind: "send", afterMs: 0 }),
        ...Array(refused).fill({ kind: "refuse", afterMs: 1, waitMs: 1000 }),
      ];
      expect(1000 / [...play(events)].at(-1).pace.gapMs).toBeCloseTo(accepted);
    }),
  );
});
