import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { createClone } from "../../src/clone.ts";
import { devDependencies, node, worksInNode, worksWithTools } from "../support/sdk-suite.ts";
import { newProject, removedLater, tripwire } from "../support/setting.ts";

const clone = removedLater(await createClone(tripwire.url));

describe("installed from git", () => {
  const project = newProject({ devDependencies });

  beforeAll(() => project.run`npm install @codesec/sdk@git+${pathToFileURL(clone.folder).href}`);

  worksInNode(project);
  worksWithTools(project);

  test("each entry point exports what the published SDK's does", async () => {
    const names = ["", "/experimental", "/beta", "/node"].map((subpath) => `@codesec/sdk${subpath}`);
    const program = `JSON.stringify(${JSON.stringify(names)}.map((name) => Object.keys(require(name)).sort()))`;
    const workspace = { run: project.run({ cwd: join(import.meta.dirname, "../../../../packages/sdk") }) };
    expect(await node(project, "-p", program)).toEqual(await node(workspace, "-p", program));
  });

  test("it holds the build and the manual alone, and brings no development tool", async () => {
    const files = readdirSync(join(project.folder, "node_modules/@codesec/sdk"));
    expect(files.sort()).toEqual(["LICENSE", "README.md", "dist", "llms.txt", "manual", "package.json"]);
    const { stdout } = await project.run`npm query ${'[name="codesec"], [name="codesec"] *'}`;
    expect(
      JSON.parse(stdout)
        .map(({ location }) => location)
        .sort(),
    ).toEqual(
      ["@codesec/sdk", "openapi-fetch", "openapi-typescript-helpers", "undici"].map(
        (name) => `node_modules/${name}`,
      ),
    );
  });

  test("no @codesec package was looked for on a registry", () => {
    expect(tripwire.lookups).toEqual([]);
  });
});

test("npm install in a clone, before or after the real install, builds nothing and breaks nothing", async () => {
  await clone.run`npm install`;
  await clone.run`npm run setup`;
  await clone.run`npm install`;
  expect(existsSync(join(clone.folder, "dist"))).toBe(false);

  const { stdout } = await clone.run`npm start`;
  expect(stdout).toContain("acme/");
  expect((await clone.run`git status --porcelain`).stdout).toBe("");
  expect(tripwire.lookups).toEqual([]);
});
