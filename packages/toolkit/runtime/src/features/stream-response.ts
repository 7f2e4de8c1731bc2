import type { Attempt } from "../http/call.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { formatOf, isNoAnswer } from "../responses/varied.ts";
import { openBodyStream, streamingTo } from "./body-stream.ts";

export function isStream({ call, status = 0, headers }: Attempt): boolean {
  const format = formatOf(call.route, status, headers?.().get("content-type") ?? "");
  return format === "stream" && !isNoAnswer(call.route, status, format);
}

/** A response that is read as it arrives. `timeoutMs` covers the wait for its headers, and `signal` all of it. */
export const streamResponse: Feature = ((inner) => ({
  build: (invocation, values) => ({
    ...inner.build(invocation, values),
    // A wide buffer, since what is still in the network when a connection drops is lost.
    streaming: streamingTo((attempt, stop) =>
      isStream(attempt) ? openBodyStream(attempt, stop, attempt.call.maxResponseBytes) : undefined,
    ),
  }),
  read: (attempt, invocation) => attempt.stream ?? inner.read(attempt, invocation),
})) satisfies Wrapper;
