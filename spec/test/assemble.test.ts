import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle, lint, loadConfig } from "@redocly/openapi-core";
import { expect, onTestFinished, test } from "vitest";
import { assemblePaths } from "../assemble/paths.js";

const source = join(import.meta.dirname, "..");
const getTeam = readFileSync(join(source, "operations/getScmAppStatus.yaml"), "utf8")
  .replace("getScmAppStatus", "getTeam")
  .replace(/x-route: .*/, "x-route: GET /api/{deploymentId}/team")
  .replace("[SCM apps]", "[Teams]");

/** A copy of the spec with one more file in operations/. */
function specWith(name, text) {
  const copy = mkdtempSync(join(tmpdir(), "codesec-spec-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(source, copy, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  writeFileSync(join(copy, "operations", name), text);
  return copy;
}

test("one new file gives an operation that passes lint, last in the bundle, under a tag that is not called empty", async () => {
  const copy = specWith("getTeam.yaml", getTeam);
  writeFileSync(join(copy, "generated/paths.yaml"), assemblePaths(copy));
  const config = await loadConfig({ configPath: join(source, "redocly.yaml") });
  const ref = join(copy, "openapi.yaml");
  expect(await lint({ ref, config })).toEqual([]);

  const { paths, tags } = (await bundle({ ref, config })).bundle.parsed;
  expect(Object.entries(paths).at(-1)).toMatchObject([
    "/api/{deploymentId}/team",
    { get: { operationId: "getTeam" } },
  ]);
  expect(Object.values(paths)[0].post.operationId).toBe("listProjects");
  expect(JSON.stringify(paths)).not.toContain("x-route");
  expect(tags).toContainEqual({ name: "Teams", description: "The Teams service." });
  expect(tags).toContainEqual({
    name: "Scans",
    description: "No endpoint of this service is described here.",
  });
});

test("a file with a BOM and CRLF reads like a clean one", () => {
  const saved = `\ufeff${getTeam.replaceAll("\n", "\r\n")}`;
  expect(assemblePaths(specWith("getTeam.yaml", saved))).toBe(
    assemblePaths(specWith("getTeam.yaml", getTeam)),
  );
});

test.each([
  ["needs an x-route", "getTeam.yaml", getTeam.replace(/x-route: .*/, "")],
  ["needs an x-route", "getTeam.yaml", getTeam.replace("GET /", "FETCH /")],
  [
    "has the same x-route as listDeployments.yaml",
    "getTeam.yaml",
    getTeam.replace("{deploymentId}/team", "v1/deployments"),
  ],
  ["must be named for its operationId", "team.yaml", getTeam],
  ["must be named for its operationId, and end in .yaml", "getTeam.yml", getTeam],
  ["must be named", "getTeam.yaml", ""],
  ["at line 1", "getTeam.yaml", "a: b: c"],
])("a bad file is named, with what is wrong: %s", (problem, name, text) => {
  expect(() => assemblePaths(specWith(name, text))).toThrow(new RegExp(`^operations/${name}.*${problem}`));
});
