import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pairs } from "./changes/pairs.ts";
import {
  api,
  diff,
  differences,
  file,
  folder,
  generated,
  giving,
  integer,
  object,
  report,
  string,
  taking,
} from "./documents.ts";

const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });
const upTo = (maximum) => taking({ ...integer, maximum });
const stored = (path) => JSON.parse(readFileSync(path, "utf8"));
const having = (...paths) => api({}, { paths: Object.fromEntries(paths.map((path) => [path, { get: {} }])) });

test("a baseline accepts known differences, and fails on new ones", async () => {
  const baseline = ["--baseline", join(folder(), "new/baseline.json")];
  expect(await diff(upTo(9), upTo(5), ...baseline)).toEqual(refusal("create it with --update-baseline"));
  expect((await diff(upTo(9), upTo(5), ...baseline, "--update-baseline")).status).toBe(0);
  expect(await diff(upTo(9), upTo(5), ...baseline)).toMatchObject({ status: 0, findings: [] });
  expect((await diff(upTo(9), upTo(4), ...baseline)).status).toBe(1);
});

test("an entry is data, and holds no sentence", async () => {
  const path = join(folder(), "baseline.json");
  await diff(
    giving(object({ a: string })),
    giving(object({ a: integer })),
    "--baseline",
    path,
    "--update-baseline",
  );
  expect(stored(path)).toEqual({
    version: 2,
    accepted: [
      {
        operation: "POST /things",
        command: "diff",
        rule: "type-changed",
        place: { part: "response", field: ".a" },
        change: { kind: "changed", aspect: "type", from: "string", to: "integer" },
      },
    ],
  });
});

test("an update drops what is mended, and keeps what a filter left out or another command wrote", async () => {
  const path = join(folder(), "baseline.json");
  const update = ["--baseline", path, "--update-baseline"];
  const both = having("/a", "/b");
  await report("provider", file(having("/b")), "--api", generated(both), ...update);
  await diff(both, having(), ...update);
  await diff(both, both, ...update, "--operations", "GET /a");
  expect(stored(path).accepted.map(({ command, operation }) => `${command} ${operation}`)).toEqual([
    "provider GET /a",
    "diff GET /b",
  ]);
});

test("an update of a version 1 file keeps the entries of operations that it did not check", async () => {
  const removed = (operation) => ({ operation, rule: "operation-removed", change: "operation was removed" });
  const path = file({ version: 1, accepted: [removed("GET /a"), removed("GET /b")] });
  const args = [having("/a", "/b"), having(), "--baseline", path];
  await diff(...args, "--update-baseline", "--operations", "GET /a");
  expect(stored(path)).toMatchObject({
    version: 2,
    accepted: [{ operation: "GET /a" }],
    fromVersion1: [removed("GET /b")],
  });
  expect(await diff(...args)).toMatchObject({ status: 0, findings: [] });
  await diff(...args, "--update-baseline");
  expect(Object.keys(stored(path))).toEqual(["version", "accepted"]);
});

test.each([
  ['{"version": 3, "accepted": []}', "version 3"],
  ['{"name": "my-app"}', 'no "version"'],
  ['{"version": 1, "accepted": [3]}', '"accepted" must list'],
  ['{"version": 2, "accepted": [{"operation": "GET /a"}]}', '"accepted" must list'],
  ["<<<<<<< HEAD", "not valid JSON"],
])("%s is refused, and not written over", async (content, cause) => {
  const path = file(content);
  expect(await diff(api(), api(), "--baseline", path, "--update-baseline")).toEqual(refusal(cause));
  expect(readFileSync(path, "utf8")).toBe(content);
});

test("no entry for any kind of change holds a phrase", () => {
  const texts = (value) => (typeof value === "object" ? Object.values(value).flatMap(texts) : [value]);
  const stored = pairs.flatMap(([, base, revision]) =>
    differences(base, revision).flatMap(({ place, detail }) =>
      texts([place.field, { ...detail, example: "" }]),
    ),
  );
  expect(stored.length).toBeGreaterThan(1000);
  expect(stored.filter((text) => /\s/.test(text ?? ""))).toEqual([]);
});

test("a baseline of 100 fields that changed alike does not hide the next", async () => {
  const retyped = (count) =>
    giving(
      object(
        Object.fromEntries(
          Array.from({ length: 101 }, (_, n) => [`f${1000 + n}`, n < count ? integer : string]),
        ),
      ),
    );
  const baseline = ["--baseline", join(folder(), "baseline.json")];
  await diff(retyped(0), retyped(100), ...baseline, "--update-baseline");
  expect((await diff(retyped(0), retyped(101), ...baseline)).lines).toEqual([
    "breaking makeThing: response field f1100 changed type from string to integer",
  ]);
});
