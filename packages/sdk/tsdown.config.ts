import { defineConfig } from "tsdown";
import { library } from "../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  entry: {
    index: "src/index.ts",
    experimental: "src/generated/experimental.ts",
    beta: "src/generated/beta.ts",
    node: "src/node.ts",
  },
});
