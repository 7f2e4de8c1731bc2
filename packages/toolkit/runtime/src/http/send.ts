import { makeAttempt } from "./attempt.ts";
import { type Attempt, type Call, isSuccess } from "./call.ts";
import { notify } from "./observe.ts";
import { MAX_WAIT_MS, mayRetry, retryWaitMs } from "./retry.ts";
import { statusFailure } from "./status-failure.ts";
import { sleep, throwIfAborted } from "./wait.ts";

let arrivals = 0;

/** Makes attempts until one is final. It throws if that one got no whole response. */
export async function send(call: Call): Promise<Attempt> {
  // So that a call that is always refused ends, even while others get through.
  const MAX_FREE_ATTEMPTS = 20;
  const { session, effect, maxRetries, signals } = call;
  const { pacer } = session;
  let place = 0;
  let retries = 0;
  let acceptedBefore = pacer.accepted;
  for (let number = 1; ; number++) {
    // A first retry keeps the call's place. Later ones queue anew, so that one bad call can't block the rest.
    if (number !== 2) place = arrivals++;
    const attempt = await pacer.run(call, place, () => makeAttempt(call, number));
    throwIfAborted(signals);
    const { status, bytes, broken, error, durationMs } = attempt;
    if (!error && isSuccess(attempt)) return attempt;

    // A 429 uses no retry while other calls get through.
    const isFree = status === 429 && pacer.accepted > acceptedBefore;
    if (!isFree || number > MAX_FREE_ATTEMPTS) retries++;
    acceptedBefore = pacer.accepted;
    const delayMs = retryWaitMs(attempt, retries);
    // With neither, the reply was too large or the token was unusable, and it would be so again.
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
