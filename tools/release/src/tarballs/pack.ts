import { mkdirSync, rmSync } from "node:fs";
import { execa } from "execa";
import { publicPackages, repoRoot } from "../packages.ts";

/** Packs the built packages into `folder`, which it empties first. Resolves to each one's file, by name. */
export async function pack(folder: string): Promise<Record<string, string>> {
  // An older version left here would be installed along with the new one by `*.tgz`.
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const filters = publicPackages().map(({ name }) => `--filter=${name}`);
  // Unlike npm, pnpm turns `workspace:*` into a version and adds the root's licence.
  const { stdout } = await execa("pnpm", [...filters, "pack", "--json", "--pack-destination", folder], {
    cwd: repoRoot,
    preferLocal: true,
  });
  // pnpm announces each `prepack` script ahead of the JSON, even with `--silent`.
  const packed: { name: string; filename: string }[] = JSON.parse(stdout.slice(stdout.search(/^\[/m)));
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}
