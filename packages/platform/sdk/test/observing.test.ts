import { createServer } from "node:net";
import { inspect } from "node:util";
import { InputError } from "@codesec/sdk";
import { bulkEditProjects, listAuthorizedResources, listProjects } from "@codesec/sdk/experimental";
import { afterEach, expect, test, vi } from "vitest";
import { onBothTransports, clientFor as plainClient, rejection, TOKEN } from "./support/clients.ts";
import { cutBody, listen, ok, respond, serve, text, transient } from "./support/server.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Fails on any part of the token, so that an escaped or shortened copy counts too. */
function expectNoToken(value) {
  const printed = [
    inspect(value, { depth: null, showHidden: true, maxStringLength: null }),
    JSON.stringify(value),
    value.stack,
  ];
  expect(printed.join()).not.toMatch(/tok_4|81xk/);
}

onBothTransports((clientFor) => {
  test.each([
    ["an error's JSON", respond(401, { error: `Bad token ${TOKEN}`, seen: [{ [TOKEN]: 1 }] })],
    ["escaped JSON", text(400, `{"error":"${TOKEN.replace("/", "\\/").replace("+", "\\u002b")}"}`)],
    ["a message, where it is shortened", text(400, `${"x".repeat(290)} ${TOKEN}`)],
    ["a header", text(400, "", { "x-request-id": TOKEN, "x-echo": `Bearer ${TOKEN}` })],
    ["a redirect's location", text(302, "", { location: `/login?t=${encodeURIComponent(TOKEN)}` })],
    ["a 200 that is not JSON", text(200, `${TOKEN} is not signed in`)],
    ["a 200 that is broken JSON", text(200, `{"a": ${TOKEN} and then a long tail of other words`)],
    ["a partial failure", ok({ errors: [{ message: TOKEN }] })],
  ])("a token echoed in %s is not in the error", async (_, step) => {
    const client = clientFor(await serve(step));
    expectNoToken(await rejection(bulkEditProjects(client, { filters: { ids: [1] }, change: {} })));
  });

  test("a token echoed by something that doesn't speak HTTP is not in the error's cause", async () => {
    const { port } = await listen(createServer((socket) => socket.pipe(socket)));
    const error = await rejection(
      listProjects(clientFor({ url: `http://127.0.0.1:${port}` }, { maxRetries: 0 })),
    );
    expect(error).toMatchObject({ name: "ConnectionError", cause: expect.any(Error) });
    expectNoToken(error);
  });

  test("a token echoed in a failure is not in what client.GET returns", async () => {
    const client = clientFor(await serve(respond(400, { error: `Bad ${TOKEN}` }, { "x-echo": TOKEN })));
    const { error, response } = await client.GET("/api/auth/authorized_resources");
    expect(error).toEqual({ error: "Bad [redacted]" });
    expect(response.headers.get("x-echo")).toBe("[redacted]");
  });

  test("printing a client doesn't print its token", async () => {
    const client = clientFor(await serve(ok({})));
    await listProjects(client);
    expectNoToken(client);
    expectNoToken(client.with({ deploymentId: 2 }));
  });

  test("a token function is asked before each attempt, and its answer is cleaned", async () => {
    const server = await serve(transient(503), ok({}));
    let asked = 0;
    await listProjects(clientFor(server, { token: async () => `Bearer jwt-${++asked}\n` }));
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([
      "Bearer jwt-1",
      "Bearer jwt-2",
    ]);
  });

  test("a token function that fails, or gives a bad token, sends nothing", async () => {
    const server = await serve(ok({}));
    const cause = new Error("The vault is sealed");
    await expect(
      listProjects(clientFor(server, { token: () => Promise.reject(cause) })),
    ).rejects.toMatchObject({ name: "InputError", cause });
    for (const token of [undefined, "", `${TOKEN}\nx`]) {
      const error = await rejection(listProjects(clientFor(server, { token: () => token })));
      expect(error).toBeInstanceOf(InputError);
      expectNoToken(error);
    }
    expect(server.requests).toEqual([]);
  });

  test("hooks see each attempt, and the body as it arrived", async () => {
    const events = [];
    const record = (kind) => (event) => events.push([kind, event]);
    const hooks = { onRequest: record("request"), onResponse: record("response"), onRetry: record("retry") };
    const server = await serve(respond(503, { error: TOKEN }, { "retry-after": "0" }), ok({ pageToken: "" }));
    await listProjects(clientFor(server, { hooks }));
    const call = { operationId: "listProjects", method: "POST", path: "/api/v2/deployments/1/projects/list" };
    const durationMs = expect.any(Number);
    expect(events).toEqual([
      ["request", { ...call, attempt: 1 }],
      ["response", { ...call, attempt: 1, durationMs, status: 503, body: { error: "[redacted]" } }],
      [
        "retry",
        { ...call, attempt: 1, durationMs, delayMs: 0, error: expect.objectContaining({ status: 503 }) },
      ],
      ["request", { ...call, attempt: 2 }],
      ["response", { ...call, attempt: 2, durationMs, status: 200, body: { pageToken: "" } }],
    ]);
  });

  test("a hook that throws, rejects, hangs or changes the body has no effect", async () => {
    const last = vi.fn();
    const hooks = [
      () => JSON.parse("!"),
      async () => JSON.parse("!"),
      () => new Promise(() => {}),
      (event) => event.body?.projects?.pop(),
      last,
    ];
    const client = clientFor(await serve(transient(503), ok({ projects: [1] })), {
      hooks: hooks.map((hook) => ({ onRequest: hook, onResponse: hook, onRetry: hook })),
    });
    expect(await listProjects(client)).toEqual({ projects: [1] });
    expect(last).toHaveBeenCalledTimes(5);
  });

  test("CODESEC_LOG=debug prints one line per attempt to standard error, and nothing otherwise", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    await listProjects(clientFor(await serve(ok({}))));
    vi.stubEnv("CODESEC_LOG", "debug");
    await listProjects(
      clientFor(await serve(transient(503), cutBody, ok({}))),
      {},
      { extraQuery: { key: TOKEN } },
    );
    const line = (end) => [
      expect.stringMatching(
        new RegExp(
          `^codesec listProjects POST /api/v2/deployments/1/projects/list attempt ${end} in \\d+ ms$`,
        ),
      ),
    ];
    expect(log.mock.calls).toEqual([line("1: 503"), line("2: ConnectionError"), line("3: 200")]);
  });
});

test.each([(error) => error, Object.freeze])(
  "a cause that holds the token is copied, so the caller's own object and the retry keep it",
  async (finish) => {
    const config = finish({ token: TOKEN });
    const server = await serve(ok({}));
    const failing = (_, init) => {
      const extras = { config, request: new Request(server.url, init), seen: new Map([["token", TOKEN]]) };
      throw finish(Object.assign(new Error(`Refused ${TOKEN}`), extras));
    };
    const attempts = [failing, fetch, failing];
    const client = plainClient(server, {
      token: () => config.token,
      fetch: (...args) => attempts.shift()(...args),
    });
    await listProjects(client);
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
    const error = await rejection(listProjects(client, {}, { maxRetries: 0 }));
    expectNoToken(error);
    expect([error.cause.message, config.token]).toEqual(["Refused [redacted]", TOKEN]);
  },
);

test.each(["token", "the", "API", "1", "POST"])(
  "the short token %j is taken out of the server's words, and not out of ours",
  async (token) => {
    const client = plainClient(await serve(respond(401, { error: `Bad ${token}` })), { token });
    expect((await rejection(listProjects(client))).message).toBe(
      "listProjects: Bad [redacted]. Check the token, and that the token has the Web API permission. " +
        "(POST /api/v2/deployments/1/projects/list, status 401, 1 attempt)",
    );
  },
);

test.each([401, 403])("a %i from an operation that takes only a user's JWT says so", async (status) => {
  const error = await rejection(listAuthorizedResources(plainClient(await serve(respond(status)))));
  expect(error.message).toContain("JWT");
  expect(error.message).not.toContain("Web API");
});
