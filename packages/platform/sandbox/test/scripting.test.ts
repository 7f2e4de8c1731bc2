import { describe, expect, onTestFinished, test, vi } from "vitest";
import { handlers } from "../src/handlers/index.ts";
import { createSandbox } from "../src/index.ts";
import { attempt, call, operations, send } from "./call.ts";

describe.each(["fetch", "a socket"])("a route of your own, over %s", (transport) => {
  async function open() {
    const sandbox = createSandbox({ projects: 2 });
    const server = transport === "fetch" ? undefined : await sandbox.listen();
    if (server) onTestFinished(server.close);
    const ask = (path, init = {}) =>
      (server ? fetch : sandbox.fetch)((server?.url ?? sandbox.baseUrl) + path, {
        headers: { authorization: `Bearer ${sandbox.token}` },
        ...init,
      });
    return { sandbox, ask };
  }

  test("is given the decoded parameters, the query and the body, and is recorded", async () => {
    const { sandbox, ask } = await open();
    sandbox.route("POST /api/{deploymentId}/teams/{team}:rename", async ({ params, query, body }) => ({
      params,
      query,
      body,
    }));
    const response = await ask("/api/1/teams/a%2Fb:rename?dry=1", { method: "POST", body: '{"to":"c"}' });
    expect(await response.json()).toEqual({
      params: { deploymentId: "1", team: "a/b" },
      query: { dry: "1" },
      body: { to: "c" },
    });
    expect(sandbox.requests).toMatchObject([{ operationId: undefined, method: "POST", body: { to: "c" } }]);
  });

  test("can answer with a Response or with nothing, and what it throws is a 500", async () => {
    const { sandbox, ask } = await open();
    sandbox.route(
      "GET /a.csv",
      () => new Response("a,b", { status: 201, headers: { "content-type": "text/csv" } }),
    );
    sandbox.route("GET /none", () => undefined);
    sandbox.route("GET /bug", () => Promise.reject(new Error("my mistake")));
    const csv = await ask("/a.csv");
    expect([csv.status, csv.headers.get("content-type"), await csv.text()]).toEqual([201, "text/csv", "a,b"]);
    expect([(await ask("/none")).status, (await ask("/a-csv")).status]).toEqual([204, 404]);
    expect(await (await ask("/bug")).json()).toEqual({
      code: "INTERNAL_SERVER_ERROR",
      message: "my mistake",
    });
  });

  test("checks the token, the deployment and the path, and meets faults", async () => {
    const { sandbox, ask } = await open();
    sandbox.route("GET /api/{deploymentId}/teams", () => ({}));
    sandbox.inject("GET /api/{deploymentId}/teams", { status: 503, times: 1 });
    sandbox.inject("*", { status: 502, times: 1 });
    const statuses = [];
    for (const id of [1, 1, 1, 2, "%ff"]) statuses.push((await ask(`/api/${id}/teams`)).status);
    expect(statuses).toEqual([503, 502, 200, 404, 400]);
    expect((await ask("/api/1/teams", { headers: {} })).status).toBe(401);
  });

  test("wins over the spec's and over an older one, until it is removed or reset", async () => {
    const { sandbox, ask } = await open();
    const answer = async () => (await ask("/api/v1/deployments")).json();
    sandbox.route("GET /api/v1/{anything}", () => "older");
    const remove = sandbox.route("GET /api/v1/deployments", () => "newer");
    expect(await answer()).toBe("newer");
    remove();
    expect(await answer()).toBe("older");
    sandbox.reset();
    expect(await answer()).toEqual({ deployments: [{ id: 1, slug: "acme", name: "acme" }] });
  });
});

test("a fault with a predicate meets and counts only the requests that it picks", async () => {
  const sandbox = createSandbox({ projects: 2 });
  sandbox.inject("getProject", {
    status: 403,
    after: 1,
    times: 1,
    when: ({ params }) => params.projectId === "43",
  });
  const statuses = [];
  for (const projectId of [42, 43, 42, 43, 43])
    statuses.push((await send(sandbox, "getProject", undefined, { path: { projectId } })).status);
  expect(statuses).toEqual([200, 200, 200, 403, 200]);
});

test("a function makes a fault's body from the request, or lets the operation run", async () => {
  const sandbox = createSandbox({ projects: 2 });
  sandbox.inject("listProjects", { body: async ({ body }) => body.pageToken && { echo: body.pageToken } });
  expect(await call(sandbox, "listProjects", { pageToken: "p2" })).toEqual({ echo: "p2" });
  expect((await call(sandbox, "listProjects")).projects).toHaveLength(2);
});

test("rateLimit lets a second's requests through at once, and earns them back evenly", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const sandbox = createSandbox({ projects: 2, rateLimit: 4 });
  const accepted = async () =>
    (await Promise.all(Array.from({ length: 9 }, () => send(sandbox, "getProject")))).filter(({ ok }) => ok)
      .length;
  expect(await accepted()).toBe(4);
  const refused = await send(sandbox, "deleteMemory");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
  vi.advanceTimersByTime(500);
  expect(await accepted()).toBe(2);
  vi.advanceTimersByTime(60_000);
  expect(await accepted()).toBe(4);
});

test("only strictAuth refuses the API token, on the five operations that take a JWT", async () => {
  async function refused(options, token) {
    const ids = [];
    const sandbox = createSandbox({ projects: 2, ...options });
    for (const { id, example } of operations) {
      const headers = { authorization: `Bearer ${sandbox[token]}` };
      if ((await send(sandbox, id, example, { headers })).status === 401) ids.push(id);
    }
    return ids.sort();
  }
  expect(await refused({}, "token")).toEqual([]);
  expect(await refused({ strictAuth: true }, "jwt")).toEqual([]);
  expect(await refused({ strictAuth: true }, "token")).toEqual([
    "addDeploymentUser",
    "getScmAppStatus",
    "listAuthorizedResources",
    "listNotificationWebhooks",
    "submitSurveyResponse",
  ]);
});

test("an operation with no handler checks the request, and answers with the spec's example", async () => {
  const { getBacklogByProduct } = handlers;
  delete handlers.getBacklogByProduct;
  onTestFinished(() => void Object.assign(handlers, { getBacklogByProduct }));
  const sandbox = createSandbox({ projects: 0 });
  const { responses } = operations.find(({ id }) => id === "getBacklogByProduct");
  expect(await call(sandbox, "getBacklogByProduct")).toEqual(
    responses[200].content["application/json"].example,
  );
  expect(await attempt(sandbox, "getBacklogByProduct", { filters: 0 })).toMatchObject({ status: 400 });
});
