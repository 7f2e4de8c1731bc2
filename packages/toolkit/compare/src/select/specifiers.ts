import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { createPathsMatcher, getTsconfig } from "get-tsconfig";
import type { Api } from "../api.ts";

/** The maturity levels whose entries an import may lead to. Empty if it is not an import of the SDK. */
export type LevelsOf = (specifier: string) => string[];

/** `cache` holds the tsconfig files that a run has read. */
export function importResolver(api: Api, file: string, cache: Map<string, unknown>): LevelsOf {
  const aliased = api.folders.length > 0 ? aliasesFor(file, cache) : null;
  return (specifier) =>
    [specifier, ...(aliased?.(specifier) ?? [])].flatMap((one) => levelsAt(api, one, file));
}

function aliasesFor(file: string, cache: Map<string, unknown>): ReturnType<typeof createPathsMatcher> {
  try {
    const config = getTsconfig(dirname(file), "tsconfig.json", cache);
    return config && createPathsMatcher(config);
  } catch {
    // It may extend a package that is not installed. The other ways to find an import still apply.
    return null;
  }
}

function levelsAt(api: Api, specifier: string, file: string): string[] {
  const [, start = "", subpath, entry] =
    /^(.*?)(\/(index|beta|experimental|)(?:\.[cm]?[jt]s)?)?$/s.exec(specifier) ?? [];
  if (!leadsTo(api, start, file)) return [];
  // A closing slash is either the folder's index or the start of `sdk/${level}`.
  if (subpath === "/") return ["stable", "beta", "experimental"];
  return [entry && entry !== "index" ? entry : "stable"];
}

/** An SDK is imported by its package's name, by a path, or by an alias that ends in its folder's name. */
function leadsTo({ packages, folders }: Api, specifier: string, file: string): boolean {
  // Deno and CDNs put a prefix before a package's name, and a version after it.
  const bare = specifier.replace(/^[a-z]+:|(?<=.)@[^/]+$/g, "");
  if (packages.some((name) => bare === name || (name.startsWith("@") && bare.endsWith(`/${name}`))))
    return true;
  if (/^\.{1,2}(\/|$)/.test(specifier) || isAbsolute(specifier)) {
    const path = resolve(dirname(file), specifier);
    return existsSync(path) && folders.includes(realpathSync(path));
  }
  const alias = /^[@~#$]|\//.test(specifier) && basename(specifier).replace(/^[@~#$]/, "");
  return folders.some((folder) => basename(folder) === alias);
}
