import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { transform } from "esbuild";
import { defineConfig, type Rolldown } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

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

/** Rolldown takes a whole CommonJS module for its default export, as Node would. openapi-fetch's has its own. */
const defaultExport: Rolldown.Plugin = {
  name: "default-export",
  renderChunk: (code) => ({
    code: code.replace("__toESM(openapi_fetch, 1)", "__toESM(openapi_fetch)"),
    map: null,
  }),
};

/** Names that only the runtime's own code reads: none is in a definition, an option, an error or a transport. */
const PRIVATE_NAMES =
  `accepted admit authorize authorizer begin broken build call enter extraOptions fail fetchOptions finish free
  isText label itemsBefore doubt log more number problem leave limited mayBeWindow maySend members methods optionNames pacer pager pool
  place profile queue refusal renewToken route secrets secretsOf
  sendThroughMiddleware session signals streaming strict target turn`.split(/\s+/);

/** A user's minifier can't know that these are safe to shorten. */
const shortenPrivateNames: Rolldown.Plugin = {
  name: "shorten-private-names",
  renderChunk: (code) =>
    // esbuild leaves a quoted name alone, and a function's own `call` must stay.
    transform(code.replaceAll(".call(", '["call"]('), {
      mangleProps: new RegExp(`^(${PRIVATE_NAMES.join("|")})$`),
      minifySyntax: true,
      sourcemap: true,
    }),
};

// Built apart, so that the main entry stays one file, which is the quickest to import.
export default defineConfig([
  { ...library, entry: ["src/index.ts"], plugins: [defaultExport] },
  {
    ...library,
    entry: { browser: "src/index.ts" },
    format: "esm",
    dts: false,
    plugins: [browserVariants, shortenPrivateNames],
  },
  { ...library, entry: { node: "src/node/transport.ts" }, tsconfig: "src/node/tsconfig.json" },
]);
