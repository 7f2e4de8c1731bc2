import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { publicPackages, repoRoot } from "../src/packages.ts";

const restsOn = {
  runtime: [],
  types: [],
  model: ["runtime"],
  generate: ["command", "compare", "mock", "model", "runtime", "site"],
  client: ["runtime", "types"],
  sdk: ["client", "runtime", "types"],
  command: ["mock", "model", "runtime"],
  mock: ["model", "runtime"],
  site: ["command", "model", "runtime"],
  compare: ["model", "runtime"],
  sandbox: ["mock", "model", "types"],
  drift: ["client", "compare", "model", "runtime", "types"],
  jobs: ["sdk"],
  cli: ["command", "jobs", "model", "runtime", "sandbox", "sdk", "types"],
  unlisted: [],
};
const names = Object.keys(restsOn);
const toolkit = ["model", "runtime", "generate", "command", "mock", "site", "compare"];
const folderOf = (name) => `packages/${toolkit.includes(name) ? "toolkit" : "platform"}/${name}`;

// One run of Biome, with the repo's configuration, over a file for each case.
const root = mkdtempSync(join(tmpdir(), "imports-"));
afterAll(() => rmSync(root, { recursive: true }));
for (const file of ["biome.json", ".gitignore", ".config/imports.grit", "package.json"])
  cpSync(join(repoRoot, file), join(root, file));

let count = 0;
function source(folder, code) {
  const file = `${folder}/src/case-${count++}.ts`;
  mkdirSync(join(root, folder, "src"), { recursive: true });
  writeFileSync(join(root, folder, "package.json"), "{}");
  writeFileSync(join(root, file), code);
  return { folder, code, file };
}
const importing = (folder, specifier) => source(folder, `export { thing } from "${specifier}";`);

const pairs = names.flatMap((from) =>
  names.map((to) => ({ from, to, ...importing(folderOf(from), `@codesec/${to}`) })),
);
const refused = [
  importing(folderOf("model"), "../../../platform/types/package.json"),
  source(folderOf("runtime"), 'import type { Project } from "@codesec/types"; export type A = Project;'),
  source(folderOf("runtime"), 'export type A = import("@codesec/types").Project;'),
  source(folderOf("runtime"), 'import "@codesec/types";'),
  source(folderOf("runtime"), 'export * from "@codesec/types";'),
  source(folderOf("jobs"), 'await import("@codesec/sandbox");'),
  importing(folderOf("model"), "@codesec/runtime/node"),
  importing(folderOf("generate"), "@codesec/types/model.json"),
  importing(folderOf("client"), "../../sdk/src/index.ts"),
  importing(folderOf("cli"), "@codesec/release/pack"),
  importing("tools/bench", "../../../packages/sdk/dist/index.mjs"),
];
const allowed = [
  importing(folderOf("generate"), "@codesec/model/load"),
  importing(folderOf("sandbox"), "ajv/dist/2020.js"),
  importing(folderOf("jobs"), "@codesec/sdk/beta"),
  importing("tools/docs", "@codesec/model"),
];
const undeclared = importing(folderOf("client"), "undici");

const biome = execa({ cwd: root, preferLocal: true, localDir: repoRoot, reject: false });
const lines = (await biome`biome lint --reporter=github --max-diagnostics=none`).stdout.split("\n");
const breaks = (rule, { file }) =>
  lines.some((line) => line.startsWith(`::error title=${rule}`) && line.includes(file));

test.each(names)("packages/%s may import what it rests on, and no other package", (name) => {
  const passing = pairs.filter((pair) => pair.from === name && !breaks("plugin", pair));
  expect(passing.map(({ to }) => to).sort()).toEqual(restsOn[name]);
});

test.for(refused)("$folder may not hold $code", (each) => {
  expect(breaks("plugin", each)).toBe(true);
});

test.for(allowed)("$folder may hold $code", (each) => {
  expect(breaks("plugin", each)).toBe(false);
});

test("source may not import what only the root declares", () => {
  expect(breaks("lint/correctness/noUndeclaredDependencies", undeclared)).toBe(true);
});

// Biome doesn't read generated files, but they can import only what their package declares.
test.for(publicPackages())("$name declares only packages that it rests on", ({ name, dependencies = {} }) => {
  const ours = Object.keys(dependencies).filter((each) => each.startsWith("@codesec/"));
  expect(ours.filter((each) => !restsOn[basename(name)].includes(basename(each)))).toEqual([]);
});
