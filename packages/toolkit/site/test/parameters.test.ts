import { buildModel } from "@codesec/model/load";
import { expect, test } from "vitest";
import { consoleRequest } from "../src/browser/console-request.ts";
import { referenceDocument } from "../src/document.ts";
import { options } from "./shelves.ts";

const text = { type: "string" };
const list = { schema: { type: "array", items: text }, example: ["a", "b"] };
const object = { schema: { type: "object", properties: { k: text } }, example: { k: "v" } };

function shown(operation, { method = "get", path = "/x", ...root } = {}) {
  const paths = { [path]: { [method]: { responses: { 204: { description: "" } }, ...operation } } };
  const { model } = buildModel({ openapi: "3.1.0", info: { title: "T" }, paths, ...root });
  const document = JSON.parse(JSON.stringify(referenceDocument({ ...options, model })));
  const node = document.paths[path][method];
  return { document, node, curl: node["x-codeSamples"][2].source };
}

// biome-ignore format: a table
test.each([
  [{ in: "query", ...list }, "/x?p=a&p=b"],
  [{ in: "query", ...list, explode: false }, "/x?p=a%2Cb"],
  [{ in: "query", ...list, style: "pipeDelimited", explode: false }, "/x?p=a%7Cb"],
  [{ in: "query", ...object }, "/x?k=v"],
  [{ in: "query", ...object, style: "deepObject", explode: true }, "/x?p%5Bk%5D=v"],
  [{ in: "query", content: { "application/json": object }, example: object.example }, "/x?p=%7B%22k%22%3A%22v%22%7D"],
  [{ in: "header", ...object, explode: true }, "'p: k=v'"],
  [{ in: "path", ...list }, "/x/a,b"],
  [{ in: "path", ...list, style: "label", explode: true }, "/x/.a.b"],
  [{ in: "path", ...list, style: "matrix", explode: true }, "/x/;p=a;p=b"],
  [{ in: "path", schema: text, example: "a b/c", allowReserved: true }, "/x/a%20b/c"],
])("curl's sample writes %j as %s", (parameter, written) => {
  const parameters = [{ name: "p", required: true, ...parameter }];
  expect(shown({ parameters }, { path: parameter.in === "path" ? "/x/{p}" : "/x" }).curl).toContain(written);
});

test("curl asks for a HEAD without waiting for a body, and reads each of several secrets from its own variable", () => {
  const key = (name) => ({ type: "apiKey", in: "header", name });
  const components = { securitySchemes: { "api-key": key("A"), appKey: key("B") } };
  const { curl } = shown({}, { method: "head", components, security: [{ "api-key": [], appKey: [] }] });
  expect(curl).toMatch(/^curl --head .*'A: '"\$API_API_KEY".*'B: '"\$API_APPKEY"/s);
});

// biome-ignore format: a table
test.each([
  [{ anyOf: [{ type: "integer" }, { type: "null" }] }, "5", 5],
  [{ type: ["boolean", "null"] }, "true", true],
  [list.schema, "a", ["a"]],
  [list.schema, '["a,b"]', ["a,b"]],
  [{ type: "array", items: { type: "integer" } }, "1, 2", [1, 2]],
  [object.schema, '{"k":"v"}', { k: "v" }],
])("for %j, the console's %s reaches the SDK's sample as %j", (schema, typed, value) => {
  const { node } = shown({ parameters: [{ name: "p", in: "query", schema }] });
  const parameters = [{ name: "p", in: "query", examples: { default: { value: typed } } }];
  expect(consoleRequest({ ...node, parameters }).values.query).toEqual({ p: value });
});

test("a backtick in a default does not turn the rest of it into markup", () => {
  const { node } = shown({
    parameters: [{ name: "p", in: "query", schema: { ...text, default: "`[a](b)`" } }],
  });
  expect(node.parameters[0].schema.description).toBe('The default is `` "`[a](b)`" ``.');
});

test("nothing that Scalar would fetch reaches it from an extension or an unknown keyword", () => {
  const far = { $ref: "https://elsewhere.invalid/a.json" };
  const schema = { ...text, "x-more": far, odd: far, externalDocs: { "x-more": far } };
  const info = { title: "T", "x-logo": far, contact: { "x-more": far } };
  const { document } = shown({ parameters: [{ name: "p", in: "query", schema }], "x-more": far }, { info });
  expect(JSON.stringify(document)).not.toContain("elsewhere.invalid");
});
