import { expect, test } from "vitest";
import { agentFor, deployment, runJob } from "../deployment.ts";

const OPEN = "list --issue-type sast --status open".split(" ");
const TRIAGE = "triage --issue-ids - --new-triage-state reviewing --yes".split(" ");

test("a list that is piped into triage is triaged whole, in batches", async () => {
  const { job, env, sandbox } = await deployment([], {});
  const { stdout: stdin } = await job("findings", ...OPEN);
  expect(JSON.parse(stdin).length).toBeGreaterThan(50);
  const result = await runJob("findings", [...TRIAGE, "--issue-type", "sast", "--limit", "50"], {
    env,
    stdin,
  });
  expect(result.code).toBe(0);
  expect(JSON.parse(result.stdout).triaged_issues).toEqual(
    expect.arrayContaining(JSON.parse(stdin).map(({ id }) => id)),
  );
  const { stdout: left } = await job("findings", ...OPEN);
  expect(left).toBe("[]\n");

  sandbox.reset();
  expect((await runJob("findings", [...TRIAGE, "--issue-type", "sast"], { env, stdin: left })).code).toBe(0);
  expect(sandbox.requests).toEqual([]);
});

test("a list of another issue type is not reported as triaged", async () => {
  const { job, env } = await deployment([], {});
  const { stdout: stdin } = await job("findings", ...OPEN, "--max-items", "3");
  expect(await runJob("findings", [...TRIAGE, "--issue-type", "sca"], { env, stdin })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("3 ids went out, but num_triaged is 0"),
  });
  const typed = TRIAGE.with(2, String(JSON.parse(stdin)[0].id));
  expect((await job("findings", ...typed, "--issue-type", "sca")).code).toBe(2);
  expect((await job("findings", ...typed, "--issue-type", "sast")).code).toBe(0);
});

test("one call counts every page by repository, in the shell and for an agent", async () => {
  const context = await deployment([], {});
  const all = JSON.parse((await context.job("findings", ...OPEN)).stdout);
  const counts = JSON.parse(
    (await context.job("findings", ...OPEN, "--page-size", "100", "--count-by", "repository.name")).stdout,
  );
  const sizes = new Map();
  for (const { repository } of all) sizes.set(repository.name, (sizes.get(repository.name) ?? 0) + 1);
  expect(new Map(counts.map(({ value, count }) => [value, count]))).toEqual(sizes);
  const question = {
    name: "listFindings",
    input: { issue_type: "sast", status: "open" },
    countBy: "repository.name",
  };
  expect(await (await agentFor(context)).ask("call_read", question)).toEqual({
    total: all.length,
    items: counts,
  });
});

test.each([
  [{}, "one"],
  [{ CODESEC_DEPLOYMENT_ID: "2" }, "/two/"],
  [{ CODESEC_DEPLOYMENT_ID: "3" }, "lists no deployment 3"],
])("with %j and two deployments, the slug is that of the one named", async (variables, outcome) => {
  const { env, sandbox } = await deployment();
  sandbox.inject("listDeployments", {
    body: {
      deployments: [
        { id: 1, slug: "one" },
        { id: 2, slug: "two" },
      ],
    },
  });
  const { stderr } = await runJob("findings", OPEN, {
    env: { ...env, CODESEC_DEPLOYMENT_ID: undefined, ...variables },
  });
  const paths = sandbox.requests.slice(1).map(({ path }) => path);
  expect(outcome.startsWith("/") ? paths[0] : stderr).toContain(outcome);
  expect(paths).toHaveLength(outcome.startsWith("/") ? 1 : 0);
});

test("`help` is --help", async () => {
  expect(await runJob("help", [])).toEqual(await runJob("--help", []));
  expect(await runJob("help", ["exposure"])).toEqual(await runJob("exposure", ["--help"]));
});
