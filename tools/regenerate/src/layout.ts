import type { Layout, Module } from "@codesec/generate";
import type { Maturity } from "@codesec/model";

export const NOTICE = "Generated from the OpenAPI document by `npm run generate`. Do not edit.";

export const ENTRIES: Record<Maturity, string> = {
  stable: "@codesec/sdk",
  beta: "@codesec/sdk/beta",
  experimental: "@codesec/sdk/experimental",
};

const level = (name: Maturity): Module => ({
  file: `sdk/src/generated/${name}.ts`,
  specifier: `./${name}.ts`,
});

export const LAYOUT: Layout = {
  notice: NOTICE,
  modules: {
    types: { file: "types/src/generated/types.ts", specifier: "@codesec/types" },
    client: { file: "client/src/generated/client.ts", specifier: "@codesec/client" },
    stable: level("stable"),
    beta: level("beta"),
    experimental: level("experimental"),
  },
  modelFile: "types/src/generated/model.json",
  runtime: "@codesec/runtime",
  entries: ENTRIES,
  nodeEntry: "@codesec/sdk/node",
  paths: "@codesec/types",
};
