import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSandbox } from "@codesec/sandbox";
import { createClient } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import { transformSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../src/repository.ts";

const page = readFileSync(join(ROOT, "docs/recipes.md"), "utf8");
const recipeUnder = (heading) => /```\w+\n(.*?)```/s.exec(page.slice(page.indexOf(`## ${heading}`)))[1];

/** An empty deployment on a socket, and a folder from which a script finds the built packages. */
async function workplace() {
  const sandbox = createSandbox({ projects: 0 });
  const { url, close } = await sandbox.listen();
  const cwd = mkdtempSync(join(ROOT, "tools/docs/node_modules/.recipes-"));
  onTestFinished(() => {
    rmSync(cwd, { recursive: true });
    return close();
  });
  const env = {
    PATH: `${join(ROOT, "tools/docs/node_modules/.bin")}:${process.env.PATH}`,
    CODESEC_BASE_URL: url,
    CODESEC_TOKEN: sandbox.token,
    CODESEC_DEPLOYMENT_ID: sandbox.deploymentId,
    CODESEC_DEPLOYMENT_SLUG: sandbox.clientOptions.deploymentSlug,
  };
  const run = (program, ...args) =>
    new Promise((resolve) => {
      execFile(program, args, { cwd, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { sandbox, cwd, run };
}

test("the nightly job tags what is exposed, untags what is fixed, and tells the owners only what is new", async () => {
  const { sandbox, cwd, run } = await workplace();
  const path = (name) => join(cwd, name);
  const tags = async () =>
    (await listProjects(createClient(sandbox.clientOptions))).projects.map((each) => each.tags.join());
  const night = async (...held) => {
    const before = await tags();
    sandbox.reset();
    for (const [at, text] of held.entries()) {
      const [name, version] = text.split("@");
      sandbox.addProject({
        name: `acme/p${at}`,
        tags: (before[at] ?? `team:${at}`).split(","),
        dependencies: [{ name, version }],
      });
    }
    rmSync(path("owners.md"), { force: true });
    const { code } = await run("sh", "-c", recipeUnder("Run a nightly incident job"));
    return [code, await tags(), existsSync(path("owners.md")) && readFileSync(path("owners.md"), "utf8")];
  };
  mkdirSync(path("advisories"));
  writeFileSync(path("advisories/monday.txt"), "kite@1.0.0\n");
  expect(await night("kite@1.0.0", "reel@2.0.0")).toEqual([
    1,
    ["team:0,incident-42", "team:1"],
    expect.stringContaining("## team:0"),
  ]);

  writeFileSync(path("advisories/tuesday.txt"), "reel@2.0.0\n");
  expect(await night("kite@1.0.1", "reel@2.0.0")).toEqual([
    1,
    ["team:0", "team:1,incident-42"],
    expect.stringContaining("1 new, 1 fixed"),
  ]);
  expect(await night("kite@1.0.1", "reel@2.0.0")).toEqual([0, ["team:0", "team:1,incident-42"], false]);

  const last = readFileSync(path("last.json"), "utf8");
  expect(await night("kite@1.0.1", "reel@4f2a91c")).toEqual([2, ["team:0", "team:1,incident-42"], false]);
  expect(readFileSync(path("last.json"), "utf8")).toBe(last);
}, 120_000);

test("the weekly report counts the findings that are past their own deadline", async () => {
  const { sandbox, cwd, run } = await workplace();
  const findings = [
    ["web", "sast", "critical", "open", 8],
    ["web", "sast", "critical", "open", 6],
    ["web", "sast", "high", "fixed", 90],
    ["api", "sca", "high", "fixing", 31],
    ["api", "sca", "high", "open", 29],
    ["api", "ai_sast", "critical", "open", 90],
  ].map(([name, type, severity, status, days], id) => ({
    id,
    type,
    severity,
    status,
    repository: { name },
    relevant_since: new Date(Date.now() - days * 86_400_000).toISOString(),
  }));
  sandbox.inject("listFindings", {
    body: ({ query }) => ({
      findings: findings.filter(
        ({ type, severity, status }) =>
          !Number(query.page ?? 0) &&
          type === query.issue_type &&
          status === query.status &&
          query.severities.includes(severity),
      ),
    }),
  });
  writeFileSync(
    join(cwd, "overdue.mjs"),
    transformSync(recipeUnder("Report overdue findings"), { loader: "ts" }).code,
  );
  expect(await run(process.execPath, "overdue.mjs")).toEqual({
    code: 0,
    stdout: "2\tapi\n1\tweb\n",
    stderr: "",
  });
}, 60_000);
