import { cellText, printable, type Row } from "@codesec/command";
import { markdownTable } from "markdown-table";

/** Text that stays text within a line of Markdown: it makes no link, image, tag, emphasis or table cell. */
export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

/** A table, whose header is the first row. */
export function markdownLines(rows: readonly Row[]): string[] {
  const cells = rows.map((row) => row.map((value) => markdownText(cellText(value))));
  return markdownTable(cells, { alignDelimiters: false }).split("\n");
}
