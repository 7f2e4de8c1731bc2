import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { pnpm } from "../../src/project.ts";
import { tarballs } from "../../src/tarballs.ts";
import { commandsWork } from "../support/commands-suite.ts";
import { generatedCodeWorks } from "../support/generator-suite.ts";
import { expectToCompile, node, worksInNode, worksWithTools } from "../support/sdk-suite.ts";
import { newProject, tripwire } from "../support/setting.ts";
import { toolsWork } from "../support/tools-suite.ts";

async function install(project, settings) {
  // With nothing hoisted, a package sees only what it declares.
  writeFileSync(join(project.folder, "pnpm-workspace.yaml"), JSON.stringify({ hoist: false, ...settings }));
  await project.run`${pnpm} add ${Object.values(tarballs)}`;
}

const project = newProject();

beforeAll(() => install(project));

worksInNode(project);
worksWithTools(project);
toolsWork(project);
commandsWork(project);
generatedCodeWorks(project);

// The suites use tsgo, which is several times as fast.
test("tsc accepts the declarations too, as ES modules and CommonJS", () =>
  expectToCompile(project, { compiler: "tsc", module: "nodenext", lib: ["es2022"] }));

test("a project that overrides the client and the types with their tarballs installs too", async () => {
  const overriding = newProject();
  const names = ["@codesec/client", "@codesec/types"];
  await install(overriding, {
    overrides: Object.fromEntries(names.map((name) => [name, `file:${tarballs[name]}`])),
  });
  expect(await node(overriding, "esm.mjs")).toEqual(await node(project, "esm.mjs"));
});

test.for([
  ["npm", "npm"],
  ["pnpm", pnpm],
])(
  "%s asks no registry for ours, even for one tarball alone, and asking would be noticed",
  async ([, program]) => {
    const alone = newProject();
    await alone.run`${program} add ${tarballs["@codesec/sdk"]}`;
    expect(tripwire.lookups).toEqual([]);

    await expect(alone.run`${program} add @codesec/absent`).rejects.toThrow("404");
    expect(tripwire.lookups.splice(0)).toContain("@codesec/absent");
  },
);
