import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "tsdown";
import { library } from "../../.config/tsdown.ts";

const NOTICE = `/*! Includes parts of these, each under the MIT licence, whose terms are in LICENSE: @redocly/openapi-core
(c) Redocly Inc., js-yaml (c) Vitaly Puzrin, picomatch (c) Jon Schlinkert. */`;

const redocly = (file: string): string =>
  JSON.stringify(fileURLToPath(new URL(`node_modules/@redocly/openapi-core/lib/${file}`, import.meta.url)));

/** Redocly ships only ES modules, which Jest can't load, so the library carries the two parts that it uses. */
const withRedocly: UserConfig = {
  deps: { onlyBundle: ["@redocly/openapi-core", "js-yaml", "picomatch"] },
  plugins: {
    name: "inline-redocly",
    load: (id) =>
      /src[\\/]load[\\/]redocly\.ts$/.test(id)
        ? `export { BaseResolver, Source } from ${redocly("resolve.js")};
           export { parseYaml } from ${redocly("js-yaml/index.js")};`
        : undefined,
    banner: ({ name }) => (name === "load" ? NOTICE : ""),
  },
};

export default defineConfig([
  { ...library, ...withRedocly, entry: ["src/index.ts"] },
  { ...library, entry: ["src/bin.ts"], format: "esm", dts: false, outDir: "dist/cli" },
]);
