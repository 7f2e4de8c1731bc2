import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findExposure } from "@codesec/jobs";
import { expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";

const lodash = (version, lockfilePath) => ({ name: "lodash", version, lockfilePath });
const undated = (text) => text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME");
const projects = [
  {
    name: "web",
    dependencies: [lodash("4.17.20"), lodash("4.17.4", "a/yarn.lock"), lodash("4.17.21", "b/yarn.lock")],
  },
  { name: "archived", archived: true, dependencies: [lodash("4.9.0")] },
  { name: "patched", dependencies: [lodash("4.17.21"), { name: "@babel/core", version: "7.9.0" }] },
  { name: "lookalike", dependencies: [{ name: "lodash.merge", version: "4.6.2" }] },
  { name: "unscanned" },
];

test("it names each repository and lockfile, by exact name and with archived ones, and exits 1", async () => {
  const { job, heading } = await deployment(projects);
  const { stdout, ...rest } = await job("exposure", "lodash@<4.17.21", "@babel/core@^7.23.2", "left-pad");
  expect(rest).toEqual({ code: 1, stderr: "" });
  expect(undated(stdout)).toBe(`${heading}

lodash <4.17.21
  archived  4.9.0    direct  package-lock.json:10  (archived)
  web       4.17.4   direct  a/yarn.lock:10
  web       4.17.20  direct  package-lock.json:10

Exposed: 2 repositories in the 4 projects checked.
Unchecked: 1 project with no dependency data.
In use at other versions only: 1 package.
Not in use: 1 name. A misspelt name is not in use either.
Add --verbose to list the packages that did not match.
Checked at TIME.
`);
});

test("--json begins with the source, and gives a repository once for several versions", async () => {
  const { job, env } = await deployment(projects);
  const { stdout } = await job("exposure", "--json", "lodash@4.17.4 || 4.17.20", "lodash 4.17.4||4.17.20");
  expect(Object.entries(JSON.parse(stdout))).toEqual(
    Object.entries({
      host: new URL(env.CODESEC_BASE_URL).host,
      deploymentId: "1",
      sandbox: false,
      version: 2,
      checkedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      verdict: "exposed",
      exposed: true,
      totalProjects: 5,
      uncheckedProjects: 1,
      staleProjects: 0,
      maxAge: 30,
      packages: [
        {
          package: "lodash 4.17.4 || 4.17.20",
          name: "lodash",
          version: "4.17.4 || 4.17.20",
          advisories: [],
          inUse: true,
          possible: [],
          repositories: [
            {
              id: "42",
              name: "web",
              lockfiles: ["a/yarn.lock", "package-lock.json"],
              url: "https://git.example.com/web",
              tags: [],
              archived: false,
              versions: ["4.17.4", "4.17.20"],
              lastScanAt: expect.stringMatching(/^\d{4}-.*Z$/),
              dependencies: [
                expect.objectContaining({
                  version: "4.17.4",
                  ecosystem: "npm",
                  lockfile: "a/yarn.lock",
                  line: 10,
                }),
                expect.objectContaining({ version: "4.17.20", transitivity: "direct" }),
              ],
            },
          ],
        },
      ],
      skipped: [],
      doubts: [],
      notes: [],
    }),
  );
});

test("no match exits 0, and still says what went unchecked", async () => {
  const { job } = await deployment(projects);
  const { code, stdout } = await job("exposure", "lodash@3");
  expect(code).toBe(0);
  expect(stdout).toContain("Clean: no match in the 4 projects checked.\nUnchecked: 1 project");
});

test.each([
  ["listDependencyRepositories", { status: 403 }],
  ["listDependencyRepositories", { status: 403, after: 1 }],
  ["listDependencyRepositories", { body: { renamed: [{ id: 42 }] } }],
  ["listDependencies", { status: 404, after: 1 }],
  ["listScannedProjects", { status: 400 }],
  ["listProjects", { body: "<html>Log in</html>" }],
])("when %s fails with %j it exits 2 with no verdict", async (operation, fault) => {
  const { job, sandbox } = await deployment(projects);
  sandbox.inject(operation, fault);
  expect(await job("exposure", "--json", "lodash")).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(operation),
  });
});

test("a repository that matched is exposed even when no lockfile is named", async () => {
  const { job, sandbox } = await deployment([{ name: "app", dependencies: [lodash("1.0.0")] }]);
  sandbox.inject("listDependencies", {
    body: { dependencies: [{ repositoryId: "42", package: { name: "lodash" } }] },
  });
  const { code, stdout } = await job("exposure", "lodash");
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining("app  (no version)  unknown  (no lockfile was named)"),
  ]);
});

test("a miss is trusted when the only version in use is a Go pseudo-version", async () => {
  const dependencies = [{ name: "golang.org/x/net", version: "v0.0.0-20210226172049-e18ecbb05110" }];
  const { job } = await deployment([{ name: "proxy", dependencies }]);
  expect((await job("exposure", "golang.org/x/net@>=0.5.0 <0.7.0")).code).toBe(0);
});

test("a deployment with no dependency data is not clean", async () => {
  const { job } = await deployment([{ name: "unscanned" }]);
  expect(await job("exposure", "lodash")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Nothing could be checked"),
  });
});

test("on a terminal it shows progress and then clears it, and a name cannot draw there", async () => {
  const { env } = await deployment([{ name: "a\u001b[2J\nClean", dependencies: [lodash("1.0.0")] }]);
  const { stdout, stderr } = await runJob("exposure", ["lodash"], { env, isTTY: true });
  expect(stderr).toContain("Reading dependencies: 1");
  expect(stderr.endsWith("\u001b[2K")).toBe(true);
  expect(stdout).toContain("a\\u001b[2J\\u000aClean");
});

const list = "# Advisory\r\nlodash@4.9.0  # old\r\n\r\n@babel/core\r\n";

test.each([
  ["UTF-8", list],
  ["UTF-8 with a byte order mark", `\ufeff${list}`],
  ["UTF-16LE", Buffer.from(`\ufeff${list}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${list}`, "utf16le").swap16()],
  ["CR line ends", list.replaceAll("\n", "")],
])("a list in %s reads like the same arguments", async (_, content) => {
  const { job, cwd } = await deployment(projects);
  writeFileSync(join(cwd, "list.txt"), content);
  const result = await job("exposure", "--file", "list.txt");
  expect(result.code).toBe(1);
  expect(undated(result.stdout)).toBe(undated((await job("exposure", "lodash@4.9.0", "@babel/core")).stdout));
});

test.each([
  ["Name a package", [], ""],
  ["Cannot read", ["--file", "absent.txt"], ""],
  ["looks like a file", ["list.txt"], "lodash"],
  ["names no package", ["lodash", "--file", "list.txt"], "# nothing\n"],
  ["line 2", ["--file", "list.txt"], "# none\nlodash@latest"],
  ["Save it as UTF-8", ["--file", "list.txt"], Buffer.from("lodash", "utf16le")],
  ["over the limit", ["--file", "list.txt"], "a\n".repeat(11 * 2 ** 20)],
  ["There is no field", ["lodash", "--fields", "nmae"], ""],
  ["it is empty", ["lodash", "--baseline", "list.txt"], ""],
  ["concurrency: it must be", ["lodash", "--concurrency", "0"], ""],
])("bad input exits 2 before any call: %s", async (message, args, content) => {
  const { job, cwd, sandbox } = await deployment(projects);
  writeFileSync(join(cwd, "list.txt"), content);
  expect(await job("exposure", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(sandbox.requests).toEqual([]);
});

test("a file given with no --file is not taken for a package, whatever its name", async () => {
  const { job, cwd } = await deployment(projects);
  writeFileSync(join(cwd, "advisories"), "lodash");
  mkdirSync(join(cwd, "lodash"));
  expect(await job("exposure", "advisories")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give --file advisories"),
  });
  expect((await job("exposure", "advisories@*", "lodash")).code).toBe(1);
});

test("--strict exits 2 when nothing matched but a project is unchecked, and 1 for a match", async () => {
  const { job } = await deployment(projects);
  const { code, stdout, stderr } = await job("exposure", "--strict", "lodash@3");
  expect([code, stderr]).toEqual([2, "No dependency data for 1 of 5 projects. Coverage lists them.\n"]);
  expect(stdout).not.toContain("Clean");
  expect((await job("exposure", "--strict", "lodash")).code).toBe(1);
  const whole = await deployment(projects.slice(0, -1));
  expect((await whole.job("exposure", "--strict", "lodash@3")).code).toBe(0);
});

test.each([
  ["lodash@4.9.0", 1],
  ["lodash@3", 2],
])("beside %s, rows that are no package are all listed, and it exits %i", async (row, code) => {
  const { env } = await deployment(projects);
  const stdin = `evil.com\n${row}\nlodash@latest\n`;
  const result = await runJob("exposure", ["--file", "-"], { env, stdin });
  expect(result.code).toBe(code);
  expect(result.stdout).toContain("Skipped: 2 rows");
  expect(result.stdout).not.toContain("Clean");
  expect(result.stderr).toMatch(/^standard input, line 1: .*domain.*\nstandard input, line 3: .*latest.*\n$/);
});

test("a version that cannot be compared is listed as a possible hit, with exit 2", async () => {
  const { job } = await deployment([{ name: "fork", dependencies: [lodash("4f2a91c")] }]);
  expect(await job("exposure", "lodash@4.9.0")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/fork {2}4f2a91c .*possible hit.*Not established/s),
  });
});

test("one hit among 100 packages comes first, in under 25 lines, and --verbose lists the rest", async () => {
  const packages = [...Array.from({ length: 99 }, (_, at) => `kite${at}@1.0.0`), "lodash@4.17.20"];
  const lines = (await runJob("exposure", ["--sandbox", ...packages])).stdout.split("\n");
  expect(lines[2]).toBe("lodash 4.17.20");
  expect(lines.length).toBeLessThan(25);
  const { stdout } = await runJob("exposure", ["--sandbox", "--verbose", ...packages]);
  expect(stdout.match(/^kite\d+ 1.0.0: not in use$/gm)).toHaveLength(99);
});

const hostile = {
  name: "=SUM(1)|[a](b)",
  tags: ["pci", "a,b"],
  local: true,
  dependencies: [lodash("4.9.0", "+x")],
};

test("CSV has a row for each dependency and no formula, and the verdict goes to standard error", async () => {
  const { job } = await deployment([...projects, hostile]);
  const { code, stdout, stderr } = await job("exposure", "--format", "csv", "lodash@<4.17.21", "left-pad");
  expect([code, stderr]).toEqual([1, expect.stringContaining("Exposed: 3 repositories")]);
  expect(
    undated(stdout),
  ).toBe(`package,version,repository,id,url,tags,archived,lockfile,line,found,transitivity,advisories,lastScanAt,checkedAt,new,status,note
lodash,<4.17.21,'=SUM(1)|[a](b),47,,"[""pci"",""a,b""]",false,'+x,10,4.9.0,direct,[],TIME,TIME,,match,
lodash,<4.17.21,archived,43,https://git.example.com/archived,[],true,package-lock.json,10,4.9.0,direct,[],,TIME,,match,
lodash,<4.17.21,web,42,https://git.example.com/web,[],false,a/yarn.lock,10,4.17.4,direct,[],TIME,TIME,,match,
lodash,<4.17.21,web,42,https://git.example.com/web,[],false,package-lock.json,10,4.17.20,direct,[],TIME,TIME,,match,
`);
});

test.each([[[]], [["--fields", "repository"]]])(
  "with %j, the CSV of an unsure run differs from a clean one's",
  async (flags) => {
    const { job } = await deployment(projects);
    const csv = async (...rows) => (await job("exposure", "--format", "csv", ...flags, ...rows)).stdout;
    expect((await csv("lodash@3")).trim().split("\n")).toHaveLength(1);
    expect(await csv("lodash@3", "ms@latest")).toContain(",unsure");
  },
);

test("a folder's lists are all read, with each advisory's id, and a bad file or a withdrawn record is named", async () => {
  const { job, cwd } = await deployment(projects);
  const record = (id, more) =>
    JSON.stringify({ id, affected: [{ package: { ecosystem: "npm", name: "lodash" }, ...more }] });
  mkdirSync(join(cwd, "lists/2026"), { recursive: true });
  writeFileSync(join(cwd, "lists/2026/a.json"), record("MAL-1", { versions: ["4.9.0"] }));
  writeFileSync(join(cwd, "lists/b.json"), record("MAL-2").replace("{", '{"withdrawn":"2026-01-01",'));
  writeFileSync(join(cwd, "lists/c.json"), "{");
  writeFileSync(join(cwd, "lists/.hidden"), "@babel/core");
  expect(await job("exposure", "--file", "lists")).toEqual({
    code: 1,
    stdout: expect.stringMatching(/lodash 4.9.0 {2}MAL-1\n.*Exposed: 1 repository/s),
    stderr: expect.stringMatching(/c.json is not valid JSON.*MAL-2 was withdrawn/s),
  });
});

test("--by-tag puts a repository under each of its owners, and one with none last", async () => {
  const owned = (name, ...tags) => ({ name, tags, dependencies: [lodash("1.0.0")] });
  const { job } = await deployment([
    owned("one", "team:b"),
    owned("both", "team:a", "team:b"),
    owned("none", "pci"),
  ]);
  for (const format of ["table", "markdown"]) {
    const { stdout } = await job("exposure", "lodash", "--by-tag", "team:", "--format", format);
    expect(stdout.match(/(?<=^[=#]{2} )(team:.|No tag)|(?<= )(one|both|none)(?= )/gm).join()).toBe(
      "team:a,both,team:b,both,one,No tag,none",
    );
  }
});

test("Markdown keeps names as text, and holds the rows that were not checked", async () => {
  const { job } = await deployment([hostile]);
  const { stdout } = await job("exposure", "--format", "markdown", "lodash", "<b>");
  expect(stdout).toContain("| lodash | any version | =SUM(1)\\|\\[a\\](b) | 42 |");
  expect(stdout).toContain('## Not checked\n\n- Cannot check "\\<b\\>"');
});

test("--json prints what findExposure gives", async () => {
  const { job, client } = await deployment(projects);
  const packages = ["Lodash@^4.9.0", "evil.com", "lodash@latest"];
  const { sandbox, ...printed } = JSON.parse((await job("exposure", "--json", ...packages)).stdout);
  expect(printed).toEqual({
    ...(await findExposure(client, packages)),
    host: printed.host,
    checkedAt: printed.checkedAt,
  });
});

test("beside rows, what was fixed since the baseline is listed on standard error", async () => {
  const { job, cwd } = await deployment(projects);
  const report = JSON.parse((await job("exposure", "lodash", "--json")).stdout);
  const [{ repositories }] = report.packages;
  const gone = { package: "kite any version", name: "kite", version: "any version" };
  report.packages.push({ ...gone, repositories: [{ id: repositories[0].id }] });
  writeFileSync(join(cwd, "last.json"), JSON.stringify(report));
  expect(await job("exposure", "lodash", "--baseline", "last.json", "--format", "csv")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`Fixed in ${repositories[0].name}: kite any version`),
  });
});
