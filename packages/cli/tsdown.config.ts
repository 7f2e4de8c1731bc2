import { defineConfig } from "tsdown";
import { library } from "../../.config/tsdown.ts";

// Each `import()` becomes a file of its own, so a command loads only its own code.
export default defineConfig({ ...library, entry: ["src/bin.ts"], format: "esm", dts: false });
