import { createReadStream } from "node:fs";
import type { Project } from "@codesec/sdk";
import { parse } from "csv-parse";
import { stringify } from "csv-stringify/sync";
import { jsonLines } from "../stored-file.ts";

export type InventoryFormat = "csv" | "jsonl";

interface Format {
  header: string;
  rows(projects: Project[]): string;
  /** The ids in a file that holds the header and whole rows. */
  ids(path: string): AsyncIterable<string>;
}

/** The columns of an inventory in CSV. */
export const INVENTORY_COLUMNS: readonly (keyof Project)[] = [
  "id",
  "name",
  "url",
  "tags",
  "createTime",
  "scmType",
  "latestScanId",
  "primaryBranchId",
  "defaultBranchId",
];

const formats: Record<InventoryFormat, Format> = {
  csv: {
    header: stringify([[...INVENTORY_COLUMNS]]),
    // Tags go in as a JSON list, since a tag may hold any separator.
    rows: (projects) =>
      stringify(projects, { columns: INVENTORY_COLUMNS, escape_formulas: true, quoted_match: /[\r;\t]/ }),
    async *ids(path) {
      for await (const [id] of createReadStream(path).compose(parse({ from: 2 }))) yield id;
    },
  },
  jsonl: {
    header: "",
    rows: jsonLines,
    async *ids(path) {
      // Not readline, which also ends a line at U+2028. With no quote, and a delimiter that JSON escapes, a row is a line.
      const lines = createReadStream(path).compose(
        parse({ quote: false, delimiter: "\0", record_delimiter: "\n" }),
      );
      for await (const [line] of lines) yield String(JSON.parse(line).id);
    },
  },
};

export function formatNamed(name: InventoryFormat): Format {
  if (!Object.hasOwn(formats, name))
    throw new Error(`format must be csv or jsonl, got ${JSON.stringify(name)}.`);
  return formats[name];
}
