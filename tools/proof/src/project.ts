import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

/** Makes `folder` an empty project that has the runtime installed, as a user's does. */
export function makeProject(folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "node_modules/@codesec"), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
  const runtime = dirname(require.resolve("@codesec/runtime/package.json"));
  symlinkSync(runtime, join(folder, "node_modules/@codesec/runtime"), "junction");
  return folder;
}
