import { statSync } from "node:fs";

/** A rename onto `path` would replace a device, or fail on a directory when all the work is done. */
export function checkReplaceable(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${path} is not a file.`);
}
