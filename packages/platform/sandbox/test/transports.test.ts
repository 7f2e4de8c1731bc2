import { getEventListeners } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createSandbox } from "../src/index.ts";
import { attempt, call, send } from "./call.ts";

describe.each(["fetch", "a socket"])("over %s", (transport) => {
  async function open() {
    const sandbox = createSandbox();
    if (transport === "fetch") return { sandbox, target: sandbox };
    const target = await sandbox.listen();
    onTestFinished(target.close);
    return { sandbox, target };
  }
  const received = (sandbox) =>
    vi.waitFor(() => expect(sandbox.requests).toHaveLength(1), { timeout: 30_000 });

  test("requests are recorded as they were sent, refused ones too", async () => {
    const { sandbox, target } = await open();
    await send(target, "listProjects", { filter: {} }, { headers: { "x-job": "nightly" } });
    await send(target, "getDeploymentTag", undefined, { query: { a: "b" }, headers: { authorization: "" } });
    const stray = await (target.fetch ?? fetch)(`${target.baseUrl ?? target.url}/nope`, {
      method: "PUT",
      body: "text",
    });
    expect([stray.status, (await stray.json()).message]).toEqual([404, "No such operation: PUT /nope"]);
    expect(sandbox.requests).toMatchObject([
      { operationId: "listProjects", method: "POST", headers: { "x-job": "nightly" } },
      { path: "/api/agent/deployments/1/tags/team%3Apayments", query: { a: "b" }, body: undefined },
      { operationId: undefined, body: "text" },
    ]);
    expect(sandbox.requests[0].body).toEqual({ filter: {} });
  });

  test("a body of exactly 1 MiB passes, and one byte more gets 413", async () => {
    const { target } = await open();
    const status = async (size) =>
      (await attempt(target, "listProjects", {}, { raw: "{}".padEnd(size) })).status;
    expect([await status(2 ** 20), await status(2 ** 20 + 1)]).toEqual([200, 413]);
  });

  test("faults take turns, for their own operation only, and replace its effect", async () => {
    const { sandbox, target } = await open();
    sandbox.inject("deleteMemory", { status: 429, retryAfter: 3, times: 1 });
    sandbox.inject("deleteMemory", { migrated: true, times: 1 });
    expect((await send(target, "getProject")).status).toBe(200);
    const limited = await send(target, "deleteMemory");
    expect([limited.status, limited.headers.get("retry-after")]).toEqual([429, "3"]);
    expect(await attempt(target, "deleteMemory")).toMatchObject({ status: 410, code: "DEPLOYMENT_MIGRATED" });
    expect((await send(target, "deleteMemory")).status).toBe(200);
  });

  test("a fault can start late, cover every operation and be ended", async () => {
    const { sandbox, target } = await open();
    const end = sandbox.inject("*", { status: 503, after: 1 });
    const statuses = [];
    for (const id of ["getProject", "listProjects", "getProject"])
      statuses.push((await send(target, id)).status);
    end();
    expect([...statuses, (await send(target, "getProject")).status]).toEqual([200, 503, 503, 200]);
  });

  test.each([
    [{ body: "<html>Log in</html>" }, 200, "text/html", "<html>Log in</html>"],
    [
      { body: '{"project":{"id":9007199254740993}}' },
      200,
      "application/json",
      '{"project":{"id":9007199254740993}}',
    ],
    [{ body: null }, 200, "application/json", "null"],
    [{ status: 502, body: "" }, 502, "text/plain", ""],
    [
      { status: 302, body: { error: "moved" }, headers: { "Content-Type": "a/b" } },
      302,
      "a/b",
      '{"error":"moved"}',
    ],
  ])("the fault %j is sent as it stands", async (fault, ...expected) => {
    const { sandbox, target } = await open();
    sandbox.inject("getProject", fault);
    const response = await send(target, "getProject");
    expect([response.status, response.headers.get("content-type"), await response.text()]).toEqual(expected);
  });

  const stages = [
    ["request", false],
    ["reply", true],
    ["body", true],
  ];

  test.each(stages)("after a cut at the %s, the write has applied: %s", async (cut, applied) => {
    const { sandbox, target } = await open();
    sandbox.inject("addDeploymentUser", { cut });
    const response = send(target, "addDeploymentUser");
    await expect(cut === "body" ? (await response).text() : response).rejects.toThrow(TypeError);
    expect(sandbox.records.addedUsers).toHaveLength(Number(applied));
  });

  test.each(stages)(
    "a stall at the %s lasts until the abort, and the write has applied: %s",
    async (stall, applied) => {
      const { sandbox, target } = await open();
      sandbox.inject("addDeploymentUser", { stall });
      const caller = new AbortController();
      const response = send(target, "addDeploymentUser", {}, { signal: caller.signal });
      const waiting = stall === "body" ? (await response).text() : response;
      await received(sandbox);
      await call(target, "getProject");
      caller.abort(new Error("Gave up"));
      await expect(waiting).rejects.toThrow("Gave up");
      expect(sandbox.records.addedUsers).toHaveLength(Number(applied));
    },
  );

  test("a delay holds back its own request only, and then the operation runs", async () => {
    const { sandbox, target } = await open();
    sandbox.inject("addDeploymentUser", { delayMs: 3_600_000, times: 1 });
    sandbox.inject("addDeploymentUser", { delayMs: 1 });
    const caller = new AbortController();
    const slow = send(target, "addDeploymentUser", { which: "slow" }, { signal: caller.signal });
    await received(sandbox);
    await call(target, "addDeploymentUser", { which: "quick" });
    caller.abort(new Error("Gave up"));
    await expect(slow).rejects.toThrow("Gave up");
    expect(sandbox.records.addedUsers).toEqual([{ which: "quick" }]);
  });

  test.each([
    ["http://localhost:5173", true],
    ["http://127.0.0.1:8080", true],
    ["null", true],
    ["https://localhost.example.com", false],
  ])("a page at %s may call it: %s", async (origin, allowed) => {
    const { target } = await open();
    const preflight = await (target.fetch ?? fetch)(`${target.baseUrl ?? target.url}/api/survey/submit`, {
      method: "OPTIONS",
      headers: { origin, "access-control-request-headers": "authorization" },
    });
    expect(preflight.headers.get("access-control-allow-headers")).toBe("authorization");
    const refused = await send(target, "getProject", undefined, { headers: { origin, authorization: "" } });
    const tooLarge = await send(
      target,
      "listProjects",
      {},
      { headers: { origin }, raw: " ".repeat(2 ** 20 + 1) },
    );
    for (const response of [
      preflight,
      refused,
      tooLarge,
      await send(target, "getProject", undefined, { headers: { origin } }),
    ]) {
      expect(response.headers.get("access-control-allow-origin")).toBe(allowed ? origin : null);
    }
  });
});

test("fetch takes a Request, honours its signal, and leaves no listener", async () => {
  const sandbox = createSandbox();
  const url = `${sandbox.baseUrl}/api/v2/deployments/1/projects/list`;
  const headers = { authorization: `Bearer ${sandbox.token}`, "content-type": "application/json" };
  const init = { method: "POST", headers, body: '{"pageSize":2}' };
  expect((await (await sandbox.fetch(new Request(url, init))).json()).projects).toHaveLength(2);
  const aborted = new Request(url, { ...init, signal: AbortSignal.abort(new Error("Gave up")) });
  await expect(sandbox.fetch(aborted)).rejects.toThrow("Gave up");
  expect(sandbox.requests).toHaveLength(1);

  const { signal } = new AbortController();
  sandbox.inject("*", { delayMs: 1 });
  await sandbox.fetch(new URL(url), { ...init, signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("it listens on loopback, leaves the globals alone, and closes despite a stalled call", async () => {
  const globals = [Request, Response];
  const sandbox = createSandbox();
  const server = await sandbox.listen();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect([Request, Response]).toEqual(globals);
  sandbox.inject("*", { stall: "body" });
  const stalled = await send(server, "getProject");
  await server.close();
  await expect(stalled.text()).rejects.toThrow(TypeError);
});
