import { parse } from "csv-parse/sync";
import { parseCells } from "./cells.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { addRow, type PackageList } from "./package-list.ts";

export interface Header {
  /** Its place among the lines, from 0. */
  at: number;
  delimiter: string;
  cells: string[];
  columns: Columns;
}

interface TableRow {
  /** Where it starts among the lines, from 0. */
  at: number;
  /** Left out when the line is not valid CSV. */
  cells?: string[];
}

const DELIMITERS = [",", "\t", ";", "|"];
const MAX_TITLE_LINES = 50;
const MAX_HEADER_LENGTH = 10_000;
/** Columns that hold no version of their own, as one of fixed versions does. */
const NOTES_HEADER = /date|time|publish|source|url|link|referen|note|status|ecosystem|type/i;
const SPILT_VERSION = /^[<>=\s]*v?\d+\.\d/;
const CSV = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: "\n" };

/** The first line that names a package column. Titles may stand above it. */
export function findHeader(lines: readonly string[]): Header | undefined {
  let titles = 0;
  for (const [at, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const header = line.length > MAX_HEADER_LENGTH ? undefined : asHeader(line, at);
    if (header) return header;
    if (++titles > MAX_TITLE_LINES) break;
  }
  return undefined;
}

function asHeader(line: string, at: number): Header | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const cells = cellsOf(line, delimiter) ?? [];
    const columns = columnsOf(cells);
    return columns ? [{ at, delimiter, cells, columns }] : [];
  });
  const [widest] = candidates.sort((a, b) => b.cells.length - a.cells.length);
  // One word is a comment, a title or a package as often as a header. A list of one column reads well without.
  return widest && widest.cells.filter(Boolean).length > 1 ? widest : undefined;
}

/** Reads the rows below a header. */
export function readTable(list: PackageList, lines: readonly string[], header: Header, source: string): void {
  let { columns, cells: names } = header;
  for (const { at, cells } of rowsBelow(header, lines)) {
    const text = lines[at]?.trim() ?? "";
    if (cells && isFiller(cells)) continue;
    // Lists are joined end to end, each with its header.
    const another = cells && !/\d/.test(text) ? columnsOf(cells) : undefined;
    if (cells && another && (another.versions.length > 0 || cells.join() === names.join())) {
      [columns, names] = [another, cells];
      continue;
    }
    if (text.startsWith("#") && (cells?.length === 1 || columns.names[0]?.[0] === 0)) continue;
    addRow(list, { source, line: at + 1, text }, () => {
      if (!cells) throw new Error("a quotation mark is not closed");
      return parseCells(fitted(cells, names, columns), columns);
    });
  }
}

/** An empty row, or the rule under a Markdown header. */
function isFiller(cells: string[]): boolean {
  return cells.every((cell) => /^(:?-+:?)?$/.test(cell));
}

/** Versions that are listed without quotation marks spill into further cells. */
function fitted(cells: string[], header: string[], { versions }: Columns): string[] {
  const surplus = cells.slice(header.length);
  if (surplus.length === 0) return cells;
  const at = Math.max(...versions);
  const spilt = cells.slice(at + 1, at + 1 + surplus.length);
  const fillsNotes =
    NOTES_HEADER.test(header[at + 1] ?? "") && spilt.every((cell) => SPILT_VERSION.test(cell));
  if (at === header.length - 1 || fillsNotes) {
    return cells.toSpliced(at, spilt.length + 1, [cells[at], ...spilt].filter(Boolean).join(","));
  }
  if (surplus.some(Boolean)) throw new Error("it has more cells than the header");
  return cells;
}

function rowsBelow({ at: headerAt, delimiter }: Header, lines: readonly string[]): TableRow[] {
  const body = lines.slice(headerAt + 1);
  const lineByLine = (): TableRow[] =>
    body.map((line, index) => {
      const cells = cellsOf(line, delimiter);
      return { at: headerAt + 1 + index, ...(cells && { cells }) };
    });
  // Only a quoted cell can run over several lines.
  if (delimiter === "|" || !body.some((line) => line.includes('"'))) return lineByLine();

  try {
    let next = headerAt + 1;
    // Strict quotes, since a stray one would otherwise swallow the rows after it.
    const records: string[][] = parse(body.join("\n"), {
      ...CSV,
      delimiter,
      relax_quotes: false,
      trim: false,
    });
    return records.map((cells) => {
      const at = next;
      next += cells.join("").split("\n").length;
      return { at, cells: cells.map((cell) => cell.trim()) };
    });
  } catch {
    return lineByLine();
  }
}

function cellsOf(line: string, delimiter: string): string[] | undefined {
  if (delimiter === "|") {
    // In a Markdown table, "||" and "\|" are text.
    const cells = line
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<![|\\])\|(?!\|)/);
    return cells.map((cell) => cell.replaceAll("\\", "").trim());
  }
  if (!line.includes('"')) return line.split(delimiter).map((cell) => cell.trim());
  try {
    const [cells]: string[][] = parse(line, { ...CSV, delimiter });
    return cells;
  } catch {
    return undefined;
  }
}
