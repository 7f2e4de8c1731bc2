import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { repoRoot } from "../src/packages.ts";

const refused = [
  ["packages/types", "@codesec/client"],
  ["packages/client", "@codesec/sdk"],
  ["packages/client", "../../sdk/src/index.ts"],
  ["packages/sdk", "@codesec/jobs"],
  ["packages/sdk", "@codesec/sandbox"],
  ["packages/sandbox", "@codesec/client"],
  ["packages/sandbox", "@codesec/sdk/experimental"],
  ["packages/drift", "@codesec/sdk"],
  ["packages/drift", "@codesec/client/internal"],
  ["packages/jobs", "@codesec/client"],
  ["packages/cli", "@codesec/release/pack"],
  ["tools/bench", "@codesec/client/internal"],
  ["tools/bench", "../../../packages/sdk/dist/index.mjs"],
];
const allowed = [
  ["packages/client", "@codesec/types"],
  ["packages/sdk", "@codesec/client/internal"],
  ["packages/sandbox", "@codesec/types/openapi.json"],
  ["packages/sandbox", "ajv/dist/2020.js"],
  ["packages/drift", "@codesec/client"],
  ["packages/jobs", "@codesec/sdk/beta"],
  ["packages/cli", "@codesec/sandbox"],
];

// One run of Biome, with the repo's configuration, over a file for each case.
const root = mkdtempSync(join(tmpdir(), "imports-"));
afterAll(() => rmSync(root, { recursive: true }));
const undeclared = ["packages/client", "undici"];
const cases = [...refused, ...allowed, undeclared];
const fileOf = (each) => `${each[0]}/src/case-${cases.indexOf(each)}.ts`;
for (const file of ["biome.json", ".gitignore"]) cpSync(join(repoRoot, file), join(root, file));
for (const each of cases) {
  const [folder, specifier] = each;
  mkdirSync(join(root, folder, "src"), { recursive: true });
  cpSync(join(repoRoot, folder, "package.json"), join(root, folder, "package.json"));
  writeFileSync(join(root, fileOf(each)), `export { thing } from "${specifier}";\n`);
}
const biome = execa({ cwd: root, preferLocal: true, localDir: repoRoot, reject: false });
const lines = (await biome`biome lint --reporter=github --max-diagnostics=none`).stdout.split("\n");
const complaints = (each) => lines.filter((line) => line.includes(fileOf(each))).join("\n");

test.for(refused)("%s may not import %s", (each) => {
  expect(complaints(each)).toContain("noRestrictedImports");
});

test.for(allowed)("%s may import %s", (each) => {
  expect(complaints(each)).toBe("");
});

test("source may not import what only the root declares", () => {
  expect(complaints(undeclared)).toContain("noUndeclaredDependencies");
});
