import { posix } from "node:path";
import { parseEnv } from "node:util";
import { declarationsOf, publicPackages } from "@codesec/release/packages";
import { expect, test } from "vitest";
import expected from "../fixtures/project/expected-tools.json" with { type: "json" };
import { node } from "./sdk-suite.ts";

/** Every import path that leads to code. */
export const entries = publicPackages().flatMap(({ name, exports }) =>
  Object.entries(exports).flatMap(([subpath, to]) => (declarationsOf(to) ? posix.join(name, subpath) : [])),
);

/** What must hold of the other packages, however they were installed. */
export function toolsWork(project) {
  test.each([
    ["ES modules", "(name) => import(name)"],
    ["CommonJS", "require"],
  ])("the other packages work from %s, with no require(esm)", async (_, load) => {
    const program = `require("./tools.cjs")(${load}).then((result) => console.log(JSON.stringify(result)))`;
    expect(await node(project, "-e", program)).toEqual(expected);
  });

  test("every entry of every package gives the same names to import and to require", async () => {
    const { imported, required } = await node(project, "names.mjs", ...entries);
    expect(imported["@codesec/runtime"]).toContain("createApiClient");
    expect(required).toEqual(imported);
  });

  // npx passes no signal on, so the sandbox is stopped through its process group, as Ctrl-C does.
  test("npx --no runs codesec-sandbox, and codesec-drift checks it", async ({ onTestFinished }) => {
    const server = project.run({ detached: true, reject: false })`npx --no -- codesec-sandbox --port 0`;
    onTestFinished(async () => {
      if (server.exitCode === null) process.kill(-server.pid, "SIGTERM");
      await server;
    });
    let output = "";
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => {
        output += chunk;
        if (/CODESEC_DEPLOYMENT_ID=.*\n/.test(output)) resolve();
      });
      server.then(({ stderr }) => reject(new Error(stderr)));
    });

    const drift = project.run({ env: parseEnv(output), reject: false });
    expect(await drift`node_modules/.bin/codesec-drift live`).toMatchObject({ exitCode: 0 });
    const diff =
      await drift`node_modules/.bin/codesec-drift diff node_modules/@codesec/types/dist/openapi.json empty.yaml`;
    expect(diff).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("listProjects") });
  });
}
