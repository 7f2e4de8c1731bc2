import { inspect } from "node:util";
import { clientFrom, InputError } from "@codesec/runtime";
import { afterEach, expect, test, vi } from "vitest";
import { define, ok, respond, serve } from "./support.ts";

const SCHEMES = {
  bearer: { scheme: "oauth", type: "bearer" },
  basic: { scheme: "login", type: "basic" },
  header: { scheme: "key", type: "header", name: "X-Key" },
  query: { scheme: "param", type: "query", name: "api key" },
  cookie: { scheme: "session", type: "cookie", name: "sid" },
};
const { bearer, basic, header, query } = SCHEMES;

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function sentWith(profile, options, parts) {
  const server = await serve(ok({}));
  await define(parts)(clientFrom(profile, { baseUrl: server.url, ...options }));
  return server.requests[0];
}

test.each([
  ["bearer", "abc", { headers: { authorization: "Bearer abc" } }],
  ["basic", "zoë:p w", { headers: { authorization: `Basic ${Buffer.from("zoë:p w").toString("base64")}` } }],
  ["header", "Token abc\n", { headers: { "x-key": "Token abc" } }],
  ["query", "a&b", { url: "/things?api%20key=a%26b" }],
  ["cookie", "a;b=", { headers: { cookie: "sid=a%3Bb=" } }],
])("a token goes where the scheme %s says", async (type, token, expected) => {
  expect(await sentWith({ security: [[SCHEMES[type]]] }, { token })).toMatchObject(expected);
});

test.each([
  ["abc", "token abc"],
  ["token abc", "token abc"],
  ["Bearer abc", "Bearer abc"],
])("the key %j is sent with one prefix", async (token, authorization) => {
  const security = [[{ ...header, name: "Authorization", prefix: "token" }]];
  expect(await sentWith({ security }, { token })).toMatchObject({ headers: { authorization } });
});

test.each(Object.keys(SCHEMES))(
  "a %s secret that the server echoes is in no error, hook or log",
  async (type) => {
    vi.stubEnv("ACME_LOG", "debug");
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const server = await serve((response, { url, headers }) =>
      respond(401, { message: `Bad hunter2hunter2 in ${url}`, headers }, { "x-echo": url })(response),
    );
    const events = [];
    const client = clientFrom(
      { security: [[SCHEMES[type]]], envPrefix: "ACME" },
      {
        baseUrl: server.url,
        token: type === "basic" ? "me:hunter2hunter2" : "hunter2hunter2",
        hooks: { onResponse: (event) => events.push({ ...event }) },
      },
    );
    const error = await define({})(client).catch((thrown) => thrown);
    expect([error.status, events.length, log.mock.calls.length]).toEqual([401, 1, 1]);
    const printed = inspect([error, events, log.mock.calls, client], { depth: null });
    expect(printed).not.toMatch(new RegExp(`hunter2|${btoa("me:hunter2")}`.replace(/..=*$/, "")));
  },
);

test("an operation's own security replaces the profile's, and one with none gets no secret", async () => {
  const profile = { security: [[bearer]], tokenOptional: true };
  const own = await sentWith(profile, { token: "abc" }, { security: [[header]] });
  expect([own.headers["x-key"], own.headers.authorization]).toEqual(["abc", undefined]);
  for (const security of [[], [[]]]) {
    expect((await sentWith(profile, { token: "abc" }, { security })).headers).not.toHaveProperty(
      "authorization",
    );
  }
});

test("secrets that go together are given by name, and without one nothing is sent", async () => {
  const profile = { security: [[header, query]], tokenOptional: true };
  expect(await sentWith(profile, { credentials: { key: "a", param: async () => "b" } })).toMatchObject({
    url: "/things?api%20key=b",
    headers: { "x-key": "a" },
  });
  for (const options of [{ credentials: { key: "a" } }, { token: "a" }, {}]) {
    await expect(sentWith(profile, options)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining("It needs key and param"),
    });
  }
});

test("where basic auth and a bearer token are both taken, the token's form decides", async () => {
  const profile = { security: [[basic], [bearer]] };
  expect((await sentWith(profile, { token: "abc" })).headers.authorization).toBe("Bearer abc");
  expect((await sentWith(profile, { token: "a:b" })).headers.authorization).toMatch(/^Basic /);
});

test("an API that states no security needs no token, and sends one that is given", async () => {
  expect((await sentWith({ tokenOptional: true }, {})).headers).not.toHaveProperty("authorization");
  expect((await sentWith({ tokenOptional: true }, { token: "abc" })).headers.authorization).toBe(
    "Bearer abc",
  );
});

test("a client reads only the variables of its own prefix, and none without one", async () => {
  vi.stubEnv("CODESEC_TOKEN", "ours");
  vi.stubEnv("ACME_TOKEN", "theirs");
  expect((await sentWith({ envPrefix: "ACME" }, {})).headers.authorization).toBe("Bearer theirs");
  await expect(sentWith({}, {})).rejects.toBeInstanceOf(InputError);
});

test("credentials for two alternatives are both sent, and a misspelt one is refused", async () => {
  const profile = { security: [[bearer], [header]], schemes: { oauth: "bearer", key: "header" } };
  for (const options of [
    { token: "abc", credentials: { key: "bob" } },
    { credentials: { oauth: "abc", key: "bob" } },
  ]) {
    expect((await sentWith(profile, options)).headers).toMatchObject({
      authorization: "Bearer abc",
      "x-key": "bob",
    });
  }
  await expect(sentWith(profile, { token: "abc", credentials: { kye: "bob" } })).rejects.toThrow(
    'no field "kye"',
  );
});

test.each([{}, { security: [[header]] }])(
  "token: false calls with no token, whatever the environment has",
  async (more) => {
    vi.stubEnv("ACME_TOKEN", "theirs");
    const { headers } = await sentWith({ envPrefix: "ACME", ...more }, { token: false });
    expect(JSON.stringify(headers)).not.toMatch(/theirs|false/);
  },
);

test("no secret follows .with() to another origin, and all do to another path", async () => {
  const [first, other] = [await serve(ok({})), await serve(ok({}))];
  const client = clientFrom(
    { security: [[bearer], [header]] },
    {
      baseUrl: first.url,
      token: "hunter2",
      credentials: { key: "hunter3" },
      headers: { cookie: "hunter4", "x-job": "1" },
    },
  );
  await define({})(client.with({ baseUrl: other.url }));
  await define({})(client.with({ baseUrl: other.url, token: "its-own" }));
  await define({})(client.with({ baseUrl: `${first.url}/v2` }));
  expect(JSON.stringify(other.requests.map(({ headers }) => headers))).not.toContain("hunter");
  expect(other.requests[1].headers).toMatchObject({ authorization: "Bearer its-own", "x-job": "1" });
  expect(first.requests[0].headers).toMatchObject({ authorization: "Bearer hunter2", "x-key": "hunter3" });
});

test("a base URL that is only a path means the page's origin, and is refused where there is no page", () => {
  const clientAt = (baseUrl) => clientFrom({}, { baseUrl, token: "abc" });
  expect(() => clientAt("/api")).toThrow(InputError);
  vi.stubGlobal("location", new URL("http://intranet.example/app/page"));
  expect(clientAt("/api").baseUrl).toBe("http://intranet.example/api");
  for (const url of ["//other.example", "/\\other.example", "/\t/other.example"]) {
    expect(() => clientAt(url)).toThrow(InputError);
  }
});

test("a header or query parameter that the client holds goes with each call, unless the input has its own", async () => {
  const server = await serve(ok({}));
  const profile = { tokenOptional: true, clientParameters: [{ name: "Studio-Id" }, { name: "v" }] };
  const act = define({
    query: { v: "number" },
    parameters: [{ name: "Studio-Id", in: "header", encoding: "string" }],
    held: [{ option: "Studio-Id", required: true }, { option: "v" }],
  });
  const client = clientFrom(profile, { baseUrl: server.url, "Studio-Id": 7, v: "2" });
  await act(client);
  await act(client, { "Studio-Id": "8" });
  expect(server.requests.map(({ url, headers }) => [url, headers["studio-id"]])).toEqual([
    ["/things?v=2", "7"],
    ["/things?v=2", "8"],
  ]);
  await expect(act(client, { "Studio-Id": undefined })).rejects.toThrow("is undefined");
  await expect(act(clientFrom(profile, { baseUrl: server.url }))).rejects.toThrow("Studio-Id is missing");
});
