import { listProjects, syncProject } from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { deployment } from "./deployment.ts";
import { edits, tagsOf } from "./tags.ts";

const projects = [
  { name: "pay-api", tags: ["a", "b"] },
  { name: "pay-api-v2", tags: ["b", "a"] },
  { name: "pay-web", tags: ["pci"] },
  { name: "pay-old", archived: true },
  { name: "search", tags: ["c"] },
];

test("by default it prints the plan and changes nothing", async () => {
  const { job, sandbox, heading } = await deployment(projects);
  expect((await job("tag", "--name", "pay", "--add", "pci", "--add", "a")).stdout).toBe(`${heading}

  pay-api: +pci
  pay-api-v2: +pci
  pay-web: +a
  pay-old: +pci, +a
4 projects selected, 4 to change.
This was a dry run. Give --apply to make the changes.
`);
  expect(edits(sandbox)).toEqual([]);
});

test("--apply keeps each project's tags, and is safe to repeat", async () => {
  const { job, sandbox, client } = await deployment(projects);
  for (const _ of [1, 2]) expect((await job("tag", "--name", "pay", "--add", "pci", "--apply")).code).toBe(0);
  expect(await tagsOf(client, 5)).toEqual(["a b pci", "a b pci", "pci", "pci", "c"]);
  expect(edits(sandbox).sort()).toEqual(["PUT pay-api", "PUT pay-api-v2", "PUT pay-old"]);
});

test("--exact-name leaves longer names alone, and --remove leaves other tags", async () => {
  const { job, client } = await deployment(projects);
  const change = ["--remove", "a", "--add", "x,y", "--allow-commas", "--apply"];
  expect((await job("tag", "--exact-name", "pay-api", ...change)).code).toBe(0);
  expect(await tagsOf(client, 2)).toEqual(["b x,y", "a b"]);
});

test("--json gives the plan and the outcomes, even when a call stops the job", async () => {
  const { job, sandbox } = await deployment(projects);
  const args = ["--id", "42", "--id", "46", "--add", "pci", "--remove", "c", "--json"];
  const changes = [
    { id: "42", name: "pay-api", add: ["pci"], remove: [], managedScans: false },
    { id: "46", name: "search", add: ["pci"], remove: ["c"], managedScans: false },
  ];
  const plan = { deploymentId: "1", selected: 2, changes };
  expect(JSON.parse((await job("tag", ...args)).stdout)).toMatchObject({
    ...plan,
    dryRun: true,
    outcomes: [],
  });

  sandbox.inject("removeProjectTags", { status: 403 });
  const { code, stdout } = await job("tag", ...args, "--apply");
  const outcomes = [{ id: "42", name: "pay-api", step: "tags", status: "done" }];
  expect([code, JSON.parse(stdout)]).toMatchObject([
    2,
    { ...plan, dryRun: false, finished: false, outcomes },
  ]);
});

test("120 ids take few reads, and one write each", async () => {
  const many = Array.from({ length: 120 }, (_, at) => ({ name: `p${at}`, tags: [`t${at}`] }));
  const { job, sandbox, client } = await deployment(many);
  const ids = many.flatMap((_, at) => ["--id", String(42 + at)]);
  expect((await job("tag", ...ids, "--add", "pci", "--apply")).stdout).toContain("Tags: 120 done, 0 failed.");
  expect([sandbox.requests.length - edits(sandbox).length, edits(sandbox).length]).toEqual([4, 120]);
  expect((await listProjects(client, { pageSize: 120 })).projects.map(({ tags }) => tags)).toEqual(
    many.map(({ tags }) => [...tags, "pci"]),
  );
});

test("--tag selects by tag, --yes applies, and --dry-run overrules it", async () => {
  const { job, client } = await deployment(projects);
  const args = ["tag", "--tag", "a", "--remove", "a", "--yes"];
  expect((await job(...args, "--dry-run")).stdout).toContain(
    "2 projects selected, 2 to change.\nThis was a dry run.",
  );
  expect(await tagsOf(client, 3)).toEqual(["a b", "a b", "pci"]);
  await job(...args);
  expect(await tagsOf(client, 3)).toEqual(["b", "b", "pci"]);
});

test.each([
  ["addProjectTags", { body: { project: { id: 46, name: "search", tags: ["c"] } } }, 2, "does not show pci"],
  ["removeProjectTags", { body: { project: { id: 46, name: "search", tags: ["c"] } } }, 2, "still shows c"],
  [
    "addProjectTags",
    { body: { project: { id: 7, name: "search", tags: ["pci"] } } },
    2,
    "for project 7, not 46",
  ],
  ["removeProjectTags", { body: {} }, 2, "1 not confirmed"],
  ["addProjectTags", { status: 404 }, 1, "0 done, 1 failed"],
])("when %s answers %j, that is no success", async (operation, fault, code, text) => {
  const { job, sandbox } = await deployment(projects);
  sandbox.inject(operation, fault);
  const result = await job("tag", "--id", "46", "--add", "pci", "--remove", "c", "--apply");
  expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(text)]);
});

test("no edit of scans is larger than a batch", async () => {
  const { job, sandbox } = await deployment(Array.from({ length: 5 }, (_, at) => ({ name: `p${at}` })));
  await job("tag", "--all", "--add", "pci", "--managed-scans", "--apply", "--batch-size", "2");
  expect(
    edits(sandbox)
      .filter(Array.isArray)
      .map((ids) => ids.length),
  ).toEqual([2, 2, 1]);
});

test("a project that cannot be scanned is reported, and still gets its tag", async () => {
  const { job, client } = await deployment(projects);
  const { code, stdout } = await job(
    "tag",
    "--id",
    "45",
    "--id",
    "46",
    "--add",
    "pci",
    "--managed-scans",
    "--apply",
  );
  expect(code).toBe(1);
  expect(stdout).toContain(`Tags: 2 done, 0 failed.
Managed scans: 1 done, 1 failed.
  pay-old (id 45): Scans cannot be turned on for an archived project`);
  expect(await tagsOf(client, 5)).toEqual(["a b", "a b", "pci", "pci", "c pci"]);
  expect((await syncProject(client, { repoId: 46 })).repo.managedScans).toMatchObject({
    diffScan: true,
    fullScan: true,
  });
});

test("a tag added since the listing is kept, and a project deleted since then is reported", async () => {
  const { job, sandbox, client } = await deployment(projects);
  const stale = [
    { id: 42, name: "pay-api", tags: ["a"] },
    { id: 9, name: "pay-gone", tags: ["a"] },
  ];
  sandbox.inject("listProjects", { body: { projects: stale }, times: 1 });
  const { code, stdout } = await job("tag", "--all", "--add", "pci", "--apply");
  expect([code, (await tagsOf(client, 5))[0]]).toEqual([1, "a b pci"]);
  expect(stdout).toContain("pay-gone (id 9): It was deleted");
});

test.each([
  [{ updatedRepoIds: [], errors: [] }, 1, "search (id 46): The server did not confirm it"],
  [{ updatedRepoIds: [], errors: [{ message: "Locked" }] }, 1, "search (id 46): Locked"],
  [{ updatedRepoIds: [46], errors: [{ message: "Locked" }] }, 2, "Locked"],
  [{ updatedRepoIds: [46], errors: [{ message: "Locked", ids: ["7"] }] }, 2, "Locked"],
  [{ updatedRepoIds: [46, 42], errors: [] }, 2, "outside the batch: 42"],
])("the response %j to an edit of scans is no success", async (body, code, text) => {
  const { job, sandbox } = await deployment(projects);
  sandbox.inject("bulkEditProjects", { body });
  const result = await job("tag", "--id", "46", "--managed-scans", "--apply");
  expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(text)]);
});

test("a failed call stops it, and it says how far it got", async () => {
  const { job, sandbox } = await deployment(projects);
  sandbox.inject("addProjectTags", { status: 403, after: 2 });
  expect(await job("tag", "--all", "--add", "pci", "--apply", "--batch-size", "1")).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("Tags: 2 done, 0 failed, 2 not confirmed"),
  });
  expect(edits(sandbox)).toHaveLength(3);
});

test("tags that come under another name are not taken for none", async () => {
  const { job, sandbox } = await deployment(projects);
  sandbox.inject("listProjects", { body: { projects: [{ id: 42, name: "pay-api", labels: ["a"] }] } });
  expect((await job("tag", "--all", "--add", "pci", "--apply")).stderr).toContain(
    "Cannot tell which tags pay-api has",
  );
  expect(edits(sandbox)).toEqual([]);
});

test.each([
  [["--add", "pci"], "Select projects"],
  [["--all", "--name", "pay", "--add", "pci"], "Select projects"],
  [["--name", "", "--add", "pci"], "name: it must not be empty"],
  [["--all", "--add", " "], "add: it must not be empty"],
  [["--all"], "Give --add"],
  [["--id", "42,43", "--add", "pci"], "--id 42,43 is not one id"],
  [["--tag", "typo", "--add", "x"], "No project has the tag typo"],
  [["--all", "--add", "a,b"], "--add a,b would be one tag"],
  [["--all", "--remove", "a,b"], "--remove a,b would be one tag"],
  [["--all", "--add", "a", "--remove", "a"], "both added and removed"],
  [["--exact-name", "search", "--exact-name", "pay", "--add", "pci"], "No project has the name pay"],
  [["--undo", "tags.journal", "--id", "42"], "takes no --id"],
  [["--name", "absent", "--add", "pci"], "No project matches"],
  [["--id", "42", "--id", "9", "--add", "pci"], "No such project: 9"],
])("%j exits 2 and changes nothing", async (args, message) => {
  const { job, sandbox } = await deployment(projects);
  expect(await job("tag", "--apply", ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(edits(sandbox)).toEqual([]);
});

test("a project that the server matches only in another case is left out, and the job says so", async () => {
  const names = [{ name: "pay-api" }, { name: "Pay-web" }];
  const { job } = await deployment(names, { projects: 0, readings: { projectNames: "caseless" } });
  expect(await job("tag", "--name", "pay", "--add", "x")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 project selected"),
    stderr: "Left out: 1 project with the name in another case, such as Pay-web.\n",
  });
});
