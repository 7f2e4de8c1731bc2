import { expect, test } from "vitest";
import { tableLines } from "../../src/shell/table.ts";

test("a table cuts its widest columns to fit, counts wide letters, and spells out escapes", () => {
  const rows = [
    ["id", "name", "tags"],
    [1, "日本語のプロジェクト", ["a"]],
    [22, "\u001b[2J", null],
  ];
  expect(tableLines(rows, 21)).toEqual(["id  name        tags", '1   日本語の…   ["a"]', "22  \\u001b[2J"]);
  expect(tableLines(rows)[1]).toBe('1   日本語のプロジェクト  ["a"]');
  expect(tableLines(rows, 8)[0]).toBe("id  nam…");
});
