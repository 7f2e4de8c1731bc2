import type { Call } from "../http/call.ts";
import type { Steps } from "../operations/steps.ts";
import { sortDescribed } from "./sort-described.ts";

/** The steps of a call whose body is written by `write`, and not as plain JSON. */
export function bodySteps(inner: Steps, write: (call: Call, body: unknown) => void): Partial<Steps> {
  return {
    sort: sortDescribed,
    build(invocation, { body, ...others }) {
      const call = inner.build(invocation, others);
      if (body !== undefined) write(call, body);
      return call;
    },
  };
}
