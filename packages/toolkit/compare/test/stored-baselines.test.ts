import { expect, test } from "vitest";
import { pairs } from "./changes/pairs.ts";
import { testStoredBaselines } from "./changes/stored-baselines.ts";
import { diff, file, taking } from "./documents.ts";
import first from "./fixtures/baselines-94322ca.json" with { type: "json" };

// Those whose sentences differ from today's, and a sample of the others. The slow tests take them all.
testStoredBaselines(
  (name, index) => index % 20 === 0 || /rule|regroup|relative server|split|moves to/.test(name),
);

test("a stored baseline does not accept the next change to a rule", async () => {
  const [, base] = pairs.find(([name]) => name === "a value is ruled out");
  const next = taking({ type: "object", properties: { value: { type: "string", not: { const: "b" } } } });
  const { lines } = await diff(base, next, "--baseline", file(first["a value is ruled out"]));
  expect(lines).toContainEqual(expect.stringContaining('request field value must now meet "not" rule'));
});

test("a baseline of today does not accept a later rule of any spelling", async () => {
  const ruling = (not) => taking({ type: "string", not });
  const flags = ["--baseline", file("", "baseline.json")];
  await diff(ruling(), ruling({ const: "a" }), ...flags, "--update-baseline");
  expect((await diff(ruling(), ruling({ const: "a" }), ...flags)).status).toBe(0);
  expect((await diff(ruling(), ruling({ anyOf: [{ const: "a" }, { const: "b" }] }), ...flags)).status).toBe(
    1,
  );
});
