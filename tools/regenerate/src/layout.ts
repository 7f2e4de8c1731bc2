import type { Layout } from "@codesec/generate/emitters";

export const NOTICE = "Generated from the OpenAPI document by `npm run generate`. Do not edit.";

export const LAYOUT: Layout = {
  runtime: "@codesec/client/internal",
  types: "@codesec/types",
  moduleOf: (level) => `./${level}.ts`,
  importPathOf: (level) => (level === "stable" ? "@codesec/sdk" : `@codesec/sdk/${level}`),
};
