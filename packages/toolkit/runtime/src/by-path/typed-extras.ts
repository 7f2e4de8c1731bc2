// The build for browsers takes `typed-extras.browser.ts` instead.
import { type Fields, refuse } from "../checks.ts";
import { openBodyStream, streamingTo } from "../features/body-stream.ts";
import type { Call, Route } from "../http/call.ts";
import { withoutQuery } from "../http/path.ts";
import { placeholdersOf } from "../operations/input.ts";

/** Says where a missing value goes, since these calls don't take the client's. */
export function checkPathIsFilled(route: Route, values: Fields): void {
  for (const name of placeholdersOf(withoutQuery(route.path))) {
    if (!(name in values)) refuse(`${name} is missing. Give it in params.path.`);
  }
}

/** Has `parseAs: "stream"` give the body as it arrives, so that it may be of any size. */
export function streamIfAsked(call: Call, parseAs: unknown): void {
  if (parseAs === "stream") call.streaming = streamingTo(openBodyStream);
}
