import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

const NOTICE = `/*! Includes parts of these, each under the MIT licence, whose terms are in LICENSE:
p-map (c) Sindre Sorhus, @exodus/bytes (c) Exodus Movement. */`;

export default defineConfig({
  ...library,
  entry: ["src/index.ts"],
  // These ship only as ES modules, which Jest can't load.
  deps: {
    alwaysBundle: ["p-map", /^@exodus\/bytes/],
    onlyBundle: ["p-map", "@exodus/bytes"],
  },
  banner: { js: NOTICE },
});
