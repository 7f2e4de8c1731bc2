import { contractOf, type Model } from "@codesec/model";
import { compareContracts, sideOf } from "./contracts.ts";
import { changeOf, type Finding, findingOf } from "./findings/finding.ts";

export interface ModelFinding extends Finding {
  /** The SDK's function. Null for a webhook, or for the document as a whole. */
  name: string | null;
  /** The message without the operation, such as `response field title was removed`. */
  change: string;
}

/** What changed, for the users of an SDK, between the model that it was generated from and a newer one. */
export function compareModels(base: Model, revision: Model): ModelFinding[] {
  // A skipped route has no function, so for the SDK's users it doesn't exist.
  const side = (model: Model): ReturnType<typeof sideOf> =>
    sideOf(contractOf({ ...model, skipped: [] }), "model.json");
  return compareContracts(side(base), side(revision)).map((difference) => ({
    ...findingOf(difference),
    name: difference.subject.name ?? null,
    change: changeOf(difference),
  }));
}
