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
