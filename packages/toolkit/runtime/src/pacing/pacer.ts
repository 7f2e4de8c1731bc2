import type { Attempt, Call } from "../http/call.ts";
import { askedWaitMs, MAX_WAIT_MS, retryWaitMs } from "../http/retry.ts";
import { abortable } from "../http/wait.ts";
import { allowedAtOnce, lowered, noCeiling } from "./ceiling.ts";
import { afterAccepted, afterRefused, afterSend, maySend, type Pace, paused, UNPACED } from "./pace.ts";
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
interface Lane {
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
  start(): void;
  /** Set while it holds a slot. */
  lane?: Lane | undefined;
  sentAt: number;
  /** How many requests had left before it. */
  serial: number;
  underCeiling?: boolean | undefined;
  /** An earlier call's refusal, with a wait too long to sit out. This call is not sent, and fails as that did. */
  refusal?: Attempt;
}

const byPlace = (a: Turn, b: Turn): number => a.place - b.place;

export function createPacer(): Pacer {
  let lanes: Record<string, Lane> = {};
  // Queues and slots are by `maxConcurrency` too, so that a client with a low one holds up only its own calls.
  const queues: Record<string, Turn[]> = {};
  const slotsTaken: Record<number, number> = {};
  let inFlight = 0;
  let ceiling = noCeiling();
  let acceptedAt = -Infinity;
  /** A request was refused with no other in flight, so the limit is not on how many are. */
  let isRate = false;
  let sent = 0;
  /** For the rate of all operations together. */
  let overall = UNPACED;
  /** The latest refusals, newest first. */
  let refusals: Turn[] = [];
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
      turn.serial = sent++;
      overall = afterSend(overall, now);
      count(lane, turn.call, 1);
      // Under a ceiling, requests go as fast as slots come free. The rate that was learned is kept for later.
      turn.underCeiling = lane.refused && ceiling.open > 0;
      if (!turn.underCeiling) lane.pace = afterSend(lane.pace, now);
      turn.start();
    }
  }

  /** Fails the calls that wait behind one whose wait is too long to sit out. */
  function failQueued(lane: Lane, refusal: Attempt): void {
    for (const queue of Object.values(queues)) {
      if (!queue[0] || laneOf(queue[0]) !== lane) continue;
      for (const waiting of queue.splice(0)) {
        waiting.refusal = refusal;
        waiting.start();
      }
    }
  }

  /** Operations that are first refused back to back share a limit. With limits of their own, one would have passed. */
  function joinIfShared(turn: Turn): void {
    const lane = laneOf(turn);
    if (lane.refused && turn.sentAt >= lane.pace.resumeAt) return;
    const shared = refusals
      .filter((each) => Math.abs(each.serial - turn.serial) <= (laneOf(each).shared ? 64 : 1))
      .map(laneOf)
      .find((other) => other !== lane);
    if (!shared) return;
    shared.shared = true;
    // Its rate is that of all its operations, and some of those have yet to be refused.
    shared.pace = { ...shared.pace, rate: Math.max(shared.pace.rate + 1, overall.rate) };
    for (const name in lanes) if (lanes[name] === lane) lanes[name] = shared;
  }

  function learnFromRefusal(turn: Turn, attempt: Attempt): void {
    const MEMORY_MS = 90_000;
    const now = performance.now();
    // Which operations share a limit, and what kind it is, may have changed since long ago.
    if (refusals[0] && now - refusals[0].sentAt > MEMORY_MS) {
      lanes = { [turn.name]: laneOf(turn) };
      isRate = false;
    }
    joinIfShared(turn);
    overall.rate--;
    refusals = [turn, ...refusals.slice(0, 63)];
    const lane = laneOf(turn);
    if ((askedWaitMs(attempt) ?? 0) > MAX_WAIT_MS) {
      failQueued(lane, attempt);
      return;
    }
    isRate ||= !inFlight;
    ceiling = lowered(ceiling, isRate ? 0 : inFlight);
    lane.refused = true;
    const delayMs = (strikes: number): number => retryWaitMs(attempt, Math.min(strikes, 4));
    if (!turn.underCeiling) {
      lane.pace = afterRefused(lane.pace, now, {
        sentAt: turn.sentAt,
        patient: pacer.mayBeWindow(turn.call),
        delayMs,
      });
    } else if (isRate) lane.pace = paused(lane.pace, now, delayMs(1));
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
      if (lane && attempt?.limited) learnFromRefusal(turn, attempt);
      else if (lane && attempt?.headers) {
        acceptedAt = performance.now();
        pacer.accepted++;
        ceiling.accepted++;
        laneOf(turn).pace = afterAccepted(laneOf(turn).pace, acceptedAt, quotaOf(attempt));
      }
      startDue();
    },
  };
  return pacer;
}
