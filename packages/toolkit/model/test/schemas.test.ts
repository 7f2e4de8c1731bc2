import { expect, test } from "vitest";
import { allowsNull, conjuncts, flatten, nameOf, refTo, standalone, typeOf } from "../src/index.ts";
import { buildContract } from "../src/load/index.ts";
import { api, integer, list, object, ref, string } from "./documents.ts";

const contractOf = (schemas, openapi = "3.0.3") =>
  buildContract(api({}, { openapi, schemas: { Text: string, ...schemas } }));
const text = refTo("Text");
const orNull = (schema) => ({ anyOf: [schema, { type: "null" }] });

test.each([
  [{ ...string, nullable: true }, { type: ["string", "null"] }],
  [
    { ...ref("Text"), nullable: true, description: "A" },
    { ...orNull(text), description: "A" },
  ],
  [{ ...string, allOf: [ref("Text")], nullable: true }, orNull({ ...string, allOf: [text] })],
  [{ allOf: [ref("Text"), { nullable: true }] }, orNull({ allOf: [text, {}] })],
  [{ nullable: true }, {}],
  [
    { ...ref("Text"), maxLength: 3, readOnly: true },
    { ...text, readOnly: true },
  ],
  [
    { minimum: 1, exclusiveMinimum: true, maximum: "9", exclusiveMaximum: false },
    { exclusiveMinimum: 1, maximum: 9 },
  ],
  [list(string, { enum: ["a"] }), list({ ...string, enum: ["a"] })],
  [
    { ...integer, enum: ["1", 2] },
    { ...integer, enum: [1, 2] },
  ],
  [
    { items: [string], additionalItems: false },
    { prefixItems: [string], items: { not: {} } },
  ],
  [
    { type: "String", example: "a", "x-other": 1 },
    { ...string, examples: ["a"] },
  ],
  [{ type: "file" }, { ...string, format: "binary" }],
  [
    { type: "text", required: true, novel: [1] },
    { "invalid:type": "text", "invalid:required": true, novel: [1] },
  ],
  [
    { ...string, "x-id": true, $marks: { filter: true } },
    { ...string, $marks: { id: true } },
  ],
])("3.0's %j is JSON Schema's %j", (written, read) => {
  expect(contractOf({ It: written }).schemas.It).toEqual(read);
});

test("in 3.1 the keywords beside a $ref apply", () => {
  expect(contractOf({ It: { ...ref("Text"), maxLength: 3 } }, "3.1.0").schemas.It).toEqual({
    ...text,
    maxLength: 3,
  });
});

test("whatever a $ref points to gets a name, and any name survives in a $ref", () => {
  const odd = "a/b~c %41#é";
  const { schemas } = contractOf({
    [odd]: object({ id: integer }),
    It: ref(`${encodeURIComponent("a~1b~0c %41#é")}/properties/id`),
  });
  expect(schemas[nameOf(schemas.It)]).toEqual(integer);
  expect(nameOf(refTo(odd))).toBe(odd);
});

test("a name such as __proto__ is only a name", () => {
  const { schemas } = contractOf(
    JSON.parse('{"__proto__": {"properties": {"__proto__": {"type": "string"}}}}'),
  );
  expect(JSON.stringify(flatten({ schemas }, { allOf: [refTo("__proto__"), { properties: {} }] }))).toBe(
    '{"properties":{"__proto__":{"type":"string"}}}',
  );
});

test("a discriminator's mapping names its branches and its subtypes", () => {
  const discriminator = { propertyName: "kind", mapping: { paper: "Book" } };
  const { schemas } = contractOf({
    Item: object({}, { discriminator }),
    Book: { allOf: [ref("Item")] },
    Atlas: { allOf: [ref("Book")] },
    Either: { oneOf: [ref("Book"), ref("Text")], discriminator },
  });
  expect(schemas.Item.discriminator.mapping).toEqual({ paper: "#/schemas/Book", Atlas: "#/schemas/Atlas" });
  expect(schemas.Either.discriminator.mapping).toEqual({ paper: "#/schemas/Book", Text: "#/schemas/Text" });
});

test("flatten keeps what every part demands", () => {
  const contract = contractOf({
    Base: object({ id: { type: "number", maximum: 5 } }, { required: ["id"] }),
    It: {
      allOf: [
        ref("Base"),
        object({ id: { ...integer, maximum: 9 }, title: string }, { required: ["title"] }),
      ],
    },
  });
  const flat = flatten(contract, refTo("It"));
  expect(flat.required).toEqual(["id", "title"]);
  expect(flatten(contract, flat.properties.id)).toEqual({ type: "integer", maximum: 5 });
});

test("flatten sees through a union with null, and keeps a second union", () => {
  const contract = contractOf({});
  const flat = flatten(contract, orNull(text));
  expect([typeOf(flat), allowsNull(flat)]).toEqual(["string", true]);
  const [first, second] = [{ oneOf: [string, integer] }, { oneOf: [{ minimum: 1 }, { maximum: -1 }] }];
  expect(flatten(contract, { allOf: [first, second] })).toEqual({ ...first, allOf: [second] });
});

test("a schema that is composed of itself ends", () => {
  const contract = contractOf({
    A: { allOf: [ref("B"), object({ a: string })] },
    B: { allOf: [ref("A"), object({ b: string })] },
  });
  expect(Object.keys(flatten(contract, refTo("A")).properties).sort()).toEqual(["a", "b"]);
  expect(conjuncts(contract, refTo("A")).filter((part) => part.properties)).toHaveLength(2);
});

test("a standalone schema holds what it reaches, and nothing else", () => {
  const contract = contractOf({ Tree: list(ref("Tree")) });
  const tree = { $ref: "#/$defs/Tree" };
  expect(standalone(contract, refTo("Tree"))).toEqual({ ...tree, $defs: { Tree: list(tree) } });
});
