import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Files in the generated folders that are missing, differ from `files`, or are not among them. */
export function staleFiles(folder: string, files: Map<string, string>): string[] {
  const present = [...new Set([...files.keys()].map(dirname))]
    .filter((directory) => existsSync(join(folder, directory)))
    .flatMap((directory) => readdirSync(join(folder, directory)).map((name) => `${directory}/${name}`));
  return [...new Set([...files.keys(), ...present])].filter(
    (path) => !present.includes(path) || readFileSync(join(folder, path), "utf8") !== files.get(path),
  );
}

/** Makes the generated folders hold exactly `files`, and returns the paths that changed. */
export function writeFiles(folder: string, files: Map<string, string>): string[] {
  const stale = staleFiles(folder, files);
  for (const path of stale) {
    const target = join(folder, path);
    const text = files.get(path);
    mkdirSync(dirname(target), { recursive: true });
    if (text === undefined) rmSync(target);
    else writeFileSync(target, text);
  }
  return stale;
}
