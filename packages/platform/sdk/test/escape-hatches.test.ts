import { InputError, NotFoundError, ResponseError, TimeoutError } from "@codesec/sdk";
import { getProject, listProjects, listUnreadNotifications } from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { collect, onBothTransports, rejection, TOKEN } from "./support/clients.ts";
import { cutBody, ok, respond, serve, stalledBody, text, transient } from "./support/server.ts";

const RESOURCES = "/api/auth/authorized_resources";
const TAG = "/api/agent/deployments/{deploymentId}/tags/{repositoryTag}";

onBothTransports((clientFor) => {
  test("raw sends a query and a body with our auth, and resolves to the JSON", async () => {
    const server = await serve(text(200, "[9007199254740993]"));
    const query = { page: 0, "a&b": ["x y", "#"], since: new Date(0), none: undefined };
    expect(
      await clientFor(server).raw("post", "/api/{deploymentId}/scans?v=1", { query, body: [1] }),
    ).toEqual(["9007199254740993"]);
    expect(server.requests[0]).toMatchObject({
      method: "POST",
      url: "/api/1/scans?v=1&page=0&a%26b=x%20y&a%26b=%23&since=1970-01-01T00%3A00%3A00.000Z",
      headers: { authorization: `Bearer ${TOKEN}` },
      body: [1],
    });
  });

  test("raw has the same errors, and no body is undefined except after a GET", async () => {
    const client = clientFor(
      await serve(
        respond(404),
        text(200, "<html>"),
        text(204, ""),
        text(200, "", { "content-encoding": "gzip" }),
      ),
    );
    await expect(client.raw("GET", "/x")).rejects.toBeInstanceOf(NotFoundError);
    await expect(client.raw("GET", "/x")).rejects.toBeInstanceOf(ResponseError);
    expect(await client.raw("DELETE", "/x")).toBeUndefined();
    expect(await client.raw("HEAD", "/x")).toBeUndefined();
    await expect(client.raw("GET", "/x")).rejects.toThrow("The response is empty");
  });

  test.each([
    ["GET", undefined, 3],
    ["HEAD", undefined, 3],
    ["POST", undefined, 1],
    ["PUT", undefined, 1],
    ["DELETE", undefined, 1],
    ["POST", "read", 3],
    ["GET", "write", 1],
  ])("raw %s with the effect %s makes %i attempts", async (method, effect, attempts) => {
    await expect(clientFor(await serve(transient(503))).raw(method, "/x", { effect })).rejects.toMatchObject({
      attempts,
    });
  });

  test("the token never goes outside the base URL", async () => {
    const [server, other] = [await serve(ok({})), await serve(ok({}))];
    const client = clientFor({ url: `${server.url}/prefix` });
    const host = other.url.slice("http:".length);
    for (const path of [
      other.url,
      host,
      `@${host.slice(2)}`,
      "x",
      "",
      "/../x",
      "/a/%2E%2e/../x",
      "/..",
      "/..?a",
      "/.\t./x",
      "/\\..\\x",
      "/.. ",
      "/a#b",
      "/{missing}",
    ]) {
      await expect(client.raw("GET", path), path).rejects.toBeInstanceOf(InputError);
      await expect(client.GET(path), path).rejects.toBeInstanceOf(InputError);
    }
    for (const baseUrl of [other.url, server.url, `${server.url}/prefix2`]) {
      await expect(client.GET(RESOURCES, { baseUrl })).rejects.toBeInstanceOf(InputError);
    }
    client.use({ onRequest: ({ request }) => new Request(other.url, request) });
    await expect(getProject(client, { projectId: 1 })).rejects.toBeInstanceOf(InputError);
    expect([...server.requests, ...other.requests]).toEqual([]);
  });

  test("extraBody is merged in deeply and unchecked, and extraQuery is added", async () => {
    const server = await serve(ok({}));
    const extraBody = { filter: { owner: "web", statuses: ["NEW"], names: undefined }, pageSize: 9999 };
    await listProjects(clientFor(server), { filter: { names: ["api"] } }, { extraBody });
    await listUnreadNotifications(clientFor(server), { cursor: "a b" }, { extraQuery: { limit: 5 } });
    expect(server.requests[0].body).toEqual({
      filter: { names: ["api"], owner: "web", statuses: ["NEW"] },
      pageSize: 9999,
    });
    expect(server.requests[1].url).toMatch(/\?cursor=a%20b&limit=5$/);
    await expect(listUnreadNotifications(clientFor(server), {}, { extraBody: { a: 1 } })).rejects.toThrow(
      "A GET has no body",
    );
  });

  test("client.GET keeps openapi-fetch's result and parsing, and gains auth and retries", async () => {
    const bytes = Buffer.from([0xff, 0, 0xfe]);
    const server = await serve(
      transient(503),
      cutBody,
      ok({ a: 1 }),
      respond(404, { code: "NO" }),
      text(200, bytes),
    );
    const client = clientFor(server, { headers: { "x-team": "web" } });
    const { data, response } = await client.GET(RESOURCES, {
      params: { query: { q: [1, 2] } },
      headers: { "x-job": "1" },
    });
    expect([data, response.url]).toEqual([{ a: 1 }, `${server.url}${RESOURCES}?q=1&q=2`]);
    expect(server.requests[2].headers).toMatchObject({
      authorization: `Bearer ${TOKEN}`,
      "x-team": "web",
      "x-job": "1",
    });
    expect(await client.GET(RESOURCES)).toMatchObject({ error: { code: "NO" }, response: { status: 404 } });
    expect(Buffer.from((await client.GET(RESOURCES, { parseAs: "arrayBuffer" })).data)).toEqual(bytes);
  });

  test("client.POST is a write, even to a route that only reads", async () => {
    const server = await serve(transient(503));
    const init = { params: { path: { deploymentId: "1" } }, body: { pageSize: 5 } };
    const { response } = await clientFor(server).POST(
      "/api/v2/deployments/{deploymentId}/projects/list",
      init,
    );
    expect(response.status).toBe(503);
    expect(server.requests).toMatchObject([
      { url: "/api/v2/deployments/1/projects/list", body: { pageSize: 5 } },
    ]);
  });

  test("client.GET and its siblings gain timeouts and path checks, and follow no redirect", async () => {
    const server = await serve(text(302, "", { location: "/login" }), stalledBody);
    const client = clientFor(server, { maxRetries: 0 });
    for (const params of [
      { path: { deploymentId: "1", repositoryTag: ".." } },
      { path: { deploymentId: "1" } },
      undefined,
    ]) {
      await expect(client.DELETE(TAG, { params })).rejects.toBeInstanceOf(InputError);
    }
    expect((await client.request("get", RESOURCES)).response.status).toBe(302);
    expect(server.requests).toHaveLength(1);
    await expect(client.with({ timeoutMs: 100 }).GET(RESOURCES)).rejects.toBeInstanceOf(TimeoutError);
  });

  test("middleware sees each generated call once, without the token, until it is ejected", async () => {
    const server = await serve(transient(503), ok({ projects: [1] }));
    const client = clientFor(server);
    const seen = [];
    const middleware = {
      async onRequest({ request, schemaPath, params }) {
        seen.push([
          schemaPath,
          params.path,
          await request.clone().json(),
          request.headers.get("authorization"),
        ]);
        request.headers.set("x-trace", "t1");
      },
      onResponse: ({ response }) => void seen.push(response.status),
    };
    client.use(middleware);
    expect(await collect(listProjects.items(client.with({}), {}, { extraQuery: { a: 1 } }))).toEqual([1]);
    expect(seen).toEqual([
      ["/api/v2/deployments/{deploymentId}/projects/list", { deploymentId: "1" }, { pageSize: 3000 }, null],
      200,
    ]);
    expect(server.requests[1]).toMatchObject({
      url: "/api/v2/deployments/1/projects/list?a=1",
      headers: { "x-trace": "t1" },
      body: { pageSize: 3000 },
    });
    client.eject(middleware);
    await listProjects(client);
    expect(seen).toHaveLength(2);
  });

  test("what middleware answers is checked like any response", async () => {
    const answering = async (middleware) => {
      const client = clientFor(await serve(respond(404, { code: "NO" })));
      client.use(middleware);
      return listProjects(client);
    };
    await expect(answering({ onRequest() {} })).rejects.toMatchObject({
      name: "NotFoundError",
      code: "NO",
      attempts: 1,
    });
    expect(await answering({ onRequest: () => Response.json({}) })).toEqual({ projects: [] });
    await expect(
      answering({ onResponse: () => Response.json({ code: "X" }, { status: 409 }) }),
    ).rejects.toMatchObject({ status: 409, code: "X" });
    await expect(answering({ onResponse: () => new Response("<html>") })).rejects.toBeInstanceOf(
      ResponseError,
    );
  });

  test.each([() => new Promise(() => {}), () => new Response(new ReadableStream())])(
    "an abort doesn't wait for middleware",
    async (onRequest) => {
      const client = clientFor(await serve(ok({})));
      client.use({ onRequest });
      const signal = AbortSignal.timeout(200);
      expect(await rejection(listProjects(client, {}, { signal }))).toBe(signal.reason);
    },
  );
});
