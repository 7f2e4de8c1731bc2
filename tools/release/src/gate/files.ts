import { join } from "node:path";

/** The bundle that `@codesec/spec` builds. */
export const specFile = (root: string): string => join(root, "spec/dist/openapi.json");

export const snapshotFile = (root: string): string =>
  join(root, "tools/release/generated/released-openapi.json");
