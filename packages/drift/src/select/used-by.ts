import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "@codesec/model";
import { DriftError } from "../error.ts";
import { bundledOperations } from "../model/bundled.ts";
import type { Operation } from "../model/operation.ts";
import { importsIn } from "./imports.ts";

const sourceFile = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/i;
const notTheUsers = new Set(["node_modules", ".git"]);

/** Those of the `known` operations that the code below `folders` imports. */
export function operationsUsedBy(folders: string[], known: Operation[]): Operation[] {
  const missing = folders.find((folder) => !existsSync(folder));
  if (missing) throw new DriftError(`--used-by ${missing}: no such folder`);
  // The SDK's own spec says which subpath exports what, whichever documents are compared.
  const exported = [...bundledOperations(), ...known];
  const names = new Set<string | undefined>();
  const used = new Set<Operation>();
  for (const file of folders.flatMap((folder) => [...sourceFiles(folder, new Set())])) {
    const source = decode(readFileSync(file));
    for (const { level, name } of source.includes("@codesec/sdk") ? importsIn(source, file) : []) {
      const taken = exported.filter(({ id, levels }) =>
        name === undefined ? levels.some((own) => own === level) : id === name,
      );
      // The root exports more than operations, and a capital starts the name of a type.
      if (taken.length === 0 && level !== "stable" && /^[a-z]/.test(name ?? "")) {
        throw new DriftError(`${file} imports the unknown operation "${name}"`);
      }
      for (const operation of taken) {
        used.add(operation);
        if (operation.id) names.add(operation.id);
      }
    }
  }
  const found = known.filter((operation) => used.has(operation) || names.has(operation.id));
  if (found.length > 0) return found;
  const cause =
    used.size > 0
      ? "the documents have none of the operations that it imports"
      : "found no import of an operation from @codesec/sdk";
  throw new DriftError(`--used-by ${folders.join(", ")}: ${cause}`);
}

function* sourceFiles(path: string, seen: Set<string>): Generator<string> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && sourceFile.test(path)) yield path;
  // Links are followed, but each folder only once.
  if (!stats?.isDirectory() || seen.has(realpathSync(path))) return;
  seen.add(realpathSync(path));
  for (const name of readdirSync(path))
    if (!notTheUsers.has(name)) yield* sourceFiles(join(path, name), seen);
}
