import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repoRoot = fileURLToPath(new URL("../../..", import.meta.url));

/** A file, or a choice of them by condition. */
type Target = string | { [condition: string]: Target };

interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  main?: string;
  typesVersions?: object;
  files?: string[];
  bin?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  exports?: Record<string, Target>;
}

export interface Package extends Manifest {
  folder: string;
}

function foldersIn(parent: string): string[] {
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent, name));
}

/** The packages that are published, each with its `package.json`, and after those that it depends on. */
export function publicPackages(root: string = repoRoot): Package[] {
  const packages = foldersIn(join(root, "packages"))
    .flatMap(foldersIn)
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder): Package => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }))
    .filter((each) => !each.private);
  function withDependencies(each: Package): Package[] {
    const needed = packages.filter(({ name }) => each.dependencies?.[name]);
    return [...needed.flatMap(withDependencies), each];
  }
  return [...new Set(packages.flatMap(withDependencies))];
}

/** The declarations that an `import` of this export gets, if it is code. */
export function declarationsOf(target: Target | undefined): string | undefined {
  if (typeof target === "object") return declarationsOf(target.import ?? target.types ?? target.default);
  return target && /\.(ts|js|mts|mjs)$/.test(target) ? target.replace(/\.(m?)js$/, ".d.$1ts") : undefined;
}
