import { array, integer, object, ref, string } from "../documents.ts";
import { A, B, none, U } from "./verdicts.ts";

export const values = (...all) => ({ type: "string", enum: all });
const open = (...all) => ({ anyOf: [values(...all), string] });
const pet = (kind, fields) => object({ kind: { const: kind }, ...fields });
export const [cat, dog] = [pet("cat", { lives: integer }), pet("dog", { breed: string })];
const bird = pet("bird");
const needs = (name) => object({ [name]: string }, { required: [name] });
const nested = (depth, leaf) => (depth === 0 ? leaf : object({ in: nested(depth - 1, leaf) }));
const ab = object({ a: string, b: integer }, { required: ["a"] });
export const number = { type: "number" };
export const nil = { type: "null" };
export const schemas = {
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
export const changes = [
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
  ["null leaves an enum", { type: ["string", "null"], enum: ["a", null] }, { type: ["string", "null"], enum: ["a"] }, [B("enum-value-removed"), A("constraint-loosened"), A("enum-value-removed"), U("constraint-loosened")]],
  ["an anyOf whose branches overlap becomes a oneOf", { anyOf: [integer, number] }, { oneOf: [integer, number] }, [B("branches-overlap"), none, none, U()]],
  ["an anyOf of objects becomes a oneOf", { anyOf: [needs("a"), needs("b")] }, { oneOf: [needs("a"), needs("b")] }, [B("branches-overlap"), none, none, U()]],
  ["a oneOf gains a branch that old values fit", { oneOf: [string, integer] }, { oneOf: [string, integer, { ...integer, minimum: 5 }] }, [[B("branches-overlap"), A("branch-added")], none, none, [U(), A("branch-removed")]]],
  ["a oneOf gains a branch with a field of its own", { oneOf: [needs("a"), needs("b")] }, { oneOf: [needs("a"), needs("b"), needs("c")] }, widens("branch-added", "branch-removed")],
  ["a union moves inward and gets wider", { anyOf: [object({ a: array(string) }), object({ a: array(ab) })] }, object({ a: array({ anyOf: [string, ab] }) }), [A("branch-added"), [B("branch-removed"), A("branch-added")], [B("branch-added"), A("branch-removed")], A("branch-removed")]],
  ["an object is split into branches", object({ a: string, b: integer }), { anyOf: [object({ a: string }), object({ b: integer })] }, [[B("field-removed"), A("branch-added")], A("field-added"), none, [A("branch-removed"), A("field-added")]]],
  ["an object is split, and a branch has a new field", object({ a: string, b: integer }), { anyOf: [object({ a: string }), object({ b: integer, c: string, d: string })] }, [[B("field-removed"), A("branch-added")], [B("branch-removed"), A("field-added")], A("type-narrowed"), [A("branch-removed"), A("field-added")]]],
  ["a field changes as it moves to a new branch", object({ a: string, b: integer, c: string }), { anyOf: [object({ a: string, c: string }), object({ b: string })] }, [[B("field-removed"), A("branch-added")], [B("branch-removed"), A("field-added")], [B("branch-added"), B("type-changed")], [A("branch-removed"), A("field-added")]]],
  ["a map's key gets a type of its own", { additionalProperties: string }, { properties: { a: integer }, additionalProperties: string }, [[B("type-changed"), A("field-added")], B("field-removed"), [B("type-changed"), A("field-added")], B("field-removed")]],
  ["what a string encodes changes", { ...string, contentSchema: ab }, { ...string, contentSchema: object({ a: string }, { required: ["a"] }) }, losesField],
  ["a string's encoding changes", { ...string, contentEncoding: "base32" }, { ...string, contentEncoding: "base16" }, [B("constraint-tightened"), B("constraint-tightened"), U("constraint-loosened"), U("constraint-loosened")]],
  ["a string gains a media type", string, { ...string, contentMediaType: "image/png" }, tightens],
  ["a tuple is closed", { prefixItems: [string] }, { prefixItems: [string], unevaluatedItems: false }, narrows("type-narrowed", "type-widened")],
  ["a rule's tuple changes order", { not: { prefixItems: [string, integer] } }, { not: { prefixItems: [integer, string] } }, [B("constraint-tightened"), B("constraint-tightened"), U("constraint-loosened"), U("constraint-loosened")]],
  ["a field needs another", ab, { ...ab, dependentRequired: { a: ["b"] } }, tightens],
  ["a second step is added", { ...integer, multipleOf: 3 }, { ...integer, multipleOf: 3, allOf: [{ multipleOf: 2 }] }, tightens],
  ["an unknown format is stated", string, { ...string, format: "isbn" }, [U(), none, none, U()]],
  ["an unknown keyword changes", { ...string, maxWords: 2 }, { ...string, maxWords: 1 }, [U(), U(), U(), U()]],

  ["a default gains quotes", { ...integer, default: 100 }, { ...integer, default: "100" }, same],
  ["an anyOf whose branches are apart becomes a oneOf", { anyOf: [cat, dog, string] }, { oneOf: [cat, dog, string] }, same],
  ["bytes are respelt as an encoding", { ...string, format: "byte" }, { ...string, contentEncoding: "base64" }, same],
  ["a short range is spelt out", { ...integer, minimum: 1, maximum: 2 }, { enum: [1, 2] }, [[A("constraint-loosened"), A("constraint-loosened")], none, none, none]],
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
