import { expect, test } from "vitest";
import { deployment } from "./deployment.ts";

const dependencies = [{ name: "lodash", version: "4.17.21" }];

test("it lists the projects with no dependency data, archived or not, across batches", async () => {
  const { job, heading } = await deployment([
    { name: "docs" },
    ...Array.from({ length: 230 }, (_, at) => ({ name: `p${at}`, dependencies, archived: at % 2 === 0 })),
    { name: "attic", archived: true },
  ]);
  expect(await job("coverage")).toEqual({
    code: 0,
    stderr: "",
    stdout: `${heading}\n\n  attic (id 273)\n  docs (id 42)\n\nNo dependency data: 2 of 232 projects.\n`,
  });
});

test("ids beyond 2^53 are told apart, and a count of zero is no data", async () => {
  const { job, sandbox } = await deployment();
  const [a, b] = ['"id":9007199254740992,"name":"a"', '"id":9007199254740993,"name":"b"'];
  sandbox.inject("listProjects", { body: `{"projects":[{${a}},{${b}},{"id":7,"name":"c"}]}` });
  sandbox.inject("listDependencyRepositories", {
    body: `{"repositorySummaries":[{${a},"numDependencies":1},{"id":7,"numDependencies":0}]}`,
  });
  expect(JSON.parse((await job("coverage", "--json")).stdout).unchecked).toEqual([
    { id: "9007199254740993", name: "b" },
    { id: "7", name: "c" },
  ]);
});

test("a failed call exits 2, and lists nothing", async () => {
  const { job, sandbox, heading } = await deployment([{ name: "api", dependencies }]);
  sandbox.inject("listDependencyRepositories", { status: 403 });
  expect(await job("coverage")).toMatchObject({ code: 2, stdout: `${heading}\n\n` });
});

test("it lists stale projects too, in every format", async () => {
  const { job } = await deployment([
    { name: "docs" },
    { name: "old", dependencies, lastScanAt: "2023-05-01T00:00:00Z" },
  ]);
  const printed = async (...flags) => (await job("coverage", ...flags)).stdout;
  expect(await printed()).toContain(
    "old (id 43): last scan 2023-05-01\n\nNo dependency data: 1 of 2 projects.\nNo scan in 30 days: 1 of 2",
  );
  expect(await printed("--max-age", "36500")).not.toContain("old");
  expect(await printed("--format", "csv")).toBe(
    "id,name,status,lastScanAt\n42,docs,unchecked,\n43,old,stale,2023-05-01T00:00:00Z\n",
  );
  expect(await printed("--format", "markdown")).toContain("| 43 | old | stale |");
  expect(JSON.parse(await printed("--json", "--fields", "name"))).toEqual([
    { name: "docs" },
    { name: "old" },
  ]);
});

test.each([
  [["inventory"], "name", "web"],
  [["exposure", "lodash"], "found", "4.17.21"],
  [["tag", "--all", "--add", "pci"], "status", "planned"],
  [["trend", "--days", "7", "--until", "2026-01-15"], "date", "2026-01-08"],
])("%j takes --format, --json and --fields as coverage does", async (command, field, value) => {
  const { job } = await deployment([{ name: "web", dependencies }]);
  expect(JSON.parse((await job(...command, "--json", "--fields", field)).stdout)[0]).toEqual({
    [field]: value,
  });
  expect((await job(...command, "--format", "csv", "--fields", field)).stdout.split("\n", 2)).toEqual([
    field,
    value,
  ]);
  expect(JSON.stringify(JSON.parse((await job(...command, "--json")).stdout))).toMatch(/web|2026-01-08/);
});
