import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { DEFAULT_CONCURRENCY } from "../coverage/find-unchecked.ts";
import { connect } from "../job/connect.ts";
import { filled, wholeNumber } from "../job/flags.ts";
import type { Job } from "../job/job.ts";
import { print, printJson, withProgress } from "../job/terminal.ts";
import { findExposure } from "./find-exposure.ts";
import { readPackageList } from "./package-list.ts";
import { reportLines } from "./report.ts";

export const exposure: Job = {
  usage: `Usage: npm run exposure -- [options] <package>...

Lists the repositories and lockfiles that hold a package, by its exact name, archived ones included.
Quote a range: lodash  lodash@4.17.20  "@babel/core@>=7.0.0 <7.23.2"  "axios@0.21.1 || ^1.6.0"

  --file <path>      read packages from a file, one a line
  --concurrency <n>  how many calls at once (default ${DEFAULT_CONCURRENCY})
  --json             print the report as JSON
  --sandbox          use made-up data, not the CODESEC_ variables

Exit code: 0 clean, 1 exposed, 2 could not check.`,

  async run(args, io) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        file: { type: "string", multiple: true },
        concurrency: { type: "string", default: String(DEFAULT_CONCURRENCY) },
        json: { type: "boolean" },
        sandbox: { type: "boolean" },
      },
    });
    const concurrency = wholeNumber("concurrency", values.concurrency, 256);
    // Read as a package, a file's name would match nothing and pass for clean.
    const file = positionals.find((each) => looksLikeFile(io.cwd, each));
    if (file) throw new Error(`${file} looks like a file. Give --file ${file}, or ${file}@* for a package.`);
    const lists = await Promise.all(
      filled("file", values.file).map((path) => readPackageList(resolve(io.cwd, path))),
    );
    const packages = [...positionals, ...lists.flat()];
    if (packages.length === 0) throw new Error("Name a package, such as lodash@4.17.20, or give --file.");

    const { client, source, heading } = await connect(io, values.sandbox);
    if (!values.json) print(io.stdout, [heading, ""]);
    const result = await withProgress(io, (progress) =>
      findExposure(client, packages, { concurrency, progress }),
    );

    if (values.json) printJson(io.stdout, { ...source, ...result });
    else print(io.stdout, reportLines(result));
    return result.exposed ? 1 : 0;
  },
};

function looksLikeFile(cwd: string, text: string): boolean {
  try {
    return /\.(txt|csv|json|lst|list)$/i.test(text) || statSync(resolve(cwd, text)).isFile();
  } catch {
    return false;
  }
}
