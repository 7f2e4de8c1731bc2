import { expect, test } from "vitest";
import { compare, object, string, taking } from "../documents.ts";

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
