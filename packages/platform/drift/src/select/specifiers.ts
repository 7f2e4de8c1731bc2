import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { decode } from "@codesec/model";
import { record } from "../json.ts";

/** The maturity levels that an import in `file` leads to. None where it is of something else. */
export type LevelsOf = (specifier: string, file: string) => string[];

// Deno and CDNs put a prefix before the name and a version after it.
const sdk = /(?:^|[:/])@codesec\/sdk(?:@[^/]+)?(\/(experimental|beta|))?$/;

// `sdk/${level}` may be either.
const levelsAt = (subpath: string | undefined, level: string | undefined): string[] =>
  !subpath || level === "index" ? ["stable"] : level ? [level] : ["experimental", "beta"];

export const levelsInOurSdk: LevelsOf = (specifier) => {
  const [found, subpath, level] = sdk.exec(specifier) ?? [];
  return found ? levelsAt(subpath, level) : [];
};

/** A generated SDK is imported by a relative path, by its package's name, or by an alias that ends in its folder's. */
export function levelsInFolder(api: string): LevelsOf {
  const folder = realpathSync(api.replace(/(^|[\\/])model\.json$/, "$1."));
  const packages = [folder, dirname(folder)].map(packageNameIn);
  return (specifier, file) => {
    const [, start = "", subpath, level] =
      /^(.*?)(\/(index|beta|experimental|)(?:\.[cm]?[jt]s)?)?$/s.exec(specifier) ?? [];
    const path = /^\.{1,2}(\/|$)/.test(start) ? resolve(dirname(file), start) : undefined;
    const isSdk = path
      ? existsSync(path) && realpathSync(path) === folder
      : packages.includes(start) ||
        (/^[@~#$]|\//.test(start) && basename(start).replace(/^[@~#$]/, "") === basename(folder));
    // A closing slash is either the folder's index or the start of `${level}`.
    return !isSdk ? [] : subpath === "/" ? ["stable", ...levelsAt(subpath, level)] : levelsAt(subpath, level);
  };
}

function packageNameIn(folder: string): unknown {
  try {
    return record(JSON.parse(decode(readFileSync(join(folder, "package.json"))))).name;
  } catch {
    return undefined;
  }
}
