import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { createFolder, type Folder } from "./project.ts";

/** Like a fresh clone, but of the working tree, so that a change is tested before it is committed. */
export async function createClone(registry: string): Promise<Folder> {
  const clone = createFolder(registry);
  const { stdout } = await clone.run({ cwd: repoRoot })`git ls-files -z --cached --others --exclude-standard`;
  for (const file of stdout.split("\0")) {
    if (file && existsSync(join(repoRoot, file))) cpSync(join(repoRoot, file), join(clone.folder, file));
  }
  await commitAll(clone);
  return clone;
}

/** Makes the folder a repository, with one commit. */
export async function commitAll({ run }: Folder): Promise<void> {
  await run`git init --initial-branch=main`;
  await run`git config user.name test`;
  await run`git config user.email test@example.com`;
  await run`git add --all`;
  await run`git commit --no-gpg-sign --no-verify --message=Copy`;
}
