import { expect, test } from "vitest";
import { withServer } from "../src/child.ts";
import { CLIENTS } from "../src/clients.ts";
import { benchHelp, benchListing } from "../src/command.ts";
import { benchExposure } from "../src/exposure.ts";
import { interleave, median, timed } from "../src/measure.ts";
import { benchPacing } from "../src/pacing.ts";

test("every client gets the same answer to the call that is timed", async () => {
  await withServer("projects-server", 0, async (url) => {
    for (const make of Object.values(CLIENTS)) {
      expect(await (await make(url))()).toMatchObject({ project: { id: 42, name: "acme/service-42" } });
    }
  });
});

test("the exposure job finds every repository, through the filter and without it", async () => {
  expect((await benchExposure(1, 10, 20))[0]).toMatchObject({ met: true });
});

test("no call fails against any of the pacing benchmark's servers", async () => {
  const rows = await benchPacing([{ perSecond: 10, calls: 25 }]);
  expect(rows.map(({ value }) => value)).toEqual(Array(4).fill(expect.stringMatching(/^0 failed/)));
  // Each server did refuse some.
  expect(rows.filter(({ value }) => value.includes("1.00 requests"))).toEqual([]);
});

test("the command's benchmarks get the answers that they time", async () => {
  expect(await benchListing(1, 20)).toHaveLength(2);
  expect(await benchHelp(1)).toHaveLength(2);
});

test("contenders take turns to go first", async () => {
  let clock = 0;
  expect(await interleave(3, ["a", "b"], () => clock++)).toEqual({ a: [0, 3, 4], b: [1, 2, 5] });
  expect(median([10, 9, 100])).toBe(10);
});

test("a wrong answer is never timed", async () => {
  await expect(timed(2, async () => 1)).rejects.toThrow("Expected 2 results, got 1.");
});
