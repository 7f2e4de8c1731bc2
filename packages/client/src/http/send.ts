import type { CodesecError } from "../errors/codesec-error.ts";
import { attempt } from "./attempt.ts";
import { type Attempt, type Call, isSuccess, type Session } from "./call.ts";
import { notify } from "./hooks.ts";
import { decoder, readBody } from "./json.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";
import { backoffMs, MAX_WAIT_MS, mayRetry, retryAfterMs } from "./retry.ts";
import { statusFailure } from "./status-failure.ts";
import { race, throwIfAborted } from "./wait.ts";

/** Makes attempts until one is final. Resolves to its body, whatever the status, which is in `call.last`. */
export async function send(session: Session, call: Call): Promise<Uint8Array> {
  const { hooks, pause } = session;
  const { operationId, method, signals } = call;
  const path = withoutQuery(call.target);
  let notBefore = 0;
  for (;;) {
    // A loop, because a timer can fire early and another 429 can lengthen the pause.
    const remaining = (): number => Math.max(notBefore, pause.until) - performance.now();
    while (remaining() > 0) await race(Math.ceil(remaining()), signals);
    throwIfAborted(signals);

    const last: Attempt = {};
    call.last = last;
    const event = { operationId, method, path, attempt: ++call.attempts };
    notify(hooks, (hook) => hook.onRequest?.(event));
    const started = performance.now();
    let bytes: Uint8Array | undefined;
    let error: CodesecError | undefined;
    try {
      bytes = await attempt(session, call);
    } catch (thrown) {
      error = thrown as CodesecError;
    }
    const now = performance.now();
    const durationMs = now - started;
    const { status = 0, token } = last;

    if (session.debug) {
      const result = bytes ? status : error?.name;
      console.error(
        redact(
          `codesec ${operationId ?? "request"} ${method} ${path} attempt ${call.attempts}: ${result} in ${Math.round(durationMs)} ms`,
          token,
        ),
      );
    }
    if (bytes) {
      const arrived = bytes;
      notify(hooks, (hook) =>
        hook.onResponse?.({
          ...event,
          status,
          durationMs,
          get body() {
            return redact(readBody(arrived).body, isSuccess(last) ? undefined : token);
          },
        }),
      );
    }
    throwIfAborted(signals);
    if (bytes && isSuccess(last)) return bytes;

    const delayMs = retryAfterMs(last.headers?.().get("retry-after")) ?? backoffMs(call.attempts);
    if (status === 429) pause.until = Math.max(pause.until, now + Math.min(delayMs, MAX_WAIT_MS));
    // A reply that was too large would be as large again.
    const mayPass = (bytes || last.broken) && mayRetry(call.effect, last);
    if (!mayPass || call.attempts > call.maxRetries || delayMs > MAX_WAIT_MS) {
      if (bytes) return bytes;
      throw error;
    }
    notBefore = now + delayMs;
    notify(hooks, (hook) =>
      hook.onRetry?.({
        ...event,
        durationMs,
        delayMs,
        error: error ?? statusFailure(call, bytes as Uint8Array),
      }),
    );
  }
}

/** The call's last reply as a web `Response`. A failure may echo the token, and is likely to be logged. */
export function responseOf(session: Session, call: Call, bytes: Uint8Array): Response {
  const { status = 0, headers, token } = call.last;
  // A `Response` can't hold these, and a browser reports a redirect as 0.
  if (status < 200 || status > 599) throw statusFailure(call, bytes);
  const init = { status, headers: headers?.() };
  const response = isSuccess(call.last)
    ? new Response(bytes.length ? (bytes as BodyInit) : null, init)
    : new Response(redact(decoder.decode(bytes), token) || null, redact(init, token));
  return Object.defineProperty(response, "url", { value: session.baseUrl + call.target });
}
