import fc from "fast-check";
import { expect, test } from "vitest";
import { api, compare, json, ref } from "../documents.ts";

// A model says what a schema means. `spell` writes it in one of the many ways that mean the same.
const { model } = fc.letrec((tie) => ({
  scalar: fc.record({ type: fc.constantFrom("string", "integer", "boolean") }),
  choice: fc.record({ values: fc.subarray(["a", "b", "c"], { minLength: 1 }), open: fc.boolean() }),
  object: fc.record({
    fields: fc.dictionary(
      fc.constantFrom("p", "q", "r"),
      fc.record({ of: tie("model"), required: fc.boolean(), nullable: fc.boolean() }),
      { minKeys: 1 },
    ),
  }),
  list: fc.record({ items: tie("model") }),
  union: fc.record({ branches: fc.array(tie("object"), { minLength: 2, maxLength: 3 }) }),
  model: fc.oneof({ maxDepth: 3 }, tie("scalar"), tie("choice"), tie("object"), tie("list"), tie("union")),
}));

function documentFor(root, dice, withMarker) {
  const roll = (sides) => dice.next().value % sides;
  const pick = (...ways) => ways[roll(ways.length)];
  const shuffled = (items) =>
    items
      .map((item) => [roll(100), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const targets = [];
  const wrap = (schema) =>
    pick(
      schema,
      schema,
      ref(targets.push(schema) - 1),
      { allOf: [schema] },
      { allOf: [{ title: "a" }, schema] },
      { anyOf: [schema] },
    );
  const orNull = (schema) =>
    pick({ nullable: true, allOf: [schema] }, { oneOf: shuffled([schema, { type: "null" }]) });

  function spell(node) {
    if (node.type) return wrap(pick({ type: node.type }, { type: [node.type] }));
    if (node.items) return wrap({ ...pick({ type: "array" }, {}), items: spell(node.items) });
    if (node.branches) return wrap({ anyOf: shuffled(node.branches.map(spell)) });
    if (node.values) {
      const closed = pick(
        { enum: shuffled(node.values) },
        { type: "string", oneOf: shuffled(node.values.map((value) => ({ const: value }))) },
      );
      return wrap(node.open ? { anyOf: shuffled([closed, { type: "string" }]) } : closed);
    }
    const parts = [0, 1].map(() => ({ properties: {}, required: [] }));
    for (const [name, { of, required, nullable }] of shuffled(Object.entries(node.fields))) {
      pick(...parts).properties[name] = nullable ? orNull(spell(of)) : spell(of);
      if (required) pick(...parts).required.push(name);
    }
    if (node === withMarker) pick(...parts).properties.marker = { type: "string" };
    return wrap(pick({ allOf: parts.map(wrap) }, { ...parts[0], type: "object", allOf: [parts[1]] }));
  }
  const operation = { requestBody: json(spell(root)), responses: { 200: json(spell(root)) } };
  return api(operation, { schemas: { ...targets } });
}

const objectsIn = (node) => [
  ...(node.fields ? [node] : []),
  ...[node.items ?? [], node.branches ?? [], Object.values(node.fields ?? {}).map(({ of }) => of)]
    .flat()
    .flatMap(objectsIn),
];
const dice = fc.noBias(fc.noShrink(fc.infiniteStream(fc.nat(9999), { noHistory: true })));

export function testSpellings(options) {
  test("no spelling of a schema differs from another", () => {
    fc.assert(
      fc.property(model, dice, (root, rolls) => {
        expect(compare(documentFor(root, rolls), documentFor(root, rolls))).toEqual([]);
      }),
      options,
    );
  });

  test("no spelling hides the removal of a field", () => {
    fc.assert(
      fc.property(model, dice, fc.nat(), (root, rolls, which) => {
        const objects = objectsIn(root);
        fc.pre(objects.length > 0);
        const findings = compare(
          documentFor(root, rolls, objects[which % objects.length]),
          documentFor(root, rolls),
        );
        expect(findings.map(({ severity }) => severity)).toContain("breaking");
      }),
      options,
    );
  });
}
