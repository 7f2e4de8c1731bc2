import { alternativeReadings } from "@codesec/sandbox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findExposure, findUnchecked } from "../src/index.ts";
import { hitNames, project, rowRequests, serving } from "./exposure-sandbox.ts";

const fillers = (prefix, length) => Array.from({ length }, (_, at) => `${prefix}Part${at}x 1.0.0`);
// With pages of 7 rows, this estate is large enough for the filter to be tried in both scopes.
const projects = [
  project("first", fillers("common", 9)),
  project("web", ["lodash 4.17.20", "lodash 4.17.21", "JSONStream 1.3.5"], { tags: ["pci"] }),
  project("first-attic", fillers("dusty", 8), { archived: true }),
  project("attic", ["lodash 4.9.0", "a_b 1.0 pypi"], { archived: true }),
  project("patched", ["lodash 4.17.21", "lodash.merge 4.17.20"]),
  project("empty", []),
];
const filtering = { pageSize: "capped", packageNameCase: "ignored" };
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

const FAILURES = {
  ...Object.fromEntries(
    [400, 403, 404, 422, 500].map((status) => [status, () => Response.json({ error: "No" }, { status })]),
  ),
  "202 {}": () => Response.json({}, { status: 202 }),
  "200 with an error": () => Response.json({ error: "timed out" }),
  "a renamed list": () => Response.json({ rows: [{ id: 1 }] }),
  HTML: () => new Response("<html>Log in</html>", { headers: { "content-type": "text/html" } }),
  "half a body": async (send) =>
    new Response((await (await send()).text()).slice(0, -3), {
      headers: { "content-type": "application/json" },
    }),
  "a dropped connection": () => Promise.reject(new TypeError("fetch failed")),
};
/** An empty page is one that a server may truly send, so it need not fail a run. It must still hide no hit. */
const EMPTY = { "200 {}": () => Response.json({}) };

/** Runs once with no failure, and then once for each request and each way to fail. Gives the runs that said "clean". */
async function cleanDespiteFailure(estate, readings, failures) {
  let [sent, failing, fail] = [0, -1, undefined];
  const { client } = serving(estate, readings, (_, send) => (sent++ === failing ? fail(send) : send()));
  const verdictOf = () =>
    findExposure(client, ["evil-pkg@<2.0.0"], { concurrency: 1 }).then(
      ({ verdict }) => verdict,
      () => "error",
    );
  const usual = await verdictOf();
  const clean = [];
  for (const at of Array(sent).keys()) {
    for (const [way, failure] of Object.entries(failures)) {
      [sent, failing, fail] = [0, at, failure];
      if ((await verdictOf()) === "clean") clean.push(`request ${at}: ${way}`);
    }
  }
  return { usual, clean };
}

test.each([
  ["one page", {}],
  ["a trusted filter", filtering],
  ["every row", { pageSize: "capped" }],
])(
  "with %s, failing any request in any way never gives a clean verdict",
  async (_, readings) => {
    const estates = fc.record({ archived: fc.boolean(), before: fc.integer({ min: 7, max: 12 }) });
    const estateOf = ({ archived, before }, version) => [
      project("first", fillers("common", before), { archived }),
      project("app", [`evil-pkg ${version}`], { archived }),
      project("other", ["ms 2.0.0"], { archived: !archived }),
    ];
    const property = fc.asyncProperty(estates, async (estate) => {
      expect(
        await cleanDespiteFailure(estateOf(estate, "1.2.3"), readings, { ...FAILURES, ...EMPTY }),
      ).toEqual({ usual: "exposed", clean: [] });
    });
    await fc.assert(property, { numRuns: 2, seed: 20, endOnFailure: true });
    const unexposed = estateOf({ archived: false, before: 8 }, "2.0.0");
    expect(await cleanDespiteFailure(unexposed, readings, FAILURES)).toEqual({ usual: "clean", clean: [] });
  },
  60_000,
);

test("a repository that gives fewer rows than it is said to have leaves no all-clear", async () => {
  const { client, sandbox } = serving([project("app", ["ms 2.0.0", "kite 1.0.0"])]);
  const dependencies = [{ repositoryId: "42", package: { name: "ms", versionSpecifier: "2.0.0" } }];
  sandbox.inject("listDependencies", { body: { dependencies, hasMore: false } });
  expect(await findExposure(client, ["kite"])).toMatchObject({
    verdict: "unsure",
    doubts: [expect.stringContaining("fewer dependencies than it counts for app")],
  });
});
