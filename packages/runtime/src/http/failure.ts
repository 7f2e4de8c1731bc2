import { mapFields } from "../checks.ts";
import type { CodesecError } from "../errors/codesec-error.ts";
import type { Call } from "./call.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";
import { mayHaveApplied } from "./retry.ts";

type ErrorClass<E> = new (message: string, details: Record<string, unknown>) => E;

interface Report {
  /** What happened and what to do. It is not redacted here, so whoever quotes a server in it must do that. */
  text: string;
  [detail: string]: unknown;
}

/** The call's path, for an error or a log. The query is left out, since it may hold a key. */
export function pathOf({ target, last }: Call): string {
  // A path is the caller's own, and a very short token in it is a coincidence.
  const secrets = last.secrets.filter(({ length }) => length >= 8);
  return redact(withoutQuery(target), secrets);
}

/** The one way to make an error about a call, so that each says where it happened and none holds a secret. */
export function failure<E extends CodesecError>(call: Call, type: ErrorClass<E>, report: Report): E {
  const { route, method, attempts, effect, last } = call;
  const { status, secrets } = last;
  const { text, ...details } = report;
  const path = pathOf(call);
  const header = [...(last.headers?.() ?? [])].find(([name]) => /request-?id$/.test(name));
  const requestId = redact(header?.[1], secrets);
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
  const message = `${route.id ?? "request"}: ${text}${effect === "write" ? verdict : ""}`;
  return new type(`${message} (${facts.filter(Boolean).join(", ")})`, {
    operationId: route.id,
    method,
    path,
    status,
    attempts,
    requestId,
    mayHaveApplied: applied,
    ...mapFields(details, (detail) => redact(detail, secrets)),
  });
}
