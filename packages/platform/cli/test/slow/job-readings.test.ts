import { alternativeReadings } from "@codesec/sandbox";
import { expect, test } from "vitest";
import { deployment } from "../deployment.ts";
import { tagsOf } from "../tags.ts";

const projects = [
  ...Array.from({ length: 8 }, (_, at) => ({ name: `pay-${at}`, tags: ["a"] })),
  { name: "pay-old", archived: true, tags: ["b"] },
  { name: "pay-bare" },
  { name: "PAY-loud" },
  { name: "search", tags: ["a"] },
];
const before = projects.map(({ tags = [] }) => tags.join(" "));
const tagged = [...Array(8).fill("a pci"), "b pci", "pci", "", "a"];

/** The default, and each reading that can change a response of the routes that a job calls. */
const readingsOf = (...names) => [
  {},
  ...alternativeReadings.filter((readings) =>
    [...names, "ids", "emptyValues", "pageSize"].some((name) => name in readings),
  ),
];

test.each(readingsOf("archivedProjects"))(
  "under %j, inventory writes each project once",
  async (readings) => {
    const { job } = await deployment(projects, { projects: 0, readings });
    const { code, stdout } = await job("inventory");
    const rows = projects.map(({ name }, at) => `${42 + at},${name}`);
    expect([code, stdout.match(/^\d+,[^,]+/gm).sort()]).toEqual([0, rows]);
  },
);

test.each(readingsOf("archivedProjects", "projectNames", "archivedTagging"))(
  "under %j, tag makes the same edits or says that it could not, and undo reverses them",
  async (readings) => {
    const { job, client } = await deployment(projects, { projects: 0, readings });
    const { code } = await job("tag", "--name", "pay", "--add", "pci", "--apply", "--journal", "journal");
    expect([code, await tagsOf(client, projects.length)]).toEqual(
      readings.archivedTagging ? [1, tagged.with(8, "b")] : [0, tagged],
    );
    const undone = await job("tag", "--undo", "journal", "--apply");
    expect([undone.code, await tagsOf(client, projects.length)]).toEqual([0, before]);
  },
);

test("under each reading of the reports, trend gives the same change, or says why it cannot", async () => {
  const answersUnder = async (readings) => {
    const { job } = await deployment([], { projects: 40, readings });
    const answer = async (...args) => {
      const { code, stdout, stderr } = await job("trend", "--json", "--days", "30", ...args);
      if (code !== 0) return stderr;
      const { backlog, change, malware } = JSON.parse(stdout);
      return { ends: [backlog[0], backlog.at(-1)].map(({ at, total }) => [at, total]), change, malware };
    };
    return [await answer(), await answer("--team", "payments", "--team", "platform")];
  };
  const usual = await answersUnder({});
  expect(usual.map(({ ends }) => ends[0][1] > 0)).toEqual([true, true]);
  for (const readings of readingsOf("reportTags", "bucketEdges", "bucketOrder").slice(1)) {
    const expected = readings.reportTags
      ? [usual[0], expect.stringContaining("Ask for one at a time")]
      : usual;
    expect(await answersUnder(readings), JSON.stringify(readings)).toEqual(expected);
  }
});
