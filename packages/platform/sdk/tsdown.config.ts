import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  // The generated functions leave their types to be inferred, which takes tsc.
  dts: { sourcemap: false },
  entry: {
    index: "src/generated/stable.ts",
    experimental: "src/generated/experimental.ts",
    beta: "src/generated/beta.ts",
    node: "src/node.ts",
  },
});
