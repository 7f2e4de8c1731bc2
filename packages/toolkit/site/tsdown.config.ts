import { readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";
import { formatsWithCopiesOf, library } from "../../../.config/tsdown.ts";

const ASSETS = "dist/assets";
// Scalar's prebuilt bundle is all of it that we use. A copy spares users its dependencies, which need Node 22.
const SCALAR = "node_modules/@scalar/api-reference/dist/browser/standalone.js";
const NOTICE = "/*! Includes Scalar, (c) Scalar, under the MIT licence: https://github.com/scalar/scalar */";
const STYLES = ["theme", "frame", "reference"];

/** A classic script, because a page opened from disk can't import a module. */
const script = (name: string): UserConfig => ({
  entry: [`src/browser/${name}.ts`],
  format: "iife",
  platform: "browser",
  outDir: ASSETS,
  outputOptions: { entryFileNames: "[name].js" },
  deps: { alwaysBundle: [/./], onlyBundle: false },
  dts: false,
  minify: true,
  logLevel: "warn",
});

function copyAssets(): void {
  const read = (file: string): string => readFileSync(file, "utf8");
  writeFileSync(`${ASSETS}/site.css`, STYLES.map((name) => read(`src/browser/${name}.css`)).join("\n"));
  writeFileSync(`${ASSETS}/logo.svg`, read("src/browser/logo.svg"));
  writeFileSync(
    `${ASSETS}/scalar.js`,
    `${NOTICE}\n${read(SCALAR).replace(/\/\/# sourceMappingURL=\S+\s*$/, "")}`,
  );
}

export default defineConfig([
  {
    ...library,
    entry: ["src/index.ts"],
    format: formatsWithCopiesOf(["github-slugger", "stemmer"]),
    shims: true,
  },
  script("site"),
  { ...script("reference"), hooks: { "build:done": copyAssets } },
]);
