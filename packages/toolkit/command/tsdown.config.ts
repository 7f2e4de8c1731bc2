import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  entry: {
    index: "src/index.ts",
    shell: "src/shell/index.ts",
    agent: "src/agent/index.ts",
    reference: "src/reference/index.ts",
  },
});
