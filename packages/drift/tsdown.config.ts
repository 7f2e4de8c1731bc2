import { defineConfig } from "tsdown";
import { library } from "../../.config/tsdown.ts";

export default defineConfig([
  // Jest, on its defaults, refuses `import()` in CommonJS.
  { ...library, entry: ["src/index.ts"], outputOptions: { dynamicImportInCjs: false } },
  { ...library, entry: ["src/bin.ts"], format: "esm", dts: false, outDir: "dist/cli" },
]);
