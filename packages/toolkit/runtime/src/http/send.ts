import { type Call, isSuccess } from "./call.ts";
import { notify, observedAttempt } from "./observe.ts";
import { MAX_WAIT_MS, mayRetry, retryWaitMs } from "./retry.ts";
import { statusFailure } from "./status-failure.ts";
import { sleep, throwIfAborted } from "./wait.ts";

let arrivals = 0;

/** Makes attempts until one is final. Its reply, whatever the status, is in `call.last`. */
export async function send(call: Call): Promise<void> {
  // So that a call that is always refused ends, even while others get through.
  const MAX_FREE_ATTEMPTS = 20;
  const { session, effect, maxRetries, signals } = call;
  const { pacer } = session;
  let place = 0;
  let retries = 0;
  let acceptedBefore = pacer.accepted;
  for (;;) {
    // A first retry keeps the call's place. Later ones queue anew, so that one bad call can't block the rest.
    if (call.attempts !== 1) place = arrivals++;
    await pacer.run(call, place, observedAttempt);
    throwIfAborted(signals);
    const { last } = call;
    const { status, bytes, broken, error, durationMs } = last;
    if (!error && isSuccess(last)) return;

    // A 429 uses no retry while other calls get through.
    const isFree = status === 429 && pacer.accepted > acceptedBefore;
    if (!isFree || call.attempts > MAX_FREE_ATTEMPTS) retries++;
    acceptedBefore = pacer.accepted;
    const delayMs = retryWaitMs(call, retries);
    // With neither, the reply was too large or the token was unusable, and it would be so again.
    const mayPass = (bytes || broken) && mayRetry(effect, last);
    if (!mayPass || !maxRetries || retries > maxRetries || delayMs > MAX_WAIT_MS) {
      if (error) throw error;
      return;
    }
    notify(call, "onRetry", () => ({ durationMs, delayMs, error: error ?? statusFailure(call) }));
    // A timer can fire up to a millisecond early.
    await sleep(delayMs + 1, signals);
  }
}
