import fc from "fast-check";
import { expect, test } from "vitest";
import { deployment } from "./deployment.ts";

/** An object in which each of these fields is there, `null` or missing. */
const sparse = (fields) =>
  fc.record(
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, fc.constantFrom(value, null)])),
    { requiredKeys: [] },
  );

const project = sparse({
  name: "acme/web",
  tags: ["a"],
  url: "https://git.example.com/acme/web",
  createTime: "2026-01-01T00:00:00Z",
  scmType: "SCM_TYPE_GITHUB",
  latestScanId: 1,
  primaryBranchId: 2,
  defaultBranchId: 3,
});
const projects = fc
  .array(project, { minLength: 1, maxLength: 7 })
  .map((all) =>
    all.map((each, at) => ({ ...each, id: at + 1, ...(each.name && { name: each.name + (at + 1) }) })),
  );
const LEAKED = /undefined|null|NaN|Cannot read|is not a function/;

async function holds(arbitrary, check) {
  const context = await deployment();
  const property = fc.asyncProperty(arbitrary, (value) => check(value, context));
  await fc.assert(
    property.beforeEach(() => context.sandbox.reset()),
    { numRuns: 12, seed: 1 },
  );
}

test("inventory writes every project, whatever it lacks", () =>
  holds(projects, async (projects, { job, sandbox }) => {
    sandbox.inject("listProjects", { body: { projects } });
    const { code, stdout } = await job("inventory");
    expect([code, stdout.match(/^\d+/gm).map(Number)]).toEqual([0, projects.map(({ id }) => id)]);
    expect(stdout).not.toMatch(LEAKED);
  }));

test("tag changes every project that has a name, whatever else it lacks, and selects by name only when all have one", () =>
  holds(projects, async (projects, { job, sandbox }) => {
    const written = [];
    sandbox.inject("listProjects", { body: { projects } });
    sandbox.inject("getProject", { body: ({ path }) => ({ project: projects[path.split("/").at(-1) - 1] }) });
    sandbox.inject("addProjectTags", {
      body({ path, body }) {
        const { id, name, tags } = projects.find(({ id }) => path.endsWith(`web${id}/tags`));
        written[id - 1] = body.tags;
        return { project: { id, name, tags: [...(tags ?? []), ...body.tags] } };
      },
    });
    const byName = await job("tag", "--name", "web", "--add", "x");
    expect(byName.code).toBe(projects.every(({ name }) => name) ? 0 : 2);
    const plan = await job("tag", "--all", "--add", "x");
    const { code, stdout } = await job("tag", "--all", "--add", "x", "--apply");
    expect(code).toBe(projects.every(({ name }) => name) ? 0 : 1);
    expect(projects.map((_, at) => written[at])).toEqual(
      projects.map(({ name }) => (name ? ["x"] : undefined)),
    );
    expect(byName.stderr + plan.stdout + stdout).not.toMatch(LEAKED);
  }));

const bucket = (until) =>
  fc
    .tuple(
      fc.option(sparse({ since: null, until }), { nil: undefined }),
      sparse({ timePeriod: null, code: 1, sca: 2, secrets: 4 }),
    )
    .map(([timePeriod, rest]) => ({ ...rest, ...(timePeriod && { timePeriod }) }));
const summary = sparse({ totalScans: 5, totalBlockingScans: 1, totalScanningUsers: 2 });
const reports = fc.tuple(bucket("2026-01-08T00:00:00Z"), bucket("2026-01-15T00:00:00Z"), summary, summary);

test("trend gives a change only between two dated totals, whatever the reports lack", () =>
  holds(reports, async ([first, last, thisPeriod, previousPeriod], { job, sandbox }) => {
    sandbox.inject("getBacklogByProduct", { body: { buckets: [first, last] } });
    sandbox.inject("getMalwareProtectionSummary", { body: { thisPeriod, previousPeriod } });
    const isKnown = ({ timePeriod, code, sca, secrets }) =>
      timePeriod?.until && (code || sca || secrets) && ![code, sca, secrets].includes(null);
    for (const format of ["table", "csv", "markdown"]) {
      const { code, stdout, stderr } = await job(
        "trend",
        "--until",
        "2026-01-15",
        "--days",
        "7",
        "--format",
        format,
      );
      expect([code, stdout === ""]).toEqual([0, false]);
      expect((stdout + stderr).includes("The change is not known")).toBe(!(isKnown(first) && isKnown(last)));
      expect(stdout + stderr).not.toMatch(LEAKED);
    }
  }));
