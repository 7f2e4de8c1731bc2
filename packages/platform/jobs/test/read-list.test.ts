import { expect, test } from "vitest";
import { readPackageList } from "../src/index.ts";
import { labelOf } from "../src/lists/target.ts";

const labels = (text) => readPackageList(text).rows.flatMap(({ targets }) => targets.map(labelOf));
const skipped = (text) => readPackageList(text).skipped.map(({ line, reason }) => [line, reason]);

test.each([
  ["lines", "\ufeff# advisory\r\n- @x/kite@2.0.1, @2.0.2  # both\r\n\r\n```\r\nreel:3.1.0\r\n"],
  ["one column", "Package\n@x/kite@2.0.1 || 2.0.2\nreel@3.1.0"],
  ["CSV", "Package,Version\n@x/kite,= 2.0.1 || = 2.0.2\nreel,= 3.1.0\n,\n"],
  [
    "CSV in another order",
    'fixed_version,Affected Versions,package_name\n2.0.3,"2.0.1, 2.0.2",@x/kite\n,3.1.0,reel',
  ],
  ["CSV with spilt versions", "name,version\n@x/kite,2.0.1, 2.0.2\nreel,3.1.0"],
  ["CSV with versions spilt over a date", "name,version,date\n@x/kite,2.0.1,2.0.2,\nreel,3.1.0,"],
  ["CSV with a padded header", "name,version,,\n@x/kite,2.0.1,2.0.2,\nreel,3.1.0,,"],
  ["CSV with numbered version columns", "name,Version 1,Version 2\n@x/kite,2.0.1,2.0.2\nreel,3.1.0,"],
  ["CSV with a column of fixes", "name,Version (fixed),Version\n@x/kite,9.0.0,2.0.1 2.0.2\nreel,9.0.0,3.1.0"],
  ["CSV with spaces before quotes", 'name, version, by\n@x/kite, "2.0.1, 2.0.2", me\nreel, 3.1.0, me'],
  ["CSV with versions on lines", 'name,version\n@x/kite,"2.0.1\n2.0.2"\nreel,3.1.0'],
  ["CSV with a namespace", "Ecosystem,Namespace,Name,Version\nnpm,@x,kite,2.0.1 2.0.2\nnpm,,reel,3.1.0"],
  ["CSV with numbered rows", "#,Package,Version\n#1,@x/kite,2.0.1 2.0.2\n# a remark\n#2,reel,3.1.0"],
  ["two tables end to end", "name,version\n@x/kite,2.0.1 2.0.2\nversion,name\n3.1.0,reel"],
  [
    "semicolons under a title",
    "sep=;\nIndicators, 3 May;\n\nname;versions\n@x/kite;2.0.1, 2.0.2\nreel;3.1.0",
  ],
  ["TSV", "type\tname\tversion\nnpm package\t@x/kite\t2.0.1, 2.0.2\npypi package\treel\t3.1.0"],
  ["Markdown", "| Package | Version |\n|---|:--|\n| `@x/kite` | 2.0.1 \\|\\| 2.0.2 |\n| reel | 3.1.0 |"],
  ["a row above a table", "@x/kite@2.0.1, 2.0.2\nname,version\nreel,3.1.0"],
  ["JSON rows", '["@x/kite@2.0.1 || 2.0.2", {"name": "reel", "versions": ["3.1.0"]}]'],
  ["CSV in a code fence", "```csv\r\nname,version\r\n@x/kite,2.0.1 2.0.2\r\nreel,3.1.0\r\n```\r\n"],
  ["JSON lines", '{"name":"@x/kite","version":"2.0.1, 2.0.2"}\n{"purl":"pkg:npm/reel@3.1.0"}\n'],
])("a list as %s is read whole", (_, text) => {
  expect(skipped(text)).toEqual([]);
  expect(labels(text)).toEqual(["@x/kite 2.0.1 || 2.0.2", "reel 3.1.0"]);
});

test("every row that cannot be checked is listed with the line on which it starts", () => {
  const text = [
    "type,name,version,notes",
    'npm,kite,1.0.0,"two',
    'lines"',
    "docker image,nginx,1.25,",
    "",
    "npm,reel,latest,",
    "npm,,2.0.0,",
    "npm,spool,1.0.0,seen,late",
  ].join("\r\n");
  expect(labels(text)).toEqual(["kite 1.0.0"]);
  expect(skipped(text)).toEqual([
    [4, expect.stringContaining('its type is "docker image"')],
    [6, '"latest" is not a version'],
    [7, "it names no package"],
    [8, "it has more cells than the header"],
  ]);
});

test("a stray quotation mark does not swallow the rows after it", () => {
  const text = 'name,version,notes\nkite,1.0.0,"odd\nreel,2.0.0,\nspool,3.0.0,"fine"';
  expect(labels(text)).toEqual(["reel 2.0.0", "spool 3.0.0"]);
  expect(skipped(text)).toEqual([[2, "a quotation mark is not closed"]]);
});

test("columns that are not known to hold the affected versions narrow nothing", () => {
  expect(labels("name,min version,max version\nkite,1.0.0,2.0.0")).toEqual(["kite any version"]);
});

const record = (affected) => ({
  id: "MAL-1",
  affected: [{ package: { ecosystem: "npm", name: "kite" }, ...affected }],
});
const range = (...events) => ({ type: "SEMVER", events });

test.each([
  [{ ranges: [range({ introduced: "1.0.0" }, { fixed: "1.2.0" })] }, ">=1.0.0 <1.2.0"],
  [{ ranges: [range({ introduced: "0" }, { last_affected: "1.2.0" })] }, "<=1.2.0"],
  [{ ranges: [range({ introduced: "0" })] }, "any version"],
  [
    { ranges: [range({ introduced: "2.0.0" }, { fixed: "1.2.0" }, { introduced: "0" })] },
    "<1.2.0 || >=2.0.0",
  ],
  [{ ranges: [range({ last_affected: "1.0.0" }, { introduced: "1.0.0" })] }, ">=1.0.0 <=1.0.0"],
  [{ ranges: [range({ introduced: "0" }, { fixed: "1.0.0" })], versions: ["0.9.0", "3.0"] }, "<1.0.0 || 3.0"],
  [{ ranges: [{ type: "GIT", events: [{ introduced: "abc" }] }], versions: ["1.0.1"] }, "1.0.1"],
  [{}, "any version"],
  [{ ranges: [range({ introduced: "0" }, { limit: "2.0.0" })] }, "<2.0.0"],
  [
    {
      ranges: [
        range({ fixed: "4.0.0" }, { introduced: "2.0.0" }, { introduced: "1.0.0" }, { fixed: "3.0.0" }),
      ],
    },
    ">=1.0.0 <3.0.0",
  ],
  [
    {
      package: { ecosystem: "PyPI", name: "kite" },
      ranges: [
        range({ introduced: "2.0rc1" }, { fixed: "2.0.post1" }, { fixed: "2.0b1" }, { introduced: "1.0a1" }),
      ],
    },
    ">=1.0a1 <2.0b1 || >=2.0rc1 <2.0.post1",
  ],
])("the OSV entry %j is %s", (affected, versions) => {
  for (const document of [record(affected), [record(affected)], { vulns: [record(affected)] }]) {
    expect(labels(JSON.stringify(document, null, 1))).toEqual([`kite ${versions}`]);
  }
});

test.each([
  [record({ ranges: [{ type: "GIT", events: [{ introduced: "abc" }] }] }), "only commits"],
  [record({ package: { ecosystem: "GitHub Actions", name: "a/b" } }), '"GitHub Actions"'],
  [record({ ranges: [range({ fixed: "1.0.0" })] }), 'no "introduced"'],
  [record({ package: { ecosystem: "npm", name: "kite, reel" } }), "is no package's name"],
  [record({ versions: "1.0.0" }), "not a list"],
  [{ id: "MAL-1", affected: [] }, "neither a package nor an advisory"],
  [{ packages: ["kite"], wave2: ["reel"] }, "neither a package nor an advisory"],
  [{ packages: ["kite"], reel: null }, "neither a package nor an advisory"],
  [{ kite: "1.0.0", reel: "latest" }, "neither a package nor an advisory"],
  [{ kite: "1.0.0", reel: { introduced: "1.0.0" } }, "neither a package nor an advisory"],
  [{ bomFormat: "CycloneDX", vulnerabilities: [{ id: "A-1", affects: [{ ref: "b" }] }] }, "no component"],
  [{ bomFormat: "CycloneDX", components: [{ type: "container", name: "nginx" }] }, '"container"'],
  [{ vulns: [record({})], next_page_token: "a" }, "neither a package nor an advisory"],
  [[{ name: "kite", version: 1.1 }], "is a number"],
  [[record({}), null], "neither a package nor an advisory"],
])("the JSON %j is listed as not checked", (document, reason) => {
  expect(skipped(JSON.stringify(document))).toEqual([[undefined, expect.stringContaining(reason)]]);
});

test.each([
  ['{"affected": [', "iocs is not valid JSON"],
  ["// advisory\n{}", "iocs is not valid JSON"],
  ["[]", "iocs names no package"],
  ["name,version\n", "iocs names no package"],
])("%j is refused", (text, message) => {
  expect(() => readPackageList(text, "iocs")).toThrow(message);
});

test("a fixed version is not taken for one that spilt over", () => {
  const text = "name,version,fixed,notes\nkite,1.0.0,1.0.1,seen, twice";
  expect(skipped(text)).toEqual([[2, "it has more cells than the header"]]);
});

test("a file of some other kind is refused without being read to its end", () => {
  const text = `${"not a package!\n".repeat(20_000)}kite`;
  expect(() => readPackageList(text)).toThrow(/line 1: .*\nNone of the first 20,000 rows/);
});

test.each([
  [{ versions: ["nightly build"], ranges: [range({ introduced: "0" }, { fixed: "1.0.0" })] }],
  [{ ranges: [range({ introduced: "nightly build" }), range({ introduced: "0" }, { fixed: "1.0.0" })] }],
])("in %j the good range is checked, and the odd version is listed", (affected) => {
  const text = JSON.stringify(record(affected));
  expect([labels(text), skipped(text)]).toEqual([
    ["kite <1.0.0"],
    [[undefined, expect.stringContaining("nightly build")]],
  ]);
});

const gitHub = { package: { ecosystem: "npm", name: "kite" }, vulnerable_version_range: ">= 1.0.0, < 1.2.0" };
const component = {
  "bom-ref": "k",
  type: "library",
  name: "kite",
  version: "1.0.0",
  purl: "pkg:npm/kite@1.0.0",
};
const bom = (...vulnerabilities) => ({
  bomFormat: "CycloneDX",
  components: [{ type: "library", name: "reel", version: "2.0.0", components: [component] }],
  vulnerabilities,
});

test.each([
  [{ ...record({}), withdrawn: "2026-01-01T00:00:00Z" }, "MAL-1 was withdrawn"],
  [
    { ghsa_id: "GHSA-1", withdrawn_at: "2026-01-01T00:00:00Z", vulnerabilities: [gitHub] },
    "GHSA-1 was withdrawn",
  ],
  [
    bom({ id: "A-1", analysis: { state: "not_affected" }, affects: [{ ref: "k" }] }),
    "A-1 is marked not_affected",
  ],
])("%j is named, and not checked", (document, note) => {
  expect(readPackageList(JSON.stringify(document))).toEqual({
    rows: [],
    skipped: [],
    notes: [expect.stringContaining(note)],
  });
});

const vex = (...versions) => bom({ id: "A-1", affects: [{ ref: "urn:cdx:1/1#pkg:npm/kite", versions }] });
const graphQlNode = {
  package: { ecosystem: "NPM", name: "kite" },
  vulnerableVersionRange: "= 1.0.0",
  advisory: { ghsaId: "GHSA-1" },
};

test.each([
  [
    [{ ghsa_id: "GHSA-1", vulnerabilities: [{ ...gitHub, first_patched_version: "1.2.0" }] }],
    "kite >=1.0.0 <1.2.0 GHSA-1",
  ],
  [{ data: { securityVulnerabilities: { nodes: [graphQlNode] } } }, "kite 1.0.0 GHSA-1"],
  [bom(), "reel 2.0.0, kite 1.0.0"],
  [bom({ id: "A-1", affects: [{ ref: "k" }] }), "kite 1.0.0 A-1"],
  [vex({ range: "vers:npm/0.1.0|>=1.0.0|<2.0.0|>=3.0.0" }), "kite 0.1.0 || >=1.0.0 <2.0.0 || >=3.0.0 A-1"],
  [
    vex({ version: "1.0.1", status: "affected" }, { version: "1.0.2", status: "unaffected" }),
    "kite 1.0.1 A-1",
  ],
  [
    { kite: "1.0.0", "safe-buffer": ["2.0.0", "2.0.1"], npm: ["3.0.0"], reel: null },
    "kite 1.0.0, safe-buffer 2.0.0 || 2.0.1, npm 3.0.0, reel any version",
  ],
  [{ name: "app", version: "1.0.0", dependencies: { kite: "1.0.0" } }, "app 1.0.0, kite 1.0.0"],
  [{ name: "kite", version: "1.0.0", patched: { version: "1.0.1" }, advisories: [] }, "kite 1.0.0"],
  [
    { name: "Our feed", version: "1.0", results: ["kite"], next: null, tags: ["malware"] },
    "kite any version",
  ],
  [{ name: "incident", kite: "1.0.0" }, "incident any version, kite 1.0.0"],
  [
    { name: "incident", updated: "2026-01-01", npm: ["reel"], pypi: { kite: ["4.2"] } },
    "reel any version, kite 4.2",
  ],
  [{ kite: { compromised: ["1.0.1"], safeVersion: "1.0.2" } }, "kite 1.0.1"],
  [{ compromised: { kite: "1.0.1" }, safe_versions: { kite: "1.0.2" } }, "kite 1.0.1"],
  [[{ package: "kite", fixed: "1.0.2" }], "kite !=1.0.2"],
  [[{ name: "kite", version: "1.0.1", fixed_version: "1.0.2", cve: "CVE-2026-1" }], "kite 1.0.1 CVE-2026-1"],
])("the JSON %j is %s", (document, read) => {
  const { rows, skipped } = readPackageList(JSON.stringify(document));
  const described = rows.flatMap(({ targets }) =>
    targets.map((target) => `${labelOf(target)} ${target.advisory ?? ""}`.trim()),
  );
  expect([described.join(", "), skipped]).toEqual([read, []]);
});
