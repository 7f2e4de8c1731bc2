import type { Attempt, Call } from "../http/call.ts";
import { askedWaitMs, MAX_WAIT_MS, retryWaitMs } from "../http/retry.ts";
import { abortable } from "../http/wait.ts";
import { allowedAtOnce, lowered, noCeiling } from "./ceiling.ts";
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

/** Each operation has its own, so that one with a low limit doesn't hold back the others. */
interface Lane {
  pace: Pace;
  inFlight: number;
  /** It has been refused, so the host's ceiling applies to it. */
  refused?: boolean;
  accepted?: boolean;
}

/** An attempt's place in a queue, and then its slot. */
export interface Turn {
  call: Call;
  place: number;
  /** Its operation. */
  name: string;
  start(): void;
  /** Set while it holds a slot. */
  lane?: Lane | undefined;
  sentAt: number;
  /** It left with fewer in flight than the host is known to take. */
  belowCeiling?: boolean;
  /** An earlier call's refusal, with a wait too long to sit out. This call is not sent, and fails as that did. */
  refusal?: Attempt;
}

const byPlace = (a: Turn, b: Turn): number => a.place - b.place;

export function createPacer(): Pacer {
  const lanes: Record<string, Lane> = {};
  // Queues and slots are by `maxConcurrency` too, so that a client with a low one holds up only its own calls.
  const queues: Record<string, Turn[]> = {};
  const slotsTaken: Record<number, number> = {};
  let inFlight = 0;
  let ceiling = noCeiling();
  let acceptedAt = -Infinity;
  /** Until then, refusals are known to be for a rate. */
  let rateUntil = -Infinity;
  let lastRefused: Lane | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const laneOf = ({ name }: Turn): Lane => (lanes[name] ??= { pace: UNPACED, inFlight: 0 });
  const queueOf = ({ name, call }: Turn): Turn[] => (queues[`${name} ${call.maxConcurrency}`] ??= []);

  function count(lane: Lane, { maxConcurrency }: Call, change: number): void {
    inFlight += change;
    lane.inFlight += change;
    slotsTaken[maxConcurrency] = (slotsTaken[maxConcurrency] ?? 0) + change;
  }

  function hasSlot(turn: Turn): boolean {
    const { maxConcurrency } = turn.call;
    if ((slotsTaken[maxConcurrency] ?? 0) >= maxConcurrency) return false;
    return !laneOf(turn).refused || inFlight < allowedAtOnce(ceiling);
  }

  /** Starts every attempt that may go. It leaves a timer only while one waits for its pace. */
  function startDue(): void {
    // How often to look whether a waiting attempt may go.
    const TICK_MS = 10;
    clearTimeout(timer);
    for (;;) {
      const now = performance.now();
      const heads = Object.values(queues).flatMap(([head]) => (head && hasSlot(head) ? head : []));
      const turn = heads.sort(byPlace).find((head) => maySend(laneOf(head), now));
      if (!turn) {
        if (heads.length) timer = setTimeout(startDue, TICK_MS);
        return;
      }
      const lane = laneOf(turn);
      queueOf(turn).shift();
      turn.lane = lane;
      turn.sentAt = now;
      turn.belowCeiling = inFlight < ceiling.open;
      count(lane, turn.call, 1);
      // Under a ceiling, requests go as fast as slots come free.
      lane.pace = afterSend(lane.pace, now, !ceiling.open);
      turn.start();
    }
  }

  function learnFromRefusal(turn: Turn, lane: Lane, attempt: Attempt): void {
    const RATE_MEMORY_MS = 30_000;
    const now = performance.now();
    if ((askedWaitMs(attempt) ?? 0) > MAX_WAIT_MS) {
      const behind = Object.values(queues).flatMap((queue) => (queue[0]?.name === turn.name ? queue.splice(0) : []));
      for (const waiting of behind) {
        waiting.refusal = attempt;
        waiting.start();
      }
      return;
    }
    const isRate = !inFlight || turn.belowCeiling || now < rateUntil;
    // A try with one more at once is all that failed, so the other calls need no pause.
    const wasProbe = !isRate && lane.refused && ceiling.open;
    ceiling = isRate ? noCeiling() : lowered(ceiling, inFlight);
    if (isRate) rateUntil = now + RATE_MEMORY_MS;
    lane.refused = true;
    lastRefused = lane;
    lane.pace = afterRefused(lane.pace, now, {
      sentAt: turn.sentAt,
      patient: pacer.mayBeWindow(turn.call),
      delayMs: (strikes) => (wasProbe ? 0 : retryWaitMs(attempt, Math.min(strikes, 4))),
    });
  }

  const pacer: Pacer = {
    accepted: 0,
    // 70 s by default, and nothing in a test that sets no delay.
    mayBeWindow: ({ retryDelayMs }) => performance.now() - acceptedAt < retryDelayMs * 140,
    async enter(call, place) {
      // Calls by path have no id, and share a lane for each method: a path may hold any number of values.
      const turn = { call, place, name: call.method + call.route.id } as Turn;
      const queue = queueOf(turn);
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
      turn.lane = undefined;
      if (lane) count(lane, turn.call, -1);
      if (lane && attempt?.limited) learnFromRefusal(turn, lane, attempt);
      else if (lane && attempt?.headers) {
        acceptedAt = performance.now();
        pacer.accepted++;
        ceiling.accepted++;
        lane.pace = afterAccepted(lane.pace, acceptedAt, quotaOf(attempt));
      }
      startDue();
    },
  };
  return pacer;
}
