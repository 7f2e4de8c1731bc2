import { parseEnv } from "node:util";
import { expect, test } from "vitest";
import { node } from "./sdk-suite.ts";

/** What must hold of the other four packages, however they were installed. */
export function toolsWork(project) {
  test.each([
    ["ES modules", "(name) => import(name)"],
    ["CommonJS", "require"],
  ])("the sandbox and the drift checks work from %s, with no require(esm)", async (_, load) => {
    const program = `require("./tools.cjs")(${load}).then((result) => console.log(JSON.stringify(result)))`;
    expect(await node(project, "-e", program)).toEqual({
      findings: ["breaking"],
      removed: true,
      known: true,
    });
  });

  // npx passes no signal on, so the sandbox is stopped through its process group, as Ctrl-C does.
  test("npx --no runs codesec-sandbox, and codesec-drift against it", async ({ onTestFinished }) => {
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
    expect(await drift`npx --no codesec-drift live`).toMatchObject({ exitCode: 0 });
    const diff =
      await drift`npx --no codesec-drift diff node_modules/@codesec/types/dist/openapi.json empty.yaml`;
    expect(diff).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("listProjects") });
  });
}
