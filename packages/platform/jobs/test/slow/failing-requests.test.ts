import fc from "fast-check";
import { expect, test } from "vitest";
import { filtering } from "../exposure-sandbox.ts";
import { cleanDespiteFailure, EMPTY, estateOf, FAILURES } from "../failing-requests.ts";

test.each([
  ["one page", {}],
  ["a trusted filter", filtering],
  ["every row", { pageSize: "capped" }],
])("with %s, failing any request in any way never gives a clean verdict", async (_, readings) => {
  const estates = fc.record({ archived: fc.boolean(), before: fc.integer({ min: 7, max: 12 }) });
  const property = fc.asyncProperty(estates, async (estate) => {
    expect(await cleanDespiteFailure(estateOf(estate, "1.2.3"), readings, { ...FAILURES, ...EMPTY })).toEqual(
      { usual: "exposed", clean: [] },
    );
  });
  await fc.assert(property, { numRuns: 2, seed: 20, endOnFailure: true });
  const unexposed = estateOf({ archived: false, before: 8 }, "2.0.0");
  expect(await cleanDespiteFailure(unexposed, readings, FAILURES)).toEqual({ usual: "clean", clean: [] });
});
