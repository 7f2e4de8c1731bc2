import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "@codesec/model";
import type { Api } from "../api.ts";
import { DriftError } from "../error.ts";
import { pathShape, routeOf } from "../finding.ts";
import type { RouteView } from "../view/view.ts";
import { importsIn } from "./imports.ts";
import { namesOf } from "./select.ts";
import { levelsInFolder, levelsInOurSdk } from "./specifiers.ts";

const sourceFile = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/i;
const notTheUsers = new Set(["node_modules", ".git"]);

/** Those of the `known` operations that the code below `folders` imports from the SDK. */
export function operationsUsedBy<Known extends RouteView>(
  folders: string[],
  sdk: Api,
  known: Known[],
): Known[] {
  const missing = folders.find((folder) => !existsSync(folder));
  if (missing) throw new DriftError(`--used-by ${missing}: no such folder`);
  const levelsOf = sdk.folder === undefined ? levelsInOurSdk : levelsInFolder(sdk.folder);
  // The SDK's own model says which subpath exports what, whichever documents are compared.
  const exported: RouteView[] = sdk.folder === undefined ? [...sdk.operations, ...known] : sdk.operations;
  // The SDK's own files import one another.
  const passed = sdk.folder === undefined ? [] : [realpathSync(sdk.folder)];
  const used = new Set<RouteView>();
  for (const file of folders.flatMap((folder) => [...sourceFiles(folder, new Set(passed))])) {
    for (const { level, name } of importsIn(decode(readFileSync(file)), file, levelsOf)) {
      const taken = exported.filter((view) =>
        name === undefined ? levelsExporting(view, sdk).includes(level) : namesOf(view).includes(name),
      );
      // The root exports more than operations, and a capital starts the name of a type.
      if (taken.length === 0 && level !== "stable" && /^[a-z]/.test(name ?? "")) {
        throw new DriftError(`${file} imports the unknown operation "${name}"`);
      }
      for (const view of taken) used.add(view);
    }
  }
  const ids = new Set([...used].flatMap(({ id }) => id ?? []));
  const routes = new Set([...used].map(routeOf).map(pathShape));
  const found = known.filter((view) => ids.has(view.id ?? "") || routes.has(pathShape(routeOf(view))));
  if (found.length > 0) return found;
  const cause =
    used.size > 0
      ? "the documents have none of the operations that it imports"
      : `found no import of an operation from ${sdk.folder ?? "@codesec/sdk"}`;
  throw new DriftError(`--used-by ${folders.join(", ")}: ${cause}`);
}

function levelsExporting({ maturity, route }: RouteView, sdk: Api): string[] {
  // In a document that is not our spec, an operation of no level has promised nothing.
  const unstated = sdk.folder === undefined ? "experimental" : route.maturity;
  return [maturity ?? unstated, ...(route.promotedFrom ?? [])];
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
