import type { Attempt, Call } from "./call.ts";
import { connectionFailure } from "./connection-failure.ts";
import { notify, reportEnd } from "./observe.ts";
import { timeoutFailure, transfer } from "./transfer.ts";
import { finishesWithin, throwIfAborted } from "./wait.ts";

/** Gets the token and sends the request once. Whatever ended it early, apart from an abort, is in its `error`. */
export async function makeAttempt(call: Call, number: number): Promise<Attempt> {
  const { session, method, body, signals } = call;
  const attempt: Attempt = { call, number, secrets: [] };
  const request = { url: call.baseUrl + call.target, method, headers: { ...call.headers }, body };
  notify(attempt, "onRequest");
  const started = performance.now();
  try {
    const authorizing = session.authorize(attempt, request);
    if (authorizing && !(await finishesWithin(call.timeoutMs, authorizing, signals))) {
      throw timeoutFailure(attempt, "token");
    }
    throwIfAborted(signals);
    attempt.bytes = await transfer(attempt, request);
  } catch (error) {
    throwIfAborted(signals);
    attempt.error = connectionFailure(attempt, error);
  }
  attempt.durationMs = performance.now() - started;
  reportEnd(attempt);
  return attempt;
}
