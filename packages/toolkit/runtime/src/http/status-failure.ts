import { type Fields, isObject } from "../checks.ts";
import {
  ApiError,
  AuthenticationError,
  NotFoundError,
  PermissionError,
  RateLimitError,
} from "../errors/api-error.ts";
import { errorClasses } from "../errors/brand.ts";
import type { Attempt } from "./call.ts";
import { proxyAdvice } from "./diagnosis.ts";
import { failure } from "./failure.ts";
import { readBody } from "./json.ts";
import { redact } from "./redact.ts";
import { retryAfterMs } from "./retry.ts";

const TYPES: Record<number, typeof ApiError> = {
  401: AuthenticationError,
  403: PermissionError,
  404: NotFoundError,
  429: RateLimitError,
};

function usualAdvice(status: number, headers: Headers | undefined): string {
  if (status === 401 || status === 403) return "Check the token.";
  if (status === 404) return "Check the ids.";
  if (status === 429) return "Make fewer calls at once, or try again later.";
  if (status === 408 || status >= 500) return "Try again later.";
  if (status >= 400) return proxyAdvice(status) ?? "Check the request.";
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
export function statusFailure(attempt: Attempt): ApiError {
  const { session, route } = attempt.call;
  const { status = 0, secrets } = attempt;
  // Redacted before they are quoted and shortened, or part of the token could remain.
  const headers = redact(attempt.headers?.(), secrets);
  const body = redact(readBody(attempt.bytes).body, secrets);
  const { code, message } = complaintIn(body);
  const wait = retryAfterMs(attempt);

  const known = session.profile.errorCodes?.find(
    (each) => each.status === status && JSON.stringify(body)?.includes(each.code),
  );
  const type = (known && (errorClasses[known.name] as typeof ApiError)) ?? TYPES[status] ?? ApiError;
  let advice =
    known?.advice ??
    route.advice?.[status] ??
    session.profile.advice?.[status] ??
    usualAdvice(status, headers);
  if (wait) advice += ` The server asks for a wait of ${Math.ceil(wait / 1000)} s.`;

  const text = `${message}. ${advice}`;
  return failure(attempt, type, { text, code: known?.code ?? code, body, headers, retryAfterMs: wait });
}
