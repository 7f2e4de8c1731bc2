import { parseCells } from "./cells.ts";
import { columnsOf } from "./columns.ts";
import { ecosystemNamed } from "./ecosystems.ts";
import { isObject, parseAffected } from "./osv.ts";
import { addRow, type PackageList } from "./package-list.ts";
import { parseRow } from "./row.ts";
import type { Target } from "./target.ts";

export function looksLikeJson(text: string): boolean {
  // JSON has no comments, but a message that says so helps more than one for each line.
  return /^\s*(\/\/.*\s+)?(\{|\[\s*[{"\]])/.test(text);
}

/** Reads OSV records, and lists of rows as text or as objects. */
export function readJson(list: PackageList, text: string, source: string): void {
  for (const item of documentsIn(text, source).flatMap(itemsIn)) {
    if (isObject(item) && Array.isArray(item.affected) && item.affected.length > 0) {
      for (const [at, affected] of item.affected.entries()) {
        const place = { source, text: `${item.id ?? "record"} affected[${at}] ${nameIn(affected)}`.trim() };
        addRow(list, place, () => parseAffected(affected));
      }
    } else {
      addRow(list, { source, text: typeof item === "string" ? item : JSON.stringify(item) }, () =>
        parseItem(item),
      );
    }
  }
}

/** One document, or one a line. */
function documentsIn(text: string, source: string): unknown[] {
  const isJsonLines = /^\s*\{.*\}[ \t\r]*\n\s*\{/.test(text);
  try {
    const documents = isJsonLines ? text.split("\n").filter((line) => line.trim()) : [text];
    return documents.map((document) => JSON.parse(document));
  } catch (cause) {
    throw new Error(`${source} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function itemsIn(document: unknown): unknown[] {
  if (Array.isArray(document)) return document;
  // The OSV API wraps its records in `vulns`.
  if (!isObject(document) || document.affected) return [document];
  const key = ["vulns", "packages"].find((each) => Array.isArray(document[each]));
  if (!key) return [document];
  // Another list, or a further page, may hold packages too. As an item, it is reported as not checked.
  const unread = Object.entries(document).filter(
    ([other, value]) =>
      other !== key && (other === "next_page_token" ? value : Array.isArray(value) && value.length > 0),
  );
  return [document[key], unread.map(([other, value]) => ({ [other]: value }))].flat();
}

function nameIn(affected: unknown): string {
  return isObject(affected) && isObject(affected.package) ? String(affected.package.name ?? "") : "";
}

function parseItem(item: unknown): Target[] {
  if (typeof item === "string") return parseRow(item);
  const columns = isObject(item) ? columnsOf(Object.keys(item)) : undefined;
  const values = Object.values(item ?? {});
  // A name beside a nested list is more likely the title of a document than a package.
  const isFlat = values.flat().every((value) => typeof value !== "object" || value === null);
  const listsOthers = Object.entries(item ?? {}).some(
    ([key, value]) => ecosystemNamed(key) && Array.isArray(value),
  );
  if (!columns || !isFlat || listsOthers) {
    throw new Error('it is neither a package nor an OSV record with "affected"');
  }
  if (columns.versions.some((at) => [values[at]].flat().some((value) => typeof value === "number"))) {
    throw new Error("its version is a number, in which 1.10 reads as 1.1. Put it in quotation marks");
  }
  return parseCells(
    values.map((value) => [value ?? ""].flat().join(" || ")),
    columns,
  );
}
