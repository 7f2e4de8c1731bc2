// The build for browsers takes `typed-stream.browser.ts` instead.
import { openBodyStream } from "../features/body-stream.ts";
import type { Call } from "../http/call.ts";

/** Has `parseAs: "stream"` give the body as it arrives, so that it may be of any size. */
export function streamIfAsked(call: Call, parseAs: unknown): void {
  if (parseAs === "stream") call.openStream = openBodyStream;
}
