import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { pnpm } from "../../src/project.ts";
import { devDependencies, worksInNode, worksWithTools } from "../support/sdk-suite.ts";
import { installWithNpm, newProject, packTarballs, tripwire } from "../support/setting.ts";
import { toolsWork } from "../support/tools-suite.ts";

const tarballs = await packTarballs();
const dependencies = Object.fromEntries(
  Object.entries(tarballs).map(([name, file]) => [name, `file:${file}`]),
);

async function installWithPnpm(project) {
  // Unlike npm, pnpm needs telling that the tarballs are for one another. With nothing hoisted, a package sees only
  // what it declares.
  const { "@codesec/client": client, "@codesec/types": types } = dependencies;
  const settings = { overrides: { "@codesec/client": client, "@codesec/types": types }, hoist: false };
  writeFileSync(join(project.folder, "pnpm-workspace.yaml"), JSON.stringify(settings));
  await project.run`${pnpm} add ${Object.values(tarballs)}`;
}

describe.each([
  { manager: "npm", program: "npm", install: installWithNpm },
  { manager: "pnpm", program: pnpm, install: installWithPnpm },
])("installed with $manager", ({ program, install }) => {
  const project = newProject({ devDependencies });

  beforeAll(async () => {
    tripwire.lookups.length = 0;
    await install(project, tarballs);
  });

  worksInNode(project);
  worksWithTools(project, { jest: ["jest-tools.test.js"], typescript: ["typed-tools"] });
  toolsWork(project);

  test("no @codesec package was looked for on a registry", () => {
    expect(tripwire.lookups).toEqual([]);
  });

  test("such a look would be noticed: the SDK's tarball alone makes one", async () => {
    const alone = newProject({ dependencies: { "@codesec/sdk": dependencies["@codesec/sdk"] } });
    await expect(alone.run`${program} install`).rejects.toThrow("404");
    expect(tripwire.lookups).toContainEqual(expect.stringMatching(/^@codesec\/(client|types)$/));
  });
});
