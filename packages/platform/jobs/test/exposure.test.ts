import { createSandbox } from "@codesec/sandbox";
import { createClient } from "@codesec/sdk";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findExposure, findUnchecked, readPackageList } from "../src/index.ts";
import { absent, hitNames, project, serving } from "./exposure-sandbox.ts";

const literal = { exactVersion: "text", storedPackages: "normalised" };

test.each([
  ["npm:lodash@4.17.20", "lodash 4.17.20"],
  ["lodash@v4.17.20", "lodash 4.17.20"],
  ["Django", "Django 4.2 pypi"],
  ["PyYAML==5.3.1", "PyYAML 5.3.1 pypi"],
  ["Evil_Pkg", "evil-pkg 1.0 pypi"],
  ["evil.pkg", "evil_pkg 1.0 pypi"],
  ["evil-pkg-two", "evil.pkg_two 1.0 pypi"],
  ["django==4.2.0", "django 4.2 pypi"],
  ["pkg:pypi/django@4.2", "django 4.2.0 pypi"],
  ["symfony/http-kernel@5.4.1", "symfony/http-kernel v5.4.1 composer"],
  ["golang.org/x/net@v0.7.0", "golang.org/x/net v0.7.0 gomod"],
  ["a.io/b@v2.0.0", "a.io/b v2.0.0+incompatible gomod"],
  ["a.io/b@v2.0.0+incompatible", "a.io/b v2.0.0 gomod"],
  ["a.io/b@v2.0.0", "a.io/b/v2 v2.0.0 gomod"],
  ["a.b:spring@5.2.0", "a.b:spring 5.2.0.RELEASE maven"],
  ["cargo:serde-json", "serde_json 1.0.0 cargo"],
  ["pkg:swift/github.com/Apple/Swift-NIO@2.0.0", "swift-nio 2.0.0 swift"],
  ["nuget:newtonsoft.json@13.0.1", "Newtonsoft.Json 13.0.1 nuget"],
  ["npm:kite@1.0.0", "npm:kite 1.0.0 maven"],
  ["npm/kite@1.0.0", "npm/kite 1.0.0 composer"],
  ["pnpm:lodash@4.17.20", "lodash 4.17.20"],
  ["node_modules/lodash", "lodash 4.17.20"],
  ["lodash.", "lodash 4.17.20"],
  ["_lodash_", "lodash 4.17.20"],
  ["npm:x/kite@1.0.0", "@x/kite 1.0.0"],
  ["a.b/log@2.14.1", "a.b:log 2.14.1 maven"],
  ["a.b:guava@32.0.0", "a.b:guava 32.0.0-jre maven"],
  ["a.io/b@>=2.0.0 <2.2.0", "a.io/b/v2 v2.1.0 gomod"],
  ["kite==5.0-RC.1", "kite 5.0rc1 pypi"],
  ["kite==2024.01.05", "kite 2024.1.5 pypi"],
  ["pypi:a-b-c-d-e-f-g-h", "a-b_c-d.e-f-g_h 1.0 pypi"],
])("%s finds %s on a server that compares text", async (asked, held) => {
  const { client } = serving([project("app", [held])], literal);
  expect(await findExposure(client, [asked])).toMatchObject({ verdict: "exposed", doubts: [] });
});

test("a match under another spelling says so, and npm's names are not respelt", async () => {
  const { client } = serving([project("app", ["cross-env 7.0.0"])]);
  const { packages } = await findExposure(client, ["cross_env", "npm:cross.env"]);
  expect(packages.map(({ repositories }) => repositories.map(({ matchedAs }) => matchedAs))).toEqual([
    ["cross-env"],
    [],
  ]);
});

test("two spellings of a version in one repository give both lockfiles", async () => {
  const { client } = serving([project("app", ["django 4.2 pypi", "django 4.2.0 pypi"])], literal);
  const { packages } = await findExposure(client, ["django==4.2"]);
  expect(packages[0].repositories[0].lockfiles).toEqual(["0.lock", "1.lock"]);
});

test.each([
  "evil.com",
  "acme/setup@v4",
  "acme/scan-action@v1.0.0",
  "acme/tool:1.0.0",
  "nginx:latest",
  "maven:log4j",
  "acme/setup@v4.1.0",
  "nginx:1.25.3",
  "kite:1.25",
  "node:18-alpine",
  "bundle.js",
  "Evil.PW",
  "go:stdlib",
])("%s is asked for, and finding no such package is no all-clear", async (row) => {
  const { client } = serving([project("app", ["ms 2.0.0"])]);
  expect(await findExposure(client, [row])).toMatchObject({ verdict: "unsure", skipped: [{ text: row }] });
});

test("a name that looks like a domain is a package once a repository has it", async () => {
  const { client } = serving([project("app", ["pusher.io 2.0.0"])]);
  expect(await findExposure(client, ["pusher.io"])).toMatchObject({ verdict: "exposed", skipped: [] });
});

test.each([
  ["scoped names", (at) => `@made-up/kite-${at}@1.0.0`],
  ["names with 27 spellings", (at) => `made-up-kite-${at}@1.0.0`],
])("800 %s with two hits take at most 160 requests", async (_, nameAt) => {
  const sandbox = createSandbox();
  const client = createClient(sandbox.clientOptions);
  const hits = ["lodash@4.17.20", "Django"];
  const list = Array.from({ length: 798 }, (_, at) => nameAt(at))
    .toSpliced(100, 0, hits[0])
    .toSpliced(700, 0, hits[1]);
  const exposure = await findExposure(client, list);
  expect(sandbox.requests.length).toBeLessThanOrEqual(160);
  expect(exposure).toMatchObject({ verdict: "exposed", notes: [] });
  expect(hitNames(exposure)).toEqual(hitNames(await findExposure(client, hits)));
});

test("groups are proved with a letter where no common package is in use", async () => {
  const { client, sandbox } = serving([project("app", ["inhouse 1.0.0"]), project("old", ["zzz 1.0.0"])]);
  expect(hitNames(await findExposure(client, [...absent(300), "zzz"]))).toEqual(["old"]);
  expect(sandbox.requests.length).toBeLessThan(50);
});

test("with nothing known to be present, each name goes by itself", async () => {
  const { client, sandbox } = serving([project("app", ["zzz 1.0.0"])]);
  expect(hitNames(await findExposure(client, [...absent(20), "zzz"]))).toEqual(["app"]);
  expect(sandbox.requests.filter(({ body }) => body.dependencyFilter?.packageFilters?.length > 1)).toEqual(
    [],
  );
});

test("a proof among active repositories is not taken to hold for archived ones", async () => {
  const projects = [
    project("app", ["lodash 1.0.0"]),
    project("old", ["semver 1.0.0", "zzz 1.0.0"], { archived: true }),
  ];
  const [generous, narrow] = [serving(projects), serving(projects, { manyFilters: "first", filterLimit: 3 })];
  const fetch = (url, init) =>
    (init.body.includes("includeArchived") ? narrow : generous).sandbox.fetch(url, init);
  const client = createClient({ ...generous.sandbox.clientOptions, fetch });
  expect(hitNames(await findExposure(client, [...absent(40), "zzz"]))).toEqual(["old"]);
});

const mixed = ["a-b-c-d", "e-f-g-h"];

test("mixed separators are found where listing every mix would cost too many calls", async () => {
  const { client } = serving([project("app", ["lodash 1.0.0", "e_f-g.h 1.0 pypi"])], {
    packageFilters: "all",
  });
  expect(hitNames(await findExposure(client, mixed))).toEqual(["app"]);
  expect(await findExposure(client, ["a-b-c-d", "e-f-g-i"])).toMatchObject({ verdict: "clean", notes: [] });
});

test("spellings that can be neither listed nor traced leave no all-clear", async () => {
  const readings = { packageFilters: "all", exactNameMatch: "always" };
  const { client } = serving([project("app", ["lodash 1.0.0"])], readings);
  const left = [expect.stringContaining("mixed separators")];
  expect(await findExposure(client, mixed)).toMatchObject({ verdict: "unsure", doubts: left });
  expect(await findExposure(client, [...mixed, "lodash"])).toMatchObject({ verdict: "exposed", notes: left });
});

describe.each([{}, { packageFilters: "all" }, { manyFilters: "first" }, { packageNameCase: "ignored" }])(
  "under %j",
  (readings) => {
    test.each([
      ["nuget:nlog", "NLog 5.0.0 nuget"],
      ["pkg:nuget/microsoft.aspnetcore.mvc@2.2.0", "Microsoft.AspNetCore.Mvc 2.2.0 nuget"],
      ["pkg:golang/a.io/burntsushi/toml@v1.2.0", "a.io/BurntSushi/toml v1.2.0 gomod"],
      ["pyyaml==5.3.1", "PyYAML 5.3.1 pypi"],
      ["pypi:flask-sqlalchemy", "Flask_SQLAlchemy 3.0 pypi"],
    ])("%s finds %s, though it has lost its capitals", async (asked, held) => {
      const { client, sandbox } = serving(
        [project("app", [held]), project("other", ["lodash 1.0.0"])],
        readings,
      );
      const exposure = await findExposure(client, [asked]);
      expect([exposure.verdict, hitNames(exposure)]).toEqual(["exposed", ["app"]]);
      expect(sandbox.requests.length).toBeLessThan(readings.packageFilters ? 600 : 160);
    });
  },
);

test.each([
  ["log4j-core@<2.15.0", "unsure"],
  ["log4j-core@2.14.1", "unsure"],
  ["log4j-core@1.0.0", "clean"],
  ["npm:log4j-core", "clean"],
  ["core", "clean"],
])("beside an archived Maven artifact, %s is %s", async (row, verdict) => {
  const attic = project("attic", ["a.b:log4j-core 2.14.1 maven"], { archived: true });
  const { client } = serving([project("app", ["ms 2.0.0"]), attic]);
  expect(await findExposure(client, [...absent(20), row])).toMatchObject({ verdict });
});

test.each([
  ["name,dependency,version\nkite,direct,1.0.0", "exposed"],
  ["package,version,package,version\nreel,2.0.0,kite,1.0.0", "exposed"],
  ["package,operator,version\nkite,<,1.0.1", "exposed"],
  ["package,version (fixed)\nkite,1.0.1", "exposed"],
  ["org,name,version\nx,spool,1.0.0", "exposed"],
  ["ecosystem,owner,name\nnpm,@ann,kite", "exposed"],
  ["ecosystem,scope,groupId,artifactId\nmaven,compile,a.b,log", "exposed"],
  ["ecosystem,name\nnpm/pypi,Kite_Reel", "exposed"],
  ["ecosystem,name,version\nchrome,reel,1.0.0", "unsure"],
  ["type,value\nmutex,reel", "unsure"],
  ["kite 1.0.0 is bad too\nname,version\nreel,1.0.0", "unsure"],
  ["type,name,version\ninfostealer,reel.js,1.0.0", "clean"],
])("the table %j is %s", async (text, verdict) => {
  const held = ["kite 1.0.0", "@x/spool 1.0.0", "a.b:log 1.0 maven", "kite-reel 1.0 pypi"];
  const { client } = serving([project("app", held)]);
  expect(await findExposure(client, [readPackageList(text)])).toMatchObject({ verdict });
});

test("an aborted search rejects with the reason, and sends no more", async () => {
  const { client, sandbox } = serving([project("app", ["lodash 1.0.0"])], { packageFilters: "all" });
  const controller = new AbortController();
  const progress = ({ doing, done }) =>
    doing.startsWith("Searching") && done > 5 && controller.abort("enough");
  const options = { progress, signal: controller.signal, concurrency: 2 };
  await expect(findExposure(client, absent(500), options)).rejects.toBe("enough");
  expect(sandbox.requests.length).toBeLessThan(40);
});

test("a repository with no count is checked only if its lockfiles show data", async () => {
  const readings = { numDependencies: "missing", emptyRepositories: "unfiltered" };
  const { client, sandbox } = serving([project("app", ["ms 2.0.0"]), project("empty", [])], readings);
  expect((await findUnchecked(client)).unchecked).toEqual([{ id: "43", name: "empty" }]);
  sandbox.inject("listLockfiles", {
    body: { lockfileSummaries: [{ lockfilePath: "a", numDependencies: 0 }] },
  });
  expect((await findUnchecked(client)).unchecked).toHaveLength(2);
});

test("any field of a row but its id may be missing or null, and the same repositories are found", async () => {
  const projects = [
    project("app", ["ms 2.0.0"], { tags: ["pci"] }),
    project("old", ["ms 1.0.0"], { archived: true }),
    project("new", ["ms 3.0.0"]),
    project("empty", []),
  ];
  const fields = [
    "name",
    "url",
    "tags",
    "numDependencies",
    "lockfilePath",
    "createTime",
    "hasDependencyPathScan",
  ];
  const damages = fc.dictionary(fc.constantFrom(...fields), fc.constantFrom(null, undefined));
  const ids = (rows) => rows.map(({ id }) => id).sort();
  await fc.assert(
    fc.asyncProperty(damages, async (damage) => {
      const damaged = (value) => (Array.isArray(value) ? value.map((row) => ({ ...row, ...damage })) : value);
      const { client } = serving(projects, {}, (reply) =>
        Object.fromEntries(Object.entries(reply).map(([key, value]) => [key, damaged(value)])),
      );
      const { verdict, uncheckedProjects, packages } = await findExposure(client, ["ms@<3.0.0"]);
      expect([verdict, uncheckedProjects, ids(packages[0].repositories)]).toEqual([
        "exposed",
        1,
        ["42", "43"],
      ]);
      for (const { name, tags, lockfiles } of packages[0].repositories) {
        expect([name, ...tags, ...lockfiles].every((text) => typeof text === "string")).toBe(true);
      }
      expect((await findUnchecked(client)).unchecked).toEqual([{ id: "45", name: expect.any(String) }]);
    }),
    { numRuns: 25 },
  );
});
