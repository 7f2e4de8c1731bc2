// Limits that span a host: on requests at once, and on a rate that operations share. A refusal doesn't say which
// kind it is for, so the first ones are put down to the number in flight, until one comes with no other in flight.
import { afterSend, type Pace, paused, UNPACED } from "./pace.ts";

/** Each operation has its own, so that one with a low limit doesn't hold back the others, until it is seen to share one. */
export interface Lane {
  pace: Pace;
  inFlight: number;
  /** It has been refused, so the host's ceiling applies to it. */
  refused?: boolean;
  /** Several operations have it. */
  shared?: boolean;
}

/** A request that has left. */
export interface Flight {
  /** Its operation. */
  name: string;
  sentAt: number;
  /** How many requests had left before it. */
  serial: number;
  /** The number in flight is all that held it back, so its lane's pace ignores it. */
  underCeiling: boolean;
}

interface HostLimits {
  /** Whether the host takes one more request of this lane's. */
  hasRoom(lane: Lane): boolean;
  onSend(name: string, now: number): Flight;
  onEnd(isAccepted: boolean): void;
  /** Says whether the refusal is dealt with. Otherwise its lane's pace learns from it. */
  onRefused(flight: Flight, now: number, pauseMs: number): boolean;
}

/** What is known of a limit on requests at once. */
interface Ceiling {
  /** How many were in flight at the latest refusal. 0 where no such limit is known. */
  open: number;
  /** Requests accepted since then. */
  accepted: number;
  /** How many accepted requests, beyond one round, earn a try with one more at once. */
  probeAfter: number;
}

/** The number stays at the known limit for a while, and then climbs ever faster until a refusal or no limit. */
function allowedAtOnce({ open, accepted, probeAfter }: Ceiling): number {
  return open ? open + Math.floor((accepted / (open + probeAfter)) ** 2) : Infinity;
}

function lowered({ accepted, probeAfter }: Ceiling, open: number): Ceiling {
  // Each probe that fails makes the next rarer, so that they soon cost only a few requests in a hundred.
  return { open, accepted: 0, probeAfter: accepted ? Math.min(probeAfter * 2, 64) : probeAfter };
}

/** `lanes` has each operation's lane by name. Operations that share a limit are given the same one. */
export function createHostLimits(lanes: Record<string, Lane>): HostLimits {
  const MEMORY_MS = 90_000;
  const REFUSALS_KEPT = 64;
  let ceiling: Ceiling = { open: 0, accepted: 0, probeAfter: 4 };
  let isRate = false;
  let inFlight = 0;
  let sent = 0;
  /** For the rate of all operations together. */
  let overall = UNPACED;
  /** The latest, newest first. */
  let refusals: Flight[] = [];
  const laneOf = ({ name }: Flight): Lane => lanes[name] as Lane;

  /** Operations that are first refused back to back share a limit. With limits of their own, one would have passed. */
  function joinIfShared(flight: Flight): void {
    if (laneOf(flight).refused && flight.sentAt >= laneOf(flight).pace.resumeAt) return;
    // Requests overtake one another, so the refusals on both sides of this one may be in already.
    for (const other of refusals) {
      const [lane, shared] = [laneOf(flight), laneOf(other)];
      const reach = lane.shared || shared.shared ? REFUSALS_KEPT : 1;
      if (lane === shared || Math.abs(other.serial - flight.serial) > reach) continue;
      shared.shared = true;
      // Its rate is that of all its operations, and some of those have yet to be refused.
      shared.pace = { ...shared.pace, rate: Math.max(shared.pace.rate + 1, overall.rate) };
      for (const name in lanes) if (lanes[name] === lane) lanes[name] = shared;
    }
  }

  /** Which operations share a limit, and what kind it is, may have changed since long ago. */
  function forget(): void {
    for (const [name, { pace, shared }] of Object.entries(lanes))
      if (shared) lanes[name] = { pace, inFlight: 0 };
    refusals = [];
    isRate = false;
  }

  return {
    // An operation that was never refused may be outside the limit.
    hasRoom: ({ refused }) => !refused || inFlight < allowedAtOnce(ceiling),
    onSend(name, now) {
      inFlight++;
      overall = afterSend(overall, now);
      return { name, sentAt: now, serial: sent++, underCeiling: !!lanes[name]?.refused && ceiling.open > 0 };
    },
    onEnd(isAccepted) {
      inFlight--;
      if (isAccepted) ceiling.accepted++;
    },
    onRefused(flight, now, pauseMs) {
      if (refusals[0] && now - refusals[0].sentAt > MEMORY_MS) forget();
      joinIfShared(flight);
      overall.rate--;
      refusals = [flight, ...refusals.slice(0, REFUSALS_KEPT - 1)];
      isRate ||= !inFlight;
      ceiling = lowered(ceiling, isRate ? 0 : inFlight);
      const lane = laneOf(flight);
      lane.refused = true;
      // Under a ceiling, only a try with one more at once has failed, and the other calls need no pause.
      if (flight.underCeiling && isRate) lane.pace = paused(lane.pace, now, pauseMs);
      return flight.underCeiling;
    },
  };
}
