import type { CodesecError } from "../errors/codesec-error.ts";
import { attempt } from "./attempt.ts";
import { type Call, isSuccess } from "./call.ts";
import type { Hooks } from "./hooks.ts";
import { readBody } from "./json.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";

/** Waits for no hook, and drops their failures: an observer must not change an outcome. */
export function notify(call: Call, name: keyof Hooks, details: () => object): void {
  const { session, route, method } = call;
  const { hooks } = session.options;
  if (!hooks) return;
  for (const hook of [hooks].flat()) {
    const event = { operationId: route.id, method, path: withoutQuery(call.target), attempt: call.attempts };
    (async () => hook[name]?.(Object.assign(details(), event) as never))().catch(() => {});
  }
}

/** Makes an attempt, and tells the hooks and the debug log of it. Whatever ended it early is in `call.last.error`. */
export async function observedAttempt(call: Call): Promise<void> {
  call.last = { secrets: [] };
  call.attempts++;
  const { session, last } = call;
  notify(call, "onRequest", () => ({}));
  const started = performance.now();
  await attempt(call).catch((error: CodesecError) => (last.error = error));
  const { status, bytes, secrets } = last;
  const durationMs = performance.now() - started;
  last.durationMs = durationMs;
  session.log?.(call);
  if (!bytes) return;
  notify(call, "onResponse", () => ({
    status,
    durationMs,
    get body() {
      return redact(readBody(bytes).body, isSuccess(last) ? [] : secrets);
    },
  }));
}
