import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  entry: ["src/index.ts"],
  copy: ["src/generated/openapi.json", "src/generated/model.json"],
});
