import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { runScript as main } from "../src/npm/script.ts";
import { deployment, runJob } from "./deployment.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const SANDBOX_HEADING = "Host sandbox.invalid, deployment 1 (the sandbox: made-up data)\n";

describe.each([
  ["exposure", ["left-pad"]],
  ["inventory", ["out.csv"]],
  ["coverage", []],
  ["tag", ["--all", "--add", "pci", "--apply"]],
  ["trend", []],
])("%s", (name, args) => {
  test("takes a missing or empty variable as an error, not as a call for the sandbox", async () => {
    const { env, cwd } = await deployment();
    for (const variables of [{}, { ...env, CODESEC_TOKEN: "" }]) {
      const result = await runJob(name, args, { env: variables, cwd });
      expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("CODESEC_TOKEN") });
    }
  });

  test("says so with --sandbox, and leaves the real deployment alone even if npm took the flag", async () => {
    const { job, env, cwd, sandbox } = await deployment();
    const { code, stdout } = await job(name, ...args, "--sandbox");
    expect([code, stdout.slice(0, SANDBOX_HEADING.length)]).toEqual([0, SANDBOX_HEADING]);
    expect((await runJob(name, args, { env: { ...env, npm_config_sandbox: "true" }, cwd, main })).code).toBe(
      2,
    );
    expect(sandbox.requests).toEqual([]);
  });

  test("has help, and refuses an unknown option", async () => {
    expect(await runJob(name, ["--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`codesec ${name}`),
    });
    expect(await runJob(name, ["--sandbx"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--sandbx"),
    });
  });
});

test.each([
  ["exposure", ["left-pad"], { npm_config_file: "list.txt" }],
  ["exposure", ["left-pad"], { npm_config_json: "true" }],
  ["inventory", ["out.csv"], { npm_config_restart: "true" }],
  ["tag", ["--all", "--add", "pci", "--apply"], { npm_config_dry_run: "true" }],
  ["tag", ["--all", "--add", "pci", "--apply"], { npm_config_managed_scans: "true" }],
  ["trend", [], { npm_config_tag: "pci" }],
  ["trend", ["7"], {}],
])("%s %j shows the right form and calls nothing when npm kept %j", async (name, args, kept) => {
  const { env, cwd, sandbox } = await deployment();
  const { code, stderr } = await runJob(name, args, { env: { ...env, ...kept }, cwd, main });
  expect([code, stderr]).toEqual([2, expect.stringContaining(`npm run ${name} -- <options>`)]);
  expect(sandbox.requests).toEqual([]);
});

describe("start", () => {
  test("with no variable it runs on the sandbox, exits 0 though exposed, and suggests jobs that work", async () => {
    const { cwd } = await deployment();
    const { code, stdout } = await runJob("start", [], { main });
    expect([code, stdout.slice(0, SANDBOX_HEADING.length)]).toEqual([0, SANDBOX_HEADING]);
    expect(stdout).toContain("Exposed: ");
    const suggestions = [...stdout.matchAll(/npm run (\w+) -- (.*?) +#/g)];
    expect(suggestions).toHaveLength(5);
    for (const [, name, args] of suggestions) {
      expect((await runJob(name, args.replaceAll('"', "").split(" "), { cwd })).stderr).toBe("");
    }
  });

  test("with all three it checks that deployment, and exits 2 when it cannot", async () => {
    const { env, sandbox, heading } = await deployment([
      { name: "web", dependencies: [{ name: "ua-parser-js", version: "0.8.0" }] },
    ]);
    const { code, stdout } = await runJob("start", [], { env, main });
    expect([code, stdout.split("\n")[0]]).toEqual([0, heading]);
    expect(stdout).toContain("web  package-lock.json");
    expect(stdout).not.toContain("sandbox");
    sandbox.inject("*", { status: 401 });
    expect((await runJob("start", [], { env, main })).code).toBe(2);
  });

  test.each([{ CODESEC_DEPLOYMENT_ID: "1" }, { CODESEC_TOKEN: "" }])(
    "with only %j it is an error",
    async (env) => {
      expect(await runJob("start", [], { env, main })).toEqual({
        code: 2,
        stdout: "",
        stderr: expect.stringContaining("Missing or empty"),
      });
    },
  );
});

test("as an npm script, a job finds a file where the user stood, and ends with its exit code", async () => {
  const { cwd } = await deployment();
  writeFileSync(join(cwd, "list.txt"), "lodash@4.17.15\n");
  const args = ["--import", "tsx", "src/npm/bin.ts", "exposure", "--sandbox", "--file", "list.txt"];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: root,
    env: { ...process.env, npm_lifecycle_event: "exposure", INIT_CWD: cwd },
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/acme\/payments-api +admin\/yarn.lock/)]);
});

test("a job that cannot load the SDK exits 2, not 1 for exposed", async () => {
  const { cwd } = await deployment();
  for (const path of ["src", "package.json"]) cpSync(join(root, path), join(cwd, path), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(root, "node_modules/@stricli"), join(cwd, "node_modules/@stricli"));
  const args = ["--import", "tsx", join(cwd, "src/npm/bin.ts"), "exposure", "--sandbox", "lodash"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm run build")]);
});
