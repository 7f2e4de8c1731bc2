import { resolve } from "node:path";
import { defineConfig } from "tsdown";
import sdk from "../packages/sdk/tsdown.config.ts";
import { library } from "./tsdown.ts";

const entries = Object.entries(sdk.entry as Record<string, string>);

/** The SDK with its client and types inside, since an install from git can't fetch them as packages. */
export default defineConfig({
  ...library,
  cwd: resolve("."),
  entry: Object.fromEntries(entries.map(([name, file]) => [name, `packages/sdk/${file}`])),
  tsconfig: ".config/tsconfig.git.json",
});
