import { alternativeReadings } from "@codesec/sandbox";
import { describe, expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";
import { tagsOf } from "./tags.ts";

const projects = [
  ...Array.from({ length: 8 }, (_, at) => ({ name: `pay-${at}`, tags: ["a"] })),
  { name: "pay-old", archived: true, tags: ["b"] },
  { name: "pay-bare" },
  { name: "PAY-loud" },
  { name: "search", tags: ["a"] },
];
const before = projects.map(({ tags = [] }) => tags.join(" "));
const tagged = [...Array(8).fill("a pci"), "b pci", "pci", "", "a"];

describe.each([{}, ...alternativeReadings])("under %j", (readings) => {
  test("inventory writes each project once", async () => {
    const { job } = await deployment(projects, { projects: 0, readings });
    const { code, stdout } = await job("inventory");
    const rows = projects.map(({ name }, at) => `${42 + at},${name}`);
    expect([code, stdout.match(/^\d+,[^,]+/gm).sort()]).toEqual([0, rows]);
  });

  test("tag makes the same edits, and undo reverses them or says that it could not", async () => {
    const { job, client } = await deployment(projects, { projects: 0, readings });
    const { code } = await job("tag", "--name", "pay", "--add", "pci", "--apply", "--journal", "journal");
    expect([code, await tagsOf(client, projects.length)]).toEqual([0, tagged]);

    const undone = await job("tag", "--undo", "journal", "--apply");
    const tags = await tagsOf(client, projects.length);
    const cannot = (amount) => [
      2,
      expect.stringContaining(`Cannot establish that tags were removed from ${amount}`),
    ];
    const expected = {
      replace: [0, "", before],
      add: [...cannot("10 projects"), tagged],
      replaceUnlessEmpty: [...cannot("1 project"), before.with(9, "pci")],
    };
    expect([undone.code, undone.stderr, tags]).toEqual(expected[readings.bulkTags ?? "replace"]);
  });

  test("trend gives the same change, or says why it cannot", async () => {
    const { env } = await deployment([], { projects: 40, readings });
    const usual = await deployment([], { projects: 40 });
    const answer = async (env, args) => {
      const { code, stdout, stderr } = await runJob("trend", ["--json", "--days", "30", ...args], { env });
      if (code !== 0) return stderr;
      const { backlog, change, malware } = JSON.parse(stdout);
      return { ends: [backlog[0], backlog.at(-1)].map(({ at, total }) => [at, total]), change, malware };
    };
    const teams = ["--team", "payments", "--team", "platform"];
    const expected = [await answer(usual.env, []), await answer(usual.env, teams)];
    expect(expected.map(({ ends }) => ends[0][1] > 0)).toEqual([true, true]);
    if (readings.reportTags === "all") expected[1] = expect.stringContaining("Ask for one at a time");
    expect([await answer(env, []), await answer(env, teams)]).toEqual(expected);
  });
});
