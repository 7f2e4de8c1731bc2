import { expect, test } from "vitest";
import { pairs } from "./changes/pairs.ts";
import { diff, file, report, taking } from "./documents.ts";
// The same for commit 23454f6.
import second from "./fixtures/baselines-23454f6.json" with { type: "json" };
// By the name of a change: the file that `diff --update-baseline` of commit 94322ca wrote for it, where it found any.
import first from "./fixtures/baselines-94322ca.json" with { type: "json" };

// That release didn't see these breaks, so nobody has accepted them.
const unseen = {
  "a oneOf gains a branch that old values fit": ["branches-overlap"],
  "a map's key gets a type of its own": ["type-changed", "type-changed"],
};

test.each(Object.keys(first))("a baseline of 94322ca accepts that %s", async (name) => {
  const [, base, revision] = pairs.find(([other]) => other === name);
  const { findings } = await diff(base, revision, "--baseline", file(first[name]));
  const breaking = findings.filter(({ severity }) => severity === "breaking");
  expect(breaking.map(({ rule }) => rule)).toEqual(unseen[name] ?? []);
});

test.each(Object.keys(second))(
  "a baseline of 23454f6 accepts all of it when %s, and so does its update",
  async (name) => {
    const [, base, revision] = pairs.find(([other]) => other === name);
    const args = ["diff", file(base), file(revision), "--baseline", file(second[name])];
    expect(await report(...args)).toMatchObject({ status: 0, findings: [] });
    await report(...args, "--update-baseline");
    expect(await report(...args)).toMatchObject({ status: 0, findings: [] });
  },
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
