import { brand } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** A reply that can't be trusted: too large, not JSON, or without the operation's envelope. */
export class ResponseError extends CodesecError {
  /** The reply as JSON or else as text, unless it was too large to read. */
  declare readonly body?: unknown;
}

brand({ ResponseError });
