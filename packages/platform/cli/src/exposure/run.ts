import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Context, chosenFormat, EXIT } from "@codesec/command";
import { csvText, fileLabel, readText } from "@codesec/command/shell";
import { findExposure, type PackageList, readPackageList } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { markdownText } from "../markdown.ts";
import { withProgress } from "../progress.ts";
import type { ExposureFlags } from "./command.ts";
import { caveatLines, hitRows, markdownReport, summaryLines, tableReport } from "./report.ts";

const EXIT_CODES = { clean: EXIT.done, exposed: EXIT.found, unsure: EXIT.failed };

export async function runExposure(
  this: Context,
  flags: ExposureFlags,
  ...positionals: string[]
): Promise<void> {
  const { concurrency, strict, verbose = false, file: files = [] } = flags;
  const format = chosenFormat(flags) ?? "table";
  // Read as a package, a file's name would match nothing and pass for clean.
  const file = positionals.find((each) => looksLikeFile(this.cwd, each));
  if (file) throw new Error(`${file} looks like a file. Give --file ${file}, or ${file}@* for a package.`);
  const packages: (string | PackageList)[] = [...positionals];
  for (const each of new Set(files))
    packages.push(readPackageList(await readText(this, each), fileLabel(each)));
  if (packages.length === 0) throw new Error("Name a package, such as lodash@4.17.20, or give --file.");

  const { client, source, heading } = await connect(this, flags);
  if (format === "table") this.stdout.print([heading, ""]);
  const exposure = await withProgress(this, (progress) =>
    findExposure(client, packages, { concurrency, strict, progress, signal: this.signal }),
  );
  this.exitCode = EXIT_CODES[exposure.verdict];

  switch (format) {
    case "table":
      this.stdout.print(tableReport(exposure, { verbose }));
      break;
    case "json":
      this.stdout.printJson({ ...source, ...exposure });
      break;
    case "markdown":
      this.stdout.print([
        "# Exposure",
        "",
        markdownText(heading),
        "",
        ...markdownReport(exposure, { verbose }),
      ]);
      break;
    case "csv":
      await this.stdout.write(csvText(hitRows(exposure, JSON.stringify)));
      // A header with no rows does not say whether that is an all-clear.
      this.stderr.print([heading, ...summaryLines(exposure, { verbose: true })]);
  }
  this.stderr.print(caveatLines(exposure));
}

function looksLikeFile(cwd: string, text: string): boolean {
  try {
    return (
      /\.(txt|[ct]sv|jsonl?|lst|list)$/i.test(text) || statSync(resolve(cwd, text), { bigint: true }).isFile()
    );
  } catch {
    return false;
  }
}
