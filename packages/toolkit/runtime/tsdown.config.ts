import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Rolldown } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

const SOURCE = fileURLToPath(new URL("node_modules/openapi-fetch/dist/index.mjs", import.meta.url));
const NOTICE =
  "/* Includes the parameter serialisers of openapi-fetch, (c) Drew Powers, under the MIT licence, whose terms are in LICENSE. */";

/**
 * Copies in the serialisers that a file imports from openapi-fetch. Each file gets a copy of its own: a shared one
 * would be a third file that every program loads, since one of the two is loaded on first use.
 */
const inlineSerializers: Rolldown.Plugin = {
  name: "inline-serializers",
  resolveId: {
    order: "pre",
    filter: { id: /^openapi-fetch$/ },
    handler: (_, importer = "") =>
      /serializer?\.ts$/.test(importer) ? `${SOURCE}?${basename(importer, ".ts")}` : undefined,
  },
  load: { filter: { id: /\?(query-)?serializer?$/ }, handler: () => readFileSync(SOURCE, "utf8") },
  banner: ({ moduleIds }) => (moduleIds.some((id) => id.startsWith(SOURCE)) ? NOTICE : ""),
};

/** Where `x.browser.ts` stands beside `x.ts`, the second holds what only Node needs. */
const browserVariants: Rolldown.Plugin = {
  name: "browser-variants",
  resolveId: {
    order: "pre",
    filter: { id: /^\..*\.ts$/ },
    handler(id, importer = "") {
      const variant = resolve(dirname(importer), id.replace(/\.ts$/, ".browser.ts"));
      return existsSync(variant) ? variant : undefined;
    },
  },
};

// Built apart, so that the main entry stays one file, which is the quickest to import.
export default defineConfig([
  {
    ...library,
    entry: ["src/index.ts"],
    plugins: [inlineSerializers],
    deps: { onlyBundle: ["openapi-fetch"] },
  },
  {
    ...library,
    entry: { browser: "src/index.ts" },
    format: "esm",
    dts: false,
    plugins: [browserVariants, inlineSerializers],
    deps: { onlyBundle: ["openapi-fetch"] },
  },
  { ...library, entry: { node: "src/node/transport.ts" }, tsconfig: "src/node/tsconfig.json" },
]);
