import { type Fields, isObject } from "../checks.ts";
import {
  ApiError,
  AuthenticationError,
  NotFoundError,
  PermissionError,
  RateLimitError,
} from "../errors/api-error.ts";
import { errorClasses } from "../errors/brand.ts";
import { hasContent } from "../responses/envelope.ts";
import { askedWaitMs } from "./asked-wait.ts";
import type { Attempt } from "./call.ts";
import { adviceOutsideBrowsers } from "./diagnosis.ts";
import { failure } from "./failure.ts";
import { readBody } from "./json.ts";
import { redact } from "./redact.ts";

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
  const usual = status >= 400 ? "Check the request." : "Redirects are not followed: check baseUrl.";
  return adviceOutsideBrowsers(status, headers) ?? usual;
}

/** One entry of a list of faults, such as a 422's, as `field: message`. */
function detailIn(entry: unknown): unknown {
  if (!isObject(entry)) return entry;
  const place = [entry.loc ?? entry.field ?? entry.path ?? entry.pointer ?? entry.name ?? []]
    .flat()
    .join(".");
  return [place, entry.msg ?? entry.message ?? entry.detail ?? entry.reason ?? entry.code]
    .filter(Boolean)
    .join(": ");
}

/** The code and the best message, from any of the shapes that error bodies have. */
function complaintIn(body: unknown): { code: unknown; message: string } {
  const outer: Fields = isObject(body) ? body : { message: body };
  const { code, message, error_description, detail, title, errors, details } = {
    ...outer,
    ...(isObject(outer.error) && outer.error),
  };
  const isText = (text: unknown): unknown => text && typeof text === "string";
  const summary = [message, outer.error, detail, title].find(isText);
  // Some servers list faults, and some give them by field.
  const byField = isObject(errors) ? Object.entries(errors).map((pair) => pair.join(": ")) : [];
  const listed = [detail, errors, details, message, outer.invalid_params].find(Array.isArray) ?? byField;
  const said = [summary, error_description, listed.map(detailIn).filter(isText).join("; ")].filter(isText);
  const text = said.join(": ") || (hasContent(body) ? JSON.stringify(body) : "");
  return { code, message: oneLine(text) || "The request failed" };
}

/** A server's words, made safe for a log: short, with no markup, line breaks or terminal escapes. */
export function oneLine(text: string): string {
  const start = text.slice(0, 4000);
  const isMarkup = /^\s*</.test(start);
  const words = isMarkup ? (/<title>([^<]+)/i.exec(start)?.[1] ?? start.replace(/<[^>]*>/g, " ")) : start;
  return words
    .replace(/[\s\p{C}]+/gu, " ")
    .slice(0, 500)
    .replace(/^ |[ .]+$/g, "");
}

/** The error for a response whose status is not a success. */
export function statusFailure(attempt: Attempt): ApiError {
  const { session, route } = attempt.call;
  const { secrets, limited } = attempt;
  // A 403 for a limit is no fault of the token, so it gets the class and advice of a 429.
  const status = limited && attempt.status === 403 ? 429 : (attempt.status ?? 0);
  // Redacted before they are quoted and shortened, or part of the token could remain.
  const headers = redact(attempt.headers?.(), secrets);
  const body = redact(readBody(attempt.bytes).body, secrets);
  const { code, message } = complaintIn(body);
  const wait = askedWaitMs(attempt);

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
