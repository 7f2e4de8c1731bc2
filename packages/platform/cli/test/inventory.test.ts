import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportInventory } from "@codesec/jobs";
import { listProjects } from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";

/** An export of three pages that failed on the last. A page has 7 projects, or 3,000 if it is `large`. */
async function interrupted(file, { large = false } = {}) {
  const context = await deployment(
    [],
    large ? { projects: 6001 } : { projects: 15, readings: { pageSize: "capped" } },
  );
  const path = (suffix = "") => join(context.cwd, file + suffix);
  writeFileSync(path(), "last night's");
  context.sandbox.inject("listProjects", { status: 403, after: 2, times: 1 });
  expect(await context.job("inventory", file)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Stopped after row ${large ? 6000 : 14}.`),
  });
  return { ...context, path, read: (suffix) => readFileSync(path(suffix), "utf8") };
}

test("a CSV cell stays text in a spreadsheet", async () => {
  const { job, sandbox, heading } = await deployment();
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a,"b"\n=c', "a\r=b", "é"];
  sandbox.inject("listProjects", {
    body: { projects: names.map((name, id) => ({ id, name, tags: id ? null : ["a", "b,c"] })) },
  });
  expect(await job("inventory")).toEqual({
    code: 0,
    stderr: `${heading}\nWrote 7 projects.\n`,
    stdout: `id,name,url,tags,createTime,scmType,latestScanId,primaryBranchId,defaultBranchId
0,'=1+1,,"[""a"",""b,c""]",,,,,
1,'+1,,,,,,,
2,'-1,,,,,,,
3,'@SUM(A1),,,,,,,
4,"a,""b""\n=c",,,,,,,
5,"a\r=b",,,,,,,
6,é,,,,,,,
`,
  });
});

test("JSON Lines holds each project whole", async () => {
  const { job, client, cwd, heading } = await deployment([{ name: "=a\nb", tags: ["x"] }, { name: "c" }]);
  expect((await job("inventory", "out.JSONL")).stdout).toBe(
    `${heading}\nWrote 2 projects to ${join(cwd, "out.JSONL")}\n`,
  );
  const lines = readFileSync(join(cwd, "out.JSONL"), "utf8").trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual((await listProjects(client)).projects);
});

test.each([
  ["csv", true, /Resumed after row 6000 .*\nWrote 6,001 projects/],
  ["jsonl", false, /Resumed after row 14 .*\nWrote 15 projects/],
])(
  "a resumed %s export repeats and loses nothing, even after a kill mid-write",
  async (format, large, report) => {
    const { job, sandbox, cwd, path, read } = await interrupted(`out.${format}`, { large });
    expect(read()).toBe("last night's");
    appendFileSync(path(".partial"), "6042,a whole row\n6043,half a ro");
    const before = sandbox.requests.length;

    const { code, stdout } = await job("inventory", `out.${format}`);
    expect([code, sandbox.requests.length - before]).toEqual([0, 2]);
    expect(stdout).toMatch(report);
    expect(read()).toBe((await job("inventory", "--format", format)).stdout);
    expect(readdirSync(cwd)).toEqual([`out.${format}`]);
  },
);

const edit = (changes) => (context) =>
  writeFileSync(
    context.path(".resume.json"),
    JSON.stringify({ ...JSON.parse(context.read(".resume.json")), ...changes }),
  );

test.each([
  ["is for deployment 2", edit({ deploymentId: "2" })],
  ["at https://other.example.com", edit({ baseUrl: "https://other.example.com" })],
  ["as jsonl", edit({ format: "jsonl" })],
  ["has version 2", edit({ version: 2 })],
  ["is damaged", edit({ pageToken: "" })],
  ["is damaged", ({ path }) => writeFileSync(path(".resume.json"), "{")],
  ["is gone", ({ path }) => rmSync(path(".partial"))],
  ["has changed", ({ path, read }) => writeFileSync(path(".partial"), read(".partial").slice(0, -1))],
  [
    "has changed",
    ({ path, read }) => writeFileSync(path(".partial"), read(".partial").replaceAll("\n", "\r\n")),
  ],
])("it will not resume when a file %s, and --restart starts again", async (reason, spoil) => {
  const context = await interrupted("out.csv");
  spoil(context);
  expect(await context.job("inventory", "out.csv")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  });
  expect(context.read()).toBe("last night's");
  expect((await context.job("inventory", "out.csv", "--restart")).code).toBe(0);
  expect(context.read().split("\n")).toHaveLength(17);
});

test.each([[[]], [["out.csv"]]])(
  "a project that comes twice is written once, with a warning: %j",
  async (args) => {
    const { job, sandbox, cwd } = await deployment();
    const pages = {
      "": { projects: [{ id: 1 }, { id: 2 }], pageToken: "next" },
      next: { projects: [{ id: "2" }, { id: 3 }] },
    };
    sandbox.inject("listProjects", { body: ({ body }) => pages[body.pageToken ?? ""] });
    const { code, stdout, stderr } = await job("inventory", ...args);
    const csv = args.length > 0 ? readFileSync(join(cwd, "out.csv"), "utf8") : stdout;
    expect([code, csv.match(/^\d+/gm)]).toEqual([0, ["1", "2", "3"]]);
    expect(stderr).toContain("the list moved during the export: 1 project came again");
  },
);

test("on a terminal it shows progress", async () => {
  const { env, cwd } = await deployment([{ name: "a" }, { name: "b" }]);
  expect((await runJob("inventory", ["out.csv"], { env, cwd, isTTY: true })).stderr).toContain(
    "Writing projects: 2",
  );
});

test("rows that another program wrote meanwhile fail the export", async () => {
  const { client, cwd } = await deployment([{ name: "a" }]);
  const path = join(cwd, "out.csv");
  const progress = () => appendFileSync(`${path}.partial`, "42,a\n");
  await expect(exportInventory(client, { path, format: "csv", progress })).rejects.toThrow(
    "Something else wrote",
  );
});

test.each([
  [["out.xlsx"], "Name a .csv or .jsonl file"],
  [["a.csv", "b.csv"], "Too many arguments"],
  [[".", "--format", "csv"], "is not a file"],
])("%j is refused", async (args, message) => {
  expect(await runJob("inventory", ["--sandbox", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
