import { Tally } from "../calls/count-by.ts";
import { type Field, isRecord, noSuchField, picked, valueAt } from "../calls/values.ts";
import type { Context } from "../context.ts";
import { chosenFormat } from "../flags.ts";
import { type Format, fieldNames, type ShowFlags } from "../own-flags.ts";
import { columnsLacking } from "./columns.ts";
import { csvText } from "./csv.ts";
import { cellText, printable } from "./text.ts";

/** A table shows the columns that fit whole, or that have at least this width. */
const COLUMN_WIDTH = 30;
const CSV_DEPTH = 4;
const GAP_WIDTH = 2;

export interface View {
  format: Format;
  /** From `--fields`. */
  fields: Field[] | undefined;
  /** The columns that the schema gives a record, down to the fields of nested objects. */
  known: Field[];
}

/** Takes a list in parts, and holds none of it. */
export interface RecordWriter {
  add(records: unknown[]): Promise<void>;
  /** Only a list that is whole is ended. */
  end(): Promise<void>;
}

export function formatOf(
  { stdout }: Context,
  flags: ShowFlags & { output?: string },
  onTerminal: Format = "table",
): Format {
  const extension = /\.(csv|jsonl)$/.exec(flags.output?.toLowerCase() ?? "")?.[1] as Format | undefined;
  return chosenFormat(flags) ?? extension ?? (stdout.isTerminal && !flags.output ? onTerminal : "json");
}

/** JSON leaves some control characters as they are. Spelt out, they mean the same. */
const jsonLine = (record: unknown, view: View): string =>
  printable(JSON.stringify(picked(record, view.fields) ?? null));

function jsonWriter({ stdout }: Context, view: View): RecordWriter {
  let count = 0;
  return {
    add: (records) =>
      stdout.write(records.map((record) => `${count++ ? "," : "["}\n  ${jsonLine(record, view)}`).join("")),
    end: () => stdout.write(count ? "\n]\n" : "[]\n"),
  };
}

const asField = (name: string): Field => ({ name, path: [name] });
const WHOLE: Field[] = [{ name: "value", path: [] }];

/** Measuring text loads large tables, which no other format should wait for. */
async function printTable(stdout: Context["stdout"], rows: unknown[][]): Promise<void> {
  const { tableLines } = await import("./table.ts");
  stdout.print(tableLines(rows, stdout.columns));
  await stdout.flush();
}

function fitting(columns: Field[], records: unknown[], width: number): Field[] {
  let left = width + GAP_WIDTH;
  return columns.filter(({ name, path }, index) => {
    const lengths = records.map((record) => cellText(valueAt(record, path)).length);
    const widest = lengths.reduce((most, length) => Math.max(most, length), name.length);
    left -= Math.min(widest, COLUMN_WIDTH) + GAP_WIDTH;
    return left >= 0 || index < 2;
  });
}

/** The first records settle the columns. Whatever is left out is named at the end. */
function rowWriter({ stdout, stderr }: Context, { format, fields, known }: View): RecordWriter {
  let columns: Field[] | undefined;
  const leftOut = new Set<string>();

  const depth = format === "csv" ? CSV_DEPTH : 1;

  function columnsFor(records: unknown[]): Field[] {
    if (fields) return fields;
    const stated = format === "csv" || records.length === 0 ? known : [];
    const all = [...stated, ...columnsLacking(stated, records, depth)];
    if (all.length === 0) return WHOLE;
    return format === "csv" ? all : fitting(all, records, stdout.columns);
  }

  async function write(records: unknown[]): Promise<void> {
    // A table's parts are lined up one by one, so each has the header.
    const hasHeader = !columns || format === "table";
    columns ??= columnsFor(records);
    const shown = columns;
    const names = shown.map(({ name }) => name);
    if (!fields && shown !== WHOLE) {
      for (const { name } of columnsLacking(shown, records, depth)) leftOut.add(name);
      if (records.some((record) => record !== null && !isRecord(record)))
        leftOut.add("items that are no objects");
    }
    const rows = [
      ...(hasHeader ? [names] : []),
      ...records.map((record) => shown.map(({ path }) => valueAt(record, path))),
    ];
    if (format === "csv") return stdout.write(csvText(rows.map((row) => row.map(withoutEscapes))));
    return printTable(stdout, rows);
  }

  return {
    add: async (records) => (records.length ? write(records) : undefined),
    async end() {
      if (!columns) await write([]);
      if (leftOut.size)
        stderr.print([`Not shown: ${[...leftOut].join(", ")}. Use --fields, or --format json.`]);
    },
  };
}

/** A CSV file is often printed later, so its text holds no control character but a line end or a tab. */
function withoutEscapes(value: unknown): unknown {
  if (typeof value === "object" && value !== null) return printable(JSON.stringify(value));
  return typeof value === "string" ? value.replace(/[^\r\n\t]+/g, printable) : value;
}

export function recordWriter(context: Context, view: View): RecordWriter {
  if (view.format === "json") return jsonWriter(context, view);
  if (view.format !== "jsonl") return rowWriter(context, view);
  return {
    add: (records) => context.stdout.write(records.map((record) => `${jsonLine(record, view)}\n`).join("")),
    end: async () => {},
  };
}

/** Takes a list in parts, and writes only its counts. */
export function countWriter(context: Context, format: Format, by: Field): RecordWriter {
  const tally = new Tally(by);
  const view = { format, fields: undefined, known: ["value", "count"].map(asField) };
  return {
    add: async (records) => tally.add(records),
    end: () => writeRecords(context, tally.counts(), view),
  };
}

async function writeRecords(context: Context, records: unknown[], view: View): Promise<void> {
  const writer = recordWriter(context, view);
  await writer.add(records);
  await writer.end();
}

/** Writes a value that is no list. */
export async function writeRecord(context: Context, value: unknown, view: View): Promise<void> {
  const { stdout } = context;
  if (view.format === "json") return stdout.printJson(picked(value, view.fields));
  if (view.format !== "table" || !isRecord(value)) return writeRecords(context, [value], view);
  const fields = view.fields ?? Object.keys(value).map(asField);
  const rows = fields.map(({ name, path }) => [name, valueAt(value, path)]);
  return printTable(stdout, rows);
}

/** The columns that `--fields` names, if it is given. A misspelt one is an error. */
export function chosenColumns(
  flags: Pick<ShowFlags, "fields">,
  columns: readonly string[],
): string[] | undefined {
  const names = fieldNames(flags);
  const unknown = names?.find((name) => !columns.includes(name));
  if (unknown === undefined) return names;
  throw noSuchField(unknown, columns);
}

/**
 * Prints a whole list as `showFlags` ask. `columns` are a record's fields.
 *
 * @example
 * await printRecords(this, projects, { flags, columns: ["id", "name"] });
 */
export async function printRecords(
  context: Context,
  records: readonly unknown[],
  { flags, columns }: { flags: ShowFlags; columns: string[] },
): Promise<void> {
  const [fields, known] = [chosenColumns(flags, columns)?.map(asField), columns.map(asField)];
  await writeRecords(context, [...records], { format: formatOf(context, flags), fields, known });
}
