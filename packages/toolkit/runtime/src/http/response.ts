import { type Attempt, isSuccess } from "./call.ts";
import { decoder } from "./json.ts";
import { redact } from "./redact.ts";
import { statusFailure } from "./status-failure.ts";

/** An attempt's response as a web `Response`. A failure may echo the token, and is likely to be logged. */
export function responseOf(attempt: Attempt): Response {
  const { call, status = 0, headers, bytes, stream, secrets } = attempt;
  // A `Response` can't hold these, and a browser reports a redirect as 0.
  if (status < 200 || status > 599) throw statusFailure(attempt);
  const response = isSuccess(attempt)
    ? new Response(stream ?? (bytes?.length ? (bytes as BodyInit) : null), { status, headers: headers?.() })
    : new Response(redact(decoder.decode(bytes), secrets) || null, {
        status,
        headers: redact(headers?.(), secrets),
      });
  return Object.defineProperty(response, "url", { value: call.baseUrl + call.target });
}
