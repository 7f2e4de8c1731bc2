import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { referenceDocument } from "../src/document.ts";
import { buildSite } from "../src/index.ts";
import { AWKWARD, options } from "./shelves.ts";

const shown = JSON.parse(JSON.stringify(referenceDocument(options)));
const { post: addBook, get: listBooks } = shown.paths["/shelves/{shelfId}/books"];
const hire = shown.paths["/staff"].put;
const samplesOf = (operation) => operation["x-codeSamples"].map(({ source }) => source);

test("each operation has its maturity first among its badges, and samples of its own SDK, command and curl", () => {
  expect([addBook, listBooks, hire].map((each) => each["x-badges"][0].name)).toEqual([
    "stable",
    "beta",
    "maturity not stated",
  ]);
  expect(samplesOf(addBook)[0]).toContain('import { createClient, addBook } from "@shelves/sdk";');
  expect(samplesOf(listBooks)).toEqual([
    expect.stringContaining('import { listBooks } from "@shelves/sdk/beta";'),
    expect.stringMatching(/^shelves books list/),
    expect.stringMatching(/^curl /),
  ]);
});

test("no page, and nothing that the reference shows, names the toolkit", () => {
  const site = buildSite(options);
  for (const [name, content] of site) expect(content.match(/codesec/i), name).toBeNull();
  expect(site.get("index.html")).toContain("<title>Shelves &#60;b&#62;</title>");
});

test("a level that the document only assumes is marked so", () => {
  expect(listBooks.description).toContain("**Assumed.** Nobody said.");
  expect(addBook.description).not.toContain("Assumed");
});

test("an open enum is a string with its known values, also behind a field's own description", () => {
  const { State, Cover, Book } = shown.components.schemas;
  expect(State).toEqual({ type: "string", description: "Known values: `ON_LOAN`." });
  expect(Cover).toEqual({ type: "string", enum: ["hard", "soft"] });
  expect(Book.properties.loanState.description).toBe("Where it is. Known values: `ON_LOAN`.");
});

test("a tag with no operation is named once in the introduction, and has no section", () => {
  expect(shown.tags).toEqual([{ name: "Books" }]);
  expect(shown.info.description).toMatch(/## Other services.*\n\nLoans\n\n- \*\*Fines\.\*\* Gone\.$/s);
});

test("a body with no example starts with only the fields that it needs", () => {
  expect(Object.keys(hire.requestBody.content["application/json"].example)).toEqual(["name"]);
});

test("each sample of an operation that takes another token says so", () => {
  for (const sample of samplesOf(hire)) expect(sample).toMatch(/^(\/\/|#) This takes a staff token\.\n/);
  expect(samplesOf(addBook).join()).not.toContain("staff");
});

test("a shell hands curl the example's text unchanged, with the API's own kind of credential", () => {
  const env = { ...process.env, API_BASE_URL: "https://example.com", API_TOKEN: "t" };
  const script = `curl() { printf '%s\\0' "$@"; }\n${samplesOf(addBook)[2]}`;
  const args = execFileSync("sh", ["-c", script], { env, encoding: "utf8" }).split("\0").slice(0, -1);

  expect(JSON.parse(args.pop())).toEqual({ title: AWKWARD });
  expect(args).toEqual([
    ...["--request", "POST", "https://example.com/shelves/it's%2Fnew/books?note=a%26b"],
    ...["--header", "X-Key: t", "--header", "Content-Type: application/json", "--data-raw"],
  ]);
});
