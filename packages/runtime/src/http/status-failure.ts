import { type Fields, isObject } from "../checks.ts";
import {
  ApiError,
  AuthenticationError,
  NotFoundError,
  PermissionError,
  RateLimitError,
} from "../errors/api-error.ts";
import { errorClasses } from "../errors/brand.ts";
import type { Call } from "./call.ts";
import { failure } from "./failure.ts";
import { readBody } from "./json.ts";
import { redact } from "./redact.ts";
import { retryAfterMs } from "./retry.ts";

const BY_STATUS: Record<number, [type: typeof ApiError, advice: string]> = {
  401: [AuthenticationError, "Check the token."],
  403: [PermissionError, "Check the token."],
  404: [NotFoundError, "Check the ids."],
  407: [ApiError, "A proxy may want credentials (407)."],
  429: [RateLimitError, "Make fewer calls at once, or try again later."],
};

function generalAdvice(status: number, headers: Headers | undefined): string {
  if (status >= 500 || status === 408) return "Try again later.";
  if (status >= 400) return "Check the request.";
  // A browser hides a redirect's status and location.
  return `Redirects are not followed: check baseUrl. It leads to ${headers?.get("location") ?? "a hidden location"}`;
}

/** The code and the best message, from any of the shapes that error bodies have. */
function complaintIn(body: unknown): { code: unknown; message: string } {
  const outer: Fields = isObject(body) ? body : { message: body };
  const { code, message } = { ...outer, ...(isObject(outer.error) && outer.error) };
  const said = [message, outer.error, outer.detail].find((text) => text && typeof text === "string");
  return { code, message: oneLine(`${said ?? ""}`) || "The request failed" };
}

/** A server's words, made safe for a log: short, with no markup, line breaks or terminal escapes. */
function oneLine(text: string): string {
  const start = text.slice(0, 4000);
  const isMarkup = /^\s*</.test(start);
  const words = isMarkup ? (/<title>([^<]+)/i.exec(start)?.[1] ?? start.replace(/<[^>]*>/g, " ")) : start;
  return words
    .replace(/[\s\p{C}]+/gu, " ")
    .slice(0, 300)
    .replace(/^ |[ .]+$/g, "");
}

/** The error for a reply whose status is not a success. */
export function statusFailure(call: Call): ApiError {
  const { session, route, last } = call;
  const { status = 0, secrets } = last;
  // Redacted before they are quoted and shortened, or part of the token could remain.
  const headers = redact(last.headers?.(), secrets);
  const body = redact(readBody(last.bytes).body, secrets);
  const { code, message } = complaintIn(body);
  const wait = retryAfterMs(last.headers?.());

  const known = session.profile.errorCodes?.find(
    (each) => each.status === status && JSON.stringify(body)?.includes(each.code),
  );
  const [usualType, usualAdvice] = BY_STATUS[status] ?? [ApiError, generalAdvice(status, headers)];
  const type = (known && (errorClasses[known.name] as typeof ApiError)) ?? usualType;
  let advice = known?.advice ?? route.advice?.[status] ?? session.profile.advice?.[status] ?? usualAdvice;
  if (wait) advice += ` The server asks for a wait of ${Math.ceil(wait / 1000)} s.`;

  const text = `${message}. ${advice}`;
  return failure(call, type, { text, code: known?.code ?? code, body, headers, retryAfterMs: wait });
}
