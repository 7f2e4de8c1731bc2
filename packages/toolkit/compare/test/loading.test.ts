// The model's tests cover reading. These show what the command makes of it.
import { expect, test } from "vitest";
import { api, diff, file, giving, object, ref, report, string } from "./documents.ts";
import { serve } from "./server.ts";

const clean = giving(object({ a: string }));

test.each([
  ["is not an OpenAPI document", { name: "my-app" }],
  ["post /things is not an object", api({}, { item: { post: 7 } })],
  ['cannot resolve $ref "#/components/schemas/Missing"', giving(ref("Missing"))],
  ["leads round in a circle", giving(ref("A/x"), { schemas: { A: ref("A") } })],
  [
    "past the limit of 5000 branches",
    giving({ oneOf: Array.from({ length: 5001 }, (_, n) => ({ const: n })) }),
  ],
])("exit 2 names the file and says that it %s", async (cause, content) => {
  const bad = file(content);
  const { status, stderr } = await report("diff", file(clean), bad);
  expect(status).toBe(2);
  expect(stderr).toContain(`${bad}: `);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^(drift: .*\n)+$/);
});

test("a remote $ref is fetched only with --allow-remote-refs", async () => {
  const { url } = await serve(() => ({ status: 200, body: object({ a: string }) }));
  const remote = giving({ $ref: `${url}/thing.json` });
  expect(await diff(clean, remote)).toEqual({
    status: 2,
    stderr: expect.stringContaining("--allow-remote-refs"),
  });
  expect(await diff(clean, remote, "--allow-remote-refs")).toMatchObject({ status: 0, findings: [] });
});

test("lint errors fail nothing, and those in a schema are shown", async () => {
  const sloppy = giving(object({ a: { type: "String", required: true, example: 5, unknown: [null] } }), {
    path: "/things/{undeclared}",
    info: 3,
  });
  const tidy = giving(object({ a: string }), {
    path: "/things/{id}",
    item: { parameters: [{ name: "id", in: "path", schema: string }] },
  });
  const { status, findings } = await diff(tidy, sloppy);
  expect(status).toBe(0);
  expect(findings.map(({ severity }) => severity)).toEqual(["unjudged", "unjudged"]);
});

test("two documents without operations are exit 2, since nothing was compared", async () => {
  const schemasOnly = (A) => ({ openapi: "3.1.0", components: { schemas: { A } } });
  expect(await diff(schemasOnly(string), schemasOnly(object({})))).toEqual({
    status: 2,
    stderr: expect.stringContaining("neither document has an operation"),
  });
});
