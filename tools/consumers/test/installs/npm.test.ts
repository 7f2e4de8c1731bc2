import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { beforeAll, describe, expect, test } from "vitest";
import { tarballs } from "../../src/tarballs.ts";
import { worksInNode } from "../support/sdk-suite.ts";
import { newProject, tripwire } from "../support/setting.ts";
import { toolsWork } from "../support/tools-suite.ts";

const project = newProject();
const read = (...path) => readFileSync(join(...path), "utf8");

// Users' scripts install in these two steps. `tarballs.test.ts` follows the manual's one, and tests the commands.
beforeAll(async () => {
  await project.run`npm install ${tarballs["@codesec/types"]}`;
  await project.run`npm install ${Object.values(tarballs).sort()}`;
});

describe("installed together with npm", () => {
  test("no @codesec package is looked for on a registry", () => {
    expect(tripwire.lookups).toEqual([]);
  });

  test("the SDK and the packages under it bring only what they run on", async () => {
    const query = ["sdk", "client", "runtime", "types"]
      .map((name) => `[name="@codesec/${name}"] *`)
      .join(", ");
    const { stdout } = await project.run`npm query ${query}`;
    const names = JSON.parse(stdout).map(({ name }) => name);
    expect(names.sort()).toEqual([
      "eventsource-parser",
      "openapi-fetch",
      "openapi-typescript-helpers",
      "undici",
    ]);
  });

  test("the SDK's llms.txt leads to the manual beside it", () => {
    const folder = join(project.folder, "node_modules/@codesec/sdk");
    expect(read(folder, "llms.txt")).toContain("(manual/getting-started.md)");
    expect(read(folder, "manual/getting-started.md")).toMatch(/^# Getting started/);
  });

  worksInNode(project);
  toolsWork(project);
});

test.each(["mjs", "cjs"])(
  "a stack trace from the .%s build points to the line of TypeScript that threw",
  async (kind) => {
    const load = kind === "mjs" ? 'import("@codesec/sdk")' : 'Promise.resolve(require("@codesec/sdk"))';
    const program = `${load}.then((sdk) => sdk.createClient({ baseUrl: "" }))`;
    const { stderr } = await project.run({ reject: false })`node --enable-source-maps -e ${program}`;
    const [, file, line] = /at .*@codesec\/(\w+\/src\/[\w/-]+\.ts):(\d+)/.exec(stderr);
    expect(read(repoRoot, "packages/toolkit", file).split("\n")[line - 1]).toContain("new InputError");
  },
);
