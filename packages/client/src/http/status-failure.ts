import { type Fields, isObject } from "../checks.ts";
import {
  ApiError,
  AuthenticationError,
  DeploymentMigratedError,
  NotFoundError,
  PermissionError,
  RateLimitError,
} from "../errors/api-error.ts";
import { type Call, failure } from "./call.ts";
import { readBody } from "./json.ts";
import { redact } from "./redact.ts";
import { retryAfterMs } from "./retry.ts";

const PERMISSION = "that the token has the Web API permission.";

/** The error for a reply whose status is not a success. */
export function statusFailure(call: Call, bytes: Uint8Array): ApiError {
  const { status = 0, token } = call.last;
  const headers = call.last.headers?.();
  // Redacted before it is shortened, or part of the token could remain.
  const body = redact(readBody(bytes).body, token);
  const outer: Fields = isObject(body) ? body : { message: body };
  const { code, message } = { ...outer, ...(isObject(outer.error) && outer.error) };
  const said = [message, outer.error, outer.detail].find((text) => text && typeof text === "string") as
    | string
    | undefined;
  const wait = retryAfterMs(headers?.get("retry-after"));

  let type = ApiError;
  let advice = status < 500 && status !== 408 ? "Check the request." : "Try again later.";
  if (status < 400) {
    // A browser hides a redirect's status and location.
    advice = `Redirects are not followed: check baseUrl. It leads to ${headers?.get("location") ?? "a hidden location"}`;
  } else if (status === 401) [type, advice] = [AuthenticationError, `Check the token, and ${PERMISSION}`];
  else if (status === 403) [type, advice] = [PermissionError, `Check ${PERMISSION}`];
  else if (status === 404) [type, advice] = [NotFoundError, `Check the ids, and ${PERMISSION}`];
  else if (status === 429) [type, advice] = [RateLimitError, "Make fewer calls at once, or try again later."];
  const migrated = status === 410 && JSON.stringify(body)?.match(/DEPLOYMENT_MIGRATED/)?.[0];
  if (migrated) [type, advice] = [DeploymentMigratedError, "The deployment has migrated: use policies V2."];
  if (wait) advice += ` The server asks for a wait of ${Math.ceil(wait / 1000)} s.`;

  const text = `${oneLine(said ?? "") || "The request failed"}. ${advice}`;
  return failure(call, type, text, { code: migrated || code, body, headers, retryAfterMs: wait });
}

/** A server's words, made safe for a log: short, with no markup, line breaks or terminal escapes. */
function oneLine(text: string): string {
  const start = text.slice(0, 4000);
  const words = /^\s*</.test(start)
    ? (/<title>([^<]+)/i.exec(start)?.[1] ?? start.replace(/<[^>]*>/g, " "))
    : start;
  return words
    .replace(/[\s\p{C}]+/gu, " ")
    .slice(0, 300)
    .replace(/^ |[ .]+$/g, "");
}
