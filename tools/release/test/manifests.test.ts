import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rootFields } from "../src/git/root-manifest.ts";
import { publicPackages, repoRoot } from "../src/packages.ts";

const read = (file) => JSON.parse(readFileSync(join(repoRoot, file), "utf8"));
const sdk = { name: "@codesec/sdk", dependencies: { "@codesec/client": "workspace:*", undici: "^7.0.0" } };

test("the root, which an install from git takes, has the packages' entries, commands and dependencies", () => {
  const root = read("package.json");
  expect(root, "Run npm run generate.").toEqual({ ...root, ...rootFields(publicPackages()) });
});

test("a new package's command and dependencies reach the root, and the package is linked", () => {
  const added = { name: "@codesec/lint", bin: { lint: "./bin/lint.js" }, dependencies: { ajv: "^8.0.0" } };
  expect(rootFields([sdk, added])).toEqual({
    bin: { lint: "dist/node_modules/@codesec/lint/bin/lint.js" },
    dependencies: { ajv: "^8.0.0", undici: "^7.0.0" },
    optionalDependencies: { "@codesec/lint": "file:dist/node_modules/@codesec/lint" },
  });
});

test("two ranges of one dependency are refused", () => {
  const other = { name: "@codesec/model", dependencies: { undici: "^6.0.0" } };
  expect(() => rootFields([sdk, other])).toThrow("@codesec/model needs undici ^6.0.0");
});

test("every public package is released with the others, at one version", () => {
  const names = publicPackages().map(({ name }) => name);
  expect(read(".changeset/config.json").fixed.map((group) => group.sort())).toEqual([names.sort()]);
});

test("every public package is built before the reports are read or the tarballs packed", () => {
  const { dependencies, devDependencies } = read("tools/release/package.json");
  const declared = Object.keys({ ...dependencies, ...devDependencies });
  expect(declared).toEqual(expect.arrayContaining(publicPackages().map(({ name }) => name)));
});

test("every public package is built by tsdown alone, as an install from git builds it", () => {
  expect(publicPackages().filter(({ scripts }) => scripts.build !== "tsdown")).toEqual([]);
});

test("the lockfile names no registry, so it works with any mirror", () => {
  const lockfile = readFileSync(join(repoRoot, "pnpm-lock.yaml"), "utf8");
  expect(lockfile.match(/^(?! *deprecated:).*(:\/\/|tarball:).*$/gm)).toBeNull();
});
