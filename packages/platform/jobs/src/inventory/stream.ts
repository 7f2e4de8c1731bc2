import type { Client } from "@codesec/sdk";
import type { JobOptions } from "../progress.ts";
import { projectPages } from "../project-pages.ts";
import { formatNamed, type InventoryFormat } from "./formats.ts";

export interface InventoryOptions extends JobOptions {
  /** @example "csv" */
  format: InventoryFormat;
}

export interface InventoryCount {
  rows: number;
  /** How many projects were listed again, and left out. Above 0, the list moved, so a project may be missing. */
  repeated: number;
}

/** The text of one page, with the counts so far. */
export interface InventoryChunk extends InventoryCount {
  text: string;
}

/** Gives every project once, as CSV or JSON Lines, a page at a time. */
export async function* streamInventory(
  client: Client,
  options: InventoryOptions,
): AsyncGenerator<InventoryChunk> {
  const format = formatNamed(options.format);
  let header = format.header;
  let [rows, repeated] = [0, 0];
  for await (const page of projectPages(client, { signal: options.signal })) {
    rows += page.projects.length;
    repeated += page.repeated;
    options.progress?.({ doing: "Writing projects", done: rows });
    yield { text: header + format.rows(page.projects), rows, repeated };
    header = "";
  }
}
