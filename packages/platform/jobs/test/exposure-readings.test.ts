import { alternativeReadings, READINGS } from "@codesec/sandbox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findExposure, findUnchecked } from "../src/index.ts";
import { absent, project, serving } from "./exposure-sandbox.ts";

const projects = [
  project("web", ["lodash 4.17.20", "lodash 4.17.21", "Django 4.2 pypi"], { tags: ["pci"] }),
  project("attic", ["lodash 4.9.0", "a.b:log 2.14.1 maven"], { archived: true }),
  project("patched", ["lodash 4.17.21", "a.b:log 2.15.0 maven", "lodash.merge 4.17.20"]),
  project("proxy", ["a.io/net v0.7.0 gomod", "acme/kernel v5.4.1 composer", "ms 1.0.0-beta.1"]),
  project("empty", []),
  project("empty-attic", [], { archived: true }),
];

const questions = {
  "lodash@4.17.20": "web 0.lock",
  "lodash@<4.17.21": "attic 0.lock archived, web 0.lock",
  "lodash@>=4.17.21": "patched 0.lock, web 1.lock",
  "lodash@<4.10.0": "attic 0.lock archived",
  "lodash@>4.17.21": "",
  "lodash@4.17.2": "",
  lodas: "",
  "a.b:log@<2.15.0": "attic 1.lock archived",
  "a.b:log@<=2.14.1": "attic 1.lock archived",
  "Django==4.2.0": "web 2.lock",
  "a.io/net@v0.7.0": "proxy 0.lock",
  "a.io/net@<v0.17.0": "proxy 0.lock",
  "acme/kernel@<5.4.20": "proxy 1.lock",
  "ms@<1.0.0": "proxy 2.lock",
};

/** Under these, some questions have no answer. Under any other, all must. */
const doubtful = [
  { packageFilters: "ignored" },
  { exactNameMatch: "ignored" },
  { exactVersion: "ignored" },
  { versionOrder: "text" },
  { emptyRepositories: "listed" },
  { lockfileFilter: "ignored" },
  ...["inclusive", "exclusive", "unmatched", "refused", "ignored"].map((bounds) => ({ bounds })),
].map((readings) => JSON.stringify(readings));

const described = ({ repositories }) =>
  repositories
    .map(({ name, lockfiles, archived }) => [name, ...lockfiles, ...(archived ? ["archived"] : [])].join(" "))
    .join(", ");

/** The result, or nothing where the job says that it has no answer. */
async function established(...args) {
  try {
    const exposure = await findExposure(...args);
    return exposure.verdict === "unsure" ? undefined : exposure;
  } catch (error) {
    if (error.message.startsWith("Nothing could be checked")) return undefined;
    throw error;
  }
}

test.each([{}, ...alternativeReadings])(
  "under %j, each answer is the true one or is withheld",
  async (readings) => {
    const { client } = serving(projects, readings);
    const withheld = [];
    for (const [question, truth] of Object.entries(questions)) {
      const exposure = await established(client, [question]);
      if (!exposure) withheld.push(question);
      else {
        expect(described(exposure.packages[0]), question).toBe(truth);
        expect(exposure).toMatchObject({
          verdict: truth ? "exposed" : "clean",
          totalProjects: 6,
          uncheckedProjects: 2,
        });
      }
    }
    expect(withheld.length > 0, `withheld: ${withheld}`).toBe(doubtful.includes(JSON.stringify(readings)));
    expect((await findUnchecked(client)).unchecked.map(({ name }) => name)).toEqual(["empty", "empty-attic"]);
  },
);

test("a version that the server cannot order is never a quiet miss, even beside another", async () => {
  const spring = [project("app", ["a.b:spring 5.2.RELEASE maven", "a.b:spring 6.0.0 maven"])];
  const { client } = serving(spring, { unorderedVersions: "outside" });
  expect(await findExposure(client, ["a.b:spring@<5.3.0"])).toMatchObject({
    verdict: "unsure",
    doubts: [expect.stringContaining("a version in app is neither within the range nor outside it")],
  });
});

const NAMES = ["lodash", "semver", "kite", "kite-reel", "zzz", "@x/y"];
const VERSIONS = ["1.0.0", "2.0.0"];
const held = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...VERSIONS));
const deployments = fc.array(fc.record({ archived: fc.boolean(), held: fc.array(held, { maxLength: 3 }) }), {
  minLength: 1,
  maxLength: 5,
});
const lists = fc.array(held, { minLength: 1, maxLength: 5 }).chain((some) => {
  const rows = [...some.map((each) => each.join("@")), ...absent(14)];
  return fc.shuffledSubarray(rows, { minLength: rows.length });
});

async function expectAgreement(repositories, list, readings) {
  const added = repositories.map(({ archived, held }, at) =>
    project(
      `p${at}`,
      held.map((each) => each.join(" ")),
      { archived },
    ),
  );
  const { client } = serving(added, readings);
  const grouped = await established(client, list);
  expect(grouped).toEqual(await established(client, list, { largestGroup: 1 }));
  for (const { name, version, repositories: found } of grouped?.packages ?? []) {
    const having = added.filter(({ dependencies }) =>
      dependencies.some((each) => each.name === name && each.version === version),
    );
    expect(found.map((each) => each.name)).toEqual(having.map((each) => each.name));
  }
}

const filterLimit = fc.integer({ min: 1, max: 20 });

test.each([{}, ...alternativeReadings])("under %j, grouped and single asking agree", async (readings) => {
  const numRuns = readings.manyFilters || readings.packageFilters ? 5 : 1;
  const property = fc.asyncProperty(deployments, lists, filterLimit, (repositories, list, filterLimit) =>
    expectAgreement(repositories, list, { ...readings, filterLimit }),
  );
  await fc.assert(property, { numRuns });
});

test("grouped and single asking agree, and are right, under any mix of readings", async () => {
  const ways = Object.entries(READINGS).map(([name, each]) => [name, fc.constantFrom(...Object.keys(each))]);
  // A reading that withholds every answer would leave little to compare.
  const answerable = (mix) =>
    Object.fromEntries(
      Object.entries(mix).filter(([name, way]) => !doubtful.includes(JSON.stringify({ [name]: way }))),
    );
  const mixes = fc.record({ ...Object.fromEntries(ways), filterLimit }).map(answerable);
  await fc.assert(fc.asyncProperty(deployments, lists, mixes, expectAgreement), { numRuns: 30 });
});
