import { expect, test } from "vitest";
import { parseIdList } from "../src/tag/id-list.ts";
import { deployment, runJob } from "./deployment.ts";
import { edits, tagsOf } from "./tags.ts";

const dependencies = [{ name: "lodash", version: "4.17.20" }];
const projects = [
  { name: "web", dependencies },
  { name: "docs" },
  { name: "old", archived: true, dependencies },
];

async function tagFrom(context, stdin) {
  return runJob("tag", ["--file", "-", "--add", "x", "--apply"], { env: context.env, stdin });
}

test.each([
  [
    ["exposure", "lodash", "--json"],
    ["x", "", "x"],
  ],
  [
    ["exposure", "absent", "--json"],
    ["", "", ""],
  ],
  [
    ["coverage", "--json"],
    ["", "x", ""],
  ],
  [
    ["exposure", "lodash", "--format", "csv"],
    ["x", "", "x"],
  ],
  [["inventory"], ["x", "x", "x"]],
  [
    ["inventory", "--format", "jsonl"],
    ["x", "x", "x"],
  ],
])("the output of %j can be piped in", async (command, tags) => {
  const context = await deployment(projects);
  expect((await tagFrom(context, (await context.job(...command)).stdout)).code).toBe(0);
  expect(await tagsOf(context.client, 3)).toEqual(tags);
});

test.each([
  "1\n2\n",
  "# owners\r\n 1  # web\r\n\r\n002",
  "id\n1.0\n2.0\n",
  'name,ID\r\n"a\nb",1\r\n,\r\nc;9,2\r\n',
  "Exposed projects\n\nname;Project id\na,7;1\nb;2\n",
  "id\tname\r1\ta\r2\tb",
  '[1, "2"]',
  '[{"id": 1}, {"id": "2"}]',
])("%j holds the ids 1 and 2", (text) => {
  expect(parseIdList(text).projects.map(({ id }) => id)).toEqual(["1", "2"]);
});

test.each([
  ["", "standard input: it is empty"],
  ["42\nweb\n1.2E+15\n", 'line 2: "web"\n  line 3: "1.2E+15"'],
  ["42,43", 'line 1: "42,43"'],
  ["name,id\nweb,\n", 'line 2: ""'],
  ["name,id,count\na,43,42,7\n", "line 2 has 4 cells, and the header has 3"],
  ["id,repository id\n42,43\n", "could be the column"],
  ["[9007199254740993]", "not project ids"],
  ['{"rows": [42]}', "not a list of projects"],
  [
    '{"host": "other.example", "deploymentId": "1", "unchecked": [{"id": "42"}]}',
    "is a report on deployment 1 at other.example",
  ],
  [
    '{"exposed": true, "doubts": ["Odd."], "packages": [{"repositories": [{"id": "42"}]}]}',
    "not established. Odd.",
  ],
  ["repository,id\nweb,42\nother/api,43\n", "43 is docs, not other/api"],
  ['[{"id": 43, "name": "other/api"}]', "43 is docs, not other/api"],
  ["id,status,note\n,unsure,Not established\n42,possible,\n", "not established"],
  ["42\n43\n44\n7\n8\n", "No such project: 7, 8"],
])("%j is refused, and changes nothing", async (text, message) => {
  const context = await deployment(projects);
  expect(await tagFrom(context, text)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(edits(context.sandbox)).toEqual([]);
});

test.each(['[{"id":42,"repository":{"name":"acme/other"}}]', "id,repository.name\n42,acme/other"])(
  "the findings %j are refused, since their ids are no projects'",
  async (stdin) => {
    const { env } = await deployment([{ name: "acme/web" }]);
    expect(await runJob("tag", ["--file", "-", "--add", "x", "--apply"], { env, stdin })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("42 is acme/web, not acme/other"),
    });
  },
);
