import type { Contract } from "./types/contract.ts";
import type { Model } from "./types/model.ts";

/** A model's contract, whose routes are its operations and then those that it skipped. */
export function contractOf({ version, profile, operations, skipped, overlays, ...rest }: Model): Contract {
  return { ...rest, routes: [...operations, ...skipped] };
}
