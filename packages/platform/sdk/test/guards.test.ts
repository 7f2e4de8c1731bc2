import { InputError, PartialFailureError } from "@codesec/sdk";
import * as api from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { clientFor, collect, rejection } from "./support/clients.ts";
import { ok, serve } from "./support/server.ts";

const change = { updateTags: true, tags: ["pci"] };
const filters = { ids: [1] };

/** Asserts that the call is refused with nothing sent, and gives the message. */
async function refusal(run, input, options) {
  const server = await serve(ok({}));
  const error = await rejection(run(clientFor(server), input, options));
  expect(error).toBeInstanceOf(InputError);
  expect(server.requests).toEqual([]);
  return error.message;
}

async function bodyOf(run, input, options) {
  const server = await serve(ok({}));
  await run(clientFor(server), input, options);
  return server.requests[0].body;
}

test.each([
  [{ filters: { ids: [] } }, "filters.ids is empty"],
  [{ filters: { ids: null } }, "filters.ids is empty"],
  [{ filters: { search: " " } }, "filters.search is empty"],
  [{ filters: { newField: {} } }, "filters.newField is empty"],
  [{ filters: null }, "Without filters"],
  [{ filters: [] }, "filters must be a plain object"],
  [{ change: { tags: null } }, "change.tags is null"],
  [{ change: { updateTags: null } }, "without updateTags"],
])("extraBody %j is no way round a bulk edit's guards", async (extraBody, message) => {
  expect(await refusal(api.bulkEditProjects, { filters, change }, { extraBody })).toContain(message);
});

test("a filter in extraBody counts only if the spec knows its name", async () => {
  expect(await bodyOf(api.bulkEditProjects, { change }, { extraBody: { filters } })).toMatchObject({
    filters,
  });
  const extraBody = { filters: { idz: [1] } };
  expect(await refusal(api.bulkEditProjects, { change }, { extraBody })).toContain("allowUnfiltered");
});

test.each([
  [{ updateTags: true, tags: undefined }, "would clear it"],
  [{ updateTags: true, tags: null }, "would clear it"],
  [{ tags: ["pci"] }, "without updateTags: true"],
  [{ tags: [], updateTags: undefined }, "without updateTags: true"],
])("the change %o is refused", async (change, message) => {
  expect(await refusal(api.bulkEditProjects, { filters, change })).toContain(message);
});

test.each([
  { updateTags: true, tags: [] },
  { updateTags: true },
  { updateTags: false, tags: ["pci"] },
  { tags: undefined, aiScans: { fullScan: true } },
])("the change %o is sent", async (change) => {
  expect((await bodyOf(api.bulkEditProjects, { filters, change })).change).toEqual(change);
});

test("a combined task is refused an empty filter value, and needs no filter", async () => {
  const task = { issueIds: ["1"] };
  expect(await refusal(api.createCombinedTask, { task, filter: { ids: [] } })).toContain(
    "filter.ids is empty",
  );
  const extraBody = { filter: { ids: [] } };
  expect(await refusal(api.createCombinedTask, { task, filter: filters }, { extraBody })).toContain(
    "is empty",
  );
  expect(await bodyOf(api.createCombinedTask, { task })).toMatchObject({ task });
});

test("a combined task's failures are a partial failure, unless that is allowed", async () => {
  const result = { numAnalyzed: 1, failures: [{ issueId: "2" }] };
  const client = clientFor(await serve(ok(result)));
  const input = { task: { issueIds: ["1", "2"] } };
  const error = await rejection(api.createCombinedTask(client, input));
  expect(error).toBeInstanceOf(PartialFailureError);
  expect(error).toMatchObject({ result, mayHaveApplied: true });
  expect(await api.createCombinedTask(client, input, { allowPartial: true })).toEqual(result);
});

const asking = (exactVersion) => ({
  dependencyFilter: {
    packageFilters: [
      { name: "a", exactVersion: "1.0.0" },
      { name: "b", exactVersion },
    ],
  },
});

test.each(["= 1.2.4", "1.2.3 || 1.2.4", "^1.2.3", "1.x", "1.2.4\n", "1.2.4\r", " 1.2.4"])(
  "the exactVersion %j is refused in a call, .items() and extraBody",
  async (version) => {
    const readAll = (...args) => collect(api.listLockfiles.items(...args));
    for (const message of [
      await refusal(api.listDependencyRepositories, asking(version)),
      await refusal(readAll, { repositoryId: 1, ...asking(version) }),
      await refusal(api.listDependencyRepositories, {}, { extraBody: asking(version) }),
    ]) {
      expect(message).toContain("exactVersion must be one version");
    }
  },
);

test.each(["1.2.4", "v1.2.3+incompatible", "1!2.0", "1.0.0-rc.1"])(
  "the exactVersion %j is sent",
  async (version) => {
    expect(await bodyOf(api.listDependencyRepositories, asking(version))).toMatchObject(asking(version));
  },
);

test.each(["repos", "repository_ids", "severities"])(
  "findings are not listed for an empty %s",
  async (name) => {
    expect(await refusal(api.listFindings, { issue_type: "sca", [name]: [] })).toContain(`${name} is empty`);
  },
);
