import type { Target } from "./target.ts";

/** Where a row stands, and what it says. */
export interface Place {
  /** The file's name. Left out for a package that was given by itself. */
  source?: string;
  /** Left out where there are no lines, as in JSON. */
  line?: number;
  text: string;
}

/** A row that was not checked. */
export interface SkippedRow extends Place {
  reason: string;
}

/** What `readPackageList` made of a list. Give it to `findExposure`. */
export interface PackageList {
  rows: { place: Place; targets: Target[] }[];
  skipped: SkippedRow[];
  /** What the list itself says need not be checked, such as a withdrawn advisory. */
  notes: string[];
}

const MAX_QUOTED = 200;
/** A file with this many unreadable rows, and no other, is some other kind of file. */
const MAX_UNREADABLE = 20_000;

export function emptyList(): PackageList {
  return { rows: [], skipped: [], notes: [] };
}

/** Adds the row that `read` gives, or else the reason that it throws. No row is ever dropped. */
export function addRow(list: PackageList, place: Place, read: () => Target[]): void {
  try {
    list.rows.push({ place, targets: read() });
  } catch (cause) {
    list.skipped.push(skippedRow(place, (cause as Error).message));
  }
  const [first] = list.skipped;
  if (first && list.rows.length === 0 && list.skipped.length >= MAX_UNREADABLE) {
    const rows = MAX_UNREADABLE.toLocaleString("en-US");
    throw new Error(
      `${describeSkipped(first)}\nNone of the first ${rows} rows is a package, so the rest was not read.`,
    );
  }
}

export function skippedRow(place: Place, reason: string): SkippedRow {
  const shorten = (text: string): string =>
    text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return { ...place, text: shorten(place.text), reason: shorten(reason) };
}

export function describeSkipped({ source, line, text, reason }: SkippedRow): string {
  const where = [source, line && `line ${line}`].filter(Boolean).join(", ");
  return `${where ? `${where}: ` : ""}Cannot check ${JSON.stringify(text)}: ${reason}.`;
}
