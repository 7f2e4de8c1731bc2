import { expect, test } from "vitest";
import { compare, diff, giving, integer, object, ref, string, taking } from "../documents.ts";

test.each([
  ["a tag", (n) => object({ kind: { const: `k${n}` } }, { required: ["kind"] })],
  [
    "a required field",
    (n) => object({ [`f${n}`]: string }, { required: [`f${n}`], additionalProperties: false }),
  ],
])("5000 branches told apart by %s may each gain a field", { timeout: 120_000 }, (_, branch) => {
  const document = (more) => {
    const oneOf = Array.from({ length: 5000 }, (_, n) => branch(n));
    return taking({ oneOf: oneOf.map((one) => ({ ...one, properties: { ...one.properties, ...more } })) });
  };
  expect(compare(document({}), document({ note: string })).map(({ message }) => message)).toEqual([
    "makeThing: request field note was added",
  ]);
});

const numbered = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`S${n}`, make(n)]));

test.each([
  ["fields", (next) => object({ left: next, right: next })],
  ["allOf parts", (next) => ({ allOf: [next, { ...next }] })],
  ["branches", (next) => ({ oneOf: [next, { allOf: [next] }] })],
  ["fields of branches", (next) => ({ oneOf: [object({ left: next }), object({ right: next })] })],
])("2^60 paths through shared %s give a few findings", async (_, link) => {
  const document = (leaf) =>
    giving(ref("S0"), { schemas: { ...numbered(60, (n) => link(ref(`S${n + 1}`))), S60: object(leaf) } });
  const { findings } = await diff(document({ gone: string }), document({}));
  const breaking = findings.filter(({ severity }) => severity === "breaking");
  expect(new Set(breaking.map(({ rule }) => rule))).toEqual(new Set(["field-removed"]));
  expect(breaking.length).toBeLessThanOrEqual(10);
  // Each of the 60 may have branches that overlap.
  expect(findings.length).toBeLessThan(200);
});

test("a chain of 5000 schemas is compared to its end", async () => {
  const document = (S5000) =>
    giving(ref("S0"), { schemas: { ...numbered(5000, (n) => object({ n: ref(`S${n + 1}`) })), S5000 } });
  expect((await diff(document(string), document(integer))).findings).toMatchObject([
    { rule: "type-changed" },
  ]);
});
