import { expect, test } from "vitest";
import { createSearch } from "../src/index.ts";
import { searchEntries } from "../src/search-entries.ts";
import { options } from "./shelves.ts";

const guide = (url, text, more) => ({ url, title: url, context: "Guide", text, ...more });
const search = createSearch([
  ...searchEntries(options),
  guide("uses", "Try --format csv, or --format json. The format of a format is its format."),
  guide("defines", "Every command takes these. --format picks a layout.", { defines: "--format" }),
  guide("prose", "A format, a dry spell and a run. Install it first."),
]);

test.each([
  ["addBook", "index.html#tag/books/addBook"],
  ["list all books", "index.html#tag/books/listBooks"],
  ["lsit books", "index.html#tag/books/listBooks"],
  ["listing a book", "index.html#tag/books/listBooks"],
  ["librarian", "index.html#description/signing-in"],
  ["marmalade", "index.html#tag/books/addBook"],
  ["ON_LOAN", "index.html#types/State"],
  ["installation", "prose"],
  ["installing", "prose"],
  ["insta", "prose"],
])("%s finds %s first", (query, url) => {
  expect(search(query)[0]?.url).toBe(url);
});

test("a flag finds only what has that flag, and first the section that defines it", () => {
  expect(search("--format").map(({ url }) => url)).toEqual(["defines", "uses"]);
  expect(
    search("--shelf-id")
      .map(({ url }) => url.split("/").at(-1))
      .sort(),
  ).toEqual(["addBook", "listBooks"]);
});

test("a response's field finds the operation that returns it, and shows where it matched", () => {
  expect(search("loanState")).toContainEqual(
    expect.objectContaining({
      url: "index.html#tag/books/addBook",
      excerpt: expect.stringMatching(/^.{0,40}loanState/),
    }),
  );
});
