import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { expect, onTestFinished, test } from "vitest";
import { commitAll } from "../../src/clone.ts";
import { sampleAt } from "../../src/manual.ts";
import { createFolder } from "../../src/project.ts";
import { runStep, shellSteps } from "../../src/workflow.ts";
import { newProject, removedLater, served, tripwire } from "./setting.ts";

const page = "getting-started.md";
const [install, ...checks] = shellSteps(
  sampleAt({ page: "drift.md", heading: "Check on a schedule", language: "yaml" }),
);
const accepting = sampleAt({ page: "drift.md", heading: "Accept them", language: "sh" });

/**
 * Installs by the manual's commands under `heading`, with `actual` for their `placeholder`, and writes its first
 * program. Then commits that, and clones it into `runner`, which is all that is left of it.
 */
export async function followManual(runner, { heading, placeholder, actual }) {
  const project = newProject();
  const commands = sampleAt({ page, heading, language: "sh" });
  expect(commands).toContain(placeholder);
  await project.run`bash -e -c ${commands.replaceAll(placeholder, actual)}`;

  mkdirSync(join(project.folder, "src"));
  writeFileSync(
    join(project.folder, "src/first.mjs"),
    sampleAt({ page, heading: "Make a call", language: "ts" }),
  );
  writeFileSync(join(project.folder, ".gitignore"), "node_modules\n");
  await commitAll(project);
  await runner.run`git clone ${project.folder} .`;
  project.remove();
}

/** An empty folder, where CI will clone the user's repository. */
export function newRunner() {
  const runner = removedLater(createFolder(tripwire.url));
  rmSync(join(runner.folder, ".npmrc"));
  return runner;
}

export const installAsWorkflow = (runner) => runStep(runner, install, {});

async function publish(document) {
  const server = createServer((_, response) => response.end(JSON.stringify(document)));
  onTestFinished(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { ...served.env, CODESEC_OPENAPI_URL: `http://127.0.0.1:${server.address().port}/openapi.json` };
}

/** What must hold in a fresh clone of a repository that followed the manual. */
export function worksInCi(runner) {
  const spec = () => JSON.parse(readFileSync(join(repoRoot, "spec/dist/openapi.json"), "utf8"));

  // npm's cache would hide such a path here, and a runner has no cache.
  test("the lockfile names no file outside the repository", () => {
    const lockfile = readFileSync(join(runner.folder, "package-lock.json"), "utf8");
    expect(lockfile).toContain('"node_modules/@codesec/sdk"');
    expect(lockfile.match(/"(file:\/|(file:)?\.\.\/).*/g)).toBeNull();
  });

  test("the manual's first program runs", async () => {
    const { stdout } = await runner.run({ env: served.env })`node src/first.mjs`;
    expect(stdout).toContain("42 acme/payments-api");
  });

  test("after the manual's first run, its workflow passes, and calls the deployment", async () => {
    // The provider's own document differs from our spec from the start.
    const document = spec();
    document.components.schemas.Project.properties.url.type = "integer";
    const settings = await publish(document);
    await runner.run({ env: settings })`bash -e -c ${accepting}`;
    expect(readFileSync(join(runner.folder, "drift-baseline.json"), "utf8")).toContain(".projects[].url");
    const before = served.sandbox.requests.length;
    for (const step of checks) await runStep(runner, step, settings);
    expect(served.sandbox.requests.length).toBeGreaterThan(before);
  });

  test("the manual's workflow fails when the provider drops an operation that the program calls", async () => {
    const document = spec();
    delete document.paths["/api/v2/deployments/{deploymentId}/projects/list"];
    await expect(runStep(runner, checks[0], await publish(document))).rejects.toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/::error.*listProjects/),
    });
  });

  test("npm finds nothing missing or extraneous", async () => {
    expect(await runner.run({ reject: false })`npm ls --all`).toMatchObject({ exitCode: 0 });
  });
}
