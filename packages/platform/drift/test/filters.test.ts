import { describe, expect, test } from "vitest";
import { api, diff, file, folder, ourSpec, report } from "./documents.ts";

// Against a document with none of our operations, each one that is kept gives one finding.
const unrelated = () => file(api());
const kept = async (...args) =>
  (await report("provider", unrelated(), ...args)).findings.map((it) => it.operationId).sort();
const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });
const beta = ["getBacklogByProduct", "getMalwareProtectionSummary"];

describe("--operations", () => {
  test("keeps those named, by id or by route", async () => {
    expect(
      await kept("--operations", "listProjects, getProject", "--operations", "POST /api/survey/submit"),
    ).toEqual(["getProject", "listProjects", "submitSurveyResponse"]);
  });

  test("passes when only other operations broke", async () => {
    const changed = ourSpec(({ schemas }) => delete schemas.Project.properties.tags);
    expect(await diff(ourSpec(), changed, "--operations", "syncProject")).toMatchObject({
      status: 0,
      findings: [],
    });
  });

  test("knows an operation by the id that either document gives it", async () => {
    const revision = api({ operationId: "createThing", responses: {} }, { servers: [{ url: "/api" }] });
    for (const name of ["makeThing", "createThing"]) {
      expect((await diff(api({}, { path: "/api/things" }), revision, "--operations", name)).status).toBe(1);
    }
  });

  test("refuses an unknown name and an empty list", async () => {
    expect(await report("provider", unrelated(), "--operations", "getProject,listProject")).toEqual(
      refusal('"listProject"; did you mean listProjects?'),
    );
    expect(await report("provider", unrelated(), "--operations", "")).toEqual(refusal("empty"));
  });
});

describe("--used-by", () => {
  const from = '"@codesec/sdk/experimental"';
  test.each([
    [
      "a.ts",
      `import {\n  getProject as get, // listProjects,\n  type ListProjectsInput,\n} from ${from};`,
      ["getProject"],
    ],
    [
      "a.tsx",
      `import { getProject } from ${from}; export const A = () => <p>it's {1 / 2}</p>;`,
      ["getProject"],
    ],
    ["deep/er/a.mjs", `export { getProject } from ${from};`, ["getProject"]],
    [
      ".github/a.cjs",
      `const { getProject: get } = require(${from}); require(${from}).syncProject;`,
      ["getProject", "syncProject"],
    ],
    ["A.JS", `const { getProject } = await import(${from});`, ["getProject"]],
    [
      "a.vue",
      `<template><p /></template><script setup lang="ts">import { getProject } from ${from}</script>`,
      ["getProject"],
    ],
    [
      "a.ts",
      `/* import * as all from ${from} */ import type * as t from ${from}; import { getProject } from ${from};`,
      ["getProject"],
    ],
    ["a.ts", Buffer.from(`\ufeffimport { getProject } from ${from};\r\n`, "utf16le"), ["getProject"]],
    ["a.astro", `---\nimport { getProject } from ${from};\n---\n<p>it's <b>here</p>`, ["getProject"]],
    [
      "a.test.ts",
      `import { getProject } from ${from}; vi.mock(${from}); jest.doMock(${from});`,
      ["getProject"],
    ],
    [
      "a.ts",
      `import { getProject } from ${from}; @Injectable() export class A { constructor(@Inject(B) private b: B) {} accessor c = 1; }`,
      ["getProject"],
    ],
    ["a.ts", 'import { getProject } from "npm:@codesec/sdk@^1.2/experimental";', ["getProject"]],
    ["a.js", 'import { default as sdk } from "@codesec/sdk/beta";', beta],
    ["a.ts", 'import * as beta from "@codesec/sdk/beta";', beta],
    ["a.ts", 'export * from "@codesec/sdk/beta";', beta],
    ["a.js", 'import("@codesec/sdk/beta").then(use);', beta],
    ["a.js", 'const { getBacklogByProduct, ...rest } = require("@codesec/sdk/beta");', beta],
    ["a.js", 'import { getBacklogByProduct } from "@codesec/sdk/beta"; not ( valid', beta],
  ])("reads %s (%#)", async (name, source, expected) => {
    const app = folder({ [name]: source, "node_modules/other/index.js": `import * as all from ${from};` });
    expect(await kept("--used-by", app)).toEqual(expected);
  });

  test("adds up with --operations", async () => {
    const app = folder({ "a.ts": `import { getProject } from ${from};` });
    expect(await kept("--used-by", app, "--operations", "syncProject")).toEqual([
      "getProject",
      "syncProject",
    ]);
  });

  test.each([
    ['import { createClient } from "@codesec/sdk";', "found no import"],
    [`// import { getProject } from ${from};`, "found no import"],
    [`import { getProjekt } from ${from};`, 'unknown operation "getProjekt"'],
  ])("refuses %s", async (source, cause) => {
    expect(await report("provider", unrelated(), "--used-by", folder({ "a.ts": source }))).toEqual(
      refusal(cause),
    );
  });

  test("refuses a folder that is not there", async () => {
    expect(await report("provider", unrelated(), "--used-by", "absent")).toEqual(refusal("no such folder"));
  });
});

test.each([
  ["experimental", [1, 0, 0]],
  ["beta", [1, 1, 0]],
  ["stable", [1, 1, 1]],
  [undefined, [1, 1, 1]],
])("--fail-on treats a break of level %s by its level, and still lists it", async (level, statuses) => {
  for (const [index, failOn] of ["experimental", "beta", "stable"].entries()) {
    const result = await diff(api({ "x-maturity": level }), api({}, { paths: {} }), "--fail-on", failOn);
    expect(result).toMatchObject({ status: statuses[index], findings: [{ severity: "breaking" }] });
  }
});

test("--fail-on goes by the level that was promised, so lowering it is no way out", async () => {
  expect(
    (await diff(api({ "x-maturity": "beta" }), api({ "x-maturity": "experimental" }), "--fail-on", "beta"))
      .status,
  ).toBe(1);
});
