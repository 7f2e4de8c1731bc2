import type { Fields } from "../checks.ts";
import { ResponseError } from "../errors/call-errors.ts";
import { type Call, isSuccess } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { readBody } from "../http/json.ts";
import { redact } from "../http/redact.ts";
import { statusFailure } from "../http/status-failure.ts";
import { envelopeProblem } from "./envelope.ts";

/** Throws for a success that can't be trusted. `problem` goes on from "The reply". */
export function distrust(call: Call, problem: string, body: unknown): never {
  const advice = call.session.profile.advice?.reply ?? "Check baseUrl and any proxy or login page.";
  // A problem may quote the name of a field.
  const said = problem.replace(/".*/, (name) => redact(name, call.last.secrets));
  throw failure(call, ResponseError, { text: `The reply ${said}. ${advice}`, body });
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
  if (!envelope) return body;

  const problem = envelopeProblem(body, envelope, call.session.profile.replyChecks);
  if (problem) distrust(call, problem.says, body);
  for (const name of envelope.lists ?? []) (body as Fields)[name] ??= [];
  return body;
}
