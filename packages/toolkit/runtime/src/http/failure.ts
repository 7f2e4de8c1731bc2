import { mapFields } from "../checks.ts";
import type { CodesecError } from "../errors/codesec-error.ts";
import type { Attempt } from "./call.ts";
import { withoutQuery } from "./path.ts";
import { redact } from "./redact.ts";
import { mayHaveApplied } from "./retry.ts";

type ErrorClass<E> = new (message: string, details: Record<string, unknown>) => E;

interface Report {
  /** What happened and what to do. */
  text: string;
  [detail: string]: unknown;
}

/**
 * Our own words without the secrets. A very short one in them is a coincidence, and is left: it is taken out of a
 * server's body and headers before those are quoted.
 */
export function redactWords(words: string, { secrets }: Attempt): string {
  return redact(
    words,
    secrets.filter(({ length }) => length >= 8),
  );
}

/** The one way to make an error about a call, so that each says where it happened and none holds a secret. */
export function failure<E extends CodesecError>(
  attempt: Attempt,
  type: ErrorClass<E>,
  { text, ...details }: Report,
): E {
  const { call, number: attempts, status, secrets } = attempt;
  const { route, method, effect } = call;
  const path = redactWords(withoutQuery(call.target), attempt);
  const header = [...(attempt.headers?.() ?? [])].find(([name]) => /request-?id$/.test(name));
  const requestId = redact(header?.[1], secrets);
  const applied = mayHaveApplied(effect, attempt);

  const facts = [
    `${method} ${path}`,
    status && `status ${status}`,
    `${attempts} attempt${attempts === 1 ? "" : "s"}`,
    requestId && `request id ${requestId}`,
  ];
  const verdict = applied
    ? " The write may have been applied: check before repeating it."
    : " The write was not applied.";
  const where = facts.filter(Boolean).join(", ");
  const message = `${route.id ?? "request"}: ${text}${effect === "write" ? verdict : ""} (${where})`;
  return new type(redactWords(message, attempt), {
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
