import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Context, EXIT } from "@codesec/command";
import { fileLabel, readText } from "@codesec/command/shell";
import { findExposure, type PackageList } from "@codesec/jobs";
import { markdownText } from "../markdown.ts";
import { beginReport } from "../report.ts";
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
  const packages = await packagesOf(this, positionals, flags.file ?? []);
  const baseline = flags.baseline === undefined ? undefined : await readReport(this, flags.baseline);

  const { client, heading, run, print } = await beginReport(this, flags, COLUMNS);
  const exposure = await run((options) =>
    findExposure(client, packages, { ...options, concurrency, strict, tags, maxAge, baseline }),
  );
  this.exitCode = EXIT_CODES[exposure.sinceBaseline ?? exposure.verdict];

  const layout = { verbose: flags.verbose === true, byTag: flags["by-tag"] };
  const rows = allRows(exposure);
  const fixed = (exposure.fixed ?? []).map((each) => `Fixed in ${fixedLine(each)}`);
  await print({
    json: exposure,
    table: () => tableReport(exposure, layout),
    markdown: () => ["# Exposure", "", markdownText(heading), "", ...markdownReport(exposure, layout)],
    rows: () => rows,
    remarks: [...fixed, ...summaryLines(exposure, { verbose: true })],
    neededColumns: rows.some(({ status }) => status !== "match") ? ["status"] : [],
  });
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
