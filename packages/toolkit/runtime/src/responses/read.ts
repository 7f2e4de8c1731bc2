// Reading a response is a pure function, so that a tool can ask what a call would make of one.
import { ResponseError } from "../errors/call-errors.ts";
import { type Attempt, isSuccess, type Route } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { decoder, readBody } from "../http/json.ts";
import { statusFailure } from "../http/status-failure.ts";
import { checkEnvelope, envelopeFor, type Reading, refused } from "./envelope.ts";

export type Received = Pick<Attempt, "status" | "headers" | "bytes">;

/** Throws for a success that can't be trusted. `problem` goes on from "The response". */
export function invalidResponse(attempt: Attempt, problem: string, body: unknown): never {
  const advice = attempt.call.session.profile.advice?.reply ?? "Check baseUrl and any proxy or login page.";
  throw failure(attempt, ResponseError, { text: `The response ${problem}. ${advice}`, body });
}

/** Gives the result that `read` finds in a success, or throws the error that says why there is none. */
export function resultOf(attempt: Attempt, read: (route: Route, received: Received) => Reading): unknown {
  if (!isSuccess(attempt)) throw statusFailure(attempt);
  const { body, problem } = read(attempt.call.route, attempt);
  return problem ? invalidResponse(attempt, problem.says, body) : body;
}

/** Any JSON, or `undefined` for no body. */
export function parseAny(_: Route, { bytes }: Received): Reading {
  const { body, isText } = readBody(bytes);
  return isText ? refused(body, "is not JSON") : { body };
}

/** Reads a success for which the document promises JSON. */
export function parsePromised(route: Route, { status, bytes, headers }: Received): Reading {
  const { body, isText } = readBody(bytes);
  const envelope = envelopeFor(route, status);
  if (!envelope) return refused(body, "has a status that the document doesn't list");

  const takesText = envelope.types?.some((type) => type === "string" || (type === "any" && isText));
  if (takesText && route.envelopes && (isText || typeof body !== "string")) {
    const text = decoder.decode(bytes);
    const isJson = /json/.test(headers?.().get("content-type") ?? "");
    // A login page, or JSON that was cut short, must not pass for text.
    const isOther = /^\s*<(!doctype html|html)/i.test(text) || (isJson && /^\s*["[{]/.test(text));
    if (!isOther && (isText || !isJson || body === undefined)) return { body: text };
  }
  if (isText) return refused(body, "is not JSON");
  if (body === undefined) return envelope.empty ? { body: {} } : refused(body, "is empty");
  return checkEnvelope(body, envelope);
}

/** The third step of a plain call. */
export function readJson(attempt: Attempt): unknown {
  return resultOf(attempt, parsePromised);
}
