import type { PartialResult } from "@codesec/types";
import { brand } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** A bulk call succeeded for some items and failed for others. */
export class PartialFailureError extends CodesecError {
  /** The whole reply: what changed, and what did not. */
  declare readonly result: PartialResult;
}

brand({ PartialFailureError });
