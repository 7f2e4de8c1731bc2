import { refuse } from "../checks.ts";
import { effectOf } from "../operations/request.ts";
import { checked } from "../operations/steps.ts";
import type { Attempt, Call } from "./call.ts";
import { withHeaders } from "./headers.ts";
import { send } from "./send.ts";

/** Sends a web `Request` that was written from `call`. Without a `body`, it reads the request's. */
export async function sendRequest(request: Request, call: Call, body?: Call["body"]): Promise<Attempt> {
  const { url, method, signal } = request;
  const { baseUrl, route } = call;
  const headers = checked({ ...route, method }, () => {
    if (!url.startsWith(`${baseUrl}/`))
      refuse("The request is outside baseUrl, where the token must not go.");
    return withHeaders({}, request.headers);
  });
  return send({
    ...call,
    method,
    // Middleware may have turned a read into a write.
    effect: method === call.method ? call.effect : effectOf(method),
    target: url.slice(baseUrl.length),
    headers,
    body: body ?? (request.body ? await request.arrayBuffer() : undefined),
    signals: [...call.signals, signal],
  });
}
