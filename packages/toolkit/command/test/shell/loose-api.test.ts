import { expect, test } from "vitest";
import { acme, fixture } from "../support.ts";

const model = await fixture("depot");

async function depot(respond = () => ({})) {
  const { run, requests } = await acme(model, respond);
  return { requests, run: (args, stdin = "") => run(args, { stdin }) };
}

test.each([
  [["--release", "1.10", "--anything", "12e3"], { release: "1.10", anything: "12e3" }],
  [["--release", "1.1", "--anything", "12"], { release: 1.1, anything: 12 }],
  [["--tags", "[draft]", "--tags=- a\n- b"], { tags: ["[draft]", "- a\n- b"] }],
  [["--extras", '{"other":1}', "--size", "large"], { extras: { other: 1 }, size: "large" }],
  [["--input", "-", "--place", '{"shelf":"new"}'], { place: { row: "kept", shelf: "new" } }],
])("%j is sent as %j", async (flags, body) => {
  const { run, requests } = await depot();
  await run(["createCrate", ...flags], '{"place": {"row": "kept", "shelf": "old"}}');
  expect(JSON.parse(requests[0].body)).toEqual(body);
});

test.each([
  [["createCrate", "--sealed", ""], "--sealed is empty"],
  [["createCrate", "--release="], "--release is empty"],
  [["createCrate", "--tags", '["a", "b"]'], "not a JSON list"],
  [["createCrate", "--place", '{"shelv":"1"}'], 'place has no field "shelv"'],
  [["createCrate", "--size", "medium"], 'one of ["small","large"]'],
  [["createCrate", "--input", "-", "--token-file", "-"], "can't both read"],
  [["deleteCrates", "--input", "-", "--yes"], "ids is null"],
  [["listCrates", "--resume-from", "abc"], "--resume-from must be"],
  [["login"], "user:password"],
  [["audit"], "JSON object for several secrets"],
])("%j is refused, and nothing is sent", async (args, message) => {
  const { run, requests } = await depot();
  const { code, stderr } = await run(args, '{"ids": null}');
  expect([code, stderr, requests]).toEqual([2, expect.stringContaining(message), []]);
});

test("several secrets come from a JSON object, which no error quotes", async () => {
  const { run, requests } = await depot(() => undefined);
  await run(["audit", "--token-file", "-"], '{"key": "first", "app": "second"}');
  expect(requests[0]).toMatchObject({ url: "/audit?api_key=first", headers: { "x-app": "second" } });
  for (const text of ['{"key": first}', '{"first": "key"}']) {
    const { code, stderr } = await run(["audit", "--token-file", "-"], text);
    expect([code, stderr]).toEqual([2, expect.stringContaining("key, app, login")]);
    expect(stderr).not.toContain("first");
  }
});

test("whatever rows leave out is named", async () => {
  const { run } = await depot(() => ({ crates: [{ id: 1 }, "loose"], region: "north" }));
  const { stderr } = await run(["listRecent", "--format", "csv"]);
  expect(stderr).toContain("beside crates: region");
  expect(stderr).toContain("items that are no objects");
});

test.each(["listCrates", "listRecent"])("%s tells of a field that no schema or record has", async (name) => {
  const { run } = await depot(() => ({ crates: [{}, { label: { text: "a" } }], total: 2 }));
  const { stderr } = await run([name, "--fields", "id,label.text,label.txet"]);
  expect(stderr).toContain("Neither the schema nor the response has label.txet.");
});

test.each([[["operations"]], [["completion", "bash"]]])("%j takes --sandbox, as all do", async (args) => {
  expect((await (await depot()).run(["--sandbox", ...args])).code).toBe(0);
});
