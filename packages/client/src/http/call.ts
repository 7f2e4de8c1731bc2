import type { Middleware } from "openapi-fetch";
import type { Fields } from "../checks.ts";
import type { CodesecError } from "../errors/codesec-error.ts";
import type { Limits, Settings } from "../settings.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";
import { type Effect, mayHaveApplied, type Outcome } from "./retry.ts";
import type { Signals } from "./wait.ts";

/** What all calls of one client share. */
export interface Session extends Settings {
  /** When a 429's pause ends. Clients made by `.with()` hold the same object. */
  pause: { until: number };
  middleware: Set<Middleware>;
  /** Sends a call, through the client's middleware if it has any. */
  dispatch(call: Call): Promise<Uint8Array>;
}

export interface Attempt extends Outcome {
  token?: string;
  headers?: () => Headers;
}

/** One call, and how far it has got. */
export interface Call extends Limits {
  operationId?: string;
  method: string;
  /** The path as the spec writes it, and the values for it, which middleware is given. */
  template: string;
  params: { path: Fields };
  /** More options for `fetch`, from a `client.GET` call. */
  init?: object;
  /** The path and query below the base URL. */
  target: string;
  body?: string | ArrayBuffer;
  effect: Effect;
  signals: Signals;
  attempts: number;
  last: Attempt;
}

export function isSuccess({ status = 0 }: Outcome): boolean {
  return status >= 200 && status < 300;
}

/** The one way to make an error about a call, so that each says where it happened and none holds the token. */
export function failure<E extends CodesecError>(
  call: Call,
  type: new (message: string, details: Record<string, unknown>) => E,
  text: string,
  details?: object,
): E {
  const { operationId, method, attempts, effect, last } = call;
  const { status } = last;
  const path = withoutQuery(call.target);
  const requestId = [...(last.headers?.() ?? [])].find(([name]) => /request-?id$/.test(name))?.[1];
  const applied = mayHaveApplied(effect, last);
  const facts = [
    `${method} ${path}`,
    status && `status ${status}`,
    `${attempts} attempt${attempts === 1 ? "" : "s"}`,
    requestId && `request id ${requestId}`,
  ];
  const verdict = applied
    ? " The write may have been applied: check before repeating it."
    : " The write was not applied.";
  const message = `${operationId ?? "request"}: ${text}${effect === "write" ? verdict : ""} (${facts.filter(Boolean).join(", ")})`;
  const error = new type(message, {
    operationId,
    method,
    path,
    status,
    attempts,
    requestId,
    mayHaveApplied: applied,
    ...details,
  });
  return redact(error, last.token);
}
