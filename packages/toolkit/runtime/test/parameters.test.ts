import { clientFrom } from "@codesec/runtime";
import { expect, test } from "vitest";
import { clientFor, define, ok, refusal, sent, serve } from "./support.ts";

const VALUES = ["blue", ["blue", "black"], { R: 100, G: 200 }];
const one = (parameter) => ({ parameters: [{ name: "color", encoding: "any", ...parameter }] });

// The examples of the OpenAPI 3.1.1 specification's table of styles.
test.each([
  ["matrix", false, [";color=blue", ";color=blue,black", ";color=R,100,G,200"]],
  ["matrix", true, [";color=blue", ";color=blue;color=black", ";R=100;G=200"]],
  ["label", false, [".blue", ".blue,black", ".R,100,G,200"]],
  ["label", true, [".blue", ".blue.black", ".R=100.G=200"]],
  ["simple", false, ["blue", "blue,black", "R,100,G,200"]],
  ["simple", true, ["blue", "blue,black", "R=100,G=200"]],
])("a path parameter in the style %s, explode %s", async (style, explode, expected) => {
  const parts = { path: "/things/{color}", ...one({ in: "path", style, explode }) };
  const urls = await Promise.all(VALUES.map(async (color) => (await sent(parts, { color })).url));
  expect(urls).toEqual(expected.map((segment) => `/things/${segment}`));
});

test.each([
  ["form", false, ["color=blue", "color=blue,black", "color=R,100,G,200"]],
  ["form", true, ["color=blue", "color=blue&color=black", "R=100&G=200"]],
  ["spaceDelimited", false, ["color=blue", "color=blue%20black", "color=R%20100%20G%20200"]],
  ["pipeDelimited", false, ["color=blue", "color=blue%7Cblack", "color=R%7C100%7CG%7C200"]],
  [
    "deepObject",
    true,
    ["color=blue", "color%5B0%5D=blue&color%5B1%5D=black", "color%5BR%5D=100&color%5BG%5D=200"],
  ],
])("a query parameter in the style %s, explode %s", async (style, explode, expected) => {
  const parts = one({ in: "query", style, explode });
  const urls = await Promise.all(VALUES.map(async (color) => (await sent(parts, { color })).url));
  expect(urls).toEqual(expected.map((query) => `/things?${query}`));
});

test("no key or value can add a parameter or end the query", async () => {
  const hostile = "a&b=c#d+e f";
  for (const [parameter, key] of [
    [{ style: "deepObject" }, `color[${hostile}]`],
    [{ style: "form", allowReserved: true }, hostile],
  ]) {
    const { url } = await sent(one({ in: "query", ...parameter }), { color: { [hostile]: hostile } });
    expect([...new URL(url, "http://localhost").searchParams]).toEqual([[key, hostile]]);
  }
});

test("allowReserved keeps a slash in a query, and not in a path parameter with a style", async () => {
  expect((await sent(one({ in: "query", allowReserved: true }), { color: "a/b:c" })).url).toBe(
    "/things?color=a/b:c",
  );
  const parts = { path: "/{color}", ...one({ in: "path", allowReserved: true }) };
  expect((await sent(parts, { color: "a/{b}" })).url).toBe("/a%2F%7Bb%7D");
});

test.each([undefined, null, "", [], {}, "..", ["."]])(
  "the styled path value %j is refused",
  async (color) => {
    expect(await refusal({ path: "/things/{color}", ...one({ in: "path" }) }, { color })).toMatch(
      /color|path/,
    );
  },
);

test("headers, cookies and JSON parameters are sent, and those left out are not", async () => {
  const parameters = [
    { name: "X-Ids", in: "header", encoding: ["number"] },
    { name: "X-Absent", in: "header", encoding: "string" },
    { name: "theme", in: "cookie", encoding: "string" },
    { name: "where", in: "query", encoding: "any", json: true },
  ];
  const input = { "X-Ids": [1, 2], theme: "a; b=c", where: { a: [1] } };
  const { url, headers } = await sent({ parameters }, input, { headers: { cookie: "mine=1" } });
  expect(decodeURIComponent(url)).toBe('/things?where={"a":[1]}');
  expect(headers).toMatchObject({ "x-ids": "1,2", cookie: "mine=1; theme=a%3B%20b%3Dc" });
  expect(headers).not.toHaveProperty("x-absent");
});

test("a header's value can't add a line", async () => {
  expect(await refusal(one({ in: "header" }), { color: "a\r\nx: y" })).toContain("HTTP does not allow");
});

test("namesakes in two places each have their own key", async () => {
  const parameters = [{ name: "id", in: "query", input: "queryId", encoding: "string" }];
  const request = await sent(
    { path: "/{id}", parameters, body: { id: "integerId" } },
    { id: "7", queryId: "x" },
  );
  expect(request).toMatchObject({ url: "/7?id=x", body: { id: 7 } });
});

test("an input named like a member of every object is absent until it is given", async () => {
  const body = { constructor: "string", nested: { toString: "string" } };
  expect((await sent({ body }, { nested: {} })).text).toBe('{"nested":{}}');
  expect((await sent({ body }, { constructor: "a", nested: { toString: "b" } })).body).toEqual({
    constructor: "a",
    nested: { toString: "b" },
  });
});

test("an operation's own server is used, unless the client was given a base URL", async () => {
  const [main, own, given] = [await serve(ok({})), await serve(ok({})), await serve(ok({}))];
  const upload = define({ server: own.url });
  await upload(clientFrom({ baseUrl: main.url }, { token: "t" }));
  await upload(clientFor(given, { baseUrl: main.url }));
  expect([main, own, given].map(({ requests }) => requests.length)).toEqual([0, 1, 1]);
});

test("a nested field that repeats a path id is filled in wherever it stands, and refused if it differs", async () => {
  const nested = { id: "pathId" };
  const parts = {
    path: "/things/{id}",
    parameters: [{ name: "of", in: "query", style: "deepObject", encoding: nested }],
    body: { parts: [{ owner: nested }] },
  };
  const request = await sent(parts, { id: 7, of: {}, parts: [{ owner: {} }, { owner: { id: 7 } }, {}] });
  expect(request.url).toBe("/things/7?of%5Bid%5D=7");
  expect(request.body).toEqual({ parts: [{ owner: { id: "7" } }, { owner: { id: "7" } }, {}] });
  for (const id of [8, null]) {
    expect(await refusal(parts, { id: 7, parts: [{ owner: { id } }] })).toContain(
      "parts[0].owner.id differs",
    );
  }
});

test("an object inside an exploded object is refused, since its name would be lost", async () => {
  const parameters = [{ name: "message", in: "query", encoding: "any" }];
  const message = { subject: { data: "a" }, body: { data: "b" } };
  expect(await refusal({ parameters }, { message })).toContain(
    "message is nested too deeply for the style form",
  );
});
