import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({ ...library, entry: { index: "src/index.ts", command: "src/command/run.ts" } });
