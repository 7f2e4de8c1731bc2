import { expect, test, vi } from "vitest";
import { agentFor, deployment } from "../deployment.ts";

const EDIT = {
  name: "bulkEditProjects",
  input: { filters: { ids: [42] }, change: { updateTags: true, tags: ["a"] } },
};
const hints = ({ tools }) =>
  Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]));

test("there are five tools in under 6 kB, and only call_write is no read", async () => {
  const list = await (await agentFor({}, "--allow-writes")).client.listTools();
  expect(hints(list)).toEqual({
    search_operations: true,
    describe_operation: true,
    call_read: true,
    call_write: false,
    find_exposure: true,
  });
  expect(JSON.stringify(list).length).toBeLessThanOrEqual(6000);
});

test("without --allow-writes, no tool writes", async () => {
  const context = await deployment([], {});
  const { client, refusal } = await agentFor(context);
  expect(hints(await client.listTools())).not.toHaveProperty("call_write");
  expect(await refusal("call_read", EDIT)).toContain("--allow-writes");
  await expect(client.callTool({ name: "call_write", arguments: EDIT })).rejects.toThrow("call_write");
  expect(context.sandbox.requests).toEqual([]);
});

test("with it, call_write writes, and call_read still doesn't", async () => {
  const context = await deployment([], {});
  const { ask, refusal } = await agentFor(context, "--allow-writes");
  expect(await refusal("call_read", EDIT)).toContain("Use call_write");
  expect(await ask("call_write", EDIT)).toEqual({ result: { updatedRepoIds: ["42"], errors: [] } });
  const partly = { ...EDIT, input: { ...EDIT.input, filters: { ids: [42, 999999] } } };
  expect(JSON.parse(await refusal("call_write", partly))).toMatchObject({
    error: expect.stringContaining("result says what changed"),
    result: { updatedRepoIds: ["42"] },
  });
});

test.each(["allowUnfiltered", "extraBody", "extraQuery", "headers", "baseUrl", "token", "options"])(
  "an agent can't pass %s",
  async (key) => {
    const context = await deployment([], {});
    const { refusal } = await agentFor(context, "--allow-writes");
    await refusal("call_write", { ...EDIT, [key]: true });
    expect(await refusal("call_write", { ...EDIT, input: { ...EDIT.input, [key]: true } })).toContain(key);
    expect(context.sandbox.requests).toEqual([]);
  },
);

test.each([
  ["call_write", { ...EDIT, input: { change: EDIT.input.change } }, "this server makes no unfiltered edit"],
  ["call_read", { name: "listProject" }, "listProjects"],
  ["call_read", { name: "getProject" }, "projectId is missing"],
  ["call_read", { name: "getProject", input: { projectId: 2 ** 53 } }, "as a string"],
  ["call_read", { name: "getProject", input: { projectId: 42 }, cursor: "c" }, "leave cursor out"],
  [
    "call_read",
    { name: "listProjects", input: { filter: { nmes: ["a"] } } },
    "describe_operation gives the schema",
  ],
  ["call_read", { name: "listProjects", input: { pageSize: 5000 } }, "follow next"],
  ["call_read", { name: "listProjects", input: { pageToken: "a" } }, "as cursor"],
  ["call_read", { name: "listProjects", fields: ["nme"] }, "The fields are: id, name"],
  ["find_exposure", { packages: ["lodash@"] }, "lodash@"],
])("%s with %j says how to correct the call", async (tool, args, advice) => {
  const context = await deployment([], {});
  expect(await (await agentFor(context, "--allow-writes")).refusal(tool, args)).toContain(advice);
  expect(context.sandbox.requests).toEqual([]);
});

test("with no token, a call says which variable is missing", async () => {
  expect(await (await agentFor({})).refusal("call_read", { name: "listProjects" })).toContain(
    "CODESEC_TOKEN",
  );
});

test("search finds an operation from a person's words", async () => {
  const { ask } = await agentFor({});
  const { operations } = await ask("search_operations", { query: "remove a tag" });
  expect(operations[0]).toEqual({
    name: "deleteDeploymentTag",
    summary: "Delete a deployment tag",
    effect: "write",
    maturity: "experimental",
  });
  const triage = await ask("search_operations", { query: "mark finding false positive" });
  expect(triage.operations[0].name).toBe("triageFindings");
  expect(await ask("search_operations", { query: "zebra" })).toMatchObject({
    operations: [],
    note: expect.any(String),
  });
});

test("the example that describe_operation gives can be called as it is", async () => {
  const { ask } = await agentFor({}, "--sandbox");
  const { inputSchema, responseFields, tool, example } = await ask("describe_operation", {
    name: "listProjects",
  });
  expect(Object.keys(inputSchema.properties)).toEqual(["deploymentId", "pageSize", "filter"]);
  expect(responseFields).toMatchObject({ name: "string", tags: "string[]" });
  expect((await ask(tool, example)).items[0].name).toBe("acme/payments-api");
});

test("find_exposure gives the job's answer, and reports progress", async () => {
  const context = await deployment([], {});
  const onprogress = vi.fn();
  const answer = await (await agentFor(context)).ask(
    "find_exposure",
    { packages: ["lodash@4.17.20"] },
    { onprogress },
  );
  const { packages, uncheckedProjects } = JSON.parse(
    (await context.job("exposure", "lodash@4.17.20", "--json")).stdout,
  );
  expect(answer).toMatchObject({ verdict: "exposed", packages, uncheckedProjects });
  expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ progress: 1 }));
});

test("an exposure that is too large keeps its verdict and counts, and says what it left out", async () => {
  const dependencies = [{ name: "lodash", version: "1.0.0" }];
  const context = await deployment(
    Array.from({ length: 500 }, (_, at) => ({ name: `acme/${at}`, dependencies })),
  );
  expect(await (await agentFor(context)).ask("find_exposure", { packages: ["lodash"] })).toMatchObject({
    verdict: "exposed",
    summary: expect.stringContaining("in 500 repositories"),
    packages: [{ repositoryCount: 500 }],
    omitted: expect.arrayContaining([expect.stringMatching(/^\d+ of 500 matches/)]),
  });
});

test("a failed search is an error, and not a clean answer", async () => {
  const context = await deployment([], {});
  context.sandbox.inject("listDependencyRepositories", { status: 403 });
  expect(await (await agentFor(context)).refusal("find_exposure", { packages: ["lodash"] })).toContain("403");
});
