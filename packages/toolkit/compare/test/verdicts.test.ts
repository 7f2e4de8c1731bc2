import { describe, expect, test } from "vitest";
import { severities } from "../src/findings/difference.ts";
import { operations } from "./changes/operations.ts";
import { cat, changes, dog, nil, number, schemas, values } from "./changes/schemas.ts";
import { none } from "./changes/verdicts.ts";
import { compare, giving, object, ref, string, taking } from "./documents.ts";

function expectVerdict(base, revision, expected) {
  const findings = compare(base, revision);
  const inReportOrder = severities.flatMap((severity) => findings.filter((one) => one.severity === severity));
  expect(inReportOrder.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([expected].flat());
}

describe.each(operations)("%s", (_, before, after, forward, backward) => {
  test("made", () => expectVerdict(before, after, forward));
  test("undone", () => expectVerdict(after, before, backward));
});

describe.each(changes)("%s", (_, before, after, [request, requestUndone, response, responseUndone]) => {
  const [was, is] = [before, after].map((value) => object({ value }));
  test("in a request", () => expectVerdict(taking(was, { schemas }), taking(is, { schemas }), request));
  test("undone in a request", () =>
    expectVerdict(taking(is, { schemas }), taking(was, { schemas }), requestUndone));
  test("in a response", () => expectVerdict(giving(was, { schemas }), giving(is, { schemas }), response));
  test("undone in a response", () =>
    expectVerdict(giving(is, { schemas }), giving(was, { schemas }), responseUndone));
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

test.each(spellings)("3.0 and 3.1 agree on %s", (_, old, modern) => {
  for (const within of [taking, giving]) {
    const [a, b] = [within(old, { schemas, openapi: "3.0.3" }), within(modern, { schemas })];
    expectVerdict(a, b, none);
    expectVerdict(b, a, none);
  }
});
