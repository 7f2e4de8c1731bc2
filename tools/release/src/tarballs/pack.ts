import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { type Package, publicPackages, repoRoot } from "../packages.ts";

export function tarballName({ name, version }: Package): string {
  return `codesec-${basename(name)}-${version}.tgz`;
}

/** Packs the built packages into `folder`, to be installed as files. Of what it holds, only ours are replaced. */
export async function pack(folder: string): Promise<void> {
  const packages = publicPackages();
  mkdirSync(folder, { recursive: true });
  // An older version left here would be installed along with the new one by `*.tgz`.
  const ours = new RegExp(`^codesec-(${packages.map(({ name }) => basename(name)).join("|")})-\\d.*\\.tgz$`);
  for (const file of readdirSync(folder)) if (ours.test(file)) rmSync(join(folder, file));

  const filters = packages.map(({ name }) => `--filter=${name}`);
  // Unlike npm, pnpm adds the root's licence, and lets .pnpmfile.cjs change the manifests.
  await execa("pnpm", [...filters, "pack", "--pack-destination", folder], {
    cwd: repoRoot,
    preferLocal: true,
    env: { CODESEC_PACK_AS_FILES: "1" },
  });
}
