import { ResponseError } from "../errors/call-errors.ts";
import { type Call, isSuccess } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { readBody } from "../http/json.ts";
import { statusFailure } from "../http/status-failure.ts";

/** Throws for a success that can't be trusted. `problem` goes on from "The reply". */
export function distrust(call: Call, problem: string, body: unknown): never {
  const advice = call.session.profile.advice?.reply ?? "Check baseUrl and any proxy or login page.";
  throw failure(call, ResponseError, { text: `The reply ${problem}. ${advice}`, body });
}

/** The body of a success, or `undefined` when it has none. */
export function parseSuccess(call: Call): unknown {
  if (!isSuccess(call.last)) throw statusFailure(call);
  const { body, isText } = readBody(call.last.bytes);
  return isText ? distrust(call, "is not JSON", body) : body;
}

/** The third step of a plain call. */
export function readJson(call: Call): unknown {
  const envelope = call.route.reply;
  const body = parseSuccess(call);
  if (body === undefined) return envelope?.empty ? {} : distrust(call, "is empty", body);
  if (envelope) call.session.checkEnvelope?.(call, body, envelope);
  return body;
}
