/** Past either of these a comparison is refused. docs/drift.md states them, with the model's limits on reading. */
export const limits = {
  /** Branches of one schema, once nested unions are flattened. */
  branches: 5_000,
  /** Distinct pairs of schemas in one comparison. */
  pairs: 1_000_000,
};
