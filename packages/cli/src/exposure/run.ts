import { statSync } from "node:fs";
import { resolve } from "node:path";
import { findExposure } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { type Context, EXIT } from "../context.ts";
import { withProgress } from "../io/progress.ts";
import type { ExposureFlags } from "./command.ts";
import { readPackageList } from "./package-list.ts";
import { reportLines } from "./report.ts";

export async function runExposure(
  this: Context,
  flags: ExposureFlags,
  ...positionals: string[]
): Promise<void> {
  const { concurrency, file: files = [] } = flags;
  // Read as a package, a file's name would match nothing and pass for clean.
  const file = positionals.find((each) => looksLikeFile(this.cwd, each));
  if (file) throw new Error(`${file} looks like a file. Give --file ${file}, or ${file}@* for a package.`);
  const lists = await Promise.all([...new Set(files)].map((each) => readPackageList(this, each)));
  const packages = [...positionals, ...lists.flat()];
  if (packages.length === 0) throw new Error("Name a package, such as lodash@4.17.20, or give --file.");

  const { client, source, heading } = await connect(this, flags);
  if (!flags.json) this.stdout.print([heading, ""]);
  const result = await withProgress(this, (progress) =>
    findExposure(client, packages, { concurrency, progress }),
  );

  if (flags.json) this.stdout.printJson({ ...source, ...result });
  else this.stdout.print(reportLines(result));
  if (result.exposed) this.exitCode = EXIT.found;
}

function looksLikeFile(cwd: string, text: string): boolean {
  try {
    return /\.(txt|csv|json|lst|list)$/i.test(text) || statSync(resolve(cwd, text)).isFile();
  } catch {
    return false;
  }
}
