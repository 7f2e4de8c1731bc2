import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Folder } from "../project.ts";

/**
 * Follows `docs/publish.md` in a project that has the toolkit: a document becomes the package `NAME-sdk`, with the
 * command `NAME`. Gives the generator's summary and the path of the tarball.
 */
export async function packSdk(owner: Folder, name: string, document: string) {
  writeFileSync(join(owner.folder, `${name}.json`), document);
  const { stdout: summary } =
    await owner.run`npx --no -- codesec-generate ${name}.json --out ${name} --package ${name}-sdk --bin ${name}`;
  const cwd = join(owner.folder, name);
  // `npm pack` builds it, so the install need not.
  await owner.run({ cwd })`npm install --ignore-scripts`;
  await owner.run({ cwd })`npm pack`;
  return { summary, tarball: join(cwd, `${name}-sdk-0.1.0.tgz`) };
}
