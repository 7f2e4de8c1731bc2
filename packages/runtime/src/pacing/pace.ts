// The decision of when an operation may send. It is pure: times come in as arguments, in milliseconds.
import { MAX_WAIT_MS } from "../http/retry.ts";
import type { Quota } from "./quota.ts";

const SECOND = 1000;
/** Timers fire late, so requests may make up this much lost time. */
const SLACK_MS = 50;
/** Below this many requests a second, the server has accepted too little to learn a rate from. */
const MIN_RATE = 0.2;
/** The pause after a probe has gone just past the limit. */
const BRIEF_PAUSE_MS = 100;
/** The rate takes a second to double for each refusal so far, up to this many. So a stray 429 is soon forgotten. */
const MAX_DOUBLING_SECONDS = 7;
/** How many pauses in a row may bring nothing but refusals: before the server has accepted a request, and after. */
const PATIENCE_AT_FIRST = 3;
const PATIENCE = 8;

/** What is known of the limit on one operation. */
export interface Pace {
  /** Requests that were not refused, each fading over a second. So it is their rate, and it counts a burst whole. */
  rate: number;
  lastSentAt: number;
  /** The learned time between requests, or 0 for no spacing. */
  gapMs: number;
  nextAt: number;
  /** When the latest pause ends. The probe for a higher rate starts there. */
  pausedUntil: number;
  refusals: number;
  /** Pauses since the server last accepted a request. */
  strikes: number;
  patience: number;
  /** What the latest `RateLimit` header left. */
  remaining?: number | undefined;
}

export const UNPACED: Pace = {
  rate: 0,
  lastSentAt: 0,
  gapMs: 0,
  nextAt: 0,
  pausedUntil: 0,
  refusals: 0,
  strikes: 0,
  patience: PATIENCE_AT_FIRST,
};

export interface Refusal {
  sentAt: number;
  /** How long to pause after so many strikes. */
  pauseMs(strikes: number): number;
}

const fade = (ms: number): number => Math.exp(-ms / SECOND);

export function maySend(pace: Pace, now: number, inFlight: number): boolean {
  // With no quota left, one request goes after the reset, and its reply tells the new quota.
  return now >= pace.nextAt && (!inFlight || inFlight < (pace.remaining ?? Infinity));
}

export function afterSend(pace: Pace, now: number): Pace {
  // The rate stays near the known limit for a while, and then climbs steeply until a refusal or no limit.
  const doublingMs = Math.min(pace.refusals || 1, MAX_DOUBLING_SECONDS) * SECOND;
  const probe = 2 ** (((now - pace.pausedUntil) / doublingMs) ** 4);
  return {
    ...pace,
    // A pause says nothing of the rate, so nothing fades during one.
    rate: pace.rate * fade(now - Math.max(pace.lastSentAt, pace.pausedUntil)) + 1,
    lastSentAt: now,
    nextAt: Math.max(pace.nextAt, now - SLACK_MS) + pace.gapMs / probe,
  };
}

function paused(pace: Pace, now: number, ms: number): Pace {
  const until = Math.max(pace.pausedUntil, now + Math.min(ms, MAX_WAIT_MS));
  return { ...pace, pausedUntil: until, nextAt: until };
}

/** After any reply but a 429. */
export function afterAccepted(pace: Pace, now: number, quota: Quota | undefined): Pace {
  const next = { ...pace, strikes: 0, patience: PATIENCE, remaining: quota?.remaining };
  // A server that says when its quota ends has no need of guesses.
  return quota?.remaining === 0 ? paused({ ...next, gapMs: 0 }, now, quota.resetMs) : next;
}

/** After a 429. */
export function afterRefused(pace: Pace, now: number, { sentAt, pauseMs }: Refusal): Pace {
  // Requests that were already on their way tell of the same limit, and begin no other pause.
  const isNews = sentAt >= pace.pausedUntil;
  const strikes = pace.strikes + Number(isNews);
  // If slowing down doesn't help, a long queue must not crawl: let each call run out of retries.
  const isHopeless = strikes > pace.patience;
  const rate = pace.rate - fade(pace.lastSentAt - sentAt);
  const gapMs = rate > MIN_RATE && !isHopeless ? SECOND / rate : 0;
  const next = { ...pace, rate, gapMs, strikes, refusals: pace.refusals + 1, remaining: undefined };
  if (!isNews || isHopeless) return next;

  // `Retry-After` is rounded up to seconds, which would make each probe cost one. A second refusal waits in full.
  const wasProbe = pace.gapMs > 0 && now - pace.pausedUntil > SECOND;
  return paused(next, now, wasProbe ? BRIEF_PAUSE_MS : pauseMs(strikes));
}
