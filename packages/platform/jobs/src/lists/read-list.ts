import { looksLikeJson, readJson } from "./json.ts";
import { addRow, emptyList, type PackageList } from "./package-list.ts";
import { parseRow, undecorated } from "./row.ts";
import { findHeader, readTable } from "./table.ts";

const ONE_COLUMN_HEADER = /^(packages?|names?|purls?|package[ _]names?)[:,;]*$/i;
const HAS_VERSION = /^\S+[@:=,;\t]\s*v?\d+\.\d|^\S+@|^[@a-z]\S* \d+\.\d+\.\d{1,3}\b/;

/**
 * Reads a list as it is published: one package a line, a table with a header, or JSON (OSV, GitHub's advisories, CycloneDX,
 * or names with versions). `source` names it in
 * messages. A row that cannot be checked goes in `skipped`. It throws on broken JSON, and on a list with no rows.
 */
export function readPackageList(text: string, source = "the list"): PackageList {
  const list = emptyList();
  // A list that is copied from a Markdown page comes with its code fences.
  const content = text.replace(/^\ufeff/, "").replace(/^```\w*[ \t]*$/gm, "");
  if (looksLikeJson(content)) readJson(list, content, source);
  else readText(list, content.split(/\r\n?|\n/), source);
  if (list.rows.length + list.skipped.length + list.notes.length === 0) {
    throw new Error(`${source} names no package, so there is nothing to check.`);
  }
  return list;
}

function readText(list: PackageList, lines: string[], source: string): void {
  const header = findHeader(lines);
  // A comment may describe the columns of a table, or be just a comment.
  const isComment =
    header && /^\s*#\s*\w/.test(lines[header.at] ?? "") && header.columns.versions.length === 0;
  if (!header || isComment) {
    readLines(list, lines, source);
    return;
  }

  // What stands above the header is a title, unless it reads as a package or has a version.
  const above = emptyList();
  readLines(above, lines.slice(0, header.at), source);
  list.rows.push(...above.rows);
  list.skipped.push(...above.skipped.filter(({ text }) => HAS_VERSION.test(text)));
  readTable(list, lines, header, source);
}

function readLines(list: PackageList, lines: string[], source: string): void {
  let isFirst = true;
  for (const [at, line] of lines.entries()) {
    const text = line.replace(/(^|\s)(#|\/\/).*/s, "").trim();
    if (/^[\s,;=-]*$/.test(undecorated(text))) continue;
    const isHeading = isFirst && ONE_COLUMN_HEADER.test(undecorated(text));
    isFirst = false;
    if (!isHeading) addRow(list, { source, line: at + 1, text }, () => parseRow(text));
  }
}
