// Counts and columns.
import { expect, test } from "vitest";
import { acme, json, listOf, modelWith, object } from "./support.ts";

const text = { type: "string" };
const thing = object({
  id: { type: "integer" },
  owner: { ...object({ name: text, team: object({ name: text }) }), type: ["object", "null"] },
  tags: listOf(text),
  labels: { type: "object", additionalProperties: text },
});
const model = modelWith({
  "/things": {
    get: { operationId: "listThings", responses: { 200: json(object({ things: listOf(thing) })) } },
  },
});
const THINGS = [
  { id: 1, owner: null, tags: [], labels: { a: "1" } },
  { id: 2, owner: { name: "b", team: { name: "=x" } }, tags: ["red", "old", "red"] },
  { id: 3, owner: { name: "b", age: 3 }, tags: ["red"] },
];

test.each([
  [
    "owner.name",
    [
      ["b", 2],
      [null, 1],
    ],
  ],
  [
    "tags",
    [
      ["red", 2],
      ["old", 1],
      [null, 1],
    ],
  ],
])("a count by %s is largest first, and leaves no record out", async (field, pairs) => {
  const counts = pairs.map(([value, count]) => ({ value, count }));
  const { run, agent } = await acme(model, () => ({ things: THINGS }));
  expect(JSON.parse((await run(`listThings --count-by ${field}`)).stdout)).toEqual(counts);
  expect(await (await agent()).ask("call_read", { name: "listThings", countBy: field })).toEqual({
    total: 3,
    items: counts,
  });
});

test("a count by a misspelt field sends nothing", async () => {
  const { run, agent, requests } = await acme(model);
  expect((await run("listThings --count-by ownr")).stderr).toContain('no field "ownr"');
  expect(await (await agent()).refusal("call_read", { name: "listThings", countBy: "ownr" })).toContain(
    "no field",
  );
  expect(requests).toEqual([]);
});

test("counts too many for one result go on by next", async () => {
  const things = Array.from({ length: 900 }, (_, id) => ({ id }));
  const { ask } = await (await acme(model, () => ({ things }))).agent();
  const values = [];
  let cursor;
  do {
    const { items, next } = await ask("call_read", { name: "listThings", countBy: "id", cursor });
    values.push(...items.map(({ value }) => value));
    cursor = next;
  } while (cursor);
  expect(values.sort((one, other) => one - other)).toEqual(things.map(({ id }) => id));
});

test("CSV has a column for each nested field, and keeps a list or a map in one cell", async () => {
  const { run } = await acme(model, () => ({ things: THINGS }));
  expect(await run("listThings --format csv")).toEqual({
    code: 0,
    stdout: `id,owner.name,owner.team.name,tags,labels,owner.age
1,,,[],"{""a"":""1""}",
2,b,'=x,"[""red"",""old"",""red""]",,
3,b,,"[""red""]",,3
`,
    stderr: "",
  });
});

test("api takes --format and --fields", async () => {
  const { run } = await acme(model, () => THINGS);
  expect((await run("api GET /things --format csv --fields id,owner.name")).stdout).toBe(
    "id,owner.name\n1,\n2,b\n3,b\n",
  );
});
