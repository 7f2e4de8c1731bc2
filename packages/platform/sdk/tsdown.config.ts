import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  // The generated functions leave their types to be inferred, which takes a compiler.
  dts: { sourcemap: false, tsgo: true },
  entry: {
    index: "src/generated/stable.ts",
    experimental: "src/generated/experimental.ts",
    beta: "src/generated/beta.ts",
    node: "src/node.ts",
  },
});
