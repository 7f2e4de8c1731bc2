import { describe, expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, attempt, call, names } from "./call.ts";

/** Ids 42 to 46. */
function known() {
  const sandbox = createSandbox({ projects: 0 });
  sandbox.addProject({
    name: "acme/api",
    tags: ["old"],
    teams: ["core"],
    lastScanAt: "2026-01-10T00:00:00Z",
  });
  sandbox.addProject({ name: "acme/a/b/web", tags: ["old", "ui"], lastScanAt: "2025-01-10T00:00:00Z" });
  sandbox.addProject({ name: "acme/legacy-api", archived: true, lastScanAt: "2024-01-10T00:00:00Z" });
  sandbox.addProject({ name: "acme/new", setup: false, codeAccess: false });
  sandbox.addProject({ name: "laptop", local: true, lastScanAt: "2026-01-01T00:00:00Z" });
  return sandbox;
}
const record = async (sandbox, repoId) => (await call(sandbox, "syncProject", {}, { path: { repoId } })).repo;
const tagsOf = async (sandbox) => (await allItems(sandbox, "listProjects")).map((project) => project.tags);

describe("listing", () => {
  test.each([
    [{ names: ["api"] }, [42, 44]],
    [{ names: ["a/b/", "lap"] }, [43, 46]],
    [{ names: ["nothing"] }, []],
    [{ names: [], statuses: [] }, [42, 43, 44, 45, 46]],
    [{ statuses: ["PROJECT_STATUS_SETUP"] }, [42, 43, 46]],
    [{ statuses: ["PROJECT_STATUS_NOT_SETUP", "PROJECT_STATUS_ARCHIVED"] }, [44, 45]],
    [{ assignedToTeams: true }, [42]],
    [{ assignedToTeams: false, names: ["api"] }, [44]],
  ])("the filter %j keeps %j, across pages", async (filter, ids) => {
    const projects = await allItems(known(), "listProjects", { filter, pageSize: 1 });
    expect(projects.map((project) => project.id)).toEqual(ids);
  });

  test("a page holds 100 by default and 3000 at most, and pagination gives each project once", async () => {
    const sandbox = createSandbox({ projects: 6000 });
    expect((await call(sandbox, "listProjects")).projects).toHaveLength(100);
    const projects = await allItems(sandbox, "listProjects", { pageSize: 3000 });
    expect(sandbox.requests).toHaveLength(3);
    expect(projects).toHaveLength(6000);
    expect(new Set(names(projects)).size).toBe(6000);
    const path = { projectId: projects[5999].id };
    expect((await call(sandbox, "getProject", undefined, { path })).project).toEqual(projects[5999]);
  });

  test("a token fits only its own filter, whatever the order of the keys", async () => {
    const sandbox = known();
    const filter = { names: ["acme"], assignedToTeams: false };
    const { pageToken } = await call(sandbox, "listProjects", { filter, pageSize: 1 });
    const next = await call(sandbox, "listProjects", {
      filter: { assignedToTeams: false, names: ["acme"] },
      pageToken,
    });
    expect(names(next.projects)).toEqual(["acme/legacy-api", "acme/new"]);
    expect(await attempt(sandbox, "listProjects", { pageToken })).toMatchObject({ status: 400 });
    expect(await attempt(sandbox, "listProjects", { filter, pageToken: `${pageToken}!` })).toMatchObject({
      status: 400,
    });
  });
});

describe("bulk edit", () => {
  test.each([
    [{ search: "api" }, [42, 44]],
    [{ search: "api", invertSearch: true }, [43, 45, 46]],
    [{ codeAccess: false }, [45, 46]],
    [{ lastScanSince: "2026-01-01T00:00:00Z" }, [42, 46]],
    [{ setup: false }, [45]],
    [{ archived: true }, [44]],
    [{ ids: ["43", "44", "43"], archived: false }, [43]],
    [{ hasSmsSetup: true }, [43]],
    [{ hasSmsSetup: false }, [42, 44, 45, 46]],
    [{ isScmRepository: true }, [42, 43, 44, 45]],
    [{ isLocalScanProject: true }, [46]],
    [{ tagId: 2 }, [43]],
    [{ ids: [], misspelt: true }, [42, 43, 44, 45, 46]],
  ])("the filters %j change %j", async (filters, ids) => {
    const sandbox = known();
    await call(sandbox, "bulkEditProjects", {
      filters: { ids: ["43"] },
      change: { managedScans: { diffScan: true } },
    });
    const result = await call(sandbox, "bulkEditProjects", {
      filters,
      change: { updateTags: true, tags: ["new"] },
    });
    expect(result).toEqual({ updatedRepoIds: ids.map(String), errors: [] });
    const tagged = (await allItems(sandbox, "listProjects")).filter((project) =>
      project.tags.includes("new"),
    );
    expect(tagged.map((project) => project.id)).toEqual(ids);
  });

  test("tags are replaced only with updateTags, and not on excluded projects", async () => {
    const sandbox = known();
    await call(sandbox, "bulkEditProjects", { change: { tags: ["ignored"] } });
    await call(sandbox, "bulkEditProjects", {
      filters: { tagId: sandbox.records.tags.find((tag) => tag.name === "old").id },
      excludeIds: ["42"],
      change: { updateTags: true, tags: ["new", "new"] },
    });
    expect(await tagsOf(sandbox)).toEqual([["old"], ["new"], [], [], []]);
  });

  test("scan settings merge, and a project that fails is left wholly alone", async () => {
    const sandbox = known();
    const change = {
      updateTags: true,
      tags: ["on"],
      managedScans: { fullScan: true },
      aiScans: { fullScan: true },
    };
    const result = await call(sandbox, "bulkEditProjects", {
      filters: { ids: ["42", "44", "45", "46", "9"] },
      change,
    });
    expect(result.updatedRepoIds).toEqual(["42"]);
    expect(result.errors.map(({ code, ids }) => [code, ...ids].join(" "))).toEqual([
      "UPDATE_ERROR_CODE_BAD_REQUEST 44",
      "UPDATE_ERROR_CODE_BAD_REQUEST 45 46",
      "UPDATE_ERROR_CODE_BAD_REQUEST 9",
    ]);
    await call(sandbox, "bulkEditProjects", {
      filters: { ids: ["42"] },
      change: { managedScans: { numConfigs: 2 } },
    });
    expect(await record(sandbox, 42)).toMatchObject({
      tags: ["on"],
      managedScans: { diffScan: false, fullScan: true, numConfigs: 2 },
      aiScans: { fullScan: true },
    });
    expect(await record(sandbox, 45)).toMatchObject({ tags: [], managedScans: { fullScan: false } });
  });
});

test("a sync answers 202 and moves the record's time on", async () => {
  const sandbox = createSandbox();
  const before = Math.floor(Date.now() / 1000);
  const first = await attempt(sandbox, "syncProject");
  expect(first).toMatchObject({ status: 202, repo: { id: "42", name: "acme/payments-api" } });
  expect(first.repo.scmLastSyncedAt).toBeGreaterThanOrEqual(before);
  expect((await record(sandbox, 42)).scmLastSyncedAt).toBeGreaterThan(first.repo.scmLastSyncedAt);
});

test.each(["pci", "a b:c/d%2F%#?é"])(
  "the tag %s exists from when it is applied until it is deleted",
  async (tag) => {
    const sandbox = known();
    const options = { path: { repositoryTag: tag } };
    expect((await attempt(sandbox, "getDeploymentTag", undefined, options)).status).toBe(404);
    await call(sandbox, "bulkEditProjects", {
      filters: { search: "api" },
      change: { updateTags: true, tags: [tag, "kept"] },
    });
    expect(await call(sandbox, "getDeploymentTag", undefined, options)).toEqual({
      deployment_id: 1,
      repository_tag: tag,
    });
    await call(sandbox, "deleteDeploymentTag", undefined, options);
    expect(await tagsOf(sandbox)).toEqual([["kept"], ["old", "ui"], ["kept"], [], []]);
    expect((await attempt(sandbox, "getDeploymentTag", undefined, options)).status).toBe(404);
  },
);
