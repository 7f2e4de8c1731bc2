// Reading a response is a pure function, so that a tool can ask what a call would make of one.
import { ResponseError } from "../errors/call-errors.ts";
import { type Attempt, isSuccess, type Route } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { readBody } from "../http/json.ts";
import { statusFailure } from "../http/status-failure.ts";
import { checkEnvelope, envelopeFor, type Reading, refused, UNLISTED_STATUS } from "./envelope.ts";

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

export function parseNonEmpty(route: Route, received: Received): Reading {
  const reading = parseAny(route, received);
  return reading.body === undefined ? refused(undefined, "is empty") : reading;
}

/** Reads a success for which the document promises JSON. */
export function parsePromised(route: Route, received: Received): Reading {
  const envelope = envelopeFor(route, received.status);
  const reading = (envelope?.empty ? parseAny : parseNonEmpty)(route, received);
  const { body = {}, problem } = reading;
  if (!envelope) return refused(reading.body, UNLISTED_STATUS);
  return problem ? reading : checkEnvelope(body, envelope);
}

/** The third step of a call by method and path. An operation's builder replaces it with the document's checks. */
export function readJson(attempt: Attempt): unknown {
  return resultOf(attempt, parseNonEmpty);
}
