import type { Payload } from "../definition.ts";
import type { Call } from "../http/call.ts";
import type { Steps } from "../operations/steps.ts";
import { sortDescribed } from "./sort-described.ts";

/** The steps of a call whose body, in these formats, is written by `write` and not as plain JSON. */
export function bodySteps(
  inner: Steps,
  formats: Payload["format"][],
  write: (call: Call, body: unknown) => void,
): Partial<Steps> {
  return {
    sort: sortDescribed,
    build(invocation, values) {
      if (!formats.includes((invocation.route.payload as Payload).format))
        return inner.build(invocation, values);
      const { body, ...others } = values;
      const call = inner.build(invocation, others);
      if (body !== undefined) write(call, body);
      return call;
    },
  };
}
