// The decision of when an operation may send. It is pure: times come in as arguments, in milliseconds.
import { MAX_WAIT_MS } from "../http/retry.ts";
import type { Quota } from "./quota.ts";

/** What is known of the limit on one operation. */
export interface Pace {
  /** Requests that were not refused, each fading over a second. So it is their rate, and it counts a burst whole. */
  rate: number;
  /** When the latest request left. */
  sentAt: number;
  /** The learned time between requests, or 0 for no spacing. */
  gapMs: number;
  nextAt: number;
  /** When the latest pause ends. The probe for a higher rate starts there. */
  resumeAt: number;
  refusals: number;
  /** Pauses since the server last accepted a request. */
  strikes: number;
  /** What the latest `RateLimit` header left. */
  remaining?: number | undefined;
}

export const UNPACED: Pace = {
  rate: 0,
  sentAt: 0,
  gapMs: 0,
  nextAt: 0,
  resumeAt: 0,
  refusals: 0,
  strikes: 0,
};

export interface Refusal {
  sentAt: number;
  /** Refusals may be for a limit by the minute, which more pauses will outlast. */
  patient: boolean;
  /** How long to pause after so many strikes. */
  delayMs(strikes: number): number;
}

const fade = (ms: number): number => Math.exp(-ms / 1000);

const changed = (pace: Pace, changes: Partial<Pace>): Pace => ({ ...pace, ...changes });

export function maySend({ pace, inFlight }: { pace: Pace; inFlight: number }, now: number): boolean {
  // With no quota left, one request goes after the reset, and its response tells the new quota.
  return now >= pace.nextAt && (!inFlight || inFlight < (pace.remaining ?? Infinity));
}

export function afterSend(pace: Pace, now: number): Pace {
  // Timers fire late, so requests may make up this much lost time.
  const SLACK_MS = 100;
  const MAX_DOUBLING_SECONDS = 7;
  // Each refusal so far adds a second, so a stray one is soon forgotten.
  const doublingMs = Math.min(pace.refusals || 1, MAX_DOUBLING_SECONDS) * 1000;
  // The rate stays near the known limit for a while, and then climbs steeply until a refusal or no limit.
  const probe = 2 ** (((now - pace.resumeAt) / doublingMs) ** 4);
  // Every call comes through here, and a literal is many times quicker than a copy.
  return {
    gapMs: pace.gapMs,
    resumeAt: pace.resumeAt,
    refusals: pace.refusals,
    strikes: pace.strikes,
    remaining: pace.remaining,
    // A pause says nothing of the rate, so nothing fades during one.
    rate: pace.rate * fade(now - Math.max(pace.resumeAt, pace.sentAt)) + 1,
    sentAt: now,
    nextAt: Math.max(pace.nextAt, now - SLACK_MS) + pace.gapMs / probe,
  };
}

export function paused(pace: Pace, now: number, ms: number): Pace {
  const resumeAt = Math.max(pace.resumeAt, now + Math.min(ms, MAX_WAIT_MS));
  return changed(pace, { resumeAt, nextAt: resumeAt });
}

/** After any response but a refusal. */
export function afterAccepted(pace: Pace, now: number, [remaining, resetMs = 0]: Quota): Pace {
  if (!pace.strikes && remaining === undefined && pace.remaining === undefined) return pace;
  const next = changed(pace, { strikes: 0, remaining });
  // A server that says when its quota ends leaves nothing to guess. No pause would outlast a far reset.
  const isUsedUp = remaining === 0 && resetMs > 0 && resetMs < 2 * MAX_WAIT_MS;
  return isUsedUp ? paused(changed(next, { gapMs: 0 }), now, resetMs) : next;
}

/** After a refusal for a limit. */
export function afterRefused(pace: Pace, now: number, { sentAt, patient, delayMs }: Refusal): Pace {
  // Below this many requests a second, the server has accepted too little to learn from.
  const MIN_RATE = 0.2;
  const BRIEF_PAUSE_MS = 100;
  // A rate that is just too high fills a one-second window a little before that window's end.
  const PROMPT_MS = 500;
  // Requests that were already on their way tell of the same limit, and begin no other pause.
  const isNews = sentAt >= pace.resumeAt;
  const strikes = pace.strikes + Number(isNews);
  // If slowing down doesn't help, a long queue must not crawl: let each call run out of retries.
  const slowingHelps = strikes <= 3 || patient;
  const rate = pace.rate - fade(pace.sentAt - sentAt);
  const gapMs = slowingHelps && rate > MIN_RATE ? 1000 / rate : 0;
  const next = changed(pace, { rate, gapMs, strikes, refusals: pace.refusals + 1 });
  // `Retry-After` is rounded up to seconds, which would make each probe cost one. A prompt second refusal waits in full.
  const wasProbe = pace.gapMs && now - pace.resumeAt > PROMPT_MS;
  return slowingHelps && isNews ? paused(next, now, wasProbe ? BRIEF_PAUSE_MS : delayMs(strikes)) : next;
}
