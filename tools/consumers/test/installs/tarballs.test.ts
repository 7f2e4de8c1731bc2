import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { createClone } from "../../src/clone.ts";
import { commandsWork } from "../support/commands-suite.ts";
import { generatedCodeWorks } from "../support/generator-suite.ts";
import { followManual, installAsWorkflow, newRunner, worksInCi } from "../support/outside-repository.ts";
import { worksInNode, worksWithTools } from "../support/sdk-suite.ts";
import { removedLater, tripwire } from "../support/setting.ts";
import { toolsWork } from "../support/tools-suite.ts";

const clone = removedLater(await createClone(tripwire.url));

test("npm install in a clone, before or after the real install, builds nothing and breaks nothing", async () => {
  await clone.run`npm install`;
  await clone.run`npm run setup`;
  await clone.run`npm install`;
  expect(existsSync(join(clone.folder, "dist/index.mjs"))).toBe(false);

  const { stdout } = await clone.run`npm start`;
  expect(stdout).toContain("acme/");
  expect((await clone.run`git status --porcelain`).stdout).toBe("");
});

describe("kept in the user's repository, with the clone gone", () => {
  const runner = newRunner();

  beforeAll(async () => {
    await followManual(runner, {
      heading: "From tarballs",
      placeholder: "/path/to/clone",
      actual: clone.folder,
    });
    clone.remove();
    await installAsWorkflow(runner);
  });

  worksInCi(runner);
  worksInNode(runner);
  worksWithTools(runner);
  toolsWork(runner);
  commandsWork(runner);
  generatedCodeWorks(runner);
});

test("no @codesec package was looked for on a registry", () => {
  expect(tripwire.lookups).toEqual([]);
});
