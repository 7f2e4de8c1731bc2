import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { refTo, sampleValue, standalone, visitSchema } from "../src/index.ts";
import { validatorFor, validSample } from "../src/validate/index.ts";
import { boolean, integer, list, modelOf, object, ref, string } from "./documents.ts";

const required = (properties, more = {}) =>
  object(properties, { required: Object.keys(properties), ...more });
const schemas = {
  Tree: object(
    { name: string, children: list(ref("Tree")), parent: ref("Tree") },
    { required: ["children"] },
  ),
  Chain: required({ next: { anyOf: [ref("Chain"), { type: "null" }] } }),
  Bounds: required({
    small: { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
    negative: { type: "integer", maximum: -5 },
    price: { type: "number", multipleOf: 0.01, minimum: 0 },
    code: { type: "string", pattern: "^[A-Z]{3}-\\d+$", maxLength: 6 },
    long: { type: "string", minLength: 40 },
    pair: { type: "array", prefixItems: [integer, string], items: false },
    set: list({ enum: ["a", "b", "c"] }, { minItems: 3, uniqueItems: true }),
    map: { type: "object", additionalProperties: integer, minProperties: 2 },
    either: { type: ["string", "integer"] },
    other: { type: "integer", minimum: 1, maximum: 100, not: { const: 1 } },
  }),
  Formats: required(
    Object.fromEntries(
      "date-time date time duration uuid email uri hostname ipv4 ipv6 byte"
        .split(" ")
        .map((format) => [format, { type: "string", format, examples: ["not valid!"] }]),
    ),
  ),
  Overlap: { oneOf: [object({ a: string }), required({ b: string }), required({ a: integer })] },
  Closed: { allOf: [required({ a: string })], properties: { b: boolean } },
  Pet: {
    oneOf: [ref("Cat"), ref("Dog")],
    discriminator: { propertyName: "kind" },
    ...required({ kind: string }),
  },
  Cat: { allOf: [ref("Pet"), required({ lives: integer })] },
  Dog: { allOf: [ref("Pet"), required({ barks: boolean })] },
  User: required({
    id: { ...integer, readOnly: true },
    password: { ...string, writeOnly: true },
    email: string,
  }),
};
const model = modelOf({}, { schemas });
const messages = (schema, value, options?) =>
  validatorFor(model, schema, options)(value).map(({ message }) => message);

test("a visitor sees fields and items, and is told where a schema comes round again", () => {
  const names = visitSchema(model, refTo("Tree"), {
    recursion: ({ steps }) => [`${steps.join(".")}…`],
    object: ({ below }, { fields }) => [...fields].flatMap(([name, field]) => below(name, field)),
    array: ({ below }, items) => below("[]", items),
    other: ({ steps }) => [steps.join(".")],
  });
  expect(names).toEqual(["name", "children.[]…", "parent…"]);
});

test.each(["Tree", "Chain", "Bounds", "Formats", "Overlap", "Closed"])(
  "samples of %s pass plain ajv",
  (name) => {
    const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false }));
    const check = ajv.compile(standalone(model, refTo(name)));
    for (let seed = 0; seed < 30; seed++) {
      const value = validSample(model, refTo(name), { direction: "response", seed });
      expect(check(value) || [value, check.errors]).toBe(true);
    }
  },
);

test("a seed gives the same plausible value each time, with only the fields that go that way", () => {
  const user = (seed, direction = "response") => sampleValue(model, refTo("User"), { direction, seed });
  expect(user(1)).toEqual({ id: expect.any(Number), email: expect.stringMatching(/^\w+@example.com$/) });
  expect(user(1)).toEqual(user(1));
  expect(user(2)).not.toEqual(user(1));
  expect(user(undefined, "request")).toEqual({ password: "password", email: "email" });
});

test("an example is kept where it fits, and mended where it doesn't", () => {
  const sample = (example) => sampleValue(model, refTo("User"), { direction: "response", example });
  expect(sample({ id: 7, email: "a@b.c", more: 1 })).toEqual({ id: 7, email: "a@b.c", more: 1 });
  expect(sample({ id: "seven", email: "a@b.c", password: "x" })).toEqual({ id: 1, email: "a@b.c" });
});

test("a subtype is sampled and checked as itself, though its parent is the union of all", () => {
  expect(sampleValue(model, refTo("Dog"), { direction: "request" })).toEqual({ kind: "Dog", barks: true });
  expect(sampleValue(model, refTo("Pet"), { direction: "request" })).toEqual({ kind: "Cat", lives: 1 });
  expect(messages(refTo("Pet"), { kind: "Dog", lives: 9 })).toEqual(["barks is required"]);
  expect(messages(refTo("Cat"), { kind: "Cat", lives: 9 })).toEqual([]);
});

test("a violation names its field, and the nearest branch of a union", () => {
  const schema = object({ rows: list({ anyOf: [string, required({ size: { ...integer, maximum: 5 } })] }) });
  expect(validatorFor(model, schema)({ rows: ["a", { size: 6 }] })).toMatchObject([
    { rule: "maximum", message: "rows[1].size must be <= 5", steps: ["rows", "[]", "size"], value: 6 },
  ]);
  expect(messages(schema, [], { label: "The body" })).toEqual(["The body must be object"]);
  expect(messages(integer, "9007199254740993")).toEqual([]);
  expect(messages(integer, "12")).toEqual(["The value must be integer"]);
});

test("a field is required only on its way, and a required name that is no field only on a map", () => {
  expect(messages(refTo("User"), {}, { direction: "request" })).toEqual([
    "password is required",
    "email is required",
  ]);
  expect(messages(object({ shelfId: string }, { required: ["shelf_id"] }), {})).toEqual([]);
  expect(messages({ additionalProperties: string, required: ["en"] }, {})).toEqual(["en is required"]);
});

test("unknown fields are allowed, reported or removed, and defaults are filled in", () => {
  const schema = object({ size: { ...integer, default: 3 }, shelf: { ...string, $marks: { pathId: true } } });
  expect(messages(schema, { sise: 1 })).toEqual([]);
  expect(messages(schema, { sise: 1 }, { unknownFields: "report" })).toEqual([
    "sise is not known. Use size, shelf",
  ]);
  const value = { sise: 1 };
  expect(messages(schema, value, { unknownFields: "remove", fillDefaults: true })).toEqual([]);
  expect(value).toEqual({ size: 3 });
  expect(validatorFor(model, schema)({ shelf: "a" }, { shelf: "b" })).toMatchObject([{ rule: "pathId" }]);
});
