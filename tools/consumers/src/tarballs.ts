import { join } from "node:path";
import { tarballName } from "@codesec/release/pack";
import { publicPackages } from "@codesec/release/packages";

export const tarballsFolder = join(import.meta.dirname, "../dist");

/** Each package's tarball, by name. This package's `build` packs them, once for all its suites. */
export const tarballs: Record<string, string> = Object.fromEntries(
  publicPackages().map((each) => [each.name, join(tarballsFolder, tarballName(each))]),
);
