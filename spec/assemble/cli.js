// Usage: node assemble/cli.js [spec folder]
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assemblePaths } from "./paths.js";

const folder = process.argv[2] ?? dirname(import.meta.dirname);
const file = join(folder, "generated/paths.yaml");
try {
  const text = assemblePaths(folder);
  // Other tasks may be reading the file, so it is left alone when it is right.
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
