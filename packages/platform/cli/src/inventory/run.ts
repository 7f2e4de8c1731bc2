import { extname, resolve } from "node:path";
import type { Context } from "@codesec/command";
import { chosenFormat, count } from "@codesec/command";
import {
  exportInventory,
  INVENTORY_COLUMNS,
  type InventoryCount,
  type InventoryFormat,
  type Progress,
  streamInventory,
} from "@codesec/jobs";
import { type Connection, connect } from "../connect.ts";
import { withProgress } from "../progress.ts";
import { viewOf } from "../report-format.ts";
import type { InventoryFlags } from "./command.ts";

export async function runInventory(this: Context, flags: InventoryFlags, file = "-"): Promise<void> {
  const format = chosenFormat(flags) ?? (file === "-" ? "csv" : extname(file).slice(1).toLowerCase());
  if ((format !== "csv" && format !== "jsonl") || flags.fields) {
    if (file === "-") return printProjects(this, { ...flags, format: chosenFormat(flags) ?? "csv" });
    throw new Error(
      "Name a .csv or .jsonl file, or give --format csv or --format jsonl. For another format, or --fields, redirect standard output.",
    );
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

/** For the formats that need the whole list before they print. */
async function printProjects(context: Context, flags: InventoryFlags): Promise<void> {
  const view = viewOf(context, flags, INVENTORY_COLUMNS);
  const { client, heading } = await connect(context, flags);
  const projects: Record<string, unknown>[] = [];
  let written: InventoryCount = { rows: 0, repeated: 0 };
  await withProgress(context, async (progress) => {
    for await (const { text, ...counts } of streamInventory(client, {
      format: "jsonl",
      progress,
      signal: context.signal,
    })) {
      for (const line of text.split("\n")) if (line) projects.push(JSON.parse(line));
      written = counts;
    }
  });
  if (view.as === "json") context.stdout.printJson(projects);
  else await view.printRows(projects);
  context.stderr.print([heading, `Wrote ${count(written.rows, "project")}.`]);
  warnIfMoved(context, written);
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
