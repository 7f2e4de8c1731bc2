import type { Payload } from "../definition.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { sortDescribed } from "./sort-described.ts";

/** A JSON body that is no plain object of named fields, is optional, or has a media type of its own. */
export const jsonBody: Feature = ((inner) => ({
  sort: sortDescribed,
  build(invocation, values) {
    const call = inner.build(invocation, values);
    const { format, mediaType } = invocation.route.payload as Payload;
    const isDefault = call.body !== undefined && call.headers["content-type"] === "application/json";
    if (isDefault && format === "json") call.headers = { ...call.headers, "content-type": mediaType };
    return call;
  },
})) satisfies Wrapper;
