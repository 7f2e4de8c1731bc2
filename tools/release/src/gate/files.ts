import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repoRoot = fileURLToPath(new URL("../../../..", import.meta.url));

/** The bundle that `@codesec/spec` builds. */
export const specFile = (root: string): string => join(root, "spec/dist/openapi.json");

export const snapshotFile = (root: string): string =>
  join(root, "tools/release/generated/released-openapi.json");
