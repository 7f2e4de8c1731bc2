import { ResponseError } from "../errors/call-errors.ts";
import { type Attempt, isSuccess } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { readBody } from "../http/json.ts";
import { statusFailure } from "../http/status-failure.ts";

/** Throws for a success that can't be trusted. `problem` goes on from "The reply". */
export function distrust(attempt: Attempt, problem: string, body: unknown): never {
  const advice = attempt.call.session.profile.advice?.reply ?? "Check baseUrl and any proxy or login page.";
  throw failure(attempt, ResponseError, { text: `The reply ${problem}. ${advice}`, body });
}

/** The body of a success, or `undefined` when it has none. */
export function parseSuccess(attempt: Attempt): unknown {
  if (!isSuccess(attempt)) throw statusFailure(attempt);
  const { body, isText } = readBody(attempt.bytes);
  return isText ? distrust(attempt, "is not JSON", body) : body;
}

/** The third step of a plain attempt.call. */
export function readJson(attempt: Attempt): unknown {
  const envelope = attempt.call.route.reply;
  const body = parseSuccess(attempt);
  if (body === undefined) return envelope?.empty ? {} : distrust(attempt, "is empty", body);
  if (envelope) attempt.call.session.checkEnvelope?.(attempt, body, envelope);
  return body;
}
