import type { Feature, Wrapper } from "../operations/steps.ts";
import { openBodyStream } from "./body-stream.ts";
import { formatOf } from "./replies.ts";

/** A response that is read as it arrives. `timeoutMs` covers the wait for its headers, and `signal` all of it. */
export const streamReply: Feature = ((inner) => ({
  build: (invocation, values) => ({
    ...inner.build(invocation, values),
    openStream(attempt, stop) {
      const type = attempt.headers?.().get("content-type") ?? "";
      const isStream = formatOf(invocation.route, attempt.status as number, type) === "stream";
      // A wide buffer, since what is still in the network when a connection drops is lost.
      return isStream ? openBodyStream(attempt, stop, attempt.call.maxResponseBytes) : undefined;
    },
  }),
  read: (attempt, invocation) => attempt.stream ?? inner.read(attempt, invocation),
})) satisfies Wrapper;
