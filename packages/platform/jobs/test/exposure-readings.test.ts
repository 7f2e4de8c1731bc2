import { alternativeReadings } from "@codesec/sandbox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findExposure, findUnchecked } from "../src/index.ts";
import { fillers, filtering, hitNames, project, rowRequests, serving } from "./exposure-sandbox.ts";
import { cleanDespiteFailure, EMPTY, estateOf, FAILURES } from "./failing-requests.ts";

// With pages of 7 rows, this estate is large enough for the filter to be tried in both scopes.
const projects = [
  project("first", fillers("common", 9)),
  project("web", ["lodash 4.17.20", "lodash 4.17.21", "JSONStream 1.3.5"], { tags: ["pci"] }),
  project("first-attic", fillers("dusty", 8), { archived: true }),
  project("attic", ["lodash 4.9.0", "a_b 1.0 pypi"], { archived: true }),
  project("patched", ["lodash 4.17.21", "lodash.merge 4.17.20"]),
  project("empty", []),
];
const list = ["lodash@<4.17.21", "jsonstream", "a-b", "lodas"];
const truth = ["attic", "web", "web", "attic"];

const MET =
  /^(includeArchived|packageFilters|manyFilters|exactNameMatch|packageNameCase|storedPackages|numDependencies|emptyRepositories|repositoryId|archivedProjects|ids|emptyValues|pageSize)$/;
const met = alternativeReadings.filter((readings) => MET.test(Object.keys(readings)[0]));

test.each([{}, { packageNameCase: "exact" }, { pageSize: "read" }, ...met])(
  "under %j, the answer is the true one",
  async (readings) => {
    const { client } = serving(projects, { ...filtering, filterLimit: 2, ...readings });
    const exposure = await findExposure(client, list);
    expect(hitNames(exposure)).toEqual(truth);
    expect(exposure).toMatchObject({
      verdict: "exposed",
      totalProjects: 6,
      uncheckedProjects: 1,
      staleProjects: 0,
    });
    expect(exposure.packages[0].repositories.map(({ archived }) => archived)).toEqual([true, false]);
    expect(await findExposure(client, ["lodash@>4.17.21", "kite"])).toMatchObject({ verdict: "clean" });
    expect((await findUnchecked(client)).unchecked.map(({ name }) => name)).toEqual(["empty"]);
  },
);

test("the answer is the true one under any mix of readings", async () => {
  const mixes = fc.tuple(fc.shuffledSubarray(met, { maxLength: 6 }), fc.integer({ min: 1, max: 6 }));
  const property = fc.asyncProperty(mixes, async ([mix, filterLimit]) => {
    const { client } = serving(projects, Object.assign({ ...filtering, filterLimit }, ...mix));
    const exposure = await findExposure(client, list);
    expect([exposure.verdict, hitNames(exposure)]).toEqual(["exposed", truth]);
  });
  await fc.assert(property, { numRuns: 25, seed: 1 });
});

test("a filter that finds its controls saves reading every row, and one that misses them does not", async () => {
  const readsAll = async (readings) => {
    const { client, sandbox } = serving(projects, readings);
    await findExposure(client, ["jsonstream"]);
    return rowRequests(sandbox).some(
      ({ body: { dependencyFilter } }) => dependencyFilter.repositoryId && !dependencyFilter.packageFilters,
    );
  };
  expect([await readsAll(filtering), await readsAll({ pageSize: "capped" })]).toEqual([false, true]);
});

test("no more requests are in flight than allowed", async () => {
  let [inFlight, most] = [0, 0];
  const { client } = serving(projects, { pageSize: "capped" }, (_, send) => {
    most = Math.max(most, ++inFlight);
    return send().finally(() => inFlight--);
  });
  await findExposure(client, list, { concurrency: 2 });
  expect(most).toBe(2);
});

// test/slow has every way to fail, on more estates.
test("an error or an empty page in place of any response never gives a clean verdict", async () => {
  const estate = estateOf({ archived: false, before: 8 }, "1.2.3");
  const failures = { error: FAILURES["200 with an error"], ...EMPTY };
  expect(await cleanDespiteFailure(estate, filtering, failures)).toEqual({ usual: "exposed", clean: [] });
});

test("a repository that gives fewer rows than it is said to have leaves no all-clear", async () => {
  const { client, sandbox } = serving([project("app", ["ms 2.0.0", "kite 1.0.0"])]);
  const dependencies = [{ repositoryId: "42", package: { name: "ms", versionSpecifier: "2.0.0" } }];
  sandbox.inject("listDependencies", { body: { dependencies, hasMore: false } });
  expect(await findExposure(client, ["kite"])).toMatchObject({
    verdict: "unsure",
    doubts: [expect.stringContaining("fewer dependencies than it counts for app")],
  });
});
