import { describe, expect, test } from "vitest";
import { api, array, diff, giving, integer, json, object, ref, string, taking } from "./documents.ts";

const B = (rule) => `breaking ${rule}`;
const A = (rule) => `additive ${rule}`;
const U = (rule = "not-judged") => `unjudged ${rule}`;
const none = [];

async function expectVerdict(base, revision, expected) {
  const { status, findings, stderr } = await diff(base, revision);
  expect(stderr).toBe("");
  const wanted = [expected].flat();
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(wanted);
  expect(status).toBe(wanted.some((verdict) => verdict.startsWith("breaking")) ? 1 : 0);
}

const query = (rest) => api({ parameters: [{ name: "q", in: "query", schema: string, ...rest }] });
const inPath = (name, schema) =>
  api({ parameters: [{ name, in: "path", required: true, schema }] }, { path: `/things/{${name}}` });
const bearer = { type: "http", scheme: "bearer" };
const secured = (securitySchemes, security = Object.keys(securitySchemes).map((name) => ({ [name]: [] }))) =>
  api({}, { security, components: { securitySchemes } });
const replying = (...statuses) =>
  api({ responses: Object.fromEntries(statuses.map((status) => [status, json(string)])) });
const media = (...types) => ({
  content: Object.fromEntries(types.map((type) => [type, { schema: string }])),
});
const served = (url, path, variables) => api({}, { servers: [{ url, variables }], path });
const level = (maturity) => api({ "x-maturity": maturity });
const q = { name: "q", in: "query", schema: string };

// Each row: the change, the documents before and after, its verdict, and the verdict of undoing it.
// biome-ignore format: a table
const operations = [
  ["an operation is removed", api(), api({}, { paths: {} }), B("operation-removed"), A("operation-added")],
  ["a success status is removed", replying(200, 202), replying(200), B("status-removed"), A("status-added")],
  ["a success status is replaced", replying(200), replying(201), [B("status-removed"), A("status-added")], [B("status-removed"), A("status-added")]],
  ["a status becomes a range", replying(200), replying("2XX"), none, none],
  ["a status becomes the default", replying(200), replying("default"), B("status-removed"), none],
  ["the only success goes and the default stays", replying(200, "default"), replying("default"), B("status-removed"), none],
  ["an error status is removed", replying(200, 404), replying(200), none, none],
  ["an error body loses a field", api({ responses: { 404: json(object({ code: string })) } }), api({ responses: { 404: json(object({})) } }), B("field-removed"), A("field-added")],
  ["a reply's JSON is removed", api({ responses: { 200: media("application/json", "text/csv") } }), api({ responses: { 200: media("text/csv") } }), B("media-type-removed"), A("media-type-added")],
  ["a request's JSON is removed", api({ requestBody: media("application/json", "text/csv") }), api({ requestBody: media("text/csv") }), B("media-type-removed"), A("media-type-added")],
  ["a media type gains a charset", api({ requestBody: media("application/json") }), api({ requestBody: media("Application/JSON; charset=utf-8") }), none, none],
  ["a media type becomes a wildcard", api({ responses: { 200: media("application/json") } }), api({ responses: { 200: media("*/*") } }), none, none],
  ["authentication is newly required", api(), secured({ a: bearer }), B("authentication-required"), A("authentication-optional")],
  ["anonymous calls end", secured({ a: bearer }, [{ a: [] }, {}]), secured({ a: bearer }), B("authentication-required"), A("authentication-optional")],
  ["an operation stops opting out of authentication", { ...secured({ a: bearer }), paths: api({ security: [] }).paths }, secured({ a: bearer }), B("authentication-required"), A("authentication-optional")],
  ["a security scheme is renamed", secured({ a: bearer }), secured({ b: bearer }), none, none],
  ["one of two like schemes is dropped", secured({ a: bearer, b: bearer }), secured({ b: bearer }), none, none],
  ["another credential is needed", secured({ a: bearer }), secured({ a: { type: "apiKey", in: "header", name: "X-Key" } }), B("authentication-changed"), B("authentication-changed")],
  ["a scope is needed", secured({ a: bearer }), secured({ a: bearer }, [{ a: ["admin"] }]), B("authentication-changed"), none],
  ["a parameter is removed", query(), api(), B("parameter-removed"), A("parameter-added")],
  ["a parameter is newly required", query(), query({ required: true }), B("became-required"), A("became-optional")],
  ["a parameter is added as required", api(), query({ required: true }), B("required-parameter-added"), B("parameter-removed")],
  ["a query parameter changes type", query(), query({ schema: integer }), B("type-changed"), A("type-widened")],
  ["a list parameter changes style", query({ schema: array(string) }), query({ schema: array(string), explode: false }), B("style-changed"), B("style-changed")],
  ["a default style is spelt out", query({ schema: array(string) }), query({ schema: array(string), style: "form", explode: true }), none, none],
  ["a header changes case", query({ in: "header" }), query({ in: "header", name: "Q" }), none, none],
  ["a parameter moves to the path item", query(), api({}, { item: { parameters: [q] } }), none, none],
  ["a path item's parameter is overridden", query(), api({ parameters: [q] }, { item: { parameters: [{ ...q, required: true }] } }), none, none],
  ["a path parameter is renamed", inPath("id", string), inPath("thingId", string), none, none],
  ["a path parameter becomes an integer", inPath("id", string), inPath("key", { ...integer, format: "int64" }), none, none],
  ["a path parameter gains an enum", inPath("id", string), inPath("id", { enum: ["a"] }), B("enum-imposed"), A("enum-lifted")],
  ["a request body is removed", taking(string), api(), B("body-removed"), A("body-added")],
  ["a request body is newly required", taking(string), api({ requestBody: { ...json(string), required: true } }), B("became-required"), A("became-optional")],
  ["a request body is added as required", api(), api({ requestBody: { ...json(string), required: true } }), B("required-body-added"), B("body-removed")],
  ["maturity is lowered to beta", level("stable"), level("beta"), B("maturity-lowered"), A("maturity-raised")],
  ["maturity is lowered to experimental", level("beta"), level("experimental"), B("maturity-lowered"), A("maturity-raised")],
  ["maturity is not stated", level("stable"), api(), none, none],
  ["descriptions and extensions change", api(), api({ description: "New", tags: ["a"], deprecated: true, "x-team": "a" }), none, none],
  ["a path's start moves into the server", served("https://a.example.com", "/api/things"), served("https://A.example.com:443/api/", "/things"), none, none],
  ["a server's path is a variable", api({}, { path: "/v1/things" }), served("https://example.com/{v}", "/things", { v: { default: "v1" } }), none, none],
  ["a server is first named", api(), served("https://example.com", "/things"), none, none],
  ["a server with a path is first named", api(), served("/v1", "/things"), U(), U()],
  ["a server's path changes", served("/v1", "/things"), served("/v2", "/things"), B("operation-moved"), B("operation-moved")],
];

describe.each(operations)("%s", (_, before, after, forward, backward) => {
  test("made", () => expectVerdict(before, after, forward));
  test("undone", () => expectVerdict(after, before, backward));
});

const values = (...all) => ({ type: "string", enum: all });
const open = (...all) => ({ anyOf: [values(...all), string] });
const pet = (kind, fields) => object({ kind: { const: kind }, ...fields });
const [cat, dog, bird] = [pet("cat", { lives: integer }), pet("dog", { breed: string }), pet("bird")];
const nested = (depth, leaf) => (depth === 0 ? leaf : object({ in: nested(depth - 1, leaf) }));
const ab = object({ a: string, b: integer }, { required: ["a"] });
const number = { type: "number" };
const nil = { type: "null" };
const schemas = {
  Ab: ab,
  Renamed: ab,
  Text: string,
  MaybeText: { type: ["string", "null"] },
  Cat: cat,
  Dog: dog,
};

// Verdicts: in a request, undone in a request, in a reply, undone in a reply.
const same = [none, none, none, none];
const always = (rule) => [B(rule), B(rule), B(rule), B(rule)];
const narrows = (rule, undo) => [B(rule), A(undo), A(rule), B(undo)];
const widens = (rule, undo) => [A(rule), B(undo), B(rule), A(undo)];
const tightens = [B("constraint-tightened"), A("constraint-loosened"), none, U("constraint-loosened")];
const losesField = [B("field-removed"), A("field-added"), B("field-removed"), A("field-added")];

// biome-ignore format: a table
const changes = [
  ["an optional field is removed", object({ a: string }), object({}), losesField],
  ["a required field is removed", ab, object({ b: integer }), [B("field-removed"), B("required-field-added"), B("field-removed"), A("field-added")]],
  ["a field called description is removed", object({ description: string, "x-a": string }), object({ "x-a": string }), losesField],
  ["a field called constructor is removed", object({ constructor: string }), object({}), losesField],
  ["a field is newly required", object({ a: string }), object({ a: string }, { required: ["a"] }), narrows("became-required", "became-optional")],
  ["a field is required by another allOf part", object({ a: string }), { allOf: [object({ a: string }), { required: ["a"] }] }, narrows("became-required", "became-optional")],
  ["a field becomes readOnly", object({ a: string }), object({ a: ref("Text", { readOnly: true }) }), [B("field-removed"), A("field-added"), none, none]],
  ["a field becomes writeOnly", object({ a: string }), object({ a: { ...string, writeOnly: true } }), [none, none, B("field-removed"), A("field-added")]],
  ["a required readOnly field is added", object({}), object({ a: { ...string, readOnly: true } }, { required: ["a"] }), [none, none, A("field-added"), B("field-removed")]],
  ["a type changes", string, integer, always("type-changed")],
  ["an object becomes a list", ab, array(ab), always("type-changed")],
  ["a list's items change type", array(string), array(integer), always("type-changed")],
  ["a map's values change type", { additionalProperties: string }, { additionalProperties: integer }, always("type-changed")],
  ["a tuple's item changes type", { prefixItems: [string, string] }, { prefixItems: [string, integer] }, always("type-changed")],
  ["an integer becomes a number", integer, number, [A("type-widened"), B("type-changed"), B("type-changed"), A("type-narrowed")]],
  ["an integer branch goes that a number branch covers", { anyOf: [integer, number] }, number, [none, A("branch-added"), A("branch-removed"), none]],
  ["an int32 becomes an int64", { ...integer, format: "int32" }, { ...integer, format: "int64" }, widens("type-widened", "type-narrowed")],
  ["a type is dropped", string, {}, widens("type-widened", "type-narrowed")],
  ["a list's items lose their type", array(string), { type: "array" }, widens("type-widened", "type-narrowed")],
  ["a date becomes a timestamp", { ...string, format: "date" }, { ...string, format: "date-time" }, always("format-changed")],
  ["a value becomes nullable", string, { type: ["string", "null"] }, widens("became-nullable", "became-non-nullable")],
  ["a $ref gains a null branch", ref("Ab"), { oneOf: [nil, ref("Ab")] }, widens("became-nullable", "became-non-nullable")],
  ["an enum is imposed", string, values("a"), narrows("enum-imposed", "enum-lifted")],
  ["an open enum is closed", open("a"), values("a"), narrows("enum-imposed", "enum-lifted")],
  ["a closed enum gains a value", values("a"), values("a", "b"), widens("enum-value-added", "enum-value-removed")],
  ["a const gains a value", { const: 1 }, { oneOf: [{ const: 1 }, { const: 2 }] }, widens("enum-value-added", "enum-value-removed")],
  ["an open enum gains a value", open("a"), open("a", "b"), [A("open-enum-value-added"), none, A("open-enum-value-added"), none]],
  ["a nullable open enum gains a value", { anyOf: [open("a"), nil] }, { anyOf: [nil, string, values("a", "b")] }, [A("open-enum-value-added"), none, A("open-enum-value-added"), none]],
  ["an enum beside a date gains a value", { anyOf: [values("a"), { ...string, format: "date" }] }, { anyOf: [{ ...string, format: "date" }, values("a", "b")] }, widens("enum-value-added", "enum-value-removed")],
  ["a range gains a special value", { ...integer, minimum: 1 }, { anyOf: [{ const: -1 }, { ...integer, minimum: 1 }] }, widens("branch-added", "branch-removed")],
  ["an enum of quoted integers gains a value", { ...integer, enum: ["1"] }, { ...integer, enum: [1, "2"] }, widens("enum-value-added", "enum-value-removed")],
  ["an enum of names under integer gains a value", { ...integer, enum: ["A"] }, { ...integer, enum: ["A", "B"] }, widens("enum-value-added", "enum-value-removed")],
  ["the items' enum, written on the list, gains a value", { ...array(string), enum: ["a"] }, { ...array(string), enum: ["a", "b"] }, widens("enum-value-added", "enum-value-removed")],
  ["an allOf part forbids every value", string, { allOf: [string, false] }, narrows("branch-removed", "branch-added")],
  ["a maximum falls", { ...integer, maximum: 10 }, { ...integer, maximum: 9 }, tightens],
  ["a minimum appears", integer, { ...integer, minimum: 0 }, tightens],
  ["a bound becomes exclusive", { ...number, minimum: 0 }, { ...number, exclusiveMinimum: 0 }, tightens],
  ["a length is limited", string, { ...string, maxLength: 5 }, tightens],
  ["a length is limited beside a $ref", ref("Text"), ref("Text", { maxLength: 5 }), tightens],
  ["a length is limited by another allOf part", { maxLength: 9 }, { allOf: [{ maxLength: 5 }, { maxLength: 9 }] }, tightens],
  ["a list may not be empty", array(string), { ...array(string), minItems: 1 }, tightens],
  ["a list must be unique", array(string), { ...array(string), uniqueItems: true }, tightens],
  ["a step doubles", { ...integer, multipleOf: 5 }, { ...integer, multipleOf: 10 }, tightens],
  ["a pattern appears", string, { ...string, pattern: "^a" }, tightens],
  ["a format appears", string, { ...string, format: "uuid" }, tightens],
  ["unknown fields are refused", ab, { ...ab, additionalProperties: false }, [B("constraint-tightened"), A("constraint-loosened"), none, none]],
  ["a value is ruled out", string, { ...string, not: { const: "a" } }, tightens],
  ["a pattern changes", { pattern: "^a" }, { pattern: "^b" }, [B("constraint-tightened"), B("constraint-tightened"), U("constraint-loosened"), U("constraint-loosened")]],
  ["a default changes", { ...integer, default: 0 }, { ...integer, default: 5 }, [B("default-changed"), B("default-changed"), none, none]],
  ["a default is withdrawn", { ...integer, default: 0 }, integer, [B("default-changed"), A("default-added"), none, none]],
  ["an empty default is withdrawn", { ...string, default: "" }, string, [none, A("default-added"), none, none]],
  ["a oneOf gains a branch", { oneOf: [cat, dog] }, { oneOf: [bird, dog, cat] }, widens("branch-added", "branch-removed")],
  ["an anyOf gains a branch", { anyOf: [string, integer] }, { anyOf: [cat, string, integer] }, widens("branch-added", "branch-removed")],
  ["a schema becomes one of two branches", cat, { oneOf: [dog, cat] }, widens("branch-added", "branch-removed")],
  ["a second type is allowed", string, { type: ["integer", "string"] }, widens("branch-added", "branch-removed")],
  ["a moved branch loses a field", { oneOf: [cat, dog] }, { oneOf: [dog, pet("cat")] }, losesField],
  ["a moved branch without a tag loses a field", { anyOf: [object({ a: string, b: string }), object({ c: string })] }, { anyOf: [object({ c: string }), object({ a: string })] }, losesField],
  ["a moved branch loses a field deep down", { anyOf: [nested(6, cat), nested(6, dog)] }, { anyOf: [nested(6, dog), nested(6, pet("cat"))] }, losesField],
  ["a field beside a union is removed", object({ id: string }, { oneOf: [cat, dog] }), { oneOf: [dog, cat] }, losesField],
  ["the second of two unions gains a branch", { allOf: [{ oneOf: [cat, dog] }, { anyOf: [ab, nested(1, string)] }] }, { allOf: [{ anyOf: [ab, nested(1, string), object({ z: string })] }, { oneOf: [cat, dog] }] }, [[U(), A("branch-added")], [B("branch-removed"), U()], [B("branch-added"), U()], [U(), A("branch-removed")]]],

  ["a required name matches no property", ab, { ...ab, required: ["a", "ghost"] }, same],
  ["a schema is renamed", ref("Ab"), ref("Renamed"), same],
  ["a schema is inlined", ref("Ab"), ab, same],
  ["a schema is wrapped in a one-item allOf", ref("Ab"), { allOf: [ref("Ab")] }, same],
  ["a schema is wrapped in a one-item oneOf", ref("Ab"), { oneOf: [ref("Ab")] }, same],
  ["an allOf part only annotates", ref("Ab"), { allOf: [{ description: "New" }, ref("Ab")] }, same],
  ["a nullable schema is wrapped", ref("MaybeText"), { allOf: [ref("MaybeText"), { title: "New" }] }, same],
  ["a field moves between allOf parts", { allOf: [ab, object({})] }, { allOf: [object({ b: integer }, { required: ["a"] }), object({ a: string })] }, same],
  ["a field is split over allOf parts", object({ a: ab }), { allOf: [object({ a: object({ b: integer }) }), object({ a: object({ a: string }, { required: ["a"] }) })] }, same],
  ["a shared field moves into the branches", object({ id: string }, { oneOf: [cat, dog] }), { oneOf: [dog, cat].map((it) => ({ allOf: [it, object({ id: string })] })) }, same],
  ["an implied type is spelt out", { properties: { a: { items: string } } }, object({ a: array(string) }), same],
  ["defaults of keywords are spelt out", object({ a: string }), object({ a: { ...string, minLength: 0, nullable: false } }, { additionalProperties: true, required: [] }), same],
  ["keys change order", { ...ab, default: { a: 1, b: 2 } }, { default: { b: 2, a: 1 }, required: ["a"], properties: { b: integer, a: string }, type: "object" }, same],
  ["the items' enum moves to the list", array(values("a")), { ...array(values("unspecified", "a")), enum: ["a"] }, same],
  ["an enum lists nothing", string, values(), same],
  ["enum values change order", values("a", "b"), values("b", "a"), same],
  ["branches change order", { oneOf: [ref("Cat"), ref("Dog"), string] }, { oneOf: [string, dog, cat] }, same],
  ["branches that differ only deep down change order", { anyOf: [nested(9, string), nested(9, integer)] }, { anyOf: [nested(9, integer), nested(9, string)] }, same],
  ["a union is nested", { anyOf: [cat, dog, bird] }, { anyOf: [{ anyOf: [bird, cat] }, dog] }, same],
  ["a list of types is respelt as branches", { type: ["string", "integer"] }, { anyOf: [integer, string] }, same],
  ["a one-value enum is respelt as const", values("a"), { const: "a" }, same],
  ["an integer's bound is respelt", { ...integer, minimum: 1 }, { ...integer, exclusiveMinimum: 0 }, same],
  ["annotations change", string, { ...string, description: "New", example: "a", examples: ["a"], deprecated: true, "x-note": 1, format: "int64" }, same],
  ["annotations change inside a not", { ...string, not: { const: "a" } }, { ...string, not: { enum: ["a"], description: "New" } }, same],
];

describe.each(changes)("%s", (_, before, after, [request, requestUndone, reply, replyUndone]) => {
  const [was, is] = [before, after].map((value) => object({ value }));
  test("in a request", () => expectVerdict(taking(was, { schemas }), taking(is, { schemas }), request));
  test("undone in a request", () =>
    expectVerdict(taking(is, { schemas }), taking(was, { schemas }), requestUndone));
  test("in a reply", () => expectVerdict(giving(was, { schemas }), giving(is, { schemas }), reply));
  test("undone in a reply", () =>
    expectVerdict(giving(is, { schemas }), giving(was, { schemas }), replyUndone));
});

// biome-ignore format: a table
const spellings = [
  ["nullable as a list of types", { ...string, nullable: true }, { type: ["null", "string"] }],
  ["nullable as a null branch", { ...string, nullable: true, maxLength: 3 }, { anyOf: [{ ...string, maxLength: 3 }, nil] }],
  ["a nullable allOf", { nullable: true, allOf: [ref("Ab")] }, { oneOf: [ref("Ab"), nil] }],
  ["nullable as an allOf part", { allOf: [ref("Ab"), { nullable: true }] }, { oneOf: [ref("Ab"), nil] }],
  ["nullable beside a $ref", ref("Ab", { nullable: true }), { anyOf: [nil, ref("Ab")] }],
  ["a nullable union", { nullable: true, oneOf: [cat, dog] }, { oneOf: [cat, nil, dog] }],
  ["a nullable enum", { ...values("a", null), nullable: true }, { anyOf: [{ const: "a" }, { const: null }] }],
  ["an exclusive bound", { ...number, maximum: 1, exclusiveMaximum: true, minimum: 0, exclusiveMinimum: false }, { ...number, exclusiveMaximum: 1, minimum: 0 }],
  ["a constraint beside a $ref, which 3.0 ignores", ref("Text", { maxLength: 1 }), string],
];

test.each(spellings)("3.0 and 3.1 agree on %s", async (_, old, modern) => {
  for (const within of [taking, giving]) {
    const [a, b] = [within(old, { schemas, openapi: "3.0.3" }), within(modern, { schemas })];
    await expectVerdict(a, b, none);
    await expectVerdict(b, a, none);
  }
});
