import type { Attempt, Call } from "../http/call.ts";
import { MAX_WAIT_MS, retryWaitMs } from "../http/retry.ts";
import { abortable } from "../http/wait.ts";
import { createLearnedLimits } from "./limits.ts";

/** Decides when each attempt for one host and token may go. */
export interface Pacer {
  /** How many responses were no refusal for a limit. */
  accepted: number;
  /** Whether the refusals may be for a limit by the minute that requests have used up, and that is not yet reset. */
  mayBeWindow(call: Call): boolean;
  /** Resolves when an attempt's turn comes. The lowest `place` goes first. */
  enter(call: Call, place: number): Promise<Turn>;
  /** Frees a turn's slot, and learns from its attempt if it made one. */
  leave(turn: Turn, attempt?: Attempt): void;
}

/** The calls that have one `maxConcurrency`. A client with a low one thus holds up only its own. */
interface Pool {
  free: number;
}

/** An attempt's place in a queue, and then its slot. */
export interface Turn {
  place: number;
  /** Its operation. */
  name: string;
  queue: Turn[];
  pool: Pool;
  admit(): void;
  /** Set while it holds a slot. */
  finish?: ((attempt?: Attempt) => void) | undefined;
  /** An earlier call's refusal, with a wait too long to sit out. This call is not sent, and fails as that did. */
  refusal?: Attempt;
}

export function createPacer(): Pacer {
  // Each operation has a queue, so that one which is held back lets the others pass.
  const queues: Record<string, Turn[]> = {};
  const pools: Record<number, Pool> = {};
  const limits = createLearnedLimits();
  /** The first refusal since the latest request that got through. */
  let refusedAt: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Starts every attempt that may go. It leaves a timer only while one waits for a limit. */
  function startDue(): void {
    // How often to look whether a waiting attempt may go.
    const TICK_MS = 10;
    clearTimeout(timer);
    for (;;) {
      const now = performance.now();
      const heads = Object.values(queues)
        .map((queue) => queue[0])
        .filter((head) => head?.pool.free) as Turn[];
      const turn = heads.sort((a, b) => a.place - b.place).find((head) => limits.maySend(head, now));
      if (!turn) {
        if (heads.length) timer = setTimeout(startDue, TICK_MS);
        return;
      }
      turn.queue.shift();
      turn.pool.free--;
      turn.finish = limits.begin(turn, now);
      turn.admit();
    }
  }

  const pacer: Pacer = {
    accepted: 0,
    mayBeWindow({ session, retryDelayMs }) {
      if (!pacer.accepted && !session.options.sharesRateLimit) return false;
      refusedAt ??= performance.now();
      // That is 70 s by default. It scales with the delay, so that a test which sets `retryDelayMs: 0` never waits.
      return performance.now() - refusedAt < retryDelayMs * 140;
    },
    async enter({ method, route, maxConcurrency, signals }, place) {
      // Calls by path have no id, and count as one operation for each method: a path may hold any number of values.
      const name = method + route.id;
      const key = `${name} ${maxConcurrency}`;
      queues[key] ??= [];
      pools[maxConcurrency] ??= { free: maxConcurrency };
      const queue = queues[key];
      const turn = { place, name, queue, pool: pools[maxConcurrency] } as Turn;
      const started = new Promise<void>((resolve) => {
        turn.admit = resolve;
      });
      queue.splice(queue.findLastIndex((other) => other.place < place) + 1, 0, turn);
      startDue();
      try {
        await abortable(started, signals);
        return turn;
      } catch (reason) {
        if (queue.includes(turn)) queue.splice(queue.indexOf(turn), 1);
        pacer.leave(turn);
        throw reason;
      }
    },
    leave(turn, attempt) {
      if (turn.finish) turn.pool.free++;
      turn.finish?.(attempt);
      turn.finish = undefined;
      if (attempt?.headers && !attempt.limited) {
        refusedAt = undefined;
        pacer.accepted++;
      }
      if (attempt?.limited && retryWaitMs(attempt, 1) > MAX_WAIT_MS) {
        // Nobody should sit that out, so the calls behind this one fail with it.
        for (const waiting of turn.queue.splice(0)) {
          waiting.refusal = attempt;
          waiting.admit();
        }
      }
      startDue();
    },
  };
  return pacer;
}
