import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode, type Operation } from "@codesec/model";
import type { Api } from "../api.ts";
import { DriftError } from "../error.ts";
import { operationsCalledIn } from "./calls.ts";
import { importsIn } from "./imports.ts";
import { importResolver } from "./specifiers.ts";

const sourceFile = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/i;
const ignoredFolders = new Set(["node_modules", ".git"]);

/** The operations that the code below `folders` imports from the SDK, or calls by path. */
export function operationsUsedBy(folders: string[], api: Api): Operation[] {
  const missing = folders.find((folder) => !existsSync(folder));
  if (missing) throw new DriftError(`--used-by ${missing}: no such folder`);
  const configs = new Map<string, unknown>();
  const used = new Set<Operation>();
  // The SDK's own files import one another, so its folder counts as already seen.
  for (const file of folders.flatMap((folder) => [...sourceFiles(folder, new Set(api.folders))])) {
    const source = decode(readFileSync(file));
    for (const operation of operationsCalledIn(source, api.model)) used.add(operation);
    for (const { level, name } of importsIn(source, file, importResolver(api, file, configs))) {
      // By the function's name, which is unique. Two operations may share an `operationId`.
      const taken = api.model.operations.filter((operation) =>
        name
          ? operation.name === name
          : [operation.maturity, ...(operation.promotedFrom ?? [])].some((one) => one === level),
      );
      // The root exports more than operations, and a capital starts the name of a type.
      if (taken.length === 0 && level !== "stable" && /^[a-z]/.test(name ?? "")) {
        throw new DriftError(`${file} imports the unknown operation "${name}"`);
      }
      for (const operation of taken) used.add(operation);
    }
  }
  if (used.size > 0) return [...used];
  throw new DriftError(`--used-by ${folders.join(", ")}: found no import of an operation from ${api.name}`);
}

function* sourceFiles(path: string, seen: Set<string>): Generator<string> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && sourceFile.test(path)) yield path;
  // Links are followed, but each folder only once.
  if (!stats?.isDirectory() || seen.has(realpathSync(path))) return;
  seen.add(realpathSync(path));
  for (const name of readdirSync(path))
    if (!ignoredFolders.has(name)) yield* sourceFiles(join(path, name), seen);
}
