import { type Context, chosenFormat, fieldNames, showFlags } from "@codesec/command";
import type { FlagParametersForType } from "@stricli/core";

const FORMATS = ["table", "json", "jsonl", "csv", "markdown"] as const;

export interface ReportFlags {
  format?: (typeof FORMATS)[number];
  json?: boolean;
  fields?: string[];
}

/** The flags with which every job chooses how to print. */
export function reportFlags(byDefault = "table"): FlagParametersForType<ReportFlags> {
  const brief = `How to print it. The default is ${byDefault}`;
  return { ...showFlags, format: { kind: "enum", values: FORMATS, optional: true, brief } };
}

export interface View {
  /** `rows` is for a job's rows alone, in place of its whole report. */
  as: "table" | "json" | "markdown" | "rows";
  printRows(rows: readonly Record<string, unknown>[]): Promise<void>;
}

/** How `flags` ask for a report whose rows have these `columns`. It throws on a misspelt field, before any work is done. */
export function viewOf(context: Context, flags: ReportFlags, columns: readonly string[]): View {
  const format = chosenFormat(flags) ?? "table";
  const fields = fieldNames({ ...(flags.fields && { fields: flags.fields }) });
  const unknown = fields?.find((field) => !columns.includes(field));
  if (unknown !== undefined) {
    throw new Error(`There is no field ${JSON.stringify(unknown)}. The fields are: ${columns.join(", ")}.`);
  }
  const shown = [...new Set(fields ?? columns)];
  return {
    as: fields || format === "csv" || format === "jsonl" ? "rows" : format,
    async printRows(rows) {
      const { csvText, printRecords } = await import("@codesec/command/shell");
      const table = (): unknown[][] => [shown, ...rows.map((row) => shown.map((column) => row[column]))];
      if (format === "csv") return context.stdout.write(csvText(table()));
      if (format === "markdown")
        return context.stdout.print((await import("./markdown.ts")).markdownLines(table()));
      return printRecords(context, rows, { flags: { format, fields: shown }, columns: shown });
    },
  };
}
