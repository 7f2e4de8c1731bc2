import { expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, attempt, call, names } from "./call.ts";

const sandbox = createSandbox();

test("dependencies agree with the repository listing, at any page size", async () => {
  const rows = await allItems(sandbox, "listDependencies", { pageSize: 10_000 });
  expect(await allItems(sandbox, "listDependencies", { pageSize: 37 })).toEqual(rows);
  const repositories = await allItems(sandbox, "listDependencyRepositories", { pageSize: 100 });
  expect(repositories.map(({ id }) => rows.filter((row) => row.repositoryId === String(id)).length)).toEqual(
    repositories.map((repository) => repository.numDependencies),
  );
});

test("a row has its version, ecosystem and line, and the filter's lists narrow", async () => {
  const own = createSandbox({ projects: 0 });
  own.addProject({
    name: "acme/shop",
    dependencies: [
      { name: "requests", version: "1.0.0" },
      { name: "requests", version: "2.31.0", ecosystem: "pypi", transitivity: "TRANSITIVE" },
    ],
  });
  for (const dependencyFilter of [{ ecosystem: ["pypi"] }, { transitivity: ["TRANSITIVE"] }]) {
    expect(await allItems(own, "listDependencies", { dependencyFilter })).toMatchObject([
      { repositoryId: "42", package: { versionSpecifier: "2.31.0" }, definedAt: { startLine: "15" } },
    ]);
  }
});

test("a cursor works only with the filter that gave it", async () => {
  const { cursor } = await call(sandbox, "listDependencies", { pageSize: 1 });
  const other = await attempt(sandbox, "listDependencies", { cursor, dependencyFilter: { name: "a" } });
  expect(other).toMatchObject({ status: 400, message: expect.stringContaining("cursor") });
});

test.each([2, 300])("dependenciesPerProject gives every project %i", async (count) => {
  const large = createSandbox({ projects: 40, dependenciesPerProject: count });
  const repositories = await allItems(large, "listDependencyRepositories", { pageSize: 100 });
  const { projects } = await call(large, "listScannedProjects");
  expect(repositories.map((each) => each.numDependencies)).toEqual(projects.map(() => count));
});

test("scanned projects come in pages from 0, without the archived, and one never scanned has no time", async () => {
  const own = createSandbox({ projects: 0 });
  own.addProject({ name: "a", lastScanAt: "2023-05-01T00:00:00Z" });
  own.addProject({ name: "b", archived: true });
  own.addProject({ name: "c", setup: false });
  const page = async (page) =>
    (await call(own, "listScannedProjects", {}, { query: { page, page_size: 1 } })).projects;
  expect(await page(0)).toMatchObject([{ name: "a", latest_scan_at: "2023-05-01T00:00:00Z" }]);
  expect(names(await page(1))).toEqual(["c"]);
  expect((await page(1))[0]).not.toHaveProperty("latest_scan_at");
  expect(await page(2)).toEqual([]);
});

test.each(["acme/platform/api", "acme%2Fplatform%2Fapi"])(
  "tags are added to and removed from %s",
  async (name) => {
    const own = createSandbox({ projects: 0 });
    own.addProject({ name: "acme/platform/api", tags: ["a", "b"] });
    const headers = { authorization: "Bearer sandbox-token", "content-type": "application/json" };
    const send = (method, query, body) =>
      own.fetch(`${own.baseUrl}/api/v1/deployments/acme/projects/${name}/tags${query}`, {
        method,
        headers,
        body,
      });
    expect((await (await send("PUT", "", '{"tags":["c","a"]}')).json()).project.tags).toEqual([
      "a",
      "b",
      "c",
    ]);
    expect((await (await send("DELETE", "?tags=a&tags=c")).json()).project.tags).toEqual(["b"]);
    expect((await send("DELETE", "")).status).toBe(400);
  },
);
