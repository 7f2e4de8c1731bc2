import type { CodesecError } from "../errors/codesec-error.ts";
import { type Call, isSuccess } from "./call.ts";
import { redactWords } from "./failure.ts";
import type { Hooks } from "./hooks.ts";
import { readBody } from "./json.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";
import { statusFailure } from "./status-failure.ts";

// biome-ignore lint/suspicious/noConfusingVoidType: an attempt that worked resolves to nothing.
type Failure = CodesecError | void;

interface Observer {
  ended(error: Failure): void;
  retrying(delayMs: number, error: Failure): void;
}

/** Tells the hooks that an attempt is starting. The result tells them, and the debug log, what came of it. */
export function observe(call: Call): Observer {
  const { session, route, method, last } = call;
  const event = { operationId: route.id, method, path: withoutQuery(call.target), attempt: call.attempts };
  // Waits for none, and drops their failures: an observer must not change an outcome.
  function notify(tell: (hook: Hooks) => unknown): void {
    for (const hook of session.hooks) (async () => tell(hook))().catch(() => {});
  }

  notify((hook) => hook.onRequest?.(event));
  const started = performance.now();
  let durationMs = 0;
  return {
    ended(error) {
      const { status = 0, bytes, secrets } = last;
      durationMs = performance.now() - started;
      if (session.debug) {
        const what = `${route.id ?? "request"} ${method} ${redactWords(event.path, call)} attempt ${call.attempts}`;
        console.error(`codesec ${what}: ${bytes ? status : error?.name} in ${Math.round(durationMs)} ms`);
      }
      if (!bytes) return;
      notify((hook) =>
        hook.onResponse?.({
          ...event,
          status,
          durationMs,
          get body() {
            return redact(readBody(bytes).body, isSuccess(last) ? [] : secrets);
          },
        }),
      );
    },
    retrying(delayMs, error) {
      notify((hook) =>
        hook.onRetry?.({ ...event, durationMs, delayMs, error: error ?? statusFailure(call) }),
      );
    },
  };
}
