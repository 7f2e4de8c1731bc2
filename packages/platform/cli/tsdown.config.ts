import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  entry: ["src/bin.ts"],
  format: "esm",
  dts: false,
  // What every run needs goes in one file. Each `import()` gets its own, so a command loads only its own code.
  outputOptions: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
});
