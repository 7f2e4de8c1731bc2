import { limits as reading } from "@codesec/model";

/** Past any of these a document is refused. docs/drift.md states them. */
export const limits = {
  ...reading,
  /** Branches of one schema, once nested unions are flattened. */
  branches: 5_000,
  /** Distinct pairs of schemas in one comparison. */
  pairs: 1_000_000,
};
