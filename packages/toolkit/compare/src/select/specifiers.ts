import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Api } from "../api.ts";

/** The maturity levels whose entries an import in `file` may lead to. Empty if it is not an import of the SDK. */
export function levelsImported(api: Api, specifier: string, file: string): string[] {
  const [, start = "", subpath, entry] =
    /^(.*?)(\/(index|beta|experimental|)(?:\.[cm]?[jt]s)?)?$/s.exec(specifier) ?? [];
  if (!leadsTo(api, start, file)) return [];
  // A closing slash is either the folder's index or the start of `sdk/${level}`.
  if (subpath === "/") return ["stable", "beta", "experimental"];
  return [entry && entry !== "index" ? entry : "stable"];
}

/** An SDK is imported by its package's name, by a relative path, or by an alias that ends in its folder's name. */
function leadsTo({ packages, folders }: Api, specifier: string, file: string): boolean {
  // Deno and CDNs put a prefix before a package's name, and a version after it.
  const bare = specifier.replace(/^[a-z]+:|(?<=.)@[^/]+$/g, "");
  if (packages.some((name) => bare === name || (name.startsWith("@") && bare.endsWith(`/${name}`))))
    return true;
  if (/^\.{1,2}(\/|$)/.test(specifier)) {
    const path = resolve(dirname(file), specifier);
    return existsSync(path) && folders.includes(realpathSync(path));
  }
  const alias = /^[@~#$]|\//.test(specifier) && basename(specifier).replace(/^[@~#$]/, "");
  return folders.some((folder) => basename(folder) === alias);
}
