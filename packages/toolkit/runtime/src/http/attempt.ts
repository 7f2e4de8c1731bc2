import { isLimited } from "./asked-wait.ts";
import type { Attempt, Call } from "./call.ts";
import { connectionFailure } from "./connection-failure.ts";
import { notify, reportEnd } from "./observe.ts";
import { timeoutFailure, transfer } from "./transfer.ts";
import { finishesWithin, throwIfAborted } from "./wait.ts";

/**
 * Waits for a turn, gets the token and sends the request once. Whatever ended the attempt early, apart from an
 * abort, is in its `error`. `place` is the call's place in the pacer's queue.
 */
export async function makeAttempt(call: Call, number: number, place: number): Promise<Attempt> {
  const QUICK_TOKEN_MS = 10;
  const { session, method, body, signals } = call;
  const { pacer } = session;
  let turn = await pacer.enter(call, place);
  if (turn.refusal) return { ...turn.refusal, call, number: number - 1, sent: false };

  const attempt: Attempt = { call, number, secrets: [] };
  const request = { url: call.baseUrl + call.target, method, headers: { ...call.headers }, body };
  notify(attempt, "onRequest");
  const started = performance.now();
  try {
    const authorizing = session.authorize(attempt, request);
    if (authorizing && !(await finishesWithin(QUICK_TOKEN_MS, authorizing, signals))) {
      // A token function may be calling this client, and would wait for ever if every slot waited for it.
      pacer.leave(turn);
      const hasToken = await finishesWithin(call.timeoutMs, authorizing, signals);
      if (!hasToken) throw timeoutFailure(attempt, "token");
      turn = await pacer.enter(call, place);
      if (turn.refusal) return { ...turn.refusal, call, number: number - 1, sent: false };
    }
    throwIfAborted(signals);
    attempt.bytes = await transfer(attempt, request);
  } catch (error) {
    if (!signals.some((signal) => signal?.aborted)) attempt.error = connectionFailure(attempt, error);
  }
  attempt.limited = isLimited(attempt);
  attempt.durationMs = performance.now() - started;
  pacer.leave(turn, attempt);
  throwIfAborted(signals);
  reportEnd(attempt);
  return attempt;
}
