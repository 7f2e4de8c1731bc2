import { beforeEach, expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, call, operations, send } from "./call.ts";
import { departures } from "./departures.ts";

const sandbox = createSandbox();
beforeEach(() => sandbox.reset());

const byId = (id) => operations.find((operation) => operation.id === id);

test.each(operations)("$id answers the spec's example within the spec", async (operation) => {
  const response = await send(sandbox, operation.id, operation.example);
  expect(response.ok).toBe(true);
  expect(await departures(operation, response)).toEqual([]);
});

test("a wrong type, or a response field or a status that the spec lacks, is caught", async () => {
  sandbox.inject("listProjects", { body: { projects: [{ id: 1, name: 7 }] }, times: 1 });
  sandbox.inject("listProjects", { body: { projects: [{ id: 1, name: "a", colour: "red" }] }, times: 1 });
  sandbox.inject("listProjects", { status: 418 });
  const check = async () => departures(byId("listProjects"), await send(sandbox, "listProjects"));
  expect(await check()).toEqual(["data/projects/0/name must be string"]);
  expect(await check()).toEqual(["response.projects[].colour"]);
  expect(await check()).toEqual(["status 418"]);
});

test.each(operations)("$id's refusals are in the spec", async (operation) => {
  const refusals = [[401, { headers: { authorization: "" } }]];
  if (operation.path.includes("{deploymentId}")) refusals.push([404, { path: { deploymentId: "2" } }]);
  if (operation.requestBody) refusals.push([400, { raw: "[]" }], [413, { raw: " ".repeat(2 ** 20 + 1) }]);
  for (const [status, options] of refusals) {
    const response = await send(sandbox, operation.id, operation.example, options);
    expect(response.status).toBe(status);
    expect(await departures(operation, response)).toEqual([]);
  }
});

test("every kind of project, and a failed bulk edit, are described within the spec", async () => {
  for (const { id } of await allItems(sandbox, "listProjects")) {
    for (const name of ["getProject", "syncProject", "listLockfiles"]) {
      const response = await send(
        sandbox,
        name,
        {},
        { path: { projectId: id, repoId: id, repositoryId: id } },
      );
      expect(response.ok).toBe(true);
      expect(await departures(byId(name), response)).toEqual([]);
    }
  }
  const edit = await send(sandbox, "bulkEditProjects", { change: { aiScans: { fullScan: true } } });
  expect((await edit.clone().json()).errors).toHaveLength(2);
  expect(await departures(byId("bulkEditProjects"), edit)).toEqual([]);
});

test.each(operations)("$id fills each list that the spec's example response fills", async (operation) => {
  const { example } = (operation.responses[200] ?? operation.responses[202]).content["application/json"];
  const filled = (body) =>
    Object.keys(example).filter((key) => Array.isArray(body[key]) && body[key].length > 0);
  expect(filled(await call(sandbox, operation.id, operation.example))).toEqual(filled(example));
});
