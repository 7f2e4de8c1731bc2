import { expect, test } from "vitest";
import { clientFor, define, ok, refusal, sent, serve, transient } from "./support.ts";

const json = (more) => ({ payload: { format: "json", mediaType: "application/json", ...more } });
const multipart = (body, fields) => ({
  body,
  payload: { format: "multipart", mediaType: "multipart/form-data", fields },
});
const formOf = ({ text, headers }) => new Response(text, { headers }).formData();

test.each([[[1, 2]], ["text"], [0], [null]])("the whole body may be %j", async (body) => {
  expect((await sent(json({ whole: "any" }), { body })).text).toBe(JSON.stringify(body));
});

test("a JSON body goes with its own media type", async () => {
  const { headers } = await sent({ body: {}, ...json({ mediaType: "application/merge-patch+json" }) });
  expect(headers["content-type"]).toBe("application/merge-patch+json");
});

test("an optional body is sent only when the input holds some of it", async () => {
  const parts = { path: "/{id}", body: { id: "stringId", note: "string" }, ...json({ optional: true }) };
  const bare = await sent(parts, { id: 1 });
  expect([bare.text, bare.headers["content-type"]]).toEqual(["", undefined]);
  expect((await sent(parts, { id: 1, note: "" })).body).toEqual({ id: "1", note: "" });
});

test("only an open body takes names that the definition lacks", async () => {
  expect((await sent({ path: "/{id}", ...json({ open: true }) }, { id: 1, color: "red" })).body).toEqual({
    color: "red",
  });
  expect(await refusal({ body: {}, ...json() }, { color: "red" })).toContain('no field "color"');
});

test("an int64 goes out as a number with every digit, and a string that looks like one stays a string", async () => {
  const big = "9007199254740993";
  const body = { id: "int64", more: [{ id: "int64" }], name: "string" };
  const { text } = await sent({ body }, { id: big, more: [{ id: "5" }, { id: `-${big}` }], name: big });
  expect(text).toBe(`{"id":${big},"more":[{"id":5},{"id":-${big}}],"name":"${big}"}`);
});

test("a form repeats a list's name, and writes an object as JSON unless it has a style", async () => {
  const fields = { deep: { style: "deepObject", explode: true }, joined: { explode: false } };
  const { text, headers } = await sent(
    { payload: { format: "form", mediaType: "application/x-www-form-urlencoded", open: true, fields } },
    { name: "a&b c", tags: ["x", "y"], plain: { a: 1 }, deep: { a: { b: 2 } }, joined: [1, 2], none: null },
  );
  expect(headers["content-type"]).toBe("application/x-www-form-urlencoded");
  expect([...new URLSearchParams(text)]).toEqual([
    ["name", "a&b c"],
    ["tags", "x"],
    ["tags", "y"],
    ["plain", '{"a":1}'],
    ["deep[a][b]", "2"],
    ["joined", "1,2"],
  ]);
});

test("multipart sends files, lists, objects and text, and a file's name stays a name", async () => {
  const parts = multipart(
    { files: ["file"], notes: "file", meta: "any", count: "number" },
    { notes: { mediaType: "text/csv" } },
  );
  const name = 'a"\r\nx: y.txt';
  const files = [new File(["one"], name, { type: "text/plain" }), new TextEncoder().encode("two")];
  const request = await sent(parts, { files, notes: "a,b", meta: { a: 1 }, count: 0 });
  const form = await formOf(request);
  const described = (file) => file.text().then((content) => [file.type, content]);
  expect(await Promise.all([...form.getAll("files"), form.get("notes")].map(described))).toEqual([
    ["text/plain", "one"],
    ["application/octet-stream", "two"],
    ["text/csv", "a,b"],
  ]);
  expect([form.get("meta"), form.get("count")]).toEqual(['{"a":1}', "0"]);
  expect(request.text).toContain('filename="a%22%0D%0Ax: y.txt"');
});

test("a retry sends the same bytes", async () => {
  const server = await serve(transient(429), ok({}));
  await define(multipart({ file: "file" }))(clientFor(server), { file: new Blob(["content"]) });
  expect(server.requests[1].text).toBe(server.requests[0].text);
  expect(server.requests[1].text).toContain("content");
});

test.each([
  ["text", "text/markdown", "# é", "text/markdown"],
  ["bytes", "application/octet-stream", new TextEncoder().encode("# é"), "application/octet-stream"],
  ["bytes", "image/*", new Blob(["# é"], { type: "image/png" }), "image/png"],
])("a body of %s goes as it is, as %s", async (format, mediaType, body, expected) => {
  const request = await sent({ payload: { format, mediaType, whole: "any" } }, { body });
  expect([request.text, request.headers["content-type"]]).toEqual(["# é", expected]);
});

test("an object is not bytes", async () => {
  const payload = { format: "bytes", mediaType: "application/octet-stream", whole: "file" };
  expect(await refusal({ payload }, { body: { a: 1 } })).toContain("body must be a string, a Blob");
});
