import { refuse } from "../checks.ts";
import type { Payload } from "../definition.ts";
import type { Call } from "../http/call.ts";
import { attachBody } from "../operations/request.ts";
import type { Feature, Steps } from "../operations/steps.ts";
import { isBinary } from "./binary.ts";
import { bodySteps } from "./body-steps.ts";

function writeBytes(call: Call, body: unknown): void {
  const { format, mediaType } = call.route.payload as Payload;
  const isScalar = ["string", "number", "boolean"].includes(typeof body);
  if (!isScalar && !isBinary(body)) refuse("body must be a string, a Blob, a Uint8Array or an ArrayBuffer.");
  // A range such as `image/*` is no type to send.
  const fallback = (body as Blob).type || (format === "text" ? "text/plain" : "application/octet-stream");
  attachBody(call, new Blob([body as BlobPart]), mediaType.includes("*") ? fallback : mediaType);
}

/** A body that is text or bytes. */
export const bytesBody: Feature = (inner: Steps) => bodySteps(inner, ["text", "bytes"], writeBytes);
