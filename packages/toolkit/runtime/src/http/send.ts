import { askedWaitMs } from "./asked-wait.ts";
import { makeAttempt } from "./attempt.ts";
import { type Attempt, type Call, isSuccess } from "./call.ts";
import { notify } from "./observe.ts";
import { MAX_WAIT_MS, mayRetry, retryWaitMs } from "./retry.ts";
import { statusFailure } from "./status-failure.ts";
import { sleep } from "./wait.ts";

let arrivals = 0;

/**
 * Whether a refusal uses none of the call's retries. The bounds on attempts end a call that is always refused.
 * `acceptedBefore` is the pacer's count at the call's previous attempt.
 */
function isFree(attempt: Attempt, acceptedBefore: number): boolean {
  const { call, limited, number } = attempt;
  const { pacer } = call.session;
  if (!limited) return false;
  // A server that doesn't say how long to wait may have a limit by the minute, which needs time to reset.
  if (askedWaitMs(attempt) === undefined && pacer.mayBeWindow(call)) return number <= 40;
  return pacer.accepted > acceptedBefore && number <= 20;
}

/** Makes attempts until one is final, and gives that one. It throws if that one got no whole response. */
export async function send(call: Call): Promise<Attempt> {
  const { session, effect, maxRetries, signals } = call;
  let place = 0;
  let retries = 0;
  let renewals = 0;
  let acceptedBefore = session.pacer.accepted;
  for (let number = 1; ; number++) {
    // A first retry keeps the call's place. Later ones queue anew, so that one bad call can't block the rest.
    if (number !== 2) place = arrivals++;
    const attempt = await makeAttempt(call, number, place);
    const { bytes, broken, error, durationMs } = attempt;
    if (!error && isSuccess(attempt)) return attempt;
    // A 401 was turned away before any work was done, so even a write can go again with a new token.
    if (attempt.status === 401 && !renewals++ && session.renewToken?.(attempt)) continue;

    if (!isFree(attempt, acceptedBefore)) retries++;
    acceptedBefore = session.pacer.accepted;
    const delayMs = retryWaitMs(attempt, retries);
    // With neither, the response was too large or the token was unusable, and it would be so again.
    const mayPass = (bytes || broken) && mayRetry(effect, attempt);
    if (!mayPass || !maxRetries || retries > maxRetries || delayMs > MAX_WAIT_MS) {
      if (error) throw error;
      return attempt;
    }
    notify(attempt, "onRetry", () => ({ durationMs, delayMs, error: error ?? statusFailure(attempt) }));
    // A timer can fire up to a millisecond early.
    await sleep(delayMs + 1, signals);
  }
}
