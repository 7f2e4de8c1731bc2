import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { exportFile, type Format, formats } from "@codesec/jobs";
import type { Client } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import { connect } from "../connect.ts";
import type { Context } from "../context.ts";
import { count } from "../formats/text.ts";
import type { Output } from "../io/output.ts";
import { withProgress } from "../io/progress.ts";
import type { InventoryFlags } from "./command.ts";

export async function runInventory(
  this: Context,
  flags: InventoryFlags,
  file: string | undefined,
): Promise<void> {
  const formatName = flags.format ?? (file === undefined ? "csv" : extname(file).slice(1).toLowerCase());
  const format = formats.find(({ name }) => name === formatName);
  if (!format) throw new Error("Name a .csv or .jsonl file, or give --format csv or --format jsonl.");
  const { client, heading } = await connect(this, flags);

  if (file === undefined) {
    this.stderr.print([heading]);
    this.stderr.print([`Wrote ${count(await exportStream(client, format, this.stdout), "project")}.`]);
    return;
  }
  const path = resolve(this.cwd, file);
  // The finished export is renamed onto the path, which would replace a device or fail on a directory.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${path} is not a file.`);
  this.stdout.print([heading]);
  const { rows, resumed } = await withProgress(this, (progress) =>
    exportFile(client, { path, format, restart: flags.restart === true, progress }),
  );
  if (resumed)
    this.stdout.print([`Resumed after row ${resumed.rows} of the export begun at ${resumed.startedAt}.`]);
  this.stdout.print([`Wrote ${count(rows, "project")} to ${path}`]);
}

async function exportStream(client: Client, format: Format, output: Output): Promise<number> {
  let rows = 0;
  await output.write(format.header);
  for await (const { projects } of listProjects.pages(client)) {
    await output.write(format.rows(projects));
    rows += projects.length;
  }
  return rows;
}
