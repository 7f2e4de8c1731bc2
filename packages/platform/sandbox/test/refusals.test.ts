import { expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, attempt, call, operations } from "./call.ts";

const everything = async (sandbox) => [
  sandbox.records,
  await allItems(sandbox, "listProjects"),
  await call(sandbox, "listSuggestedMemories"),
];
const untouched = await everything(createSandbox({ projects: 5 }));
const change = { updateTags: true, tags: ["new"] };
const bound = (filter) => ({ dependencyFilter: { packageFilters: [{}, filter] } });
const during = (since, until) => ({ filters: { timePeriod: { since, until } } });

test.each([
  [400, "pageSize must be <= 3000", "listProjects", { pageSize: 3001 }],
  [400, "pageSize must be >= 1", "listProjects", { pageSize: 0 }],
  [400, "pageSize must be <= 100", "listDependencyRepositories", { pageSize: 101 }],
  [400, "pageSize must be <= 100", "listLockfiles", { pageSize: 101 }],
  [
    400,
    "filter.statuses[0] must be one of PROJECT_STATUS_SETUP",
    "listProjects",
    { filter: { statuses: ["x"] } },
  ],
  [400, "pageToken is not", "listProjects", { pageToken: "forged" }],
  [400, "cursor is not", "listDependencyRepositories", { cursor: 2 }],
  [400, "cursor is not", "listDependencyRepositories", { cursor: 2_000_000_001 }],
  [400, "cursor is not", "listDependencyRepositories", { cursor: 1e30 }],
  [400, "pageToken is not", "listProjects", { pageToken: btoa("1e+30 0").replaceAll("=", "") }],
  [400, "cursor is not", "listLockfiles", { cursor: "!" }],
  [400, "cursor is not", "listUnreadNotifications", undefined, { query: { cursor: "20" } }],
  [400, "repositoryId[0] must be integer", "listLockfiles", { dependencyFilter: { repositoryId: ["42"] } }],
  [400, "packageFilters[1].versionLowerBound", "listLockfiles", bound({ versionLowerBound: "<1.0.0" })],
  [400, "packageFilters[1].versionUpperBound", "listLockfiles", bound({ versionUpperBound: "^1.0.0" })],
  [400, "packageFilters[1].versionUpperBound", "listLockfiles", bound({ versionUpperBound: "1.x" })],
  [400, "change is required", "bulkEditProjects", {}],
  [400, "filters.ids[0] must be string", "bulkEditProjects", { filters: { ids: [42] }, change }],
  [400, "filters.lastScanSince", "bulkEditProjects", { filters: { lastScanSince: "yesterday" }, change }],
  [
    400,
    "filters.lastScanSince",
    "bulkEditProjects",
    { filters: { lastScanSince: "2016-12-31T23:59:60Z" }, change },
  ],
  [400, "change.tags", "bulkEditProjects", { change: { updateTags: true, tags: ["a", " "] } }],
  [400, "numConfigs", "bulkEditProjects", { change: { ...change, managedScans: { numConfigs: -1 } } }],
  [400, "deploymentId must be the same as in the path", "bulkEditProjects", { deploymentId: "2", change }],
  [400, "task.deploymentId must be the same", "createCombinedTask", { task: { deploymentId: "2" } }],
  [400, "repoId must be the same", "syncProject", { repoId: "43" }],
  [400, "timePeriod.since", "getBacklogByProduct", during("2026-02-01T00:00:00Z", "2026-01-01T00:00:00Z")],
  [400, "at most 3660 days", "getMalwareProtectionSummary", during("0001-01-01T00:00:00Z")],
  [400, "not valid JSON", "addDeploymentUser", undefined, { raw: "{" }],
  [400, "body is required", "addDeploymentUser", undefined, { raw: "" }],
  [400, "body must be object", "addDeploymentUser", undefined, { raw: "null" }],
  [400, "nested", "addDeploymentUser", undefined, { raw: `{"a":${"[".repeat(99)}${"]".repeat(99)}}` }],
  [400, "Content-Type", "addDeploymentUser", {}, { headers: { "content-type": "text/plain" } }],
  [404, "project: 9", "getProject", undefined, { path: { projectId: 9 } }],
  [404, "project: 042", "getProject", undefined, { path: { projectId: "042" } }],
  [404, "project: 47", "syncProject", {}, { path: { repoId: 47 } }],
  [404, "repository: x", "listLockfiles", {}, { path: { repositoryId: "x" } }],
  [404, "issue: 1", "getIssueCodeSnippets", undefined, { path: { issueId: 1 } }],
  [404, "memory: 1", "deleteMemory", undefined, { path: { memoryId: 1 } }],
  [404, "tag: x", "deleteDeploymentTag", undefined, { path: { repositoryTag: "x" } }],
  [404, "9007199254740993", "bulkEditProjects", { filters: { tagId: "9007199254740993" }, change }],
  [404, "repository: 9", "createMemory", { memory: { repositoryId: "9" } }],
  [404, "issue: 9", "createCombinedTask", { task: { issueIds: ["1001", "9"] } }],
  [413, "1048576 bytes", "submitSurveyResponse", { surveyName: "x".repeat(2 ** 20) }],
])("%i says %j on %s, and nothing changes", async (status, message, id, body, options) => {
  const sandbox = createSandbox({ projects: 5 });
  expect(await attempt(sandbox, id, body, options)).toMatchObject({
    status,
    message: expect.stringContaining(message),
  });
  expect(await everything(sandbox)).toEqual(untouched);
});

test.each(operations)(
  "$id changes nothing with a wrong token or deployment",
  async ({ id, example, path }) => {
    const sandbox = createSandbox({ projects: 5 });
    for (const authorization of ["", "sandbox-token", "Bearer wrong"]) {
      expect(await attempt(sandbox, id, example, { headers: { authorization } })).toMatchObject({
        status: 401,
        code: "UNAUTHORIZED",
      });
    }
    if (path.includes("{deploymentId}")) {
      expect(await attempt(sandbox, id, example, { path: { deploymentId: 2 } })).toMatchObject({
        status: 404,
        code: "NOT_FOUND",
      });
    }
    expect(await everything(sandbox)).toEqual(untouched);
  },
);
