// A package can't depend on ours, which are on no registry, and where a stranger could take the names. So it holds a
// copy of the built files that it reaches, and its own build bundles them.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const VENDOR = "vendor";
const SCOPE = "@codesec/";
/** Our bundler writes each import on one line, with double quotes. A line that starts with `*` is a comment's. */
const IMPORT = /(^(?:import|export) .* from |^import |\bimport\((?<!^\s*\/?\*.*))"([^"]+)"/gm;

interface Manifest {
  exports?: Record<string, { import: { default: string } }>;
  dependencies?: Record<string, string>;
}

/** A built file of one of our packages. */
interface Source {
  /** The package's name without its scope. */
  name: string;
  folder: string;
  /** Below the package's `dist`. */
  file: string;
}

export interface Vendored {
  /** By path in the new package. */
  files: Map<string, string>;
  /** The other libraries that those files import, with their ranges. */
  dependencies: Record<string, string>;
}

/** How a file at the top of the new package imports one of our entries. */
export function vendorSpecifier(entry: string): string {
  return `./${pathOf(sourceOf(entry))}`;
}

/** Copies these entries of ours, their types, and all of ours that they import. */
export function vendor(entries: string[], notice: string): Vendored {
  const files = new Map<string, string>();
  const dependencies = new Map<string, string>();
  const roots = entries.map((entry) => sourceOf(entry));
  const queue = [...roots, ...roots.map(typesOf)];

  for (const source of queue) {
    const path = pathOf(source);
    if (files.has(path)) continue;
    const text = readFileSync(join(source.folder, "dist", source.file), "utf8")
      .replace(/^\/\/# sourceMappingURL=.*$/m, "")
      .replace(IMPORT, (statement, start: string, specifier: string) => {
        const target = targetOf(specifier, source);
        if (!target) {
          const library = packageNameOf(specifier);
          if (!isBuiltin(specifier)) dependencies.set(library, rangeOf(library, source.folder));
          return statement;
        }
        queue.push(source.file.endsWith(".d.mts") ? typesOf(target) : target);
        const relative = posix.relative(posix.dirname(path), pathOf(target));
        return `${start}"${relative.startsWith(".") ? "" : "./"}${relative}"`;
      });
    files.set(path, `// ${notice}\n${text.trimEnd()}\n`);
  }

  const [licence] = filesAbove(roots[0]?.folder ?? "", "LICENSE");
  if (licence) files.set(`${VENDOR}/LICENSE`, `${notice}\n\n${readFileSync(licence, "utf8")}`);
  return { files, dependencies: Object.fromEntries(dependencies) };
}

/** Nothing for what is not ours. */
function targetOf(specifier: string, importer: Source): Source | undefined {
  if (specifier.startsWith(SCOPE)) return sourceOf(specifier, join(importer.folder, "package.json"));
  if (!specifier.startsWith(".")) return undefined;
  return { ...importer, file: posix.join(posix.dirname(importer.file), specifier) };
}

function sourceOf(entry: string, importer: string = fileURLToPath(import.meta.url)): Source {
  const name = packageNameOf(entry);
  let manifestFile: string;
  try {
    manifestFile = realpathSync(createRequire(importer).resolve(`${name}/package.json`));
  } catch (cause) {
    throw new Error(`The package needs ${name}. Install it beside @codesec/generate.`, { cause });
  }
  const target = readManifest(manifestFile).exports?.[`.${entry.slice(name.length)}`]?.import.default;
  if (!target) throw new Error(`${entry} is missing. Install one version of all the @codesec packages.`);
  return { name: basename(name), folder: dirname(manifestFile), file: posix.relative("dist", target) };
}

/** An install from git lists the libraries once, in the package that holds all of ours. */
function rangeOf(library: string, folder: string): string {
  for (const file of filesAbove(folder, "package.json")) {
    const range = readManifest(file).dependencies?.[library];
    if (range) return range;
  }
  throw new Error(`${folder} imports ${library}, and does not say which version.`);
}

/** The files of that name in a folder and above it, nearest first. */
function filesAbove(folder: string, name: string): string[] {
  const above = dirname(folder) === folder ? [] : filesAbove(dirname(folder), name);
  return existsSync(join(folder, name)) ? [join(folder, name), ...above] : above;
}

const readManifest = (file: string): Manifest => JSON.parse(readFileSync(file, "utf8"));
const pathOf = ({ name, file }: Source): string => `${VENDOR}/${name}/${file}`;
const typesOf = (source: Source): Source => ({ ...source, file: source.file.replace(/\.mjs$/, ".d.mts") });
const packageNameOf = (specifier: string): string => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
