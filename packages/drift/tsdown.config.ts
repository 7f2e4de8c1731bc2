import { fileURLToPath } from "node:url";
import { defineConfig, type Rolldown } from "tsdown";
import { library } from "../../.config/tsdown.ts";

const REDOCLY = "@redocly/openapi-core";
const NOTICE = `/*! Includes parts of these, each under the MIT licence, whose terms are in LICENSE: ${REDOCLY}
(c) Redocly Inc., js-yaml (c) Vitaly Puzrin, picomatch (c) Jon Schlinkert. */`;

const part = (file: string): string =>
  JSON.stringify(fileURLToPath(new URL(`node_modules/${REDOCLY}/lib/${file}`, import.meta.url)));

/** Redocly ships only ES modules, which Jest can't load, so the library carries the two parts that it uses. */
const inlineRedocly: Rolldown.Plugin = {
  name: "inline-redocly",
  resolveId: { order: "pre", filter: { id: /^@redocly\/openapi-core$/ }, handler: () => "\0redocly" },
  load: (id) =>
    id === "\0redocly"
      ? `export { BaseResolver, Source } from ${part("resolve.js")};
         export { parseYaml } from ${part("js-yaml/index.js")};`
      : undefined,
  banner: ({ name }) => (name === "load" ? NOTICE : ""),
};

export default defineConfig([
  {
    ...library,
    entry: ["src/index.ts"],
    plugins: [library.plugins, inlineRedocly],
    deps: { alwaysBundle: [REDOCLY], onlyBundle: [REDOCLY, "js-yaml", "picomatch"] },
  },
  { ...library, entry: ["src/bin.ts"], format: "esm", dts: false, outDir: "dist/cli" },
]);
