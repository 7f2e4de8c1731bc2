import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDocument } from "../src/document.ts";
import { generate } from "../src/generate.ts";
import { readOperations } from "../src/operations.ts";

const library = await loadDocument(join(import.meta.dirname, "fixtures/library.yaml"));
const files = await generate(library);

test.each(["sdk/src/generated/stable.ts", "sdk/src/generated/beta.ts", "types/src/generated/inputs.ts"])(
  "%s is as it was reviewed",
  async (path) => {
    await expect(files.get(path)).toMatchFileSnapshot(`__snapshots__/${path.split("/").pop()}.txt`);
  },
);

test("the same spec gives the same bytes, and each file's first line says that it is generated", async () => {
  expect(await generate(library)).toEqual(files);
  for (const text of files.values()) expect(text.split("\n")[0]).toContain("Do not edit");
  expect(JSON.parse(files.get("types/src/generated/openapi.json"))).toMatchObject(library);
});

test("neither the generator nor the client names an operation", async () => {
  const root = join(import.meta.dirname, "../../..");
  const names = readOperations(await loadDocument(join(root, "spec/openapi.yaml"))).map(({ id }) => id);
  for (const folder of ["packages/generate/src", "packages/client/src"].map((path) => join(root, path))) {
    const sources = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
    const text = sources.map((name) => readFileSync(join(folder, name), "utf8")).join();
    expect(names.filter((name) => text.includes(name))).toEqual([]);
  }
});

test.each([
  [{ operationId: "delete" }, "can't be a function's name"],
  [{ operationId: "a = 1; b" }, "can't be a function's name"],
  [{ "x-maturity": "alpha" }, "x-maturity must be"],
  [{ "x-effect": undefined }, "x-effect must be"],
  [{ responses: {} }, "needs a success response"],
  [{ parameters: [{ name: "book", in: "query" }] }, "Two inputs are named book"],
  [{ parameters: [{ name: "key", in: "header" }] }, "header parameters are not supported"],
  [{ requestBody: { content: { "text/csv": {} } } }, "Only application/json"],
])("an operation with %j is refused by its route", async (change, message) => {
  const changed = structuredClone(library);
  Object.assign(changed.paths["/shelves/{shelf-id}/books"].post, change);
  await expect(generate(changed)).rejects.toThrow(
    new RegExp(`^POST /shelves/\\{shelf-id\\}/books: .*${message}`),
  );
});
