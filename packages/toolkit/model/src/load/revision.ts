import { modelOf } from "../operation/model.ts";
import type { Model } from "../types/model.ts";
import { type ContractOptions, wholeContract } from "./contracts.ts";
import { loadDocument } from "./document.ts";

/**
 * Reads a later version of a model's document as that model was read, with the same overlays, so that the two can be
 * compared. An action or an extension that no longer fits is left out, and the comparison shows what that costs.
 */
export async function loadRevision(
  location: string,
  base: Model,
  options: ContractOptions = {},
): Promise<Model> {
  const document = await loadDocument(location, options);
  if (base.overlays) (await import("../overlay/apply.ts")).replayOverlays(document, base.overlays);
  // A model only skips a damaged route, which a comparison must refuse.
  wholeContract(document, options);
  return modelOf([document], { previous: base, isLenient: true }).model;
}
