import type { CodesecError } from "../errors/codesec-error.ts";
import { attempt } from "./attempt.ts";
import { type Call, isSuccess } from "./call.ts";
import { observe } from "./observe.ts";
import { backoffMs, MAX_WAIT_MS, mayRetry, retryAfterMs } from "./retry.ts";
import { sleep, throwIfAborted } from "./wait.ts";

/** Makes attempts until one is final. Its reply, whatever the status, is in `call.last`. */
export async function send(call: Call): Promise<void> {
  const { pause } = call.session;
  let notBefore = 0;
  for (;;) {
    await waitUntil(() => Math.max(notBefore, pause.until), call);
    call.last = { secrets: [] };
    call.attempts++;

    const observer = observe(call);
    const error = await attempt(call).catch((thrown: CodesecError) => thrown);
    observer.ended(error);
    throwIfAborted(call.signals);
    if (!error && isSuccess(call.last)) return;

    const now = performance.now();
    const delayMs = retryAfterMs(call.last.headers?.()) ?? backoffMs(call.attempts);
    if (call.last.status === 429) pause.until = Math.max(pause.until, now + Math.min(delayMs, MAX_WAIT_MS));
    if (isFinal(call, delayMs)) {
      if (error) throw error;
      return;
    }
    notBefore = now + delayMs;
    observer.retrying(delayMs, error);
  }
}

function isFinal({ effect, attempts, maxRetries, last }: Call, delayMs: number): boolean {
  // With neither, the reply was too large or the token was unusable, and it would be so again.
  const mayPass = (last.bytes || last.broken) && mayRetry(effect, last);
  return !mayPass || attempts > maxRetries || delayMs > MAX_WAIT_MS;
}

/** A loop, because a timer can fire early and another 429 can lengthen the pause. */
async function waitUntil(time: () => number, { signals }: Call): Promise<void> {
  while (time() > performance.now()) await sleep(Math.ceil(time() - performance.now()), signals);
  throwIfAborted(signals);
}
