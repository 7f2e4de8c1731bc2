import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";

import { folder, report, run } from "./documents.ts";
import { answer, operationCount, platform, project, reads } from "./platform.ts";

const token = "token-0123456789";
afterEach(() => vi.unstubAllEnvs());

function use(url, deploymentId = "1") {
  vi.stubEnv("CODESEC_BASE_URL", url);
  vi.stubEnv("CODESEC_TOKEN", token);
  vi.stubEnv("CODESEC_DEPLOYMENT_ID", deploymentId);
}

async function live(edits, ...args) {
  const { url, calls } = await platform(edits);
  use(url);
  return { ...(await report("live", ...args)), calls };
}

test("calls each read once and no write, and says what it skipped", async () => {
  const { status, findings, checked, skipped, calls } = await live();
  expect({ status, findings, checked }).toEqual({ status: 0, findings: [], checked: reads });
  expect(checked).toEqual(
    expect.arrayContaining(["getProject", "listLockfiles", "getIssueCodeSnippets", "getDeploymentTag"]),
  );
  expect(calls.map((call) => call.operationId).sort()).toEqual([...reads].sort());
  expect(skipped).toHaveLength(operationCount - reads.length);
  expect((await run(["live"])).stdout).toContain("skipped   deleteMemory: it writes\n");
});

test("takes ids from earlier responses, into paths and bodies", async () => {
  const { calls } = await live({
    listProjects: answer({ body: { projects: [{ id: 77, name: "a", tags: ["..", "team: a/b"] }] } }),
    listDependencyRepositories: answer({ body: {} }),
  });
  const call = (id) => calls.find(({ operationId }) => operationId === id);
  expect(call("getProject").url).toBe("/api/v2/deployments/1/projects/77");
  expect(call("getDeploymentTag").url).toBe("/api/agent/deployments/1/tags/team%3A%20a%2Fb");
  expect(JSON.parse(call("listLockfiles").body)).toMatchObject({ deploymentId: "1", repositoryId: "77" });
});

test("finds the deployment when the token has one, and does not guess among several", async () => {
  const having = (...ids) =>
    platform({
      listDeployments: answer({ body: { deployments: ids.map((id) => ({ id })) } }),
    });
  const one = await having(8);
  use(one.url, "");
  expect((await report("live", "--operations", "listProjects")).status).toBe(0);
  expect(one.calls.at(-1).url).toBe("/api/v2/deployments/8/projects/list");
  use((await having(8, 9)).url, "");
  expect(await report("live")).toEqual({
    status: 2,
    stderr: expect.stringContaining("set CODESEC_DEPLOYMENT_ID"),
  });
});

test("with several deployments and no slug, only the operations that need the slug are skipped", async () => {
  const deployments = [1, 2].map((id) => ({ id, slug: `team-${id}` }));
  const { status, checked, skipped } = await live({ listDeployments: answer({ body: { deployments } }) });
  expect(status).toBe(0);
  expect(checked).toContain("listProjects");
  expect(skipped).toContainEqual({
    operationId: "listFindings",
    reason: expect.stringContaining("several"),
    failed: false,
  });
});

test("skips an operation for which it found no id", async () => {
  const { status, skipped } = await live({ listProjects: answer({ body: { projects: [] } }) });
  expect(status).toBe(0);
  expect(skipped).toContainEqual({
    operationId: "getProject",
    reason: "no earlier response held a value for projectId",
    failed: false,
  });
});

test("--operations reports on those named, and calls others only for ids", async () => {
  const { status, checked, calls } = await live(
    { listProjects: project({ url: 5 }) },
    "--operations",
    "getProject",
  );
  expect({ status, checked }).toEqual({ status: 0, checked: ["getProject"] });
  expect(calls.map((call) => call.operationId)).toEqual(["listProjects", "getProject"]);
});

// biome-ignore format: a table
test.each([
  ["listProjects", project({ tags: "a" }), ["breaking response field projects[].tags changed type from array to string"]],
  ["listProjects", project({ id: true }), ["breaking response field projects[].id changed type from integer to boolean"]],
  ["listProjects", project({ id: undefined }), ["breaking response field projects[].id is missing"]],
  ["listProjects", answer({ body: { items: [{}] } }), ["breaking response field projects is missing", "additive response field items was added"]],
  ["listProjects", answer({ body: { data: { projects: [{}] } } }), ["breaking response field projects is missing", "additive response field data was added"]],
  ["listProjects", answer({ body: { error: "down" } }), ["breaking response field projects is missing", "additive response field error was added"]],
  ["listProjects", answer({ body: { meta: { warnings: [] } } }), ["breaking response field projects is missing", "additive response field meta was added"]],
  ["getProject", answer({ body: {} }), ["breaking response field project is missing"]],
  ["getProject", answer({ body: { project: null } }), ["breaking response field project is missing"]],
  ["getProject", answer({ body: [] }), ["breaking response body changed type from object to array"]],
  ["getProject", answer({ body: "<html>" }), ["breaking response body changed type from object to string"]],
  ["getProject", answer({ body: "" }), ["breaking response body is empty"]],
  ["getProject", answer({ status: 201 }), ["breaking response status 201 is not in the spec"]],
  ["getProject", answer({ status: 404 }), ["breaking route has vanished (status 404)"]],
  ["getScmAppStatus", answer({ status: 405 }), ["breaking route has vanished (status 405)"]],
  ["getScmAppStatus", answer({ status: 410 }), ["breaking route has vanished (status 410)"]],
  ["listLockfiles", answer({ body: { lockfileSummaries: [{ lockfilePath: "a", numDependencies: "3" }] } }), ["breaking response field lockfileSummaries[].numDependencies changed type from integer to string"]],
  ["listUnreadNotifications", answer({ body: { notifications: [{ id: "1", severity: 7 }] } }), ["breaking response field notifications[].severity changed type from string to integer"]],
  ["listProjects", project({ owner: { name: "a" } }), ["additive response field projects[].owner was added"]],
  ["listUnreadNotifications", answer({ body: { notifications: [1, 2].map((id) => ({ id, severity: "SEVERITY_NEW" })) } }), ['additive response field notifications[].severity gained the value "SEVERITY_NEW"']],
  ["listNotificationWebhooks", answer({ body: {} }), []],
  ["listNotificationWebhooks", answer({ body: { webhooks: null } }), []],
  ["listUnreadNotifications", answer({ body: { notifications: [{ id: 1, severity: null }], cursor: null } }), []],
  ["listProjects", project({ id: "42", name: null, tags: null, createTime: "2026-01-01T00:00:00.123456Z" }), []],
  ["listDependencyRepositories", answer({ body: '{"cursor": 9007199254740993}' }), []],
  ["listTicketingInstances", answer({ body: { instances: [{ id: 1, fields: { any: "thing" } }] } }), []],
])("%s: a changed response gets its verdict (%#)", async (id, edit, expected) => {
  const { status, lines } = await live({ [id]: edit }, "--operations", id === "getProject" ? id : `${id},listSuggestedMemories`);
  expect(lines).toEqual(expected.map((line) => line.replace(" ", ` ${id} (experimental): `)));
  expect(status).toBe(expected[0]?.startsWith("breaking") ? 1 : 0);
});

test("one deleted record, a stale issue id or a feature that is not licensed is no drift", async () => {
  const { status, checked, skipped } = await live({
    listProjects: answer({ body: { projects: [5, 6].map((id) => ({ id, name: "a" })) } }),
    getProject: (response, { url }) => Object.assign(response, url.endsWith("/5") && { status: 404 }),
    getIssueCodeSnippets: answer({ status: 404 }),
    listTicketingInstances: answer({ status: 403 }),
  });
  expect(status).toBe(0);
  expect(checked).toContain("getProject");
  expect(skipped).toContainEqual({
    operationId: "listTicketingInstances",
    reason: "the server answered 403",
    failed: false,
  });
});

test.each([400, 403, 404])(
  "a named operation is not passed over when the call for its id gets %i",
  async (status) => {
    const edits = { listProjects: answer({ status }) };
    expect(await live(edits, "--operations", "getProject,getScmAppStatus")).toMatchObject({
      status: 2,
      stderr: "codesec-drift: could not check getProject: the call that supplies projectId failed\n",
    });
  },
);

test("a 403 for a named operation is not a pass", async () => {
  const edits = { listProjects: answer({ status: 403 }) };
  expect(await live(edits, "--operations", "listProjects,getScmAppStatus")).toMatchObject({
    status: 2,
    stderr: "codesec-drift: could not check listProjects: the server answered 403\n",
  });
});

test("a call that goes wrong makes the check incomplete, not a pass", async () => {
  expect(await live({ getScmAppStatus: answer({ status: 400 }) })).toMatchObject({
    status: 2,
    findings: [],
    stderr: "codesec-drift: could not check getScmAppStatus: the server answered 400\n",
  });
});

test.each([
  ["answered 401", { all: answer({ status: 401 }) }],
  ["answered 403", { all: answer({ status: 403 }) }],
  ["answered 404", { all: answer({ status: 404 }) }],
  ["answered 404", { all: answer({ status: 404 }), listAuthorizedResources: () => {} }],
  ["not in JSON", { all: answer({ body: "<html>Sign in</html>" }) }],
  ["ConnectionError", { all: answer({ cut: true }) }],
  ["it writes", {}, "--operations", "deleteMemory"],
])("a probe that reached nothing is exit 2: %s", async (cause, ...args) => {
  const { status, stderr } = await live(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`reached nothing.*${cause}`));
});

test("missing settings are exit 2, and are named", async () => {
  use("");
  expect(await report("live")).toEqual({ status: 2, stderr: expect.stringContaining("CODESEC_BASE_URL") });
});

test("no token and no value from a response is written, in any format or in the baseline", async () => {
  await live({
    listProjects: project({
      id: 424242,
      tags: ["private-tag"],
      url: ["private-url"],
      extra: "private-extra",
      "private@example.com": 1,
    }),
    getProject: answer({ status: 400, body: { message: `private-error ${token}` } }),
    getDeploymentTag: answer({ status: 404 }),
    listUnreadNotifications: answer({
      body: { notifications: [{ id: "1", severity: token, status: "a private sentence" }] },
    }),
  });
  const baseline = join(folder(), "baseline.json");
  const runs = await Promise.all(
    ["text", "markdown", "github", "json"].map((format) => run(["live", "--format", format])),
  );
  await run(["live", "--baseline", baseline, "--update-baseline"]);
  for (const written of [
    ...runs.map(({ stdout, stderr }) => stdout + stderr),
    readFileSync(baseline, "utf8"),
  ]) {
    expect(written).toContain("projects[].url");
    expect(written).not.toMatch(new RegExp(`private|424242|${token}`));
  }
});

test("an operation that needs a user's JWT is not checked with another token, and fails nothing", async () => {
  const edits = { getScmAppStatus: answer({ status: 401 }) };
  for (const flags of [[], ["--operations", "getScmAppStatus,listProjects"]]) {
    const { status, skipped } = await live(edits, ...flags);
    expect(status).toBe(0);
    expect(skipped).toContainEqual({
      operationId: "getScmAppStatus",
      reason: expect.stringContaining("JWT"),
      failed: false,
    });
  }
  expect((await live({ listProjects: answer({ status: 401 }) })).status).toBe(2);
});

test("a route that the spec lacks is not called, and the report says how to check it", async () => {
  const { status, skipped, calls } = await live({}, "--operations", "listProjects,GET /api/things");
  expect({ status, calls: calls.length }).toEqual({ status: 0, calls: 1 });
  expect(skipped).toMatchObject([
    { operationId: "GET /api/things", reason: expect.stringContaining("--api") },
  ]);
});

test("a report is asked for a period that ends now", async () => {
  const { calls } = await live({}, "--operations", "getBacklogByProduct");
  const { since, until } = JSON.parse(calls[0].body).filters.timePeriod;
  expect(Date.parse(since)).toBeLessThan(Date.parse(until));
  expect(Date.now() - Date.parse(until)).toBeLessThan(600_000);
});

test("calls go through the proxy that HTTPS_PROXY names", async ({ onTestFinished }) => {
  const tunnels = [];
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  onTestFinished(() => proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${proxy.address().port}`;
  for (const name of ["https_proxy", "HTTPS_PROXY"]) vi.stubEnv(name, `http://${address}`);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
  use(`https://${address}`);
  expect((await report("live", "--operations", "listProjects")).status).toBe(2);
  expect(tunnels).toContain(address);
});
