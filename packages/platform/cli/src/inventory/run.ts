import { extname, resolve } from "node:path";
import { type Context, chosenFormat, count } from "@codesec/command";
import { chosenColumns } from "@codesec/command/shell";
import {
  exportInventory,
  INVENTORY_COLUMNS,
  type InventoryCount,
  type JobOptions,
  streamInventory,
} from "@codesec/jobs";
import { connect } from "../connect.ts";
import { printRows } from "../report.ts";
import type { InventoryFlags } from "./command.ts";

export async function runInventory(this: Context, flags: InventoryFlags, file = "-"): Promise<void> {
  const { repeated } = await (file === "-" ? toStandardOutput(this, flags) : toFile(this, flags, file));
  if (repeated === 0) return;
  this.stderr.print([
    `Warning: the list moved during the export: ${count(repeated, "project")} came again, and each was written once.`,
    "Projects that were added meanwhile may be missing. Run it again for a list that holds them.",
  ]);
}

async function toFile(context: Context, flags: InventoryFlags, file: string): Promise<InventoryCount> {
  const { stdout, cwd } = context;
  const format = chosenFormat(flags) ?? extname(file).slice(1).toLowerCase();
  if ((format !== "csv" && format !== "jsonl") || flags.fields) {
    throw new Error(
      "Name a .csv or .jsonl file, or give --format csv or --format jsonl. For another format, or --fields, redirect standard output.",
    );
  }
  const { client, heading, run } = await connect(context, flags);
  stdout.print([heading]);
  const path = resolve(cwd, file);
  const written = await run((options) =>
    exportInventory(client, { ...options, path, format, restart: flags.restart }),
  );
  const { resumed, rows } = written;
  if (resumed)
    stdout.print([`Resumed after row ${resumed.rows} of the export begun at ${resumed.startedAt}.`]);
  stdout.print([`Wrote ${count(rows, "project")} to ${path}`]);
  return written;
}

async function toStandardOutput(context: Context, flags: InventoryFlags): Promise<InventoryCount> {
  const { stdout, stderr, signal } = context;
  const format = chosenFormat(flags) ?? "csv";
  const fields = chosenColumns(flags, INVENTORY_COLUMNS);
  // Any other form needs the whole list before it prints.
  const isStreamed = !fields && (format === "csv" || format === "jsonl");
  const { client, heading, run } = await connect(context, flags);
  stderr.print([heading]);

  const held: Record<string, unknown>[] = [];
  let written: InventoryCount = { rows: 0, repeated: 0 };
  async function read(options: JobOptions): Promise<void> {
    for await (const { text, ...counts } of streamInventory(client, {
      ...options,
      format: isStreamed ? format : "jsonl",
    })) {
      if (isStreamed) await stdout.write(text);
      else for (const line of text.split("\n")) if (line) held.push(JSON.parse(line));
      if (stdout.closed) return;
      written = counts;
    }
  }
  // A bar would be drawn among the rows.
  await (isStreamed && stdout.isTerminal ? read({ signal }) : run(read));
  if (format === "json" && !fields) stdout.printJson(held);
  else if (!isStreamed) await printRows(context, held, { format, columns: fields ?? INVENTORY_COLUMNS });
  if (!stdout.closed) stderr.print([`Wrote ${count(written.rows, "project")}.`]);
  return written;
}
