import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  api,
  compare,
  diff,
  file,
  folder,
  integer,
  json,
  object,
  ref,
  run,
  string,
  taking,
} from "./documents.ts";
import { keywordTable } from "./keyword-table.ts";

const limited = (maxWords) => taking({ ...string, maxWords });
const sentence = 'makeThing: request body changed keyword "maxWords" from 2 to 1, which was not judged';

test.each([
  ["text", `unjudged  ${sentence}\n0 breaking, 1 not judged, 0 additive.\n`],
  ["markdown", `| unjudged | POST /things | ${sentence} |`],
  ["github", `::warning title=unjudged change in POST /things::${sentence}`],
  ["json", '"severity": "unjudged"'],
])("a difference that was not judged shows in %s, and fails nothing", async (format, shown) => {
  const { status, stdout } = await run(["diff", file(limited(2)), file(limited(1)), "--format", format]);
  expect(stdout).toContain(shown);
  expect(status).toBe(0);
});

test("it fails on request, until a baseline accepts that very change", async () => {
  const flags = ["--fail-on-unjudged", "--baseline", join(folder(), "baseline.json")];
  expect((await diff(limited(2), limited(1), flags[0])).status).toBe(1);
  await diff(limited(2), limited(1), ...flags, "--update-baseline");
  expect(await diff(limited(2), limited(1), ...flags)).toMatchObject({ status: 0, findings: [] });
  expect((await diff(limited(2), limited(0), ...flags)).status).toBe(1);
});

/** A document with each kind of object, and the way to each. */
function everyPart() {
  const header = { schema: string };
  const parts = {
    Schema: { ...string },
    Header: header,
    Encoding: {},
    Link: { operationId: "makeThing" },
    Parameter: { name: "q", in: "query", schema: string },
    "Server variable": { default: "a" },
    "OAuth flow": { tokenUrl: "https://example.com", scopes: {} },
  };
  parts["Media type"] = { schema: object({ a: parts.Schema }), encoding: { a: parts.Encoding } };
  parts["Request body"] = { content: { "multipart/form-data": parts["Media type"] } };
  parts.Response = { ...json(string), headers: { a: header }, links: { a: parts.Link } };
  parts.Server = { url: "https://{a}.example.com", variables: { a: parts["Server variable"] } };
  parts["Security scheme"] = { type: "oauth2", flows: { password: parts["OAuth flow"] } };
  parts.Document = api(
    { parameters: [parts.Parameter], requestBody: parts["Request body"], responses: { 200: parts.Response } },
    {
      servers: [parts.Server],
      security: [{ a: [] }],
      components: { securitySchemes: { a: parts["Security scheme"] } },
    },
  );
  parts["Path item"] = parts.Document.paths["/things"];
  parts.Operation = parts["Path item"].post;
  return parts;
}

function severitiesAfter(kind, key, value) {
  const parts = everyPart();
  parts[kind][key] = value;
  return compare(everyPart().Document, parts.Document).map(({ severity }) => severity);
}

test.each(Object.keys(everyPart()))("%s: the table is true of what is not compared", (kind) => {
  const { cosmetic, unjudged } = keywordTable[kind];
  const values = {
    deprecated: true,
    tags: [],
    server: { url: "/b" },
    links: {},
    parameters: { a: 1 },
    scopes: { a: "" },
  };
  const valueFor = (key) =>
    values[key] ?? (/^(info|examples|externalDocs|\$defs|definitions)$/.test(key) ? {} : "new");
  for (const key of [...unjudged, "neverHeardOf"])
    expect(severitiesAfter(kind, key, valueFor(key)), key).toEqual(["unjudged"]);
  const harmless = [...cosmetic, "x-note"].filter((key) => key !== "openapi" && key !== "components");
  for (const key of harmless) expect(severitiesAfter(kind, key, valueFor(key)), key).toEqual([]);
});

const reaching = (operation) => (X) => api(operation, { schemas: { X: ref("Y"), Y: X } });
const header = (name) => (schema) => api({ parameters: [{ name, in: "header", schema }] });
const discriminated = (discriminator) => taking({ ...object({ kind: string }), discriminator });

// biome-ignore format: a table
test.each([
  ["what an unknown keyword refers to", reaching({ requestBody: json({ dependencies: { a: ref("X") } }) }), string, integer],
  ["what a media type's unknown key refers to", reaching({ requestBody: { content: { "application/jsonl": { lineSchema: ref("X") } } } }), string, integer],
  ["what a response's misplaced schema refers to", reaching({ responses: { 200: { schema: ref("X") } } }), string, integer],
  ["what a parameter in the body refers to", reaching({ parameters: [{ name: "a", in: "body", schema: ref("X") }] }), string, integer],
  ["what a $dynamicRef refers to", (X) => taking({ $dynamicRef: "#x" }, { schemas: { X: { $dynamicAnchor: "x", ...X } } }), string, integer],
  ["an Accept parameter", header("Accept"), { enum: ["v1"] }, { enum: ["v2"] }],
  ["an Authorization parameter", (required) => api({ parameters: [{ name: "Authorization", in: "header", required }] }), false, true],
  ["an unknown key in a parameter's media type", (a) => api({ parameters: [{ name: "q", in: "query", content: { "text/plain": { a } } }] }), 1, 2],
  ["a callback's callback", (body) => api({ callbacks: { a: { "{$a}": { post: { callbacks: { b: { "{$b}": { post: { requestBody: json(body) } } } } } } } } }), string, integer],
  ["an unknown key in a discriminator", (defaultMapping) => discriminated({ propertyName: "kind", defaultMapping }), "A", "B"],
  ["a mapping that names no schema", (mapping) => discriminated({ propertyName: "kind", mapping }), {}, { a: "Gone" }],
  ["a discriminator that is a word", discriminated, "kind", "sort"],
  ["a schema that is a word", (a) => taking(object({ a })), "string", "integer"],
  ["a nullable that is a word", (nullable) => taking({ ...string, nullable }), "true", "false"],
  ["security that is no list", (security) => api({ security }), undefined, { a: [] }],
  ["parameters that are no list", (parameters) => api({ parameters }), undefined, { name: "q", in: "query" }],
  ["servers that are words", (url) => api({}, { servers: [url] }), "/a", "/b"],
])("a change in %s is not judged", (_, documentWith, was, is) => {
  expect(compare(documentWith(was), documentWith(is)).map(({ severity }) => severity)).toEqual(["unjudged"]);
  expect(compare(documentWith(is), documentWith(is))).toEqual([]);
});

test("a description is cosmetic there too", () => {
  for (const documentWith of [reaching({ responses: { 200: { schema: ref("X") } } }), header("Accept")])
    expect(compare(documentWith(string), documentWith({ description: "New", ...string }))).toEqual([]);
});

test("the manual shows the table", () => {
  const manual = readFileSync(new URL("../../../../docs/reference/drift-rules.md", import.meta.url), "utf8");
  const listed = (title, keys) =>
    keys.length > 0 ? ` ${title}: ${keys.map((key) => `\`${key}\``).join(" ")}.` : "";
  const items = Object.entries(keywordTable).map(
    ([kind, { compared, cosmetic, unjudged }]) =>
      `- **${kind}.**${listed("Compared", compared)}${listed("Cosmetic", cosmetic)}${listed("Unjudged", unjudged)}`,
  );
  expect(manual.replace(/\s+/g, " ")).toContain(items.join(" "));
});
