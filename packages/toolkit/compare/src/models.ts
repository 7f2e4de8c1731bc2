import { contractOf, type Model } from "@codesec/model";
import { compareContracts, matchRoutes, recorderFor, sideOf } from "./contracts.ts";
import { changeOf, type Finding, findingOf } from "./findings/finding.ts";
import { comparePagination, gainedCursor } from "./routes/pagination.ts";
import type { Side } from "./routes/recorder.ts";

export interface ModelFinding extends Finding {
  /** The SDK's function. Null for a webhook, or for the document as a whole. */
  name: string | null;
  /** The message without the operation, such as `response field title was removed`. */
  change: string;
}

/** What changed, for the users of a generated SDK, between the model that it was made from and a newer one. */
export function compareModels(base: Model, revision: Model): ModelFinding[] {
  // A skipped route has no function, so for the SDK's users it doesn't exist.
  const side = (model: Model): Side => sideOf(contractOf({ ...model, skipped: [] }), "model.json");
  const sides: [Side, Side] = [side(base), side(revision)];
  const found = compareContracts(...sides, { openEnums: true });
  const document = recorderFor(sides, {}, found);
  for (const [was, is] of matchRoutes(base.operations, revision.operations)) {
    const recorder = document.with({ subject: was });
    const changed = (aspect: string, from: string, to: string): void =>
      recorder.note({ part: "operation" }, { rule: "function-moved", kind: "changed", aspect, from, to });
    if (was.name !== is.name) changed("name", was.name, is.name);
    // Each level has an entry of its own, from which programs import the function.
    if (was.maturity !== is.maturity && !is.promotedFrom?.includes(was.maturity))
      changed("entry", was.maturity, is.maturity);
    if (is.pagination && !was.pagination && !gainedCursor(was, is))
      recorder.note({ part: "pagination" }, { rule: "pagination-added", kind: "added" });
    comparePagination(was, is, recorder);
  }
  return found.map((one) => ({ ...findingOf(one), name: one.subject.name ?? null, change: changeOf(one) }));
}
