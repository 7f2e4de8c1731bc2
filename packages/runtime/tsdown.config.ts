import { fileURLToPath } from "node:url";
import { defineConfig, type Rolldown } from "tsdown";
import { library } from "../../.config/tsdown.ts";

const SOURCE = fileURLToPath(new URL("node_modules/openapi-fetch/dist/index.mjs", import.meta.url));
const NOTICE =
  "/* Includes the parameter serialisers of openapi-fetch, (c) Drew Powers, under the MIT licence, whose terms are in LICENSE. */";

/**
 * Copies in the three serialisers that `http/query.ts` imports. Bundlers split code by file, so an import of
 * openapi-fetch there would load all of it with every program.
 */
const inlineSerializers: Rolldown.Plugin = {
  name: "inline-serializers",
  resolveId: {
    order: "pre",
    filter: { id: /^openapi-fetch$/ },
    handler: (_, importer) => (importer?.endsWith("query.ts") ? SOURCE : undefined),
  },
  banner: ({ name }) => (name === "index" ? NOTICE : ""),
};

// Built apart, so that the main entry stays one file, which is the quickest to import.
export default defineConfig([
  {
    ...library,
    entry: ["src/index.ts"],
    plugins: [library.plugins, inlineSerializers],
    deps: { onlyBundle: ["openapi-fetch"] },
  },
  { ...library, entry: { node: "src/node/transport.ts" }, tsconfig: "src/node/tsconfig.json" },
]);
