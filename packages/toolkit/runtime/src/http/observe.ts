import { type Attempt, isSuccess } from "./call.ts";
import type { Hooks } from "./hooks.ts";
import { readBody } from "./json.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";

/** Waits for no hook, and drops their failures: an observer must not change an outcome. */
export function notify({ call, number }: Attempt, name: keyof Hooks, details?: () => object): void {
  const { session, route, method } = call;
  const { hooks } = session.options;
  if (!hooks) return;
  for (const hook of [hooks].flat()) {
    const event = { operationId: route.id, method, path: withoutQuery(call.target), attempt: number };
    (async () => hook[name]?.(Object.assign(details?.() ?? {}, event) as never))().catch(() => {});
  }
}

/** Tells the debug log and the hooks of an attempt that has ended. */
export function reportEnd(attempt: Attempt): void {
  const { call, status, durationMs, bytes, secrets } = attempt;
  call.session.log?.(attempt);
  if (!bytes) return;
  notify(attempt, "onResponse", () => ({
    status,
    durationMs,
    get body() {
      return redact(readBody(bytes).body, isSuccess(attempt) ? [] : secrets);
    },
  }));
}
