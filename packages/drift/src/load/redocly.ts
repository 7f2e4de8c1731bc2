import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as core from "@redocly/openapi-core";

// The package's index also loads its linter and GraphQL, which takes longer than comparing two large
// documents. Its version is pinned exactly, so these paths inside it hold.
const load = createRequire(import.meta.url);
const lib = dirname(load.resolve("@redocly/openapi-core"));

export const { BaseResolver, Source }: Pick<typeof core, "BaseResolver" | "Source"> = load(
  join(lib, "resolve.js"),
);
export const { parseYaml }: Pick<typeof core, "parseYaml"> = load(join(lib, "js-yaml/index.js"));
