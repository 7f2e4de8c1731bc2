import { copyFileSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { beforeAll, expect, inject, onTestFinished, test } from "vitest";
import expected from "../fixtures/project/expected.json" with { type: "json" };
import { generate } from "./generator-suite.ts";
import { served } from "./setting.ts";

export async function node(project, ...args) {
  const { stdout } = await project.run("node", ["--no-experimental-require-module", ...args], {
    env: served.env,
  });
  return JSON.parse(stdout);
}

/** What must hold of the SDK in Node, however it was installed. */
export function worksInNode(project) {
  test.each(["esm.mjs", "commonjs.cjs"])(
    "%s calls the sandbox on both transports, with no require(esm)",
    async (file) => {
      expect(await node(project, file)).toEqual([expected, expected]);
    },
  );

  test("instanceof holds across the SDK and the runtime, as ES modules and CommonJS", async () => {
    const classes = ["CodesecError", "ApiError", "NotFoundError"];
    expect(await node(project, "both.mjs")).toEqual([classes, classes]);
  });
}

/** The same with users' tools. */
export function worksWithTools(project) {
  const run = project.run({ env: served.env });
  const tool = (path) => join(inject("usersTools"), path);

  beforeAll(() => generate(project));

  test("Jest runs it on its defaults", async () => {
    const files = ["jest.test.js", "jest-tools.test.js"];
    const { stdout } =
      await run`node ${tool("jest/bin/jest.js")} --json --runInBand --runTestsByPath ${files}`;
    expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTestSuites: files.length });
  });

  test("msw mocks it, and nothing reaches the server", async () => {
    const link = join(project.folder, "node_modules/msw");
    symlinkSync(tool("msw"), link, "junction");
    onTestFinished(() => unlinkSync(link));
    const before = served.sandbox.requests.length;
    const { stdout } = await run`node --test --test-reporter=tap msw.mjs`;
    expect(stdout).toContain("# pass 3");
    expect(served.sandbox.requests).toHaveLength(before);
  });

  test.for([
    { module: "nodenext", lib: ["es2022"] },
    { module: "nodenext", lib: ["es2022", "dom"] },
    { module: "esnext", lib: ["es2022"] },
    { module: "esnext", lib: ["es2022", "dom"] },
  ])("TypeScript checks every declaration with $module modules and $lib", (options) =>
    expectToCompile(project, { compiler: "tsgo", ...options }),
  );
}

/** Compiles the typed programs, with every declaration that they reach, and runs one. */
export async function expectToCompile(project, { compiler, module, lib }) {
  const run = project.run({ env: served.env });
  const extensions = module === "nodenext" ? ["mts", "cts"] : ["mts"];
  const files = ["typed", "typed-tools", "typed-generated"].flatMap((name) =>
    extensions.map((extension) => {
      copyFileSync(join(project.folder, `${name}.ts`), join(project.folder, `${name}.${extension}`));
      return `${name}.${extension}`;
    }),
  );
  const outDir = `out-${compiler}-${module}-${lib.length}`;
  const strictness = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false };
  const compilerOptions = {
    ...strictness,
    module,
    moduleResolution: module === "nodenext" ? "nodenext" : "bundler",
    lib,
    target: "es2022",
    types: ["node"],
    typeRoots: [join(repoRoot, "node_modules/@types")],
    // TypeScript's own are most of the work, and none of ours.
    skipDefaultLibCheck: true,
    outDir,
  };
  writeFileSync(join(project.folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));

  await run`${join(repoRoot, "node_modules/.bin", compiler)}`;
  for (const extension of extensions) {
    const { stdout } = await run`node ${outDir}/typed.${extension.replace("t", "j")}`;
    expect(stdout).toBe("25 42 200 acme/payments-api");
  }
}
