import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../src/http/json.ts";

const digits = fc.bigInt({ min: -(10n ** 25n), max: 10n ** 25n });
const isSafe = (integer) => Number.isSafeInteger(Number(integer));
const awkward = fc.string({ unit: fc.constantFrom('"', "\\", "9007199254740993", ":", ",", "-", "\n", "é") });

/** Pairs of a JSON text and the same text with its big integers quoted. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    digits.map((integer) => [`${integer}`, isSafe(integer) ? `${integer}` : `"${integer}"`]),
    fc
      .oneof(
        awkward.map((text) => JSON.stringify(text)),
        fc
          .tuple(digits, fc.constantFrom(".5", "e2", "E-3", ".12345678901234567890", "e+00000000000000001"))
          .map((parts) => parts.join("")),
        fc.constantFrom("true", "false", "null", "-0", "0.12345678901234567890"),
      )
      .map((text) => [text, text]),
    fc
      .array(tie("value"))
      .map((items) => [0, 1].map((side) => `[ ${items.map((item) => item[side]).join(",\n")}]`)),
    fc
      .array(fc.tuple(fc.oneof(awkward, fc.constant("__proto__")), tie("value")))
      .map((fields) =>
        [0, 1].map((side) => `{${fields.map(([key, item]) => `${JSON.stringify(key)}:${item[side]}`)}}`),
      ),
  ),
}));

test("any JSON text reads as JSON.parse reads it, with big integers as their decimal strings", () => {
  fc.assert(
    fc.property(value, ([text, quoted]) => void expect(parseJson(text)).toEqual(JSON.parse(quoted))),
    { seed: 11, numRuns: 1000 },
  );
});

test("the largest safe integer is a number, and the next is a string", () => {
  expect(parseJson("[9007199254740991,9007199254740992,-9007199254740993]")).toEqual([
    9007199254740991,
    "9007199254740992",
    "-9007199254740993",
  ]);
});

test.each(["{90071992547409930:1}", "[090071992547409930]", "[90071992547409930"])(
  "%s stays invalid",
  (text) => {
    expect(() => parseJson(text)).toThrow(SyntaxError);
  },
);

test("a long string full of escapes doesn't overflow the stack", () => {
  expect(parseJson(`["${"\\n".repeat(1_000_000)}",90071992547409930]`)[1]).toBe("90071992547409930");
});
