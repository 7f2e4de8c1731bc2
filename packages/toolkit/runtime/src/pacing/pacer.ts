import type { Attempt, Call } from "../http/call.ts";
import { MAX_WAIT_MS, retryWaitMs } from "../http/retry.ts";
import { abortable } from "../http/wait.ts";
import { createHostLimits } from "./host-limits.ts";
import { afterAccepted, afterRefused, afterSend, maySend, type Pace, UNPACED } from "./pace.ts";
import { quotaOf } from "./quota.ts";

/** Decides when each attempt for one host and token may go. */
export interface Pacer {
  /** How many responses were no refusal for a limit. */
  accepted: number;
  /** Whether a request got through so lately that a limit by the minute may not have been reset since. */
  mayBeWindow(call: Call): boolean;
  /** Resolves when an attempt's turn comes. The lowest `place` goes first. */
  enter(call: Call, place: number): Promise<Turn>;
  /** Frees a turn's slot, and learns from its attempt if it made one. */
  leave(turn: Turn, attempt?: Attempt): void;
}

/** Each operation has its own, so that one with a low limit doesn't hold back the others, until it is seen to share one. */
export interface Lane {
  pace: Pace;
  inFlight: number;
  /** It has been refused, so the host's ceiling applies to it. */
  refused?: boolean;
  /** Several operations have it. */
  shared?: boolean;
}

/** An attempt's place in a queue, and then its slot. */
export interface Turn {
  call: Call;
  place: number;
  /** Its operation. */
  name: string;
  queue: Turn[];
  start(): void;
  /** Set while it holds a slot. */
  lane?: Lane | undefined;
  sentAt: number;
  /** How many requests had left before it. */
  serial: number;
  underCeiling: boolean;
  /** An earlier call's refusal, with a wait too long to sit out. This call is not sent, and fails as that did. */
  refusal?: Attempt;
}

const byPlace = (a: Turn, b: Turn): number => a.place - b.place;

export function createPacer(): Pacer {
  const lanes: Record<string, Lane> = {};
  // Queues and slots are by `maxConcurrency` too, so that a client with a low one holds up only its own calls.
  const queues: Record<string, Turn[]> = {};
  const slotsTaken: Record<number, number> = {};
  const host = createHostLimits(lanes);
  let acceptedAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const laneOf = ({ name }: Turn): Lane => lanes[name] as Lane;

  function count(lane: Lane, { maxConcurrency }: Call, change: number): void {
    lane.inFlight += change;
    slotsTaken[maxConcurrency] = (slotsTaken[maxConcurrency] ?? 0) + change;
  }

  function hasSlot(turn: Turn | undefined): turn is Turn {
    if (!turn || host?.hasRoom(laneOf(turn)) === false) return false;
    return (slotsTaken[turn.call.maxConcurrency] ?? 0) < turn.call.maxConcurrency;
  }

  /** Starts every attempt that may go. It leaves a timer only while one waits for its pace. */
  function startDue(): void {
    // How often to look whether a waiting attempt may go.
    const TICK_MS = 10;
    clearTimeout(timer);
    for (;;) {
      const now = performance.now();
      const heads = Object.values(queues)
        .map((queue) => queue[0])
        .filter(hasSlot);
      const turn = heads.sort(byPlace).find((head) => maySend(laneOf(head), now));
      if (!turn) {
        if (heads.length) timer = setTimeout(startDue, TICK_MS);
        return;
      }
      const lane = laneOf(turn);
      turn.queue.shift();
      turn.lane = lane;
      turn.sentAt = now;
      count(lane, turn.call, 1);
      if (!host?.onSend(turn, now)) lane.pace = afterSend(lane.pace, now);
      turn.start();
    }
  }

  function learnFromRefusal(turn: Turn, attempt: Attempt): void {
    const now = performance.now();
    // The pause stops growing at 4 s or so, so that the end of a long window is soon noticed.
    const delayMs = (strikes: number): number => retryWaitMs(attempt, Math.min(strikes, 4));
    const pauseMs = delayMs(1);
    if (pauseMs > MAX_WAIT_MS) {
      // Nobody should sit that out, so the calls behind this one fail with it.
      for (const waiting of turn.queue.splice(0)) {
        waiting.refusal = attempt;
        waiting.start();
      }
      return;
    }
    const lane = laneOf(turn);
    // A lone call that may go again at once has nothing to teach.
    if (!pauseMs && !lane.inFlight && !turn.queue.length) return;
    if (host?.onRefused(turn, now, pauseMs)) return;
    const refusal = { sentAt: turn.sentAt, patient: pacer.mayBeWindow(turn.call), delayMs };
    laneOf(turn).pace = afterRefused(laneOf(turn).pace, now, refusal);
  }

  const pacer: Pacer = {
    accepted: 0,
    // 70 s by default, and nothing in a test that sets no delay.
    mayBeWindow: ({ retryDelayMs }) => performance.now() - acceptedAt < retryDelayMs * 140,
    async enter(call, place) {
      // Calls by path have no id, and share a lane for each method: a path may hold any number of values.
      const name = call.method + call.route.id;
      lanes[name] ??= { pace: UNPACED, inFlight: 0 };
      const key = `${name} ${call.maxConcurrency}`;
      queues[key] ??= [];
      const queue = queues[key];
      const turn = { call, place, name, queue } as Turn;
      const started = new Promise<void>((resolve) => {
        turn.start = resolve;
      });
      queue.splice(queue.findLastIndex((other) => other.place < place) + 1, 0, turn);
      startDue();
      try {
        await abortable(started, call.signals);
        return turn;
      } catch (reason) {
        if (queue.includes(turn)) queue.splice(queue.indexOf(turn), 1);
        pacer.leave(turn);
        throw reason;
      }
    },
    leave(turn, attempt) {
      const { lane } = turn;
      if (lane) {
        const isAccepted = !!attempt?.headers && !attempt.limited;
        turn.lane = undefined;
        count(lane, turn.call, -1);
        host?.onEnd(isAccepted);
        if (attempt?.limited) learnFromRefusal(turn, attempt);
        if (isAccepted) {
          acceptedAt = performance.now();
          pacer.accepted++;
          laneOf(turn).pace = afterAccepted(laneOf(turn).pace, acceptedAt, quotaOf(attempt));
        }
      }
      startDue();
    },
  };
  return pacer;
}
