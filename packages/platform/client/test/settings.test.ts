import { once } from "node:events";
import { createServer } from "node:http";
import { inspect } from "node:util";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { createClient, InputError } from "../src/index.ts";

const echo = createServer(({ url, headers }, response) => response.end(JSON.stringify({ url, headers })));
await once(echo.listen(0, "127.0.0.1"), "listening");
const baseUrl = `http://127.0.0.1:${echo.address().port}`;
const seenBy = (client, options) => client.raw("GET", "/d/{deploymentId}", options);

beforeEach(() => {
  vi.stubEnv("CODESEC_BASE_URL", baseUrl);
  vi.stubEnv("CODESEC_TOKEN", "from-env");
  vi.stubEnv("CODESEC_DEPLOYMENT_ID", "5\r\n");
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
afterAll(() => echo.close());

function refusal(options) {
  try {
    createClient(options);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return inspect(error);
  }
  throw new Error("The options were accepted.");
}

test("a key that is left out comes from the environment", async () => {
  expect(await seenBy(createClient())).toMatchObject({
    url: "/d/5",
    headers: { authorization: "Bearer from-env" },
  });
  expect(await seenBy(createClient({ token: "given", deploymentId: 6 }))).toMatchObject({
    url: "/d/6",
    headers: { authorization: "Bearer given" },
  });
});

test.each(["baseUrl", "token", "deploymentId"])("%s given as undefined or empty never falls back", (key) => {
  for (const value of [undefined, null, "", " "]) {
    expect(refusal({ [key]: value })).toContain(`${key} is missing or empty`);
    expect(() => createClient().with({ [key]: value })).toThrow(InputError);
  }
});

test("a misspelt key is refused, so that it can't reach the environment's deployment", () => {
  expect(refusal({ deploymentID: 7 })).toMatch(/no field "deploymentID".*deploymentId/);
});

test.each(["CODESEC_BASE_URL", "CODESEC_TOKEN"])("an empty %s is named", (name) => {
  vi.stubEnv(name, "");
  expect(refusal()).toContain(name);
});

test("a deployment is needed only by calls that have one in their path", async () => {
  vi.stubEnv("CODESEC_DEPLOYMENT_ID", undefined);
  expect(await createClient().raw("GET", "/me")).toMatchObject({ url: "/me" });
  await expect(seenBy(createClient())).rejects.toThrow("CODESEC_DEPLOYMENT_ID");
});

test.each([
  ["/", "/d/5"],
  ["/gateway/v1", "/gateway/v1/d/5"],
  ["/gateway//", "/gateway/d/5"],
])("a base URL that ends in %s works", async (end, url) => {
  expect(await seenBy(createClient({ baseUrl: baseUrl + end }))).toMatchObject({ url });
});

test.each([
  "platform.example",
  "localhost:8080",
  "//platform.example",
  "ftp://platform.example",
  "https://platform.example/?key=hunter2",
  "https://platform.example/?",
  "https://platform.example/#hunter2",
  "https://me:hunter2@platform.example",
])("the base URL %s is refused without being repeated", (url) => {
  expect(refusal({ baseUrl: url })).toMatch(/baseUrl must start with https/);
  expect(refusal({ baseUrl: url })).not.toContain("hunter2");
});

test("plain http is only for loopback, unless it is allowed", () => {
  for (const host of ["localhost", "127.0.0.1", "127.8.0.2", "[::1]"])
    expect(createClient({ baseUrl: `http://${host}` }).baseUrl).toBe(`http://${host}`);
  for (const host of ["platform.example", "localhost.example", "127.0.0.1.example"]) {
    expect(refusal({ baseUrl: `http://${host}` })).toContain("allowInsecureHttp");
    expect(createClient({ baseUrl: `http://${host}`, allowInsecureHttp: true }).baseUrl).toBe(
      `http://${host}`,
    );
  }
});

test.each(["abc\n", " abc\r\n", "Bearer abc", "\uFEFFbearer  abc "])(
  "the token %j is cleaned",
  async (token) => {
    expect((await seenBy(createClient({ token }))).headers.authorization).toBe("Bearer abc");
  },
);

test.each(["hunter2\nx", "hunter2 x", "hunter2\0", "hunter2é", "hunter2\u200b", "Bearer "])(
  "the token %j is refused without being repeated",
  (token) => {
    expect(refusal({ token })).not.toContain("hunter2");
  },
);

test.each([
  { timeoutMs: Number.POSITIVE_INFINITY },
  { timeoutMs: "30" },
  { maxRetries: -1 },
  { maxResponseBytes: 0 },
  { deploymentId: Number.NaN },
  { deploymentId: ".." },
  { transport: {} },
  { fetch, transport: { "~send"() {} } },
])("the option %o is refused by name", (options) => {
  expect(refusal(options)).toContain(Object.keys(options)[0]);
});

test("headers add up from client to call, in any of their forms", async () => {
  const client = createClient({ headers: { "X-A": "1", "X-B": "1", "X-C": "1" } }).with({
    headers: new Headers({ "x-b": "2" }),
  });
  const { headers } = await seenBy(client.with({ headers: [["x-d", "4"]] }), {
    headers: { "x-c": null, "x-a": undefined },
  });
  expect(headers).toMatchObject({ "x-a": "1", "x-b": "2", "x-d": "4" });
  expect(headers).not.toHaveProperty("x-c");
});

test("a header can neither replace the token nor add a line", () => {
  expect(refusal({ headers: { Authorization: "Bearer hunter2" } })).toContain("Set token instead");
  expect(refusal({ headers: { "x-key": "hunter2\r\nx: y" } })).not.toContain("hunter2");
});

test("with() leaves its parent as it was, and ignores later changes to the environment", async () => {
  const client = createClient();
  vi.stubEnv("CODESEC_TOKEN", "changed");
  const other = client.with({ deploymentId: "7" });
  other.use({ onRequest: () => Response.json("from middleware") });
  expect([client.deploymentId, other.deploymentId]).toEqual(["5", "7"]);
  expect(await seenBy(client.with({}))).toMatchObject({
    url: "/d/5",
    headers: { authorization: "Bearer from-env" },
  });
});

test("a fetch that is patched after the client was made is used", async () => {
  const client = createClient();
  const patched = vi.fn(fetch);
  vi.stubGlobal("fetch", patched);
  await seenBy(client);
  await client.GET("/api/auth/authorized_resources");
  expect(patched).toHaveBeenCalledTimes(2);
});

test("a fetch that ignores its signal still times out", async () => {
  const client = createClient({ fetch: () => new Promise(() => {}), timeoutMs: 10, maxRetries: 0 });
  await expect(seenBy(client)).rejects.toMatchObject({ name: "TimeoutError" });
});

test("client.GET sends what its options held when it was called", async () => {
  const client = createClient();
  const init = { params: { query: { page: 0 } } };
  const calls = [1, 2].map((page) => {
    init.params.query.page = page;
    return client.GET("/x", init);
  });
  expect((await Promise.all(calls)).map(({ data }) => data.url)).toEqual(["/x?page=1", "/x?page=2"]);
});

test("something that isn't middleware is refused", () => {
  expect(() => createClient().use(() => {})).toThrow("onRequest");
});

test("an option that with() is given as undefined keeps its value", async () => {
  const fetch = vi.fn(async () => new Response("", { status: 503 }));
  const onRequest = vi.fn();
  const options = { maxRetries: 0, fetch, hooks: { onRequest }, timeoutMs: 5000, headers: { "x-a": "1" } };
  const unset = Object.fromEntries(Object.keys(options).map((name) => [name, undefined]));
  await expect(seenBy(createClient(options).with(unset))).rejects.toMatchObject({ status: 503, attempts: 1 });
  expect([onRequest.mock.calls.length, fetch.mock.calls[0][1].headers["x-a"]]).toEqual([1, "1"]);
});

test("null removes a default header, on a client as on a call", async () => {
  const headers = { accept: null };
  for (const seen of [
    await seenBy(createClient({ headers })),
    await seenBy(createClient().with({ headers }).with({ timeoutMs: 5000 })),
    await seenBy(createClient(), { headers }),
  ]) {
    // What fetch sends when it is given none.
    expect(seen.headers.accept).toBe("*/*");
  }
});

test("client.GET without a path value says where that goes", async () => {
  await expect(createClient().GET("/d/{deploymentId}")).rejects.toThrow(
    "deploymentId is missing. Give it in params.path.",
  );
});
