import { expect, test } from "vitest";
import { alternativeReadings, createSandbox, READINGS } from "../src/index.ts";
import { parseReadings } from "../src/readings.ts";
import { attempt, call, names } from "./call.ts";

function sandboxUnder(readings) {
  const sandbox = createSandbox({ projects: 0, readings: { filterLimit: 1, ...readings } });
  const add = (name, dependencies, more) => sandbox.addProject({ name, dependencies, ...more });
  const ms = (version) => ({ name: "ms", version });
  add("old", [ms("2.9.0"), { name: "zod", version: "1.0.0", lockfilePath: "yarn.lock" }], { tags: ["a"] });
  add("new", [ms("2.10.0")]);
  add("attic", [ms("2.9.0")], { archived: true });
  add("odd", [
    { name: "Flask", version: "2.0.RELEASE", ecosystem: "pypi" },
    { name: "net", version: "v0.7.0", ecosystem: "gomod" },
  ]);
  add("empty", []);
  return sandbox;
}

const listing = (dependencyFilter) => (sandbox) =>
  attempt(sandbox, "listDependencyRepositories", { dependencyFilter });
const found = (dependencyFilter) => async (sandbox) => {
  const { status, repositorySummaries } = await listing(dependencyFilter)(sandbox);
  return status === 200 ? names(repositorySummaries).join() : status;
};
const having = (...packageFilters) => found({ packageFilters });
const firstRow = (field) => async (sandbox) =>
  (await listing({ name: "ms" })(sandbox)).repositorySummaries[0][field];
const projects = (filter) => async (sandbox) =>
  names((await call(sandbox, "listProjects", { filter })).projects).join();
const edited = (filters) => async (sandbox) =>
  (await call(sandbox, "bulkEditProjects", { filters, change: {} })).updatedRepoIds.join();
const tagsAfter = (tags) => async (sandbox) => {
  await call(sandbox, "bulkEditProjects", { filters: { ids: ["42"] }, change: { updateTags: true, tags } });
  return (await call(sandbox, "getProject")).project.tags.join();
};
const tagArchived = async (sandbox) =>
  (await attempt(sandbox, "addProjectTags", { tags: ["b"] }, { path: { projectName: "attic" } })).status;
const timePeriod = { since: "2026-01-01T00:00:00Z", until: "2026-01-15T00:00:00Z" };
const firstBucket = (edge) => async (sandbox) =>
  (await call(sandbox, "getBacklogByProduct", { filters: { timePeriod } })).buckets[0].timePeriod[edge];
const seeded = (readings, id, body) => call(createSandbox({ readings }), id, body);
const hasBacklog = async (_, readings) => {
  const filters = { timePeriod, tags: ["tier-1", "tier-2"] };
  return (await seeded(readings, "getBacklogByProduct", { filters })).buckets[0].code > 0;
};
const pageLength = async (_, readings) =>
  (await seeded(readings, "listProjects", { pageSize: 9 })).projects.length;

const [zod, net] = [{ name: "zod" }, { name: "net" }];
const msAt = (exactVersion) => ({ name: "ms", exactVersion });

const cases = [
  [{ includeArchived: "too" }, found({ name: "ms", includeArchived: true }), "attic", "old,new,attic"],
  [{ includeArchived: "ignored" }, found({ name: "ms" }), "old,new", "old,new,attic"],
  [{ packageFilters: "all" }, having(zod, net), "old,odd", ""],
  [{ packageFilters: "anyName" }, having(msAt("2.9.0"), msAt("2.10.0"), net), "old,new,odd", "odd"],
  [{ packageFilters: "ignored" }, having(zod), "old", "old,new,odd"],
  [{ manyFilters: "first" }, having(zod, net), "old,odd", "old"],
  [{ manyFilters: "last" }, having(zod, net), "old,odd", "odd"],
  [{ manyFilters: "sorted" }, having(zod, net, zod), "old,odd", "odd"],
  [{ manyFilters: "refused" }, having(zod, net), "old,odd", 400],
  [{ manyFilters: "ignored" }, having(zod, net), "old,odd", "old,new,odd"],
  [{ exactNameMatch: "ignored" }, having({ name: "zo", exactNameMatch: true }), "", "old"],
  [{ exactNameMatch: "always" }, having({ name: "zo" }), "old", ""],
  [{ packageNameCase: "ignored" }, having({ name: "ZOD" }), "", "old"],
  [{ packageNameCase: "lowered" }, having({ name: "Flask" }), "odd", ""],
  [{ storedPackages: "normalised" }, having({ name: "flask" }), "", "odd"],
  [{ numDependencies: "missing" }, firstRow("numDependencies"), 1, undefined],
  [{ emptyRepositories: "unfiltered" }, found({}), "old,new,odd", "old,new,odd,empty"],
  [{ repositoryId: "ignored" }, found({ repositoryId: [43] }), "new", "old,new,odd"],
  [{ archivedProjects: "hidden" }, projects({ names: ["t"] }), "attic,empty", "empty"],
  [{ projectNames: "caseless" }, projects({ names: ["OLD"] }), "", "old"],
  [{ projectNames: "ignored" }, projects({ names: ["old"] }), "old", "old,new,attic,odd,empty"],
  [{ bulkTags: "add" }, tagsAfter(["b"]), "b", "a,b"],
  [{ bulkTags: "replaceUnlessEmpty" }, tagsAfter([]), "", "a"],
  [{ bulkArchived: "skipped" }, edited({ ids: ["43", "44"] }), "43,44", "43"],
  [{ archivedTagging: "refused" }, tagArchived, 200, 404],
  [{ falseFilters: "unset" }, edited({ ids: ["43", "44"], archived: false }), "43", "43,44"],
  [{ reportTags: "all" }, hasBacklog, true, false],
  [{ bucketEdges: "monday" }, firstBucket("since"), "2026-01-01T00:00:00Z", "2025-12-29T00:00:00Z"],
  [{ bucketEdges: "lastSecond" }, firstBucket("until"), "2026-01-08T00:00:00Z", "2026-01-07T23:59:59Z"],
  [{ bucketOrder: "newest" }, firstBucket("since"), "2026-01-01T00:00:00Z", "2026-01-08T00:00:00Z"],
  [{ ids: "strings" }, firstRow("id"), 42, "42"],
  [{ emptyValues: "omitted" }, async (sandbox) => (await listing({})(sandbox)).hasMore, false, undefined],
  [{ pageSize: "capped" }, pageLength, 9, 7],
];

test.each(cases)("the reading %j changes the response", async (readings, ask, byDefault, underReading) => {
  expect(await ask(sandboxUnder({}), {})).toBe(byDefault);
  expect(await ask(sandboxUnder(readings), readings)).toBe(underReading);
});

test("every alternative reading has a case above", () => {
  expect(cases.map(([readings]) => readings)).toEqual(alternativeReadings);
});

test("a misspelt reading is refused, as an option and as a flag", () => {
  expect(() => createSandbox({ readings: { includeArchived: "also" } })).toThrow("includeArchived");
  expect(() => createSandbox({ readings: { archived: "too" } })).toThrow("archived");
  expect(() => parseReadings(["includeArchived=also"])).toThrow("must be one of only, too, ignored");
  expect(() => parseReadings(["archived"])).toThrow("archived is not known. Use includeArchived, ");
  expect(() => parseReadings(["filterLimit=0"])).toThrow("filterLimit must be >= 1");
  expect(parseReadings(["manyFilters=first", "filterLimit=3"])).toEqual({
    manyFilters: "first",
    filterLimit: 3,
  });
});

test("the manual shows every reading (vitest -u writes it)", async () => {
  const rows = Object.entries(READINGS).flatMap(([name, ways]) =>
    Object.entries(ways).map(
      ([way, meaning], at) => `| ${at === 0 ? `\`${name}\`` : ""} | \`${way}\` | ${meaning} |`,
    ),
  );
  const page = `<!-- Written from packages/platform/sandbox/src/readings.ts by the sandbox's tests, with vitest -u. Do not edit. -->

# Readings of the API

Where the provider's documentation is silent, or has not been confirmed on a live deployment, a server may behave in
several ways. The [sandbox](../sandbox.md) can take each of them, so that a test can show whether an answer rests on a guess.

\`\`\`ts
import { alternativeReadings, createSandbox } from "@codesec/sandbox";

const strict = createSandbox({ readings: { manyFilters: "refused", filterLimit: 25 } });

// One sandbox for each way that is not the default.
const all = alternativeReadings.map((readings) => createSandbox({ readings }));
console.log(strict.baseUrl, all.length);
\`\`\`

From a shell, repeat the flag: \`codesec-sandbox --reading manyFilters=refused --reading filterLimit=25\`.

The first way of each reading is the default. \`filterLimit\` is 10 unless you set it.

| Reading | Way | The server's behaviour |
|---|---|---|
${rows.join("\n")}
`;
  await expect(page).toMatchFileSnapshot("../../../../docs/reference/readings.md");
});
