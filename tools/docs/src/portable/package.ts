import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { portableManual } from "./manual.ts";

const PAGES = "manual/";

/** Writes `llms.txt` and `manual/` into the folder of a package. */
export function writeManual(root: string, folder: string): void {
  if (!existsSync(join(folder, "package.json"))) {
    throw new Error(`${folder} has no package.json. Name the folder of the package that carries the manual.`);
  }
  const { files, index } = portableManual(root, PAGES);
  const pages = join(folder, PAGES);
  mkdirSync(pages, { recursive: true });
  // The folder is never emptied, because another pack of the same package may be reading it.
  for (const name of readdirSync(pages)) if (!files.has(name)) rmSync(join(pages, name), { force: true });
  for (const [name, content] of files) update(join(pages, name), content);
  update(join(folder, "llms.txt"), index);
}

function update(path: string, content: string | Uint8Array): void {
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) writeFileSync(path, content);
}
