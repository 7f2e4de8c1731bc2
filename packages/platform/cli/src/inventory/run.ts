import { extname, resolve } from "node:path";
import type { Context } from "@codesec/command";
import { count } from "@codesec/command";
import {
  exportInventory,
  type InventoryCount,
  type InventoryFormat,
  type Progress,
  streamInventory,
} from "@codesec/jobs";
import { type Connection, connect } from "../connect.ts";
import { withProgress } from "../progress.ts";
import type { InventoryFlags } from "./command.ts";

export async function runInventory(this: Context, flags: InventoryFlags, file = "-"): Promise<void> {
  const format = flags.format ?? (file === "-" ? "csv" : extname(file).slice(1).toLowerCase());
  if (format !== "csv" && format !== "jsonl") {
    throw new Error("Name a .csv or .jsonl file, or give --format csv or --format jsonl.");
  }
  const connection = await connect(this, flags);
  if (file === "-") return toStandardOutput(this, connection, format);

  const options = {
    path: resolve(this.cwd, file),
    format,
    restart: flags.restart,
    signal: this.signal,
  } as const;
  this.stdout.print([connection.heading]);
  const written = await withProgress(this, (progress) =>
    exportInventory(connection.client, { ...options, progress }),
  );
  const { resumed, rows } = written;
  if (resumed)
    this.stdout.print([`Resumed after row ${resumed.rows} of the export begun at ${resumed.startedAt}.`]);
  this.stdout.print([`Wrote ${count(rows, "project")} to ${options.path}`]);
  warnIfMoved(this, written);
}

async function toStandardOutput(
  context: Context,
  { client, heading }: Connection,
  format: InventoryFormat,
): Promise<void> {
  const { stdout, stderr, signal } = context;
  stderr.print([heading]);
  let written: InventoryCount = { rows: 0, repeated: 0 };
  const copy = async (progress?: Progress): Promise<void> => {
    for await (const { text, ...counts } of streamInventory(client, { format, progress, signal })) {
      await stdout.write(text);
      if (stdout.closed) return;
      written = counts;
    }
  };
  // A bar would be drawn among the rows.
  await (stdout.isTerminal ? copy() : withProgress(context, copy));
  if (stdout.closed) return;
  stderr.print([`Wrote ${count(written.rows, "project")}.`]);
  warnIfMoved(context, written);
}

function warnIfMoved({ stderr }: Context, { repeated }: InventoryCount): void {
  if (repeated === 0) return;
  stderr.print([
    `Warning: the list moved during the export: ${count(repeated, "project")} came again, and each was written once.`,
    "Projects that were added meanwhile may be missing. Run it again for a list that holds them.",
  ]);
}
