import { type Context, chosenFormat, type Row } from "@codesec/command";
import { chosenColumns, csvText, printRecords } from "@codesec/command/shell";
import { connect, type Job } from "./connect.ts";
import type { JobFlags } from "./job-flags.ts";
import { markdownLines } from "./markdown.ts";

type Rows = readonly Record<string, unknown>[];

/** A job's answer in each form. Only the one that is asked for is made. */
interface Report {
  json: object;
  table(): string[];
  /** Left out, Markdown is the rows. */
  markdown?(): string[];
  rows(): Rows;
  /** What the rows don't say. It goes to standard error. */
  remarks: string[];
  /** Columns without which these rows would mislead, so `--fields` can't leave them out. */
  neededColumns?: string[];
}

/** A job that prints a report. */
export interface ReportingJob extends Job {
  /** `rows` is for the rows alone, in place of the whole report. */
  form: "table" | "json" | "markdown" | "rows";
  print(report: Report): Promise<void>;
}

/** Connects, once the flags are known to ask for a report that can be printed. Its rows have these `columns`. */
export async function beginReport(
  context: Context,
  flags: JobFlags,
  columns: readonly string[],
): Promise<ReportingJob> {
  const { stdout, stderr } = context;
  const format = chosenFormat(flags) ?? "table";
  const fields = chosenColumns(flags, columns);
  const form = fields || format === "csv" || format === "jsonl" ? "rows" : format;
  const job = await connect(context, flags);
  if (form === "table") stdout.print([job.heading, ""]);

  async function print(report: Report): Promise<void> {
    if (form === "json") return stdout.printJson({ ...job.source, ...report.json });
    if (form === "table") return stdout.print(report.table());
    if (form === "markdown" && report.markdown) return stdout.print(report.markdown());
    const shown = [...(fields ?? columns), ...(report.neededColumns ?? [])];
    await printRows(context, report.rows(), { format, columns: shown });
    stderr.print([job.heading, ...report.remarks]);
  }
  return { ...job, form, print };
}

/** A header, and then each record's cells. */
export function tableOf(rows: Rows, columns: readonly string[]): Row[] {
  return [columns, ...rows.map((row) => columns.map((column) => row[column]))];
}

export async function printRows(
  context: Context,
  rows: Rows,
  { format, columns }: { format: NonNullable<JobFlags["format"]>; columns: readonly string[] },
): Promise<void> {
  const header = [...new Set(columns)];
  if (format !== "csv" && format !== "markdown")
    return printRecords(context, rows, { flags: { format, fields: header }, columns: header });
  const table = tableOf(rows, header);
  return format === "csv" ? context.stdout.write(csvText(table)) : context.stdout.print(markdownLines(table));
}
