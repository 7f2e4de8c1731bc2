import { expect, test } from "vitest";
import { diff, file, report } from "../documents.ts";
// The same for commit 23454f6.
import second from "../fixtures/baselines-23454f6.json" with { type: "json" };
// By the name of a change: the file that `diff --update-baseline` of commit 94322ca wrote for it, where it found any.
import first from "../fixtures/baselines-94322ca.json" with { type: "json" };
import { pairs } from "./pairs.ts";

// That release didn't see these breaks, so nobody has accepted them.
const unseen = {
  "a oneOf gains a branch that old values fit": ["branches-overlap"],
  "a map's key gets a type of its own": ["type-changed", "type-changed"],
};

/** Opens the stored files of the changes that `chosen` keeps. */
export function testStoredBaselines(chosen) {
  test.each(Object.keys(first).filter(chosen))("a baseline of 94322ca accepts that %s", async (name) => {
    const [, base, revision] = pairs.find(([other]) => other === name);
    const { findings } = await diff(base, revision, "--baseline", file(first[name]));
    const breaking = findings.filter(({ severity }) => severity === "breaking");
    expect(breaking.map(({ rule }) => rule)).toEqual(unseen[name] ?? []);
  });

  test.each(Object.keys(second).filter(chosen))(
    "a baseline of 23454f6 accepts all of it when %s, and so does its update",
    async (name) => {
      const [, base, revision] = pairs.find(([other]) => other === name);
      const args = ["diff", file(base), file(revision), "--baseline", file(second[name])];
      expect(await report(...args)).toMatchObject({ status: 0, findings: [] });
      await report(...args, "--update-baseline");
      expect(await report(...args)).toMatchObject({ status: 0, findings: [] });
    },
  );
}
