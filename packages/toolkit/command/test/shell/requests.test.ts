import { expect, test } from "vitest";
import { acme, json, listOf, modelWith, object, query } from "../support.ts";

const done = { 204: { description: "" } };
const text = { type: "string" };
const readOnly = { ...text, readOnly: true };
const model = modelWith(
  {
    "/notes": {
      get: {
        operationId: "findNotes",
        parameters: ["SentOn", "SentOn<", "SentOn>=", "timeout"].map((name) => query(name)),
        responses: done,
      },
      put: {
        operationId: "putNote",
        requestBody: json(
          object({
            id: readOnly,
            note: { type: ["string", "null"] },
            author: object({ id: readOnly, name: text }),
          }),
        ),
        responses: done,
      },
    },
    "/me": { get: { operationId: "getMe", responses: { 200: json(object({ name: text })) } } },
    "/archive": {
      post: {
        operationId: "bulkArchiveNotes",
        requestBody: json(object({ ids: { ...listOf(text), maxItems: 2 } })),
        responses: { 200: json() },
      },
    },
  },
  {
    security: [{ token: [] }, { sudo: [] }, { oauth: [] }],
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        sudo: { type: "apiKey", in: "header", name: "Sudo" },
        oauth: {
          type: "oauth2",
          flows: {
            clientCredentials: { tokenUrl: "/token", scopes: {} },
            password: { tokenUrl: "/token", scopes: {} },
          },
        },
      },
    },
  },
);

test.each([
  ["null", null],
  ['"null"', "null"],
])("--note %s sends %j", async (given, note) => {
  const { run, requests } = await acme(model);
  await run(["putNote", "--note", given]);
  expect(JSON.parse(requests[0].body)).toEqual({ note });
});

test("a record that is sent back loses its read-only fields, from the shell and from an agent", async () => {
  const { run, agent, requests } = await acme(model);
  const input = { id: "1", note: "a", author: { id: "2", name: "b" } };
  await run("putNote --input -", { stdin: JSON.stringify(input) });
  await (await agent("--allow-writes")).ask("call_write", { name: "putNote", input });
  expect(requests.map(({ body }) => JSON.parse(body))).toEqual(
    Array(2).fill({ note: "a", author: { name: "b" } }),
  );
});

test("flags say which comparison they are, and an input keeps a name that the command has too", async () => {
  const { run, requests } = await acme(model);
  expect(
    (await run("findNotes --sent-on a --sent-on-lt b --sent-on-gte c --timeout d --own.timeout 60")).code,
  ).toBe(0);
  expect(decodeURIComponent(requests[0].url)).toBe("/notes?SentOn=a&SentOn<=b&SentOn>==c&timeout=d");
});

test("--header is sent, and a dry run shows it", async () => {
  const { run, requests } = await acme(model);
  const line = ["findNotes", "--header", "X-Trace: a: 1", "--header", "X-Other:2"];
  await run(line);
  expect(requests[0].headers).toMatchObject({ "x-trace": "a: 1", "x-other": "2" });
  expect((await run([...line, "--dry-run"])).stdout).toContain("a: 1");
});

test.each([
  ["--header", "X-Trace"],
  ["--header", "X-Trace:"],
  ["--header", "A: 1\r\nB: 2"],
  ["--timeout", "0"],
  ["--timeout", "1m"],
])("%s %j is refused", async (...flag) => {
  const { run, requests } = await acme(model);
  expect([(await run(["getMe", ...flag])).code, requests]).toEqual([2, []]);
});

test("a call that times out advises --timeout, and an agent gets no advice that it can't follow", async () => {
  const { run, agent } = await acme(model, () => new Promise(() => {}));
  expect((await run("putNote --note a --timeout 0.05")).stderr).toMatch(/50 ms.*raise --timeout/);
  const { refusal } = await agent("--allow-writes", "--timeout", "0.05");
  expect(await refusal("call_write", { name: "putNote", input: { note: "a" } })).not.toMatch(
    /timeoutMs|--timeout/,
  );
});

test.each([
  [422, { detail: [{ loc: ["body", "note"], msg: "Too long" }] }, /note.*Too long/],
  [409, { title: "Already there" }, /Already there/],
  [200, { error: "timed out" }, /timed out/],
])("a %i with %j is a failure that carries its details", async (statusCode, body, details) => {
  const { run, agent } = await acme(
    model,
    (_url, response) => Object.assign(response, { statusCode }) && body,
  );
  expect(await run("getMe")).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(details) });
  expect(await (await agent()).refusal("call_read", { name: "getMe" })).toMatch(details);
});

test("an answer of another API puts the document in doubt, and a login page puts the address", async () => {
  let answer: unknown = [{ id: 1 }];
  const { run, agent } = await acme(model, () => answer);
  const doubt = "OpenAPI document may not be this server's";
  expect((await run("getMe")).stderr).toContain(`${doubt}. Check the document and --base-url.`);
  expect(await (await agent()).refusal("call_read", { name: "getMe" })).toContain(doubt);
  answer = "<html>Sign in</html>";
  expect((await run("getMe")).stderr).toContain("is not JSON. Check --base-url and any proxy or login page.");
});

test("with no token it sends nothing, unless --no-token says that none is needed", async () => {
  const { run, requests } = await acme(model, undefined, {});
  expect((await run("findNotes")).stderr).toContain("--no-token");
  expect(requests).toEqual([]);
  expect((await run("findNotes --no-token", {})).code).toBe(0);
  expect(requests[0].headers).not.toHaveProperty("authorization");
});

test("two credentials are both sent, and both are hidden in a dry run", async () => {
  const { run, requests } = await acme(model, undefined, {
    ACME_TOKEN: '{"token": "admin-key", "sudo": "alice"}',
  });
  await run("findNotes");
  expect(requests[0].headers).toMatchObject({ authorization: "Bearer admin-key", sudo: "alice" });
  expect(JSON.parse((await run("findNotes --dry-run")).stdout).headers).toMatchObject({
    authorization: "Bearer [redacted]",
    sudo: "[redacted]",
  });
});

test.each([
  [
    { ACME_CLIENT_ID: "app", ACME_CLIENT_SECRET: "hush", ACME_SCOPES: "a b" },
    { grant_type: "client_credentials", scope: "a b" },
  ],
  [
    { ACME_USERNAME: "ann", ACME_PASSWORD: "hush" },
    { grant_type: "password", username: "ann", password: "hush" },
  ],
])("%j signs in by OAuth", async (variables, form) => {
  const grant = { access_token: "granted-token", token_type: "bearer" };
  const answers = { "/token": grant, "/me": { name: grant.access_token } };
  const { run, agent, requests } = await acme(model, ({ pathname }) => answers[pathname], variables);
  expect((await run("findNotes --dry-run")).code).toBe(0);
  expect(requests).toEqual([]);
  expect(await run("findNotes")).toMatchObject({ code: 0, stderr: "" });
  expect(Object.fromEntries(new URLSearchParams(requests[0].body))).toMatchObject(form);
  expect(requests[1].headers.authorization).toBe("Bearer granted-token");
  expect(await (await agent()).ask("call_read", { name: "getMe" })).toEqual({
    result: { name: "[redacted]" },
  });
});

test("a write that the document calls bulk needs --yes, and no write takes an empty list of ids", async () => {
  const { run, agent, requests } = await acme(model);
  expect((await run("bulkArchiveNotes --ids a")).stderr).toContain("needs --yes");
  expect((await run("bulkArchiveNotes --input - --yes", { stdin: '{"ids": []}' })).code).toBe(2);
  await (await agent("--allow-writes")).refusal("call_write", {
    name: "bulkArchiveNotes",
    input: { ids: [] },
  });
  expect(requests).toEqual([]);
});

const archiving = (_url, _response, { body }) => ({ ok: true, archived: JSON.parse(body).ids });

test.each([
  '[{"id": "a"}, {"id": "b"}, {"id": "a"}, {"id": "c"}]',
  '["a", "b", "c"]',
  '{"id": "a"}\n{"id": "b"}\n{"id": "c"}\n',
  '"a"\n"b"\n"c"\n',
  "\uFEFFid\r\na\r\nb\r\n\r\nc",
])("the piped list %j goes in batches, and gives one result", async (stdin) => {
  const { run, requests } = await acme(model, archiving);
  const { code, stdout } = await run("bulkArchiveNotes --ids - --yes", { stdin });
  expect([code, JSON.parse(stdout)]).toEqual([0, { ok: true, archived: ["a", "b", "c"] }]);
  expect(requests.map(({ body }) => JSON.parse(body).ids)).toEqual([["a", "b"], ["c"]]);
});

test.each([
  ["[]\n", 0],
  ["id\n", 0],
  ["", 2],
  ['[\n  {"id": "a"},\n  {"id": "b"}', 2],
  ['[{"id": "a"}, {"name": "b"}]', 2],
  ["id,name\na,b\n", 2],
])("the piped list %j sends nothing, and is exit %i", async (stdin, code) => {
  const { run, requests } = await acme(model);
  expect([(await run("bulkArchiveNotes --ids - --yes", { stdin })).code, requests]).toEqual([code, []]);
});

test("a batch that fails ends the run, which says what went through", async () => {
  const { run, requests } = await acme(model, (url, response, request) => {
    if (requests.length === 2) response.statusCode = 400;
    return archiving(url, response, request);
  });
  const { code, stdout, stderr } = await run("bulkArchiveNotes --ids - --yes", { stdin: "a\nb\nc\nd\ne" });
  expect([code, JSON.parse(stdout).archived, requests.length]).toEqual([2, ["a", "b"], 2]);
  expect(stderr).toContain("request 2 of 3. The 2 ids before it went through, and the 1 id after it");
});

test("a header that the client holds comes from its variable, and a flag overrides it", async () => {
  const get = {
    operationId: "ping",
    parameters: [{ name: "Studio-Id", in: "header", required: true, schema: text }],
    responses: done,
  };
  const held = modelWith(
    { "/ping": { get } },
    { "x-profile": { clientParameters: [{ name: "Studio-Id", variable: "STUDIO" }] } },
  );
  const { run, requests } = await acme(held, undefined, { STUDIO: "7" });
  await run("ping");
  await run("ping --studio-id 8");
  expect(requests.map(({ headers }) => headers["studio-id"])).toEqual(["7", "8"]);
});

test("an empty value in a DELETE's query is refused, and the flag that the message names sends it", async () => {
  const remove = { operationId: "dropNotes", parameters: [query("owner")], responses: done };
  const { run, requests } = await acme(modelWith({ "/notes": { delete: remove } }), () => ({}));
  const io = { stdin: '{"owner":""}' };
  expect((await run("dropNotes --input - --yes", io)).stderr).toContain("give --allow-empty-ids");
  await run("dropNotes --input - --yes --allow-empty-ids", io);
  expect(requests.map(({ url }) => url)).toEqual(["/notes?owner="]);
});
