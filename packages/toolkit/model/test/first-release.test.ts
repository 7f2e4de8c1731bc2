// The fixture's model.json is what the first release's generator wrote for the document beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { clientFrom, operationFrom, PartialFailureError } from "@codesec/runtime";
import { expect, test } from "vitest";
import { definitionOf, profileOf, readModel } from "../src/index.ts";
import { loadModel } from "../src/load/index.ts";

const folder = join(import.meta.dirname, "fixtures/first-release");
const model = readModel(folder);

test("the first release's model.json opens whole", () => {
  expect(model).toEqual(JSON.parse(readFileSync(join(folder, "model.json"), "utf8")));
});

test("its operations still paginate, and keep their guards", async () => {
  const [listBooks, editBooks] = model.operations.map((each) => operationFrom(definitionOf(model, each)));
  const fetch = async (url, { method }) => {
    const { pathname, searchParams } = new URL(url);
    if (method === "POST") return Response.json({ errors: ["lost"] });
    const page = Number(searchParams.get("page") ?? 1);
    return Response.json({ books: page > 2 ? [] : [{ title: `${pathname} ${page}` }] });
  };
  const client = clientFrom(profileOf(model), { shelf: "a", token: "t", fetch });
  const titles = [];
  for await (const { title } of listBooks.items(client)) titles.push(title);
  expect(titles).toEqual(["/v1/shelves/a/books 1", "/v1/shelves/a/books 2"]);
  await expect(editBooks(client, { lent: true })).rejects.toThrow("Without filter");
  await expect(editBooks(client, { filter: { title: "x" } })).rejects.toBeInstanceOf(PartialFailureError);
});

test("its names stay when the SDK is generated again", async () => {
  const document = join(folder, "api.yaml");
  const nameWith = async (previous?) => (await loadModel([document], { previous })).model.operations[0].name;
  expect([await nameWith(model), await nameWith()]).toEqual(["libraryServiceListBooks", "listBooks"]);
});
