import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../src/bundle.ts";
import { prove } from "../src/prove.ts";
import { generated } from "./generated.ts";

const FEATURES = join(import.meta.dirname, "fixtures/features.yaml");

test("each style, body, response and auth scheme is sent and read as the document says", async () => {
  const { operations, right, ...faults } = await prove(FEATURES, await generated(FEATURES));
  expect(faults).toEqual({ unvalidated: 0, skipped: [], wrong: [], compileErrors: [] });
  expect([operations, right]).toEqual([24, 24]);
});

test("the proof finds faults that are planted in an SDK", async () => {
  const folder = await generated(FEATURES);
  function plant(file, from, to) {
    const text = readFileSync(join(folder, file), "utf8");
    expect(text).toContain(from);
    writeFileSync(join(folder, file), text.replace(from, to));
  }
  plant("index.ts", 'style: "pipeDelimited"', 'style: "spaceDelimited"');
  plant("index.ts", 'name: "X-Key"', 'name: "X-Other"');
  plant("index.ts", 'path: "/list"', 'path: "/lists"');
  plant("index.ts", '"text/csv": "text"', '"text/csv": "none"');
  plant("types.ts", "body: number;", "body: string;");
  const { wrong } = await prove(FEATURES, folder);
  expect(wrong.map(({ route }) => route).sort()).toEqual([
    "GET /auth/header",
    "GET /query",
    "GET /text",
    "PUT /list",
    "PUT /scalar",
  ]);
});

test.each([
  ["postForm", "A form's body"],
  ["postMultipart", "Content-Disposition"],
  ["stylesQuery", "pipeDelimited"],
])("the code for %s is only in a bundle that uses it", async (name, mark) => {
  const folder = await generated(FEATURES);
  expect(bundle(folder, ["createClient", name]).text).toContain(mark);
  expect(bundle(folder, ["createClient", "getAuthBasic"]).text).not.toContain(mark);
});
