import { expect, test } from "vitest";
import { deployment, runJob } from "../deployment.ts";

const EDIT = "projects bulk-edit --filters.ids 42 --change.update-tags --change.tags pci".split(" ");
const ASKS = [
  EDIT,
  "memories delete --memory-id 301".split(" "),
  "api DELETE /api/anything".split(" "),
  "api PATCH /api/agent/deployments/1/repos/filtered".split(" "),
  "api PATCH /api/agent/deployments/1/repos/%66iltered".split(" "),
];

const onTerminal = ({ env }, [name, ...args], answer) =>
  runJob(name, args, { env, isTTY: true, stdin: answer });

test.each(ASKS.map((args) => [args]))("%j is not sent without consent", async (args) => {
  const context = await deployment([], {});
  expect(await context.job(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  for (const answer of ["n\n", "\n", "yesterday\n", ""]) {
    const { code, stderr } = await onTerminal(context, args, answer);
    expect([code, stderr]).toEqual([2, expect.stringContaining("Send this? [y/N]")]);
  }
  expect(context.sandbox.requests).toEqual([]);
  await onTerminal(context, args, "y\n");
  expect(context.sandbox.requests).toHaveLength(1);
});

test("a switch whose value is left out is refused, since it would clear every tag", async () => {
  const { job, sandbox } = await deployment([], {});
  const bare = [...EDIT.slice(0, -2), "--yes"];
  expect(await job(...bare)).toMatchObject({ code: 2, stderr: expect.stringContaining("would clear it") });
  expect(sandbox.requests).toEqual([]);
  expect((await job(...bare, "--change", '{"tags":[]}')).code).toBe(0);
  expect(sandbox.requests[0].body.change).toEqual({ tags: [], updateTags: true });
});

test("--dry-run prints the request that is then sent, without the token", async () => {
  const { job, sandbox, env } = await deployment([], {});
  const { code, stdout } = await job(...EDIT, "--dry-run");
  expect([code, sandbox.requests]).toEqual([0, []]);
  expect(stdout).not.toContain(sandbox.token);

  await job(...EDIT, "--yes");
  const [{ method, path, body }] = sandbox.requests;
  expect(JSON.parse(stdout)).toMatchObject({ method, url: env.CODESEC_BASE_URL + path, body });
});

test("--dry-run does not even look for the deployment", async () => {
  const { env, sandbox } = await deployment();
  const result = await runJob("listProjects", ["--dry-run"], {
    env: { ...env, CODESEC_DEPLOYMENT_ID: undefined },
  });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("CODESEC_DEPLOYMENT_ID") });
  expect(sandbox.requests).toEqual([]);
});

test("an edit that fails for some projects prints its result, and is exit 2 without --allow-partial", async () => {
  const { job } = await deployment([], {});
  const { code, stdout, stderr } = await job(...EDIT, "--filters.ids", "999999", "--yes");
  expect([code, JSON.parse(stdout).updatedRepoIds]).toEqual([2, ["42"]]);
  expect(stderr).toContain("--allow-partial accepts that");
  expect((await job(...EDIT, "--filters.ids", "999999", "--yes", "--allow-partial")).code).toBe(0);
});

test("a write whose response is lost is sent once, and says that it may have been applied", async () => {
  const { job, sandbox } = await deployment([], {});
  sandbox.inject("bulkEditProjects", { cut: "reply" });
  expect(await job(...EDIT, "--yes")).toMatchObject({ code: 2, stderr: expect.stringMatching(/may have/) });
  expect(sandbox.requests).toHaveLength(1);
});
