import { gzipSync } from "node:zlib";

import {
  bulkEditProjects,
  getProject,
  listAuthorizedResources,
  listProjects,
} from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { operations } from "./support/cases.ts";
import { onAnyTransport, rejection, sampleOf } from "./support/clients.ts";
import { ok, respond, serve, text } from "./support/server.ts";

const sdk = await import("@codesec/sdk");
const { ApiError, ResponseError } = sdk;
const topLevel = (isWanted) =>
  operations.flatMap((each) =>
    Object.keys(each.schema.properties ?? {})
      .filter((name) => isWanted(each.example[name]))
      .map((name) => ({ ...each, name })),
  );
// An open response is passed on as it came.
const lists = topLevel(Array.isArray).filter(({ schema }) => !schema.additionalProperties);
const envelopes = topLevel((value) => value?.constructor === Object);

onAnyTransport((clientFor) => {
  const answered = async (step, options) => clientFor(await serve(step), options);

  test.each([
    ['{"error":"No good"}', "No good", undefined, { error: "No good" }],
    [
      '{"error":{"code":"BAD","message":"No good"}}',
      "No good",
      "BAD",
      { error: { code: "BAD", message: "No good" } },
    ],
    ['{"code":3,"message":"No good"}', "No good", 3, { code: 3, message: "No good" }],
    ["No good\r\n\u001b[2Jat all", "No good [2Jat all", undefined],
    ["<html><head><title>No good</title></head><body>nginx</body></html>", "No good", undefined],
    ["<h1>No good</h1>", "No good", undefined],
  ])("the error body %j gives its message, code and body", async (sent, message, code, body = sent) => {
    const error = await rejection(listProjects(await answered(text(400, sent))));
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status: 400, code, body });
    expect(error.message).toContain(`listProjects: ${message}. `);
  });

  test("an error names the call, what to do, and the server's request id", async () => {
    const error = await rejection(
      getProject(await answered(text(503, "", { "x-request-id": "r-7", "retry-after": "0" })), {
        projectId: 5,
      }),
    );
    expect(error.message).toBe(
      "getProject: The request failed. Try again later. (GET /api/v2/deployments/1/projects/5, status 503, 3 attempts, request id r-7)",
    );
    expect(error.headers.get("x-request-id")).toBe("r-7");
    expect(JSON.parse(JSON.stringify(error))).toMatchObject({
      name: "ApiError",
      message: error.message,
      operationId: "getProject",
      method: "GET",
      path: "/api/v2/deployments/1/projects/5",
      status: 503,
      attempts: 3,
      requestId: "r-7",
      mayHaveApplied: false,
    });
  });

  test.each([
    [401, {}, "AuthenticationError", "Web API permission"],
    [403, {}, "PermissionError", "Web API permission"],
    [404, {}, "NotFoundError", "Web API permission"],
    [429, {}, "RateLimitError", "fewer calls"],
    [410, { code: "DEPLOYMENT_MIGRATED" }, "DeploymentMigratedError", "policies V2"],
    [410, { error: { code: "DEPLOYMENT_MIGRATED" } }, "DeploymentMigratedError", "policies V2"],
    [410, { error: "DEPLOYMENT_MIGRATED" }, "DeploymentMigratedError", "policies V2"],
    [410, { code: "GONE" }, "ApiError", "Check the request"],
  ])("%i %j is a %s", async (status, body, name, advice) => {
    const error = await rejection(listProjects(await answered(respond(status, body), { maxRetries: 0 })));
    expect(error).toBeInstanceOf(sdk[name]);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ name, status, message: expect.stringContaining(advice) });
  });

  test.each(["<html>Sign in</html>", "null", "[]", '"ok"', '{"error":"denied"}', '{"projects":['])(
    "no operation takes a 200 of %s for a result",
    async (body) => {
      const client = await answered(text(200, body));
      for (const { call, source } of operations) {
        const error = await rejection(call(client));
        expect(error).toBeInstanceOf(ResponseError);
        expect(error).toMatchObject({ attempts: 1, mayHaveApplied: source["x-effect"] === "write" });
      }
    },
  );

  test.each([200, 204])(
    "a %i with no body is {} only where the operation returns nothing",
    async (status) => {
      const client = await answered(text(status, ""));
      for (const { call, schema } of operations) {
        if (!schema.properties && !schema.$ref) expect(await call(client)).toEqual({});
        else await expect(call(client)).rejects.toBeInstanceOf(ResponseError);
      }
    },
  );

  test.each([301, 302, 303, 307, 308])(
    "a %i is never followed, and its location is named",
    async (status) => {
      const elsewhere = await serve(ok({}));
      const server = await serve(text(status, "", { location: `${elsewhere.url}/login` }));
      const client = clientFor(server);
      for (const { call } of operations) await expect(call(client)).rejects.toThrow(`${elsewhere.url}/login`);
      expect(server.requests).toHaveLength(operations.length);
      expect(elsewhere.requests).toEqual([]);
    },
  );

  test("an integer past 2^53 stays exact, and goes back as an id", async () => {
    const server = await serve(
      text(200, '{"project":{"id":9007199254740993,"latestScanId":9007199254740991}}'),
    );
    const { project } = await getProject(clientFor(server), { projectId: 1 });
    expect(project).toEqual({ id: "9007199254740993", latestScanId: 9007199254740991 });
    await getProject(clientFor(server), { projectId: project.id });
    expect(server.requests[1].url).toMatch(/\/9007199254740993$/);
  });

  test("what the spec doesn't expect below the envelope is passed through untouched", async () => {
    const body = {
      projects: [
        { id: "7", tags: null, scmType: "NEW", createTime: "2026-01-01T00:00:00.123456Z", extra: [1] },
        {},
      ],
      more: ["x"],
    };
    expect(await listProjects(await answered(ok(body)))).toEqual(body);
  });

  test("a response reads the same with a BOM, gzipped, or split inside a character", async () => {
    const body = { projects: [{ name: "größe" }] };
    const bytes = Buffer.from(JSON.stringify(body));
    const split = bytes.indexOf(0xc3) + 1;
    for (const step of [
      text(200, `\uFEFF${bytes}`),
      text(200, gzipSync(bytes), { "content-encoding": "gzip" }),
      (response) =>
        response.write(bytes.subarray(0, split), () =>
          setTimeout(() => response.end(bytes.subarray(split)), 10),
        ),
    ]) {
      expect(await listProjects(await answered(step))).toEqual(body);
    }
  });

  test.each(sampleOf(lists))(
    "$id reads a missing $name as empty only when nothing stands in its place",
    async ({ call, example, name }) => {
      const result = async (change) => call(await answered(ok({ ...example, ...change })));
      for (const change of [
        { [name]: undefined },
        { [name]: null },
        { [name]: undefined, note: "hi", others: [] },
      ]) {
        expect((await result(change))[name]).toEqual([]);
      }
      for (const change of [
        { [name]: undefined, renamed: [{ id: 1 }] },
        { [name]: null, data: { [name]: [{ id: 1 }] } },
        { [name]: undefined, error: "The index is offline" },
        { [name]: undefined, code: 13, message: "Internal" },
        { [name]: undefined, message: "Unauthorized" },
        { [name]: undefined, detail: "Not authenticated" },
        { [name]: [], error: "The index is offline" },
        { [name]: { 0: {} } },
        { [name]: "" },
      ]) {
        await expect(result(change)).rejects.toBeInstanceOf(ResponseError);
      }
    },
  );

  test("one known list doesn't cast doubt on another that is left out", async () => {
    const current = [{ name: "acme" }];
    expect(await listAuthorizedResources(await answered(ok({ current })))).toEqual({
      current,
      joinable: [],
      scm: [],
    });
  });

  test.each(envelopes)("$id refuses a response without its $name", async ({ call, example, name }) => {
    for (const value of [undefined, null, [], "x"]) {
      await expect(call(await answered(ok({ ...example, [name]: value })))).rejects.toThrow(
        `has no ${name} object`,
      );
    }
  });

  test("a bulk edit that fails in part throws with the whole result, unless that is allowed", async () => {
    const result = {
      updatedRepoIds: ["1"],
      errors: [{ code: "UPDATE_ERROR_CODE_BAD_REQUEST", message: "No", ids: ["2"] }],
    };
    const client = await answered(ok(result));
    const input = { filters: { ids: [1, 2] }, change: {} };
    for (const run of [bulkEditProjects, bulkEditProjects.withResponse]) {
      const error = await rejection(run(client, input));
      expect(error).toBeInstanceOf(sdk.PartialFailureError);
      expect(error).toMatchObject({ result, status: 200, mayHaveApplied: true });
    }
    expect(await bulkEditProjects(client, input, { allowPartial: true })).toEqual(result);
  });

  test.each([200, 500])(
    "an endless %i is cut off at maxResponseBytes, and not asked for again",
    async (status) => {
      const server = await serve((response) => {
        response.writeHead(status);
        const pour = () => response.write(" ".repeat(65536), (error) => error || pour());
        pour();
      });
      const error = await rejection(listProjects(clientFor(server, { maxResponseBytes: 100_000 })));
      expect(error).toBeInstanceOf(ResponseError);
      expect(error).toMatchObject({
        status,
        attempts: 1,
        message: expect.stringContaining("maxResponseBytes"),
      });
      await server.requests[0].closed;
    },
  );

  test("the default limit is 64 MiB, counted after decompression", async () => {
    const bomb = gzipSync(Buffer.alloc(2 ** 26 + 1, " "), { level: 1 });
    await expect(
      listProjects(await answered(text(200, bomb, { "content-encoding": "gzip" }))),
    ).rejects.toThrow("over 67108864 bytes");
  });

  test("a response of exactly maxResponseBytes is read", async () => {
    expect(await listProjects(await answered(text(200, "{}"), { maxResponseBytes: 2 }))).toEqual({
      projects: [],
    });
  });
});
