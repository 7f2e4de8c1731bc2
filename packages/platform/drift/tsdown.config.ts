import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig([
  { ...library, entry: ["src/index.ts"] },
  { ...library, entry: ["src/bin.ts"], format: "esm", dts: false, outDir: "dist/cli" },
]);
