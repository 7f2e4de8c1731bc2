import { expect, test } from "vitest";
import {
  api,
  array,
  compare,
  diff,
  giving,
  integer,
  json,
  object,
  ref,
  string,
  taking,
} from "./documents.ts";

const numbered = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`S${n}`, make(n)]));

test("a shared schema is reported for each operation that reaches it, in that direction", async () => {
  const document = (Tag) => ({
    openapi: "3.1.0",
    paths: {
      "/a": {
        get: {
          operationId: "read",
          "x-maturity": "beta",
          responses: { 200: json(object({ tags: array(ref("Tag")) })) },
        },
      },
      "/b": { put: { operationId: "write", requestBody: json(ref("Tag")) }, get: { operationId: "other" } },
      "/c": { get: { responses: { 200: json(object({ first: ref("Tag"), last: ref("Tag") })) } } },
    },
    components: { schemas: { Tag } },
  });
  const { lines, findings } = await diff(
    document(object({ kind: { enum: ["a"] } })),
    document(object({ kind: { enum: ["a", "b"] } })),
  );
  expect(lines).toEqual([
    'breaking read (beta): response field tags[].kind gained the value "b"',
    'breaking GET /c: response field first.kind gained the value "b"',
    'breaking GET /c: response field last.kind gained the value "b"',
    'additive write: request field kind gained the value "b"',
  ]);
  expect(findings[0]).toEqual({
    operation: "GET /a",
    operationId: "read",
    maturity: "beta",
    severity: "breaking",
    rule: "enum-value-added",
    location: "response field tags[].kind",
    message: 'read (beta): response field tags[].kind gained the value "b"',
  });
  expect(findings[1]).toMatchObject({ operationId: null, maturity: null });
});

test("like changes to many fields are each reported", async () => {
  const document = (type) => giving(object(numbered(40, () => type)));
  expect((await diff(document(string), document(integer))).findings).toHaveLength(40);
});

test("a change in a recursive schema is reported once", async () => {
  const tree = (name) =>
    giving(ref("Node"), { schemas: { Node: object({ name, children: array(ref("Node")) }) } });
  expect((await diff(tree(string), tree(integer))).lines).toEqual([
    "breaking makeThing: response field name changed type from string to integer",
  ]);
});

test("a change in a cycle is found from every way into the cycle", async () => {
  const document = (fields) =>
    api(
      { responses: { 200: json(ref("A")) } },
      {
        item: { get: { operationId: "getB", responses: { 200: json(ref("B")) } } },
        schemas: { A: object({ b: ref("B"), ...fields }), B: object({ a: ref("A") }) },
      },
    );
  expect((await diff(document({ x: string }), document({}))).lines).toEqual([
    "breaking makeThing: response field x was removed",
    "breaking getB: response field a.x was removed",
  ]);
});

test("a recursive schema equals itself unrolled once", async () => {
  const schemas = { Node: object({ next: ref("Node") }) };
  expect(
    (await diff(giving(ref("Node"), { schemas }), giving(object({ next: ref("Node") }), { schemas }))).lines,
  ).toEqual([]);
});

test("subtypes that extend the union which lists them keep their own fields only", async () => {
  const document = (top, bark) =>
    giving(ref(top), {
      schemas: {
        Pet: object({ name: string }, { anyOf: [ref("Cat"), ref("Dog")] }),
        Cat: { allOf: [ref("Pet"), object({ lives: integer })] },
        Dog: { allOf: [ref("Pet"), object({ breed: string, ...bark })] },
      },
    });
  expect((await diff(document("Pet", { bark: string }), document("Pet"))).lines).toEqual([
    "breaking makeThing: response field bark was removed",
  ]);
  expect((await diff(document("Cat", { bark: string }), document("Cat"))).lines).toEqual([]);
});

test("thirty unions on one schema are compared without multiplying them", async () => {
  const document = (leaf) =>
    giving({
      allOf: Array.from({ length: 30 }, (_, n) => ({
        anyOf: [object({ [`a${n}`]: string }), object({ [`b${n}`]: n === 7 ? leaf : string })],
      })),
    });
  expect((await diff(document(string), document(integer))).lines).toEqual([
    "breaking makeThing: response field b7 changed type from string to integer",
    expect.stringMatching(/^unjudged .* changed unions that apply at once/),
  ]);
});

test("a change behind several names is found though each of them is written alike", async () => {
  const document = (C) =>
    giving(ref("A"), {
      schemas: { A: array(ref("B")), B: { additionalProperties: ref("C"), properties: { a: ref("A") } }, C },
    });
  expect((await diff(document(string), document(integer))).lines).toEqual([
    "breaking makeThing: response field [].* changed type from string to integer",
  ]);
});

test("two paths of one shape are each compared with their namesake", async () => {
  const [byId, byName] = [
    giving(string, { path: "/a/{id}" }).paths,
    giving(integer, { path: "/a/{name}" }).paths,
  ];
  expect(
    (await diff(api({}, { paths: { ...byId, ...byName } }), api({}, { paths: { ...byName, ...byId } })))
      .lines,
  ).toEqual([]);
});

test.each([10, 19, 20, 21, 30, 31, 32, 33, 100])(
  "a change %i schemas down in a not rule is found",
  (levels) => {
    const document = (last) => {
      const chain = Array.from({ length: levels }, (_, n) => [`S${n}`, object({ next: ref(`S${n + 1}`) })]);
      const schemas = {
        ...Object.fromEntries(chain),
        [`S${levels}`]: object({ top: ref("S0"), last: { enum: [last] } }),
      };
      return taking({ not: ref("S0") }, { schemas });
    };
    expect(compare(document("a"), document("b"))).toMatchObject([{ severity: "breaking" }]);
  },
);
