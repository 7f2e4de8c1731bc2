import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { exampleCommand } from "@codesec/command/reference";
import { expect, test } from "vitest";
import { deployment, runJob } from "../deployment.ts";

const model = createRequire(import.meta.url)("@codesec/types/model.json");
const wordsIn = (line) =>
  execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
    .trimEnd()
    .split("\n");

test.each(model.operations)("the example in the help of $name runs, by both its names", async (operation) => {
  const { job, sandbox } = await deployment([], {});
  const example = exampleCommand(model, operation, "codesec");
  const help = await job(operation.group, operation.command, "--help");
  for (const line of example) expect(help.stdout).toContain(line);
  expect(help.stdout).toContain(`(${operation.effect}, ${operation.maturity}`);

  const [, group, command, ...flags] = wordsIn(example.join(" "));
  expect(await job(group, command, ...flags, "--yes")).toMatchObject({ code: 0, stderr: "" });
  // The deployment's slug is looked up first, where the operation needs it.
  const at = operation.path.includes("{deploymentSlug}") ? 1 : 0;
  const first = sandbox.requests[at];
  expect(first.operationId).toBe(operation.name);
  sandbox.reset();
  expect((await job(operation.name, ...flags, "--yes")).code).toBe(0);
  expect(sandbox.requests[at]).toEqual(first);
});

test("help gives a flag's type and known values", async () => {
  const { stdout } = await runJob("projects", ["list", "--help"]);
  expect(stdout).toMatch(/--filter\.statuses\]\.\.\. +<string> .* PROJECT_STATUS_ARCHIVED/);
});

test.each([
  ["projets list", "`projects`"],
  ["projects lst", "`list`"],
  ["listProject", "`listProjects`"],
  ["expsure lodash", "`exposure`"],
  ["constructor", "No command"],
  ["projects list --filtr.names a", "--filter.names"],
  ["projects list --token secret", "--token-file"],
  ["projects list --fields id,nme", 'no field "nme"'],
  ["projects get --project-id 42 --fields name.first", 'no field "name.first"'],
  ["projects list --format yaml", "one of table, json"],
  ["projects list --json --format csv", "not both"],
  ["projects list --max-items 0", "whole number"],
  ["projects list --page-size ten", "--page-size must be integer"],
  ["projects list --page-size 5000", "Leave it out: every page is read"],
  ["projects list --filter.statuses archived", "PROJECT_STATUS_ARCHIVED"],
  ["projects list --filter.assigned-to-teams yes", "true or false"],
  ["projects list --filter.names=", "--filter.names"],
  ['projects list --filter {"nmes":["a"]}', 'filter has no field "nmes". Its fields are: '],
  ["trend --days 7 --days=21", "Too many arguments"],
  ["projects get", "projectId is missing"],
  ["projects get --project-id 42 --project-id 43", "Too many arguments"],
  ["bulkEditProjects --change.update-tags --change.tags a --yes", "give --allow-unfiltered"],
  ["bulkEditProjects --filters.ids 42 --change.tags a --yes", "updateTags"],
  ["projects list --base-url http://127.0.0.1:1", "goes with --api"],
  ["projects list --base-url http://127.0.0.1:1 --dry-run", "goes with --api"],
  ["--api", "needs a folder"],
  ["--api missing projects list", "Name a folder that codesec-generate wrote"],
])("%s is refused, and sends nothing", async (line, complaint) => {
  const { job, sandbox } = await deployment();
  const result = await job(...line.split(" "));
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(complaint) });
  expect(sandbox.requests).toEqual([]);
});

test("a tag of digits stays text, and an id past 2^53 stays exact", async () => {
  const { job, sandbox } = await deployment([{ name: "a" }]);
  const flags = "--change.update-tags --change.tags 007 --filters.ids 42 --exclude-ids 9007199254740993";
  expect((await job("bulkEditProjects", ...flags.split(" "), "--yes")).code).toBe(0);
  expect(sandbox.requests[0].body).toMatchObject({
    change: { updateTags: true, tags: ["007"] },
    excludeIds: ["9007199254740993"],
  });
  sandbox.inject("getProject", { body: '{"project":{"id":9007199254740993,"name":"a"}}' });
  const { stdout } = await job("getProject", "--project-id", "9007199254740993", "--fields", "id");
  expect(sandbox.requests[1].path).toMatch(/\/9007199254740993$/);
  expect(JSON.parse(stdout)).toEqual({ id: "9007199254740993" });
});

test("flags win over --input, field by field", async () => {
  const { env, sandbox } = await deployment();
  const stdin = '\uFEFF{\r\n"pageSize": 5, "filter": {"names": ["a"], "assignedToTeams": true}}\r\n';
  const { code } = await runJob("listProjects", ["--input", "-", "--filter.names", "b"], { env, stdin });
  expect(code).toBe(0);
  expect(sandbox.requests[0].body).toEqual({ pageSize: 5, filter: { names: ["b"], assignedToTeams: true } });
});

test.each([
  ["", "is empty"],
  ["{", "is not JSON"],
  ["[]", "must be a JSON object"],
  ['{"extraBody": {}}', "extraBody"],
])("--input %j is refused", async (stdin, complaint) => {
  const { env, sandbox } = await deployment();
  const result = await runJob("listProjects", ["--input", "-"], { env, stdin });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(complaint) });
  expect(sandbox.requests).toEqual([]);
});

test("the only deployment is found unaided", async () => {
  const { env, sandbox } = await deployment([{ name: "a" }]);
  const { code } = await runJob("listProjects", [], { env: { ...env, CODESEC_DEPLOYMENT_ID: undefined } });
  expect(code).toBe(0);
  expect(sandbox.requests.map(({ operationId }) => operationId)).toEqual(["listDeployments", "listProjects"]);
});

test("--sandbox may stand before the command", async () => {
  const { stdout } = await runJob("--sandbox", ["projects", "list", "--fields", "id", "--max-items", "1"]);
  expect(JSON.parse(stdout)).toEqual([{ id: 42 }]);
  expect((await runJob("--sandbox", ["exposure", "--", "lodash"])).code).toBe(1);
});

test("api calls a route that the spec lacks", async () => {
  const { env, sandbox } = await deployment();
  sandbox.route("POST /api/teams/{deploymentId}", ({ body, query }) => ({ body, query }));
  const args = ["post", "/api/teams/{deploymentId}?a=1", "--input", "-"];
  const { code, stdout } = await runJob("api", args, { env, stdin: '{"name": "pay"}' });
  expect([code, JSON.parse(stdout)]).toEqual([0, { body: { name: "pay" }, query: { a: "1" } }]);
});

test.each([
  [["proj"], ["projects"]],
  [["listProj"], ["listProjects"]],
  [["projects", "b"], ["bulk-edit"]],
  [["projects", "list", "--filter.s"], ["--filter.statuses"]],
  [["projects", "list", "--filter.statuses", "PROJECT_STATUS_A"], ["PROJECT_STATUS_ARCHIVED"]],
  [["exposure", "--stri"], ["--strict"]],
])("%j completes to %j", async (words, proposals) => {
  expect((await runJob("__complete", words)).stdout.trim().split("\n")).toEqual(proposals);
});
