import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { publicPackages } from "@codesec/release/packages";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createClone } from "../../src/clone.ts";
import { createFolder, createProject } from "../../src/project.ts";
import { startRegistry } from "../../src/registry.ts";
import { commandsWork } from "../support/commands-suite.ts";
import { generatedCodeWorks } from "../support/generator-suite.ts";
import { worksInNode } from "../support/sdk-suite.ts";
import { removedLater, tripwire } from "../support/setting.ts";
import { toolsWork } from "../support/tools-suite.ts";

const read = (...path) => readFileSync(join(...path), "utf8");
const userSettings = () => (existsSync(join(homedir(), ".npmrc")) ? read(homedir(), ".npmrc") : undefined);
const settingsBefore = userSettings();

const registry = await startRegistry(removedLater(createFolder(tripwire.url)).folder);
const clone = removedLater(await createClone(registry.url));
const project = removedLater(createProject(registry.url));
const publish = () => clone.run({ env: registry.publisherEnv, all: true })`npm run release:publish`;
const names = publicPackages()
  .map(({ name }) => name)
  .sort();
const snapshot = join(clone.folder, "tools/release/generated/released-openapi.json");
let version;

afterAll(() => registry.close());

beforeAll(async () => {
  // One changeset of our own, so that there is always something to release.
  writeFileSync(
    join(clone.folder, ".changeset/rehearsal.md"),
    '---\n"@codesec/client": patch\n---\n\nRehearse a release.\n',
  );
  // An empty one must hold nothing up.
  writeFileSync(join(clone.folder, ".changeset/empty.md"), "---\n---\n");
  // The snapshot differs from the spec, whatever has changed since the last release.
  writeFileSync(snapshot, JSON.stringify({ ...JSON.parse(read(snapshot)), "x-rehearsal": true }));

  await clone.run`npm run release:version`;
  ({ version } = JSON.parse(read(clone.folder, "packages/platform/sdk/package.json")));
  await publish();
  await project.run`npm install ${names}`;
});

describe("versioning", () => {
  test("the public packages move to one new version", () => {
    expect(publicPackages(clone.folder).map((each) => each.version)).toEqual(names.map(() => version));
    expect(version).not.toBe(publicPackages()[0].version);
  });

  test("the changesets become changelogs, in their own words", () => {
    for (const { folder } of publicPackages(clone.folder))
      expect(read(folder, "CHANGELOG.md")).toContain(`## ${version}`);
    expect(read(clone.folder, "packages/platform/client/CHANGELOG.md")).toContain(
      "\n- Rehearse a release.\n",
    );
    expect(readdirSync(join(clone.folder, ".changeset")).filter((file) => file.endsWith(".md"))).toEqual([]);
  });

  test("the drift gate's snapshot becomes the released spec", () => {
    const spec = JSON.parse(read(clone.folder, "spec/dist/openapi.json"));
    expect(JSON.parse(read(snapshot))).toEqual({ "x-generated": expect.any(String), ...spec });
  });

  test("the versioned tree still installs from its lockfile, and passes lint and the gate", async () => {
    await expect(clone.run`npm run drift`).resolves.toMatchObject({ exitCode: 0 });
    await expect(clone.run`npm run lint`).resolves.toMatchObject({ exitCode: 0 });
  });
});

describe("publishing", () => {
  test("each public package is tagged, and no private one", async () => {
    expect((await clone.run`git tag`).stdout.split("\n")).toEqual(names.map((name) => `${name}@${version}`));
  });

  test("a second run has nothing to publish", async () => {
    expect((await publish()).all).toContain("No unpublished projects to publish");
  });

  test("the user's .npmrc is as it was", () => {
    expect(userSettings()).toBe(settingsBefore);
  });
});

describe("installed from the registry", () => {
  test("each package has the new version and the licence", async () => {
    for (const name of names) {
      expect(JSON.parse(read(project.folder, "node_modules", name, "package.json")).version).toBe(version);
      expect(read(project.folder, "node_modules", name, "LICENSE")).toContain("MIT");
    }
  });

  test("the SDK alone brings what it runs on", async () => {
    const alone = removedLater(createProject(registry.url));
    await alone.run`npm install @codesec/sdk`;
    expect(readdirSync(join(alone.folder, "node_modules/@codesec"))).toEqual([
      "client",
      "runtime",
      "sdk",
      "types",
    ]);
  });

  test("each package depends on the others that it needs, at its own version", () => {
    const ours = ({ dependencies = {} }) =>
      Object.entries(dependencies).filter(([name]) => names.includes(name));
    for (const each of publicPackages()) {
      const published = JSON.parse(read(project.folder, "node_modules", each.name, "package.json"));
      expect(Object.fromEntries(ours(published))).toEqual(
        Object.fromEntries(ours(each).map(([name]) => [name, version])),
      );
    }
  });

  worksInNode(project);
  toolsWork(project);
  commandsWork(project);
  generatedCodeWorks(project);
});
