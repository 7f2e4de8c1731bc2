import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { api, file, ourSpec } from "./documents.ts";
import { operationCount } from "./platform.ts";

test.each([
  [0, ourSpec(), /^No drift found/, /^$/],
  [1, api(), new RegExp(`${operationCount} breaking`), /^$/],
  [2, "<html>", /^$/, /^codesec-drift: .* HTML .*\n$/],
])("the built command exits with %i", (expected, document, out, err) => {
  const bin = fileURLToPath(new URL("../bin/codesec-drift.js", import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, "provider", file(document)], {
    encoding: "utf8",
  });
  expect({ status, stdout, stderr }).toEqual({
    status: expected,
    stdout: expect.stringMatching(out),
    stderr: expect.stringMatching(err),
  });
});

test("the build exports the public surface, and works from CommonJS too", async () => {
  const drift = createRequire(import.meta.url)("../dist/index.cjs");
  expect(Object.keys(await import("../dist/index.mjs")).sort()).toEqual([
    "DriftError",
    "checkLive",
    "checkProvider",
    "diffDocuments",
    "driftHook",
  ]);
  expect(await drift.checkProvider([file(api())])).toHaveLength(operationCount);
});
