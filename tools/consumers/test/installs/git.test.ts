import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repoRoot } from "@codesec/release/packages";
import { beforeAll, expect, test } from "vitest";
import { createClone } from "../../src/clone.ts";
import { commandsWork } from "../support/commands-suite.ts";
import { generatedCodeWorks } from "../support/generator-suite.ts";
import { followManual, installAsWorkflow, newRunner, worksInCi } from "../support/outside-repository.ts";
import { node, worksInNode, worksWithTools } from "../support/sdk-suite.ts";
import { removedLater, tripwire } from "../support/setting.ts";
import { entries, toolsWork } from "../support/tools-suite.ts";

const runner = newRunner();

beforeAll(async () => {
  const origin = removedLater(await createClone(tripwire.url));
  await followManual(runner, {
    heading: "From git",
    placeholder: "https://git.example.com/codesec.git",
    actual: pathToFileURL(origin.folder).href,
  });
  await installAsWorkflow(runner);
});

worksInCi(runner);
worksInNode(runner);
worksWithTools(runner);
toolsWork(runner);
commandsWork(runner);
generatedCodeWorks(runner);

test("each entry exports what the published package's does", async () => {
  const program = `Promise.all(${JSON.stringify(entries)}.map((entry) => import(entry)))
    .then((modules) => console.log(JSON.stringify(modules.map(Object.keys))))`;
  const workspace = { run: runner.run({ cwd: join(repoRoot, "tools/release") }) };
  expect(await node(runner, "-e", program)).toEqual(await node(workspace, "-e", program));
});

test("it holds the build and the manual alone, and brings no development tool", () => {
  const list = (folder) => readdirSync(join(runner.folder, "node_modules", folder));
  expect(list("@codesec/sdk").filter((name) => name !== "node_modules")).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "llms.txt",
    "manual",
    "package.json",
  ]);
  expect(list("@codesec/sdk/manual")).toContain("getting-started.md");
  expect(list(".bin").filter((name) => /^(biome|knip|pnpm|tsdown|tsx|turbo|vitest)$/.test(name))).toEqual([]);
});

test("no @codesec package was looked for on a registry", () => {
  expect(tripwire.lookups).toEqual([]);
});
