// What a generated function puts on the wire, where a document leaves room for a silent mistake.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { generate, writeFiles } from "../src/index.ts";
import { documentWith, json, operation, scratchFolder, writeJson } from "./project.ts";

const STRINGS = { type: "array", items: { type: "string" } };

/** The SDK of one operation, `act`, and a server that records requests. */
async function connected(method, written, { top = {}, prefix = "", status = 200, answer = "{}" } = {}) {
  const out = scratchFolder();
  const document = { ...documentWith({ "/things": { [method]: operation("act", written) } }), ...top };
  writeFiles(out, (await generate([writeJson(out, "api.json", document)], { out })).output);
  const sdk = await import(join(out, "index.ts"));
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(status, { "content-type": "application/json" }).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const client = sdk.createClient({ baseUrl: `http://127.0.0.1:${server.address().port}${prefix}` });
  return { seen, act: (input) => sdk.act(client, input) };
}

test.each([
  ["delete", { schema: STRINGS }, []],
  ["delete", { schema: { type: "object" }, style: "deepObject" }, { id: undefined }],
  ["get", { schema: STRINGS, required: true, explode: false }, []],
  ["get", { schema: STRINGS, required: true }, [""]],
  ["get", { schema: STRINGS }, []],
  ["get", { schema: STRINGS, in: "header" }, []],
])("a %s is not sent without a parameter that was given empty (%#)", async (method, parameter, ids) => {
  const { act, seen } = await connected(method, { parameters: [{ name: "ids", in: "query", ...parameter }] });
  await expect(act({ ids })).rejects.toThrow("ids is empty");
  expect(seen).toEqual([]);
});

test("an optional list may be left out of a write, and one that holds no ids may be empty in a read", async () => {
  const parameters = [{ name: "expand", in: "query", schema: STRINGS }];
  const [write, read] = [await connected("delete", { parameters }), await connected("get", { parameters })];
  await write.act();
  await write.act({ expand: ["a", "b"] });
  await read.act({ expand: [] });
  expect([...write.seen, ...read.seen].map(({ url }) => url)).toEqual([
    "/things",
    "/things?expand=a&expand=b",
    "/things",
  ]);
});

test("an item of a space-delimited list can't pass for two", async () => {
  const parameters = [{ name: "tags", in: "query", style: "spaceDelimited", schema: STRINGS }];
  const { act } = await connected("get", { parameters });
  await expect(act({ tags: ["a b"] })).rejects.toThrow("no item may hold one");
});

test("an upload is not sent without its body", async () => {
  const requestBody = { required: true, content: { "application/octet-stream": {} } };
  const { act, seen } = await connected("put", { requestBody });
  await expect(act({ body: undefined })).rejects.toThrow("body is missing");
  expect(seen).toEqual([]);
});

test.each([
  ["https://a.example/v1", "https://a.example/v2", "/proxy/v1", "/proxy/v2"],
  ["/api/v1", "/api/v2", "/api/v1", "/api/v2"],
  ["https://a.example/v1", "/", "/v1", ""],
  ["https://a.example", "https://a.example/v2", "", "/v2"],
  ["https://a.example", "https://a.example/v2", "/v2", "/v2"],
  ["https://a.example/v1", "https://a.example/v2", "", ""],
  ["https://a.example/v1", "https://b.example/v2", "/v1", "/v1"],
])(
  "with the server %s and its own %s, a baseUrl ending in %j sends to %j",
  async (usual, own, prefix, path) => {
    const top = { servers: [{ url: usual }] };
    const { act, seen } = await connected("get", { servers: [{ url: own }] }, { top, prefix });
    await act();
    expect(seen).toMatchObject([{ url: `${path}/things` }]);
  },
);

test.each([
  ["3.1.0", "tags=a b,c&d meta[k]=v"],
  ["3.0.3", 'tags=a b tags=c&d meta={"k":"v"}'],
])("in OpenAPI %s, multipart fields with a style go as %s", async (openapi, expected) => {
  const media = {
    schema: { properties: { tags: STRINGS, meta: { type: "object" } } },
    encoding: { tags: { explode: false }, meta: { style: "deepObject" } },
  };
  const requestBody = { content: { "multipart/form-data": media } };
  const { act, seen } = await connected("post", { requestBody }, { top: { openapi } });
  await act({ tags: ["a b", "c&d"], meta: { k: "v" } });
  const form = await new Response(seen[0].body, { headers: seen[0].headers }).formData();
  expect([...form].map((part) => part.join("=")).join(" ")).toBe(expected);
});

test.each([
  ["post", { default: { description: "Done." } }, 200],
  ["post", { default: { description: "Done." } }, 204],
  ["delete", { default: json({ type: "object" }) }, 204],
  ["delete", { "2XX": json({ type: "object" }) }, 204],
])("a %s that promises %j may answer %i with no body", async (method, responses, status) => {
  const { act } = await connected(method, { responses }, { status, answer: "" });
  expect(await act()).toBeUndefined();
});

test("a 200 that promises JSON may not be empty, even beside a 204", async () => {
  const responses = { 200: json({ type: "object" }), 204: { description: "None." } };
  const { act } = await connected("get", { responses }, { answer: "" });
  await expect(act()).rejects.toThrow("The response is empty");
});

test("an enum's value is sent even where it is not of the stated type", async () => {
  const parameters = [{ name: "zone", in: "query", schema: { type: "integer", enum: ["east", "west"] } }];
  const { act, seen } = await connected("get", { parameters });
  await act({ zone: "east" });
  expect(seen).toMatchObject([{ url: "/things?zone=east" }]);
});
