import { expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, call, names } from "./call.ts";

const sandbox = createSandbox({ projects: 0 });
const add = (name, ...dependencies) =>
  sandbox.addProject({ name, archived: name === "archived", dependencies });
add(
  "old",
  { name: "lodash", version: "4.17.4" },
  { name: "lodash", version: "4.9.0", lockfilePath: "a/yarn.lock" },
);
add("new", { name: "lodash", version: "4.17.21" });
add("lookalike", { name: "lodash.merge", version: "4.6.2", license: "ISC" });
add("archived", { name: "lodash", version: "4.17.4" });
add("java", { name: "jackson", version: "2.9.10.8", ecosystem: "maven", lockfilePath: "pom.xml" });
add(
  "others",
  { name: "net", version: "v0.7.0" },
  { name: "express", version: "5.0.0-beta.1" },
  { name: "spring", version: "5.3.RELEASE" },
);
add("empty");

const only = (name, versions) => ({ packageFilters: [{ name, exactNameMatch: true, ...versions }] });

test.each([
  [{}, ["old", "new", "lookalike", "java", "others"]],
  [{ name: "lodash" }, ["old", "new", "lookalike"]],
  [{ name: "lodash", version: "4.17.4", includeArchived: true }, ["archived"]],
  [{ license: ["ISC", "GPL-2.0-only"] }, ["lookalike"]],
  [{ lockfilePath: "a/yarn.lock" }, ["old"]],
  [{ repositoryId: [46, 43, 43, 45, 7, "9007199254740993"] }, ["new", "java"]],
  [{ packageFilters: [{ name: "merge" }, { name: "jack" }] }, ["lookalike", "java"]],
  [only("lodash"), ["old", "new"]],
  [only("lodash", { versionLowerBound: "4.17.21" }), ["new"]],
  [only("lodash", { versionLowerBound: ">4.17.21" }), []],
  [only("lodash", { versionUpperBound: "4.17.21" }), ["old", "new"]],
  [only("lodash", { versionLowerBound: ">= 4.10", versionUpperBound: "<4.17.21" }), ["old"]],
  [only("lodash", { exactVersion: "4.17.21", versionUpperBound: "1.0.0" }), ["new"]],
  [only("jackson", { versionLowerBound: ">2.9.10.7" }), ["java"]],
  [only("jackson", { versionUpperBound: "<2.9.10.8" }), []],
  [only("net", { exactVersion: "0.7.0" }), ["others"]],
  [only("express", { versionUpperBound: "<5.0.0" }), ["others"]],
  [only("spring", { versionUpperBound: "<1.0.0" }), ["others"]],
  [only("spring", { exactVersion: "5.3" }), []],
])("the filter %j keeps %j", async (dependencyFilter, expected) => {
  expect(
    names(await allItems(sandbox, "listDependencyRepositories", { dependencyFilter, pageSize: 1 })),
  ).toEqual(expected);
});

test("lockfiles are filtered and paged, and an archived repository's need includeArchived", async () => {
  const paths = async (repositoryId, dependencyFilter) => {
    const lockfiles = await allItems(
      sandbox,
      "listLockfiles",
      { dependencyFilter, pageSize: 1 },
      { path: { repositoryId } },
    );
    return lockfiles.map((lockfile) => lockfile.lockfilePath);
  };
  expect(await paths(42)).toEqual(["package-lock.json", "a/yarn.lock"]);
  expect(await paths(42, { version: "4.9.0" })).toEqual(["a/yarn.lock"]);
  expect(await paths(45)).toEqual([]);
  expect(await paths(45, { includeArchived: true })).toEqual(["package-lock.json"]);
});

test("a page of repositories holds 5 by default, and only the last has no more", async () => {
  const seeded = createSandbox({ projects: 0 });
  for (const name of "abcdef") seeded.addProject({ name, dependencies: [{ name: "ms", version: "2.1.3" }] });
  const first = await call(seeded, "listDependencyRepositories", { cursor: 0 });
  expect([first.repositorySummaries.length, first.hasMore]).toEqual([5, true]);
  const last = await call(seeded, "listDependencyRepositories", { cursor: first.cursor });
  expect([names(last.repositorySummaries), last.hasMore]).toEqual([["f"], false]);
});

test("repositories, lockfiles and the synced record agree on the counts", async () => {
  const seeded = createSandbox({ readings: { includeArchived: "too" } });
  const body = { dependencyFilter: { includeArchived: true }, pageSize: 100 };
  const ecosystems = new Set();
  const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
  for (const { id, numDependencies } of await allItems(seeded, "listDependencyRepositories", body)) {
    const path = { repositoryId: id, repoId: id };
    const lockfiles = await allItems(seeded, "listLockfiles", body, { path });
    const { dependencyCounts } = (await call(seeded, "syncProject", {}, { path })).repo.scaInfo;
    expect(sum(lockfiles.map((lockfile) => lockfile.numDependencies))).toBe(numDependencies);
    expect(sum(Object.values(dependencyCounts))).toBe(numDependencies);
    for (const name of Object.keys(dependencyCounts)) ecosystems.add(name);
  }
  expect([...ecosystems].sort()).toEqual(["cargo", "gomod", "maven", "npm", "pypi"]);
});

test("a dependency added to a seeded project reaches no other", async () => {
  const seeded = createSandbox({ projects: 2000 });
  const { id, name } = (await allItems(seeded, "listDependencyRepositories", { pageSize: 100 })).at(-1);
  const [{ lockfilePath }] = await allItems(seeded, "listLockfiles", {}, { path: { repositoryId: id } });
  seeded.addDependencies(id, [{ name: "left-pad", version: "1.0.0", lockfilePath }]);
  expect(
    names(await allItems(seeded, "listDependencyRepositories", { dependencyFilter: only("left-pad") })),
  ).toEqual([name]);
});
