import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findExposure } from "@codesec/jobs";
import { createClient } from "@codesec/sdk";
import { expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";

const lodash = (version, lockfilePath) => ({ name: "lodash", version, lockfilePath });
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
  expect(await job("exposure", "lodash@<4.17.21", "@babel/core@^7.23.2", "left-pad")).toEqual({
    code: 1,
    stderr: "",
    stdout: `${heading}

lodash <4.17.21
  archived  package-lock.json  (archived)
  web       a/yarn.lock, package-lock.json

Exposed: 2 repositories in the 4 projects checked.
Unchecked: 1 project with no dependency data.
In use at other versions only: 1 package.
Not in use: 1 name. Check spelling and case, and that a Maven name has its group.
Add --verbose to list the packages that did not match.
`,
  });
});

test("--json begins with the source, and gives a repository once for several versions", async () => {
  const { job, env } = await deployment(projects);
  const { stdout } = await job("exposure", "--json", "lodash@4.17.4 || 4.17.20", "lodash 4.17.4||4.17.20");
  expect(Object.entries(JSON.parse(stdout))).toEqual(
    Object.entries({
      host: new URL(env.CODESEC_BASE_URL).host,
      deploymentId: "1",
      sandbox: false,
      verdict: "exposed",
      exposed: true,
      totalProjects: 5,
      uncheckedProjects: 1,
      packages: [
        {
          package: "lodash 4.17.4 || 4.17.20",
          name: "lodash",
          version: "4.17.4 || 4.17.20",
          inUse: true,
          repositories: [
            {
              id: "42",
              name: "web",
              lockfiles: ["a/yarn.lock", "package-lock.json"],
              url: "https://git.example.com/web",
              tags: [],
              archived: false,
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
  ["listLockfiles", { status: 404, after: 1 }],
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

test("a repository that matched is exposed even when it lists no lockfile", async () => {
  const { job, sandbox } = await deployment(projects);
  sandbox.inject("listLockfiles", { body: { lockfileSummaries: [] } });
  const { code, stdout } = await job("exposure", "@babel/core");
  expect(code).toBe(1);
  expect(stdout).toContain("patched  (matched, but no lockfile was listed)");
});

test.each([
  ["lodash@<4.17.21", '"<'],
  ["lodash@>=4.0.0 <4.17.21", '">'],
  ["lodash@<=4.17.20", '"<='],
  ["lodash@4.9.0 || ~4.17.0", '">'],
])("%j gets no verdict from a server that matches nothing to %s", async (range, unreadable) => {
  const { sandbox } = await deployment(projects);
  const fetch = async (url, init) =>
    init.body.includes(unreadable) ? Response.json({ repositorySummaries: [] }) : sandbox.fetch(url, init);
  const { verdict, doubts } = await findExposure(createClient({ ...sandbox.clientOptions, fetch }), [range]);
  expect(verdict).toBe("unsure");
  expect(doubts).toEqual([expect.stringContaining("cannot compare the versions of lodash")]);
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

test("it finds matches past the first page, with as many calls in flight as allowed and no more", async () => {
  const many = Array.from({ length: 250 }, (_, at) => ({ name: `p${at}`, dependencies: [lodash("1.0.0")] }));
  const { sandbox } = await deployment(many);
  sandbox.inject("listLockfiles", { delayMs: 1 });
  let [inFlight, most] = [0, 0];
  const fetch = (...args) => {
    most = Math.max(most, ++inFlight);
    return sandbox.fetch(...args).finally(() => inFlight--);
  };
  const client = createClient({ ...sandbox.clientOptions, fetch });
  const { packages } = await findExposure(client, ["lodash"], { concurrency: 5 });
  expect(packages[0].repositories.filter(({ lockfiles }) => lockfiles.length === 1)).toHaveLength(250);
  expect(most).toBe(5);
  await expect(findExposure(client, [])).rejects.toThrow("nothing to check");
});

test("on a terminal it shows progress and then clears it, and a name cannot draw there", async () => {
  const { env } = await deployment([{ name: "a\u001b[2J\nClean", dependencies: [lodash("1.0.0")] }]);
  const { stdout, stderr } = await runJob("exposure", ["lodash"], { env, isTTY: true });
  expect(stderr).toContain("Reading lockfiles: 1 of 1");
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
  expect(result).toEqual(await job("exposure", "lodash@4.9.0", "@babel/core"));
});

test.each([
  ["Name a package", [], ""],
  ["Cannot read", ["--file", "absent.txt"], ""],
  ["looks like a file", ["list.txt"], "lodash"],
  ["names no package", ["lodash", "--file", "list.txt"], "# nothing\n"],
  ["line 2", ["--file", "list.txt"], "# none\nlodash@latest"],
  ["Save it as UTF-8", ["--file", "list.txt"], Buffer.from("lodash", "utf16le")],
  ["over the limit", ["--file", "list.txt"], "a\n".repeat(11 * 2 ** 20)],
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

test("matches are still shown when the server's answer is in doubt, with exit 2", async () => {
  const { job } = await deployment(projects, { projects: 0, readings: { exactVersion: "ignored" } });
  expect(await job("exposure", "lodash@4.9.0")).toEqual({
    code: 2,
    stdout: expect.stringMatching(/patched .*Not established: 3 repositories/s),
    stderr: expect.stringContaining("ignores an exact version"),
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

test("CSV has a row for each lockfile and no formula, and the verdict goes to standard error", async () => {
  const { job } = await deployment([...projects, hostile]);
  expect(await job("exposure", "--format", "csv", "lodash@<4.17.21", "left-pad")).toEqual({
    code: 1,
    stderr: expect.stringContaining("Exposed: 3 repositories"),
    stdout: `package,version,repository,id,url,tags,archived,lockfile
lodash,<4.17.21,'=SUM(1)|[a](b),47,,"[""pci"",""a,b""]",false,'+x
lodash,<4.17.21,archived,43,https://git.example.com/archived,[],true,package-lock.json
lodash,<4.17.21,web,42,https://git.example.com/web,[],false,a/yarn.lock
lodash,<4.17.21,web,42,https://git.example.com/web,[],false,package-lock.json
`,
  });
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
  const { host, deploymentId, sandbox, ...printed } = JSON.parse(
    (await job("exposure", "--json", ...packages)).stdout,
  );
  expect(printed).toEqual(await findExposure(client, packages));
});
