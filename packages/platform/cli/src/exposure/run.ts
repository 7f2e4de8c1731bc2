import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Context, EXIT } from "@codesec/command";
import { fileLabel, readText } from "@codesec/command/shell";
import { findExposure, type PackageList } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { markdownText } from "../markdown.ts";
import { withProgress } from "../progress.ts";
import { viewOf } from "../report-format.ts";
import type { ExposureFlags } from "./command.ts";
import { readLists } from "./read-lists.ts";
import { fixedLine, markdownReport, summaryLines, tableReport } from "./report.ts";
import { allRows, COLUMNS, caveatLines } from "./rows.ts";

const BASELINE_LIMIT_MIB = 256;
const EXIT_CODES = {
  clean: EXIT.done,
  "nothing new": EXIT.done,
  exposed: EXIT.found,
  new: EXIT.found,
  unsure: EXIT.failed,
};

export async function runExposure(
  this: Context,
  flags: ExposureFlags,
  ...positionals: string[]
): Promise<void> {
  const { concurrency, strict, tag: tags, "max-age": maxAge } = flags;
  const view = viewOf(this, flags, COLUMNS);
  const packages = await packagesOf(this, positionals, flags.file ?? []);
  const baseline = flags.baseline === undefined ? undefined : await readReport(this, flags.baseline);

  const { client, source, heading } = await connect(this, flags);
  if (view.as === "table") this.stdout.print([heading, ""]);
  const exposure = await withProgress(this, (progress) =>
    findExposure(client, packages, {
      concurrency,
      strict,
      tags,
      maxAge,
      baseline,
      progress,
      signal: this.signal,
    }),
  );
  this.exitCode = EXIT_CODES[exposure.sinceBaseline ?? exposure.verdict];

  const layout = { verbose: flags.verbose === true, byTag: flags["by-tag"] };
  switch (view.as) {
    case "table":
      this.stdout.print(tableReport(exposure, layout));
      break;
    case "json":
      this.stdout.printJson({ ...source, ...exposure });
      break;
    case "markdown":
      this.stdout.print(["# Exposure", "", markdownText(heading), "", ...markdownReport(exposure, layout)]);
      break;
    case "rows": {
      const rows = allRows(exposure);
      // `--fields` must not make a row that is no match look like one.
      const needsStatus = flags.fields && rows.some(({ status }) => status !== "match");
      const fields = needsStatus ? [...(flags.fields ?? []), "status"] : undefined;
      await (fields ? viewOf(this, { ...flags, fields }, COLUMNS) : view).printRows(rows);
      const fixed = (exposure.fixed ?? []).map((each) => `Fixed in ${fixedLine(each)}`);
      this.stderr.print([heading, ...fixed, ...summaryLines(exposure, { verbose: true })]);
    }
  }
  this.stderr.print(caveatLines(exposure));
}

async function packagesOf(
  context: Context,
  positionals: string[],
  files: string[],
): Promise<(string | PackageList)[]> {
  // Read as a package, a file's name would match nothing and pass for clean.
  const file = positionals.find((each) => looksLikeFile(context.cwd, each));
  if (file) throw new Error(`${file} looks like a file. Give --file ${file}, or ${file}@* for a package.`);
  let packages: (string | PackageList)[] = positionals;
  for (const each of new Set(files)) packages = packages.concat(await readLists(context, each));
  if (packages.length === 0) throw new Error("Name a package, such as lodash@4.17.20, or give --file.");
  return packages;
}

function looksLikeFile(cwd: string, text: string): boolean {
  try {
    if (/\.(txt|[ct]sv|jsonl?|lst|list)$/i.test(text)) return true;
    const stats = statSync(resolve(cwd, text), { bigint: true });
    // A folder often has the name of a package, so it counts only if its name says that it holds lists.
    return stats.isFile() || (stats.isDirectory() && /advisor|^iocs?$/i.test(text));
  } catch {
    return false;
  }
}

async function readReport(context: Context, file: string): Promise<object> {
  const text = await readText(context, file, BASELINE_LIMIT_MIB);
  try {
    return Object(JSON.parse(text));
  } catch (cause) {
    const problem =
      text.trim() === "" ? "it is empty, as after a run that failed or that wrote to it" : "it is not JSON";
    throw new Error(
      `Cannot use ${fileLabel(file)} as a baseline: ${problem}. Give a report of codesec exposure --json.`,
      { cause },
    );
  }
}
