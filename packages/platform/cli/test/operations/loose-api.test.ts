import { expect, test } from "vitest";
import { runJob } from "../deployment.ts";
import { DEPOT, generated, serve } from "../other-api.ts";

const { folder } = await generated(DEPOT, { envPrefix: "DEPOT" });

async function depot(reply = () => ({})) {
  const { url, requests } = await serve(reply);
  const env = { DEPOT_BASE_URL: url, DEPOT_TOKEN: "depot-secret" };
  return { requests, run: (args, stdin = "") => runJob("--api", [folder, ...args], { env, stdin }) };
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
  [["createCrate", "--api", "elsewhere"], "only once"],
  [["createCrate", "--input", "-", "--token-file", "-"], "can't both read"],
  [["deleteCrates", "--input", "-", "--yes"], "ids is null"],
  [["listCrates", "--resume-from", "abc"], "must be the number"],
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

test.each([[["listRecent"]], [["api", "GET", "/recent"]]])(
  "%j says when the server links to a next page",
  async (args) => {
    const links = ['</recent?page=2>; rel="next", </recent?page=9>; rel="last"', '</next>; rel="prev"'];
    const { run } = await depot((_url, response) => {
      response.setHeader("link", links.shift());
      return { crates: [{ id: 1 }] };
    });
    expect((await run(args)).stderr).toContain("not the whole list");
    expect((await run(args)).stderr).toBe("");
  },
);

test("whatever rows leave out is named", async () => {
  const { run } = await depot(() => ({ crates: [{ id: 1 }, "loose"], cursor: "more" }));
  const { stderr } = await run(["listRecent", "--format", "csv"]);
  expect(stderr).toContain("beside crates: cursor");
  expect(stderr).toContain("items that are no objects");
});

test.each(["listCrates", "listRecent"])("%s tells of a field that no schema or record has", async (name) => {
  const { run } = await depot(() => ({ crates: [{}, { label: { text: "a" } }], total: 2 }));
  const { stderr } = await run([name, "--fields", "id,label.text,label.txet"]);
  expect(stderr).toContain("Neither the schema nor the reply has label.txet.");
});

test.each([[["operations"]], [["completion", "bash"]]])("%j takes --sandbox, as all do", async (args) => {
  expect((await runJob("--sandbox", args)).code).toBe(0);
});
