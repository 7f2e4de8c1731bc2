import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, call, operations } from "./call.ts";

const dataOf = async (sandbox) => [
  await allItems(sandbox, "listProjects"),
  await allItems(sandbox, "listDependencyRepositories", { pageSize: 100 }),
];

test("the same seed gives the same data, and another gives other data", async () => {
  const data = await dataOf(createSandbox({ seed: 7 }));
  expect(await dataOf(createSandbox({ seed: 7 }))).toEqual(data);
  expect(await dataOf(createSandbox({ seed: 8 }))).not.toEqual(data);
});

test("reset undoes every write, and forgets requests and faults", async () => {
  const sandbox = createSandbox();
  for (const { id, example } of operations) await call(sandbox, id, example);
  sandbox.addProject({ name: "mine" });
  sandbox.addDependencies(50, [{ name: "left-pad", version: "1.0.0" }]);
  sandbox.inject("*", { status: 500 });
  sandbox.reset();

  const fresh = createSandbox();
  expect(sandbox.requests).toEqual([]);
  expect(sandbox.records).toEqual(fresh.records);
  expect(await dataOf(sandbox)).toEqual(await dataOf(fresh));
});

test("recordRequests: false keeps none", async () => {
  const sandbox = createSandbox({ recordRequests: false });
  await call(sandbox, "getProject");
  expect(sandbox.requests).toEqual([]);
});

test.each([
  ["createSandbox: project is not known. Use seed, ", () => createSandbox({ project: 5 })],
  ["createSandbox: projects must be <= 2000000", () => createSandbox({ projects: 1e9 })],
  ["createSandbox: seed must be integer", () => createSandbox({ seed: Number.NaN })],
  ["addProject: name is required", (sandbox) => sandbox.addProject({})],
  ["addProject: lastScanAt must be", (sandbox) => sandbox.addProject({ name: "a", lastScanAt: "soon" })],
  ["dependencies[0].version is required", (sandbox) => sandbox.addDependencies(42, [{ name: "a" }])],
  ["there is no project 9", (sandbox) => sandbox.addDependencies(9, [])],
  ["there is no operation listProject.", (sandbox) => sandbox.inject("listProject", {})],
  ["inject: cut must be one of request, reply, body", (sandbox) => sandbox.inject("*", { cut: true })],
  ["not both", (sandbox) => sandbox.inject("*", { cut: "body", stall: "body" })],
  ["when must be a function", (sandbox) => sandbox.inject("*", { when: { projectId: 42 } })],
  ["there is no operation GET /teams.", (sandbox) => sandbox.inject("GET /teams", {})],
  ["route: give one of GET", (sandbox) => sandbox.route("/teams", () => ({}))],
  ["a path with no query", (sandbox) => sandbox.route("GET /teams?page=1", () => ({}))],
  ["route: give a function", (sandbox) => sandbox.route("GET /teams", { teams: [] })],
  ["createSandbox: rateLimit must be >= 1", () => createSandbox({ rateLimit: 0 })],
  ["listen: host must", (sandbox) => sandbox.listen({ host: "" })],
])("a mistake in a test is named: %s", async (message, mistake) => {
  await expect(async () => mistake(createSandbox())).rejects.toThrow(message);
});

test("the CommonJS build works", async () => {
  const sandbox = createRequire(import.meta.url)("../dist/index.cjs").createSandbox({ projects: 3 });
  expect(await allItems(sandbox.clientOptions, "listProjects")).toHaveLength(3);
});
