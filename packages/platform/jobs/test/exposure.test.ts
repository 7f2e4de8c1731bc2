import fc from "fast-check";
import { expect, test } from "vitest";
import { findExposure, findUnchecked, readPackageList } from "../src/index.ts";
import { absent, fillers, filtering, hitNames, project, rowRequests, serving } from "./exposure-sandbox.ts";

const literal = { storedPackages: "normalised" };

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
  ["pkg:swift/github.com/Apple/Swift-NIO@2.0.0", "swift-nio 2.0.0 swiftpm"],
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
  ["jsonstream", "JSONStream 1.3.5"],
  ["nlog", "NLog 5.0.0 nuget"],
  ["pkg:golang/a.io/burntsushi/toml@v1.2.0", "a.io/BurntSushi/toml v1.2.0 gomod"],
  ["pypi:flask-sqlalchemy", "Flask__SQLAlchemy 3.0 pypi"],
  ["lodash==4.17.20", "lodash 4.17.20"],
  ["npm:kite@1.0.0", "kite 1.0.0 no_package_manager"],
  ["hex:plug", "plug 1.0.0 mix"],
  ["swift-nio@2.0.0", "github.com/apple/swift-nio.git 2.0.0 swiftpm"],
  ["kite", "kite https://a.test/kite.tgz"],
])("%s finds %s", async (asked, held) => {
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
  ["a/b@<2.4.6-p6", "a/b composer", "2.4.6 v2.4.5-p9 2.4.6-p5", "2.4.6-p6 2.4.6-p10 2.4.7-beta1"],
  ["a/b@>=2.4.6 <2.4.6-p6", "a/b composer", "2.4.6 2.4.6-p1", "2.4.6-beta1 2.4.6-p10"],
  ["torch==2.1.0", "torch pypi", "2.1.0+cu118 2.1", "2.1.0.post1 2.1.0rc1 2.1.1+cu118"],
  ["torch==2.1.0+cu118", "torch pypi", "2.1.0+cu118", "2.1.0 2.1.0+cpu"],
  ["torch<=2.1.0", "torch pypi", "2.1.0+cu118 2.1.0.dev1", "2.1.0.post1 1!1.0"],
  ["kite>=4.2a1,<5.0rc1", "kite pypi", "4.2b1 5.0b2", "4.1.9 5.0rc1 5.0"],
  ["kite==4.2.*", "kite pypi", "4.2rc1 4.2.16", "4.3a1"],
  ["kite@^4.1.0", "kite npm", "4.1.0 4.9.0-rc.1", "4.1.0-rc.1 5.0.0-beta.1"],
  ["kite@<5.0.0", "kite npm", "5.0.0-beta.1 4.17.0", "5.0.0 10.0.0"],
  ["kite@>=1.0.0 !=1.2.0", "kite npm", "1.0.0 1.3.0", "0.9.0 1.2.0"],
  ["a.b:c@<5.3.0", "a.b:c maven", "5.2.RELEASE 5.3.0.M1 5.3.0-SNAPSHOT", "5.3.0.RELEASE 5.3.0.1"],
  ["gem:kite@<=1.13.10", "kite gem", "1.13.10-x86_64-linux 1.13.10.rc1", "1.13.10.1"],
  ["gem:kite@<1.13.10", "kite gem", "1.13.9-java", "1.13.10-arm64-darwin"],
  ["a.io/b@>=0 <0.1.0", "a.io/b gomod", "v0.0.0-20210226172049-e18ecbb05110", "0.1.0"],
  ["npm:requests", "requests pypi", "", "2.31.0"],
  ["pypi:requests", "requests npm", "", "0.3.0"],
])("%s in %s matches %j, and not %j", async (asked, held, matching, others) => {
  const [name, ecosystem] = held.split(" ");
  const versions = `${matching} ${others}`.trim().split(" ");
  const { client } = serving([
    project(
      "app",
      versions.map((version) => `${name} ${version} ${ecosystem}`),
    ),
  ]);
  const { verdict, packages } = await findExposure(client, [asked]);
  expect([verdict, packages[0].repositories[0]?.versions.join(" ") ?? "", packages[0].possible]).toEqual([
    matching ? "exposed" : "clean",
    matching,
    [],
  ]);
});

test.each(["4f2a91c", "4729105", "github:acme/kite#main", "^1.0.0"])(
  "the version %s is a possible hit, and never clean",
  async (version) => {
    const { client } = serving([project("app", [`kite ${version}`, "kite 3.0.0"])]);
    expect(await findExposure(client, ["kite@<2.0.0"])).toMatchObject({
      verdict: "unsure",
      packages: [{ repositories: [], possible: [{ name: "app", versions: [version] }] }],
    });
  },
);

test("a row that cannot be read is no miss, and the hits beside it are still given", async () => {
  const { client, sandbox } = serving([project("app", ["ms 2.0.0"])]);
  const rows = [
    { id: "1", name: "kite", version: "1.0.0" },
    null,
    { repositoryId: "42", package: { name: "ms" } },
  ];
  sandbox.inject("listDependencies", { body: { dependencies: rows } });
  const doubts = [expect.stringContaining("no package name")];
  expect(await findExposure(client, ["kite"])).toMatchObject({ verdict: "unsure", doubts });
  expect(await findExposure(client, ["ms"])).toMatchObject({ verdict: "unsure", exposed: true });
});

test("a project with no recent scan is stale, which only a strict search fails on", async () => {
  const old = { lastScanAt: "2023-05-01T00:00:00Z" };
  const { client } = serving([
    project("fresh", ["ms 2.0.0"]),
    project("old", ["ms 2.0.0"], old),
    project("attic", ["ms 2.0.0"], { ...old, archived: true }),
  ]);
  expect(await findExposure(client, ["kite"])).toMatchObject({ verdict: "clean", staleProjects: 1 });
  expect(await findExposure(client, ["kite"], { strict: true })).toMatchObject({ verdict: "unsure" });
  expect(await findExposure(client, ["kite"], { strict: true, maxAge: 36_500 })).toMatchObject({
    verdict: "clean",
  });
  expect((await findUnchecked(client)).stale).toEqual([{ id: "43", name: "old", ...old }]);
});

test("tags limit the check, and one that no project has is refused", async () => {
  const { client } = serving([project("a", ["ms 2.0.0"], { tags: ["tier-1"] }), project("b", ["ms 2.0.0"])]);
  const exposure = await findExposure(client, ["ms"], { tags: ["tier-1"] });
  expect([hitNames(exposure), exposure.totalProjects]).toEqual([["a"], 1]);
  await expect(findExposure(client, ["ms"], { tags: ["tier1"] })).rejects.toThrow(
    "No project has the tag tier1",
  );
});

test.each([
  ["log4j-core@<2.15.0", "unsure"],
  ["log4j-core@2.14.1", "unsure"],
  ["log4j@2.14.1", "unsure"],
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
  ["package,fixed version\nkite,1.0.0", "clean"],
  ["type,name,version\ninfostealer,reel.js,1.0.0", "clean"],
])("the table %j is %s", async (text, verdict) => {
  const held = ["kite 1.0.0", "@x/spool 1.0.0", "a.b:log 1.0 maven", "kite-reel 1.0 pypi"];
  const { client } = serving([project("app", held)]);
  expect(await findExposure(client, [readPackageList(text)])).toMatchObject({ verdict });
});

test("an aborted search rejects with the reason, and sends no more", async () => {
  const { client, sandbox } = serving([project("app", ["lodash 1.0.0"])]);
  const controller = new AbortController();
  const progress = ({ doing }) => doing.startsWith("Reading") && controller.abort("enough");
  await expect(findExposure(client, absent(5), { progress, signal: controller.signal })).rejects.toBe(
    "enough",
  );
  expect(rowRequests(sandbox)).toHaveLength(1);
});

test("a repository with no count is checked only if it has a dependency", async () => {
  const readings = { numDependencies: "missing", emptyRepositories: "unfiltered" };
  const { client } = serving([project("app", ["ms 2.0.0"]), project("empty", [])], readings);
  expect((await findUnchecked(client)).unchecked).toEqual([{ id: "43", name: "empty" }]);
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
    "definedAt",
    "ecosystem",
    "transitivity",
    "latest_scan_at",
    "createTime",
    "hasDependencyPathScan",
  ];
  const damages = fc.dictionary(fc.constantFrom(...fields), fc.constantFrom(null, undefined));
  const ids = (rows) => rows.map(({ id }) => id).sort();
  await fc.assert(
    fc.asyncProperty(damages, async (damage) => {
      const damaged = (value) => (Array.isArray(value) ? value.map((row) => ({ ...row, ...damage })) : value);
      const { client } = serving(projects, {}, async (_, send) => {
        const fields = Object.entries(await (await send()).json());
        return Response.json(Object.fromEntries(fields.map(([key, value]) => [key, damaged(value)])));
      });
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
    { numRuns: 15, seed: 1 },
  );
});

test.each([
  ["golang.org/x/net/http2@<0.17.0", "unsure"],
  ["pkg:golang/golang.org/x/net/http2/hpack@v0.7.0", "unsure"],
  ["golang.org/x/net/http2@<0.7.0", "clean"],
  ["go:golang.org/x/net/v2", "clean"],
  ["a.io/sdk/s3@<1.5.0", "clean"],
])("beside Go modules that enclose it, %s is %s", async (row, verdict) => {
  const held = ["golang.org/x/net v0.7.0 gomod", "a.io/sdk v1.0.0 gomod", "a.io/sdk/s3 v1.5.0 gomod"];
  const { client } = serving([project("first", fillers("common", 9)), project("app", held)], filtering);
  expect(await findExposure(client, [row])).toMatchObject({ verdict });
});

test.each([
  '{"packages":["ms@1.0.0"],"more":"kite@1.0.0"}',
  '{"ms":"1.0.0","date-fns":"compromised"}',
  '{"ms":"1.0.0","updated":["kite@1.0.0"]}',
])("in %s, what may name a package is not taken for a remark", async (text) => {
  const { client } = serving([project("app", ["ms 2.0.0", "kite 1.0.0", "date-fns 2.0.0"])]);
  expect(await findExposure(client, [readPackageList(text)])).toMatchObject({ verdict: "unsure" });
});
