// Builds the root package for an install from git. npm has installed only what the root declares, so this imports
// nothing else.
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import { type Package, publicPackages, repoRoot } from "../packages.ts";
import { PACKAGES_FOLDER, SDK } from "./root-manifest.ts";

const packages = publicPackages();

/** Does what each package's `build` script does, in one process: loading tsdown takes longer than most builds. */
async function buildAll(): Promise<void> {
  for (const { folder, scripts = {} } of packages) {
    process.chdir(folder);
    await build();
    if (scripts.prepack) execSync(scripts.prepack);
  }
}

/** Does pnpm's part, of which npm knows nothing: lets a package find its dependencies, and the others find it. */
function link({ name, folder }: Package): void {
  if (existsSync(join(folder, "node_modules"))) return;
  const modules = join(repoRoot, "node_modules");
  symlinkSync(modules, join(folder, "node_modules"), "junction");
  mkdirSync(join(modules, "@codesec"), { recursive: true });
  // npm's own link leads to the copy that isn't built yet.
  if (lstatSync(join(modules, name), { throwIfNoEntry: false })) unlinkSync(join(modules, name));
  symlinkSync(folder, join(modules, name), "junction");
}

function copyFiles({ folder, files = [] }: Package, destination: string): void {
  for (const file of files) cpSync(join(folder, file), join(destination, file), { recursive: true });
}

/** The root declares the dependencies and the commands, and npm would run a linked package's scripts. */
function writeManifest({ folder }: Package, destination: string): void {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const field of ["dependencies", "devDependencies", "bin", "scripts"]) delete manifest[field];
  writeFileSync(join(destination, "package.json"), JSON.stringify(manifest, null, 2));
}

/** The site's build copies one file of Scalar. Installing that package would bring hundreds of others. */
function unpackScalar(): void {
  const name = "@scalar/api-reference";
  const folder = join(repoRoot, "node_modules", name);
  const version = packages.find(({ devDependencies }) => devDependencies?.[name])?.devDependencies?.[name];
  mkdirSync(folder, { recursive: true });
  const run = (command: string): string => execSync(command, { cwd: folder, encoding: "utf8" }).trim();
  const tarball = run(`npm pack --silent ${name}@${version}`);
  run(`tar -xzf ${tarball} --strip-components=1 package/dist/browser/standalone.js`);
}

unpackScalar();
for (const each of packages) link(each);
await buildAll();
for (const each of packages) {
  const destination = join(repoRoot, PACKAGES_FOLDER, each.name);
  copyFiles(each, destination);
  writeManifest(each, destination);
  if (each.name === SDK) copyFiles(each, repoRoot);
}
