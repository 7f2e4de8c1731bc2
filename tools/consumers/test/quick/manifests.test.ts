import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { expect, test } from "vitest";

const read = (file) => readFileSync(join(repoRoot, file), "utf8");
const [root, sdk, client] = [".", "packages/sdk", "packages/client"].map((folder) =>
  JSON.parse(read(`${folder}/package.json`)),
);

test("the root, which an install from git takes, has the SDK's entry points", () => {
  const targets = ({ exports }) =>
    Object.entries(exports).map(([subpath, to]) => [
      subpath,
      to.import?.default ?? to.import,
      to.require?.default ?? to.require,
    ]);
  expect(targets(root)).toEqual(targets(sdk));
  expect(root.typesVersions).toEqual(sdk.typesVersions);
});

test("the root depends on what the SDK and the client do, less our own packages", () => {
  const all = Object.entries({ ...client.dependencies, ...sdk.dependencies });
  expect(root.dependencies).toEqual(
    Object.fromEntries(all.filter(([name]) => !name.startsWith("@codesec/"))),
  );
});

test("the lockfile names no registry, so it works with any mirror", () => {
  expect(read("pnpm-lock.yaml").match(/^(?! *deprecated:).*(:\/\/|tarball:).*$/gm)).toBeNull();
});
