// What the client has learned of a server's limits. The build for browsers takes `limits.browser.ts` instead.
import type { Attempt } from "../http/call.ts";
import { MAX_WAIT_MS, retryWaitMs } from "../http/retry.ts";
import { createHostLimits, type Flight, type Lane } from "./host-limits.ts";
import { afterAccepted, afterRefused, afterSend, maySend, UNPACED } from "./pace.ts";
import type { Turn } from "./pacer.ts";
import { quotaOf } from "./quota.ts";

export interface LearnedLimits {
  maySend(turn: Turn, now: number): boolean;
  /** Counts a request that leaves now. It gives the function to call at its end, with its attempt if it was made. */
  begin(turn: Turn, now: number): (attempt?: Attempt) => void;
}

export function createLearnedLimits(): LearnedLimits {
  const lanes: Record<string, Lane> = {};
  const host = createHostLimits(lanes);

  function laneOf(name: string): Lane {
    lanes[name] ??= { pace: UNPACED, inFlight: 0 };
    return lanes[name];
  }

  function learnFromRefusal(flight: Flight, attempt: Attempt, isAlone: boolean): void {
    const now = performance.now();
    const { call } = attempt;
    // The pause stops growing at 4 s or so, so that the end of a long window is soon noticed.
    const delayMs = (strikes: number): number => retryWaitMs(attempt, Math.min(strikes, 4));
    const pauseMs = delayMs(1);
    // There is nothing to learn from a wait that nobody sits out, or from a lone call that may go again at once.
    if (pauseMs > MAX_WAIT_MS || (isAlone && !pauseMs)) return;
    if (host.onRefused(flight, now, pauseMs)) return;
    const lane = laneOf(flight.name);
    const patient = call.session.pacer.mayBeWindow(call);
    lane.pace = afterRefused(lane.pace, now, { sentAt: flight.sentAt, patient, delayMs });
  }

  return {
    maySend: ({ name }, now) => host.hasRoom(laneOf(name)) && maySend(laneOf(name), now),
    begin({ name, queue }, now) {
      const lane = laneOf(name);
      const flight = host.onSend(name, now);
      lane.inFlight++;
      if (!flight.underCeiling) lane.pace = afterSend(lane.pace, now);
      return (attempt) => {
        const isAccepted = !!attempt?.headers && !attempt.limited;
        lane.inFlight--;
        host.onEnd(isAccepted);
        if (attempt?.limited) learnFromRefusal(flight, attempt, !lane.inFlight && !queue.length);
        // The operation may have joined another's lane since the request left.
        const current = laneOf(name);
        if (isAccepted) current.pace = afterAccepted(current.pace, performance.now(), quotaOf(attempt));
      };
    },
  };
}
