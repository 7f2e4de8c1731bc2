import type { CodesecError } from "../errors/codesec-error.ts";
import { attempt } from "./attempt.ts";
import { type Call, isSuccess } from "./call.ts";
import { observe } from "./observe.ts";
import { MAX_WAIT_MS, mayRetry, retryWaitMs } from "./retry.ts";
import { sleep, throwIfAborted } from "./wait.ts";

let arrivals = 0;

/** Makes attempts until one is final. Its reply, whatever the status, is in `call.last`. */
export async function send(call: Call): Promise<void> {
  // So that a call that is always refused ends, even while others get through.
  const MAX_FREE_ATTEMPTS = 20;
  const pacer = call.session.pacer;
  let place = 0;
  let retries = 0;
  let acceptedBefore = pacer.accepted;
  for (;;) {
    // A first retry keeps the call's place. Later ones queue anew, so that one bad call can't block the rest.
    if (call.attempts !== 1) place = arrivals++;
    const [observer, error] = await pacer.run(call, place, async () => {
      call.last = { secrets: [] };
      call.attempts++;
      return [observe(call), await attempt(call).catch((thrown: CodesecError) => thrown)] as const;
    });
    observer.ended(error);
    throwIfAborted(call.signals);
    if (!error && isSuccess(call.last)) return;

    // A 429 uses no retry while other calls get through.
    const isFree = call.last.status === 429 && pacer.accepted > acceptedBefore;
    if (!isFree || call.attempts > MAX_FREE_ATTEMPTS) retries++;
    acceptedBefore = pacer.accepted;
    const delayMs = retryWaitMs(call, retries);
    if (isFinal(call, retries, delayMs)) {
      if (error) throw error;
      return;
    }
    observer.retrying(delayMs, error);
    // A timer can fire up to a millisecond early.
    await sleep(delayMs + 1, call.signals);
  }
}

function isFinal({ effect, maxRetries, last }: Call, retries: number, delayMs: number): boolean {
  // With neither, the reply was too large or the token was unusable, and it would be so again.
  const mayPass = (last.bytes || last.broken) && mayRetry(effect, last);
  return !mayPass || !maxRetries || retries > maxRetries || delayMs > MAX_WAIT_MS;
}
