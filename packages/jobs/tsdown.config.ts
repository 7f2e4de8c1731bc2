import { defineConfig } from "tsdown";
import { library } from "../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  entry: ["src/index.ts"],
  // p-map ships only as an ES module, which Jest can't load.
  deps: { alwaysBundle: ["p-map"], onlyBundle: ["p-map"] },
  banner: {
    js: "/*! Includes p-map, (c) Sindre Sorhus, under the MIT licence, whose terms are in LICENSE. */",
  },
});
