import { type Call, isSuccess } from "./call.ts";
import { decoder } from "./json.ts";
import { redact } from "./redact.ts";
import { statusFailure } from "./status-failure.ts";

/** The call's last reply as a web `Response`. A failure may echo the token, and is likely to be logged. */
export function responseOf(call: Call): Response {
  const { status = 0, headers, bytes, secrets } = call.last;
  // A `Response` can't hold these, and a browser reports a redirect as 0.
  if (status < 200 || status > 599) throw statusFailure(call);
  const response = isSuccess(call.last)
    ? new Response(bytes?.length ? (bytes as BodyInit) : null, { status, headers: headers?.() })
    : new Response(redact(decoder.decode(bytes), secrets) || null, {
        status,
        headers: redact(headers?.(), secrets),
      });
  return Object.defineProperty(response, "url", { value: call.baseUrl + call.target });
}
