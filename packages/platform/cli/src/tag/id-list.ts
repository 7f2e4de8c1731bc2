import { type Info, parse } from "csv-parse/sync";

export interface IdList {
  /** With the name that the list gives each, if any. */
  projects: { id: string; name?: string | undefined }[];
  /** Where the ids are from, if the list says. */
  source?: { host: string; deploymentId: string } | undefined;
}

/** A value that should be an id, and its place in the list. */
interface Candidate {
  value: unknown;
  name?: unknown;
  status?: unknown;
  place: string;
}

type Fields = Record<string, unknown>;

const ID_HEADER = /^((project|repo|repository)[ _-]?)?id$/i;
/** The best first: beside "repository", a column called "name" is something else. */
const NAME_HEADERS = [/^(project|repo|repository)([ ._-]?name)?$/i, /^name$/i];
const MOST_SHOWN = 20;

/** Reads project ids: one a line, a CSV's `id` column, or the JSON of exposure, coverage or inventory. */
export function parseIdList(text: string): IdList {
  // This is what a pipe holds when the command before it has failed.
  if (text.trim() === "") throw new Error("it is empty.");
  if (/^\s*[[{]/.test(text)) return fromJson(text);
  return { projects: projectsOf(fromTable(text) ?? fromLines(text)) };
}

/** The ids that `--id` gave. */
export function idsOfFlag(values: readonly string[] = []): string[] {
  return values.map((value) => {
    const id = idOf(value);
    if (id === undefined) throw new Error(`--id ${value} is not one id. Repeat the flag: --id 1 --id 2`);
    return id;
  });
}

/** The id as the server spells it, if the value is one. */
function idOf(value: unknown): string | undefined {
  if (typeof value === "number" && !Number.isSafeInteger(value)) return undefined;
  const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  // A data frame writes 42 as 42.0, and past 15 digits has rounded it.
  const digits = text.replace(/^(\d{1,15})\.0+$/, "$1");
  return /^\d{1,20}$/.test(digits) ? String(BigInt(digits)) : undefined;
}

function nameOf(value: unknown): string | undefined {
  // A report puts a quotation mark before a name that starts like a formula, and this in place of a missing one.
  if (typeof value !== "string" || /^\(project \d+\)$/.test(value)) return undefined;
  return value.trim().replace(/^'(?=[=+@-])/, "");
}

function projectsOf(all: Candidate[]): IdList["projects"] {
  // Exposure's rows say what each is. One that is only a possible hit, or a remark, selects nothing.
  const candidates = all.filter(({ status }) => status !== "possible" && status !== "unsure");
  if (candidates.length === 0 && all.some(({ status }) => status === "unsure"))
    throw new Error("it is the report of a run that was not established, and has no match.");
  const bad = candidates.filter(({ value }) => idOf(value) === undefined);
  if (bad.length === 0)
    return candidates.map(({ value, name }) => ({ id: idOf(value) ?? "", name: nameOf(name) }));
  const lines = bad
    .slice(0, MOST_SHOWN)
    .map(({ value, place }) => `  ${place}: ${JSON.stringify(value ?? "").slice(0, 80)}`);
  if (bad.length > MOST_SHOWN) lines.push(`  and ${bad.length - MOST_SHOWN} more`);
  const advice = 'Give one id a line, or a CSV with a column named "id". An id is digits alone.';
  throw new Error(["these are not project ids:", ...lines, advice].join("\n"));
}

function fromLines(text: string): Candidate[] {
  const candidates = text
    .split(/\r\n?|\n/)
    .map((line, at) => ({ value: line.replace(/(^|\s)#.*/, "").trim(), place: `line ${at + 1}` }))
    .filter(({ value }) => value !== "");
  if (candidates.length === 0) throw new Error("it holds no id.");
  return candidates;
}

function fromTable(text: string): Candidate[] | undefined {
  // One delimiter at a time: a ";" in a cell must not move the id to another column.
  for (const delimiter of [",", ";", "\t"]) {
    const rows = rowsOf(text, delimiter);
    const start = rows.findIndex(({ record }) => record.some((cell) => ID_HEADER.test(cell.trim())));
    const header = rows[start]?.record.map((cell) => cell.trim());
    if (!header) continue;
    const [name = "", other] = header.filter((cell) => ID_HEADER.test(cell));
    if (other)
      throw new Error(`both "${name}" and "${other}" could be the column of project ids. Rename one.`);

    const nameColumn = NAME_HEADERS.flatMap((pattern) => header.filter((cell) => pattern.test(cell)))[0];
    return rows.slice(start + 1).map(({ record, info }) => {
      const place = `line ${info.lines}`;
      if (record.length !== header.length)
        throw new Error(`${place} has ${record.length} cells, and the header has ${header.length}.`);
      const cell = (column = "name"): string | undefined => record[header.indexOf(column)];
      return { value: cell(name), name: cell(nameColumn), status: cell("status"), place };
    });
  }
  return undefined;
}

function rowsOf(text: string, delimiter: string): { record: string[]; info: Info }[] {
  const rows: unknown = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    info: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
  });
  // The library's types don't know of `info`.
  return rows as { record: string[]; info: Info }[];
}

function fromJson(text: string): IdList {
  const value = parseJsonOrLines(text);
  const report: Fields = Object(value);
  // A pipe drops the exit code, and such a report may name repositories that do not have the package.
  if (report.exposed === true && Array.isArray(report.doubts) && report.doubts.length > 0) {
    throw new Error(
      `its matches are not established. ${report.doubts[0]} To tag them anyway, give the CSV report.`,
    );
  }
  const source = sourceOf(report);
  const candidates = projectsIn(value).map((project, at) => {
    const fields: Fields = typeof project === "object" ? Object(project) : { id: project };
    const { id, repository = fields.name, status } = fields;
    // A report that names its deployment needs no names, and so still serves after a project is renamed.
    // A finding has an id of its own, and its repository as a record. The name then shows that the id is no project's.
    const name = source ? undefined : (Object(repository).name ?? repository);
    return { value: id, name, status, place: `project ${at + 1}` };
  });
  return { projects: projectsOf(candidates), source };
}

/** Reads the repositories that an exposure report shows as fixed, less those that it shows as still exposed. */
export function parseFixed(text: string): IdList {
  const report: Fields = /^\s*\{/.test(text) ? JSON.parse(text) : {};
  const { fixed, packages, verdict } = report;
  if (!Array.isArray(fixed) || !Array.isArray(packages)) {
    throw new Error("it is not a report of codesec exposure --baseline --json.");
  }
  if (verdict === "unsure") throw new Error("its verdict is unsure, so it shows nothing as fixed.");
  const stillHit = new Set(
    packages.flatMap(({ repositories, possible = [] }) => [...repositories, ...possible]).map(({ id }) => id),
  );
  const candidates = fixed.map(({ id }, at) => ({ value: id, place: `fixed[${at}]` }));
  return {
    projects: projectsOf(candidates.filter(({ value }) => !stillHit.has(value))),
    source: sourceOf(report),
  };
}

function sourceOf({ host, deploymentId }: Fields): IdList["source"] {
  return host === undefined ? undefined : { host: String(host), deploymentId: String(deploymentId) };
}

function parseJsonOrLines(text: string): unknown {
  const isLines = /^\s*\{.*\}\s*[\r\n]\{/.test(text);
  if (!isLines) return JSON.parse(text);
  return text
    .trim()
    .split(/\s*[\r\n]\s*/)
    .map((line) => JSON.parse(line));
}

function projectsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const { packages, unchecked, id }: Fields = Object(value);
  if (Array.isArray(packages) && packages.every((each) => Array.isArray(each?.repositories))) {
    return packages.flatMap(({ repositories }) => repositories);
  }
  if (packages === undefined && Array.isArray(unchecked)) return unchecked;
  if (id !== undefined) return [value];
  throw new Error("its JSON is not a list of projects, nor a report of exposure or coverage.");
}
