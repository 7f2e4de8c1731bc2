import type { Attempt, Call } from "../http/call.ts";
import { retryWaitMs } from "../http/retry.ts";
import { abortable } from "../http/wait.ts";
import { afterAccepted, afterRefused, afterSend, maySend, type Pace, UNPACED } from "./pace.ts";
import { quotaOf } from "./quota.ts";

/** Decides when each attempt for one host and token may go. */
export interface Pacer {
  /** How many replies were no 429. */
  accepted: number;
  /** Runs an attempt when its turn comes, and learns from it. The lowest `place` goes first. */
  run(call: Call, place: number, attempt: () => Promise<Attempt>): Promise<Attempt>;
}

/** Each operation has its own, so that one with a low limit doesn't hold back the others. */
interface Lane {
  pace: Pace;
  inFlight: number;
  queue: Turn[];
}

/** An attempt that waits. */
interface Turn {
  call: Call;
  place: number;
  lane: Lane;
  start(): void;
  /** Not set while it waits. */
  sentAt: number;
}

const byPlace = (a: Turn, b: Turn): number => a.place - b.place;

export function createPacer(): Pacer {
  const lanes: Record<string, Lane> = {};
  let inFlight = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Starts every attempt that may go. It leaves a timer only while one waits for its pace. */
  function startDue(): void {
    // How often to look whether a waiting attempt may go.
    const TICK_MS = 10;
    clearTimeout(timer);
    for (;;) {
      const now = performance.now();
      const heads = Object.values(lanes)
        .map((lane) => lane.queue[0])
        .filter(Boolean) as Turn[];
      const turn = heads.sort(byPlace).find(({ lane }) => maySend(lane.pace, now, lane.inFlight));
      if (!turn && heads.length) timer = setTimeout(startDue, TICK_MS);
      if (!turn || inFlight >= turn.call.maxConcurrency) return;
      const { lane } = turn;
      inFlight++;
      lane.inFlight++;
      lane.queue.shift();
      lane.pace = afterSend(lane.pace, now);
      turn.sentAt = now;
      turn.start();
    }
  }

  return {
    accepted: 0,
    async run(call, place, attempt) {
      // Calls by path have no id, and share a lane for each method: a path may hold any number of values.
      const name = call.method + call.route.id;
      lanes[name] ??= { pace: UNPACED, inFlight: 0, queue: [] };
      const lane = lanes[name];
      const turn = { call, place, lane } as Turn;
      const started = new Promise<void>((resolve) => {
        turn.start = resolve;
        lane.queue.push(turn);
        if (place < (lane.queue.at(-2)?.place ?? 0)) lane.queue.sort(byPlace);
        startDue();
      });
      try {
        await abortable(started, call.signals);
        const last = await attempt();
        if (last.status === 429) {
          lane.pace = afterRefused(lane.pace, performance.now(), {
            sentAt: turn.sentAt,
            delayMs: (strikes) => retryWaitMs(last, strikes),
          });
        } else if (last.headers) {
          this.accepted++;
          lane.pace = afterAccepted(lane.pace, performance.now(), quotaOf(last));
        }
        return last;
      } finally {
        if (turn.sentAt === undefined) {
          lane.queue.splice(lane.queue.indexOf(turn), 1);
        } else {
          inFlight--;
          lane.inFlight--;
        }
        startDue();
      }
    },
  };
}
