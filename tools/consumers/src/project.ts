import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { execa } from "execa";
import { userEnvironment } from "./environment.ts";

export const pnpm = join(repoRoot, "node_modules/.bin/pnpm");

/** A folder outside the checkout, whose commands take `@codesec` packages from `registry` and nowhere else. */
export function createFolder(registry: string) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "codesec-")));
  // Not an environment variable, since a shell drops one with such a name.
  writeFileSync(join(folder, ".npmrc"), `@codesec:registry=${registry}\n`);
  return {
    folder,
    /** Rejects, with the command's output, unless it exits with 0. */
    run: execa({ cwd: folder, env: userEnvironment(), extendEnv: false, stdin: "ignore" }),
    remove: (): void => rmSync(folder, { recursive: true, force: true }),
  };
}

export type Folder = ReturnType<typeof createFolder>;

/** A user's project: the programs in `test/fixtures/project`, with nothing installed yet. */
export function createProject(registry: string): Folder {
  const project = createFolder(registry);
  cpSync(join(import.meta.dirname, "../test/fixtures/project"), project.folder, { recursive: true });
  writeFileSync(join(project.folder, "package.json"), JSON.stringify({ private: true }));
  return project;
}
