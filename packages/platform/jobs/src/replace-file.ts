import { statSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Puts `text` on disk at `path`. A kill or a power cut leaves the old file or the new one, never half of one. */
export async function replaceFile(path: string, text: string): Promise<void> {
  await writeFile(`${path}.tmp`, text, { flush: true });
  await rename(`${path}.tmp`, path);
  // The new name is on disk only once its folder is. Windows can't sync a folder.
  if (process.platform === "win32") return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

/** A rename onto `path` would replace a device, or fail on a directory when all the work is done. */
export function checkReplaceable(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${path} is not a file.`);
}
