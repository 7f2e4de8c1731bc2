import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

export default defineConfig({ ...library, entry: ["src/index.ts", "src/command.ts"] });
