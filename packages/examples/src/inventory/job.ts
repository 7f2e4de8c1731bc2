import { once } from "node:events";
import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Client } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import { connect } from "../job/connect.ts";
import type { Io, Job } from "../job/job.ts";
import { count, print, printable, withProgress } from "../job/terminal.ts";
import { exportFile } from "./export-file.ts";
import { type Format, formats } from "./formats.ts";

export const inventory: Job = {
  usage: `Usage: npm run inventory -- [options] [file]

Writes every project to a .csv or .jsonl file, or to standard output.
After a failure, the same command goes on from where the file stopped.

  --format <name>  csv or jsonl (default: the file's extension, or csv)
  --restart        start again, and do not resume
  --sandbox        use made-up data, not the CODESEC_ variables

Exit code: 0 complete, 2 not complete.`,

  async run(args, io) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        format: { type: "string" },
        restart: { type: "boolean", default: false },
        sandbox: { type: "boolean" },
      },
    });
    const [file, ...extra] = positionals;
    if (extra.length > 0) throw new Error("Name one file at most.");
    const formatName = values.format ?? (file === undefined ? "csv" : extname(file).slice(1).toLowerCase());
    const format = formats.find(({ name }) => name === formatName);
    if (!format) throw new Error("Name a .csv or .jsonl file, or give --format csv or --format jsonl.");
    const { client, heading } = await connect(io, values.sandbox);

    if (file === undefined) {
      print(io.stderr, [heading]);
      print(io.stderr, [`Wrote ${count(await exportStream(client, format, io.stdout), "project")}.`]);
      return 0;
    }
    const path = resolve(io.cwd, file);
    // The finished export is renamed onto the path, which would replace a device or fail on a directory.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw new Error(`${path} is not a file.`);
    print(io.stdout, [heading]);
    const { rows, resumed } = await withProgress(io, (progress) =>
      exportFile(client, { path, format, restart: values.restart, progress }),
    );
    if (resumed)
      print(io.stdout, [`Resumed after row ${resumed.rows} of the export begun at ${resumed.startedAt}.`]);
    print(io.stdout, [`Wrote ${count(rows, "project")} to ${path}`]);
    return 0;
  },
};

async function exportStream(client: Client, format: Format, output: Io["stdout"]): Promise<number> {
  let rows = 0;
  output.write(format.header);
  for await (const { projects } of listProjects.pages(client)) {
    const text = format.rows(projects);
    if (!output.write(output.isTTY ? text.split("\n").map(printable).join("\n") : text))
      await once(output, "drain");
    rows += projects.length;
  }
  return rows;
}
