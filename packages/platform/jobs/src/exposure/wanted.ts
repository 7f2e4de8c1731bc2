import {
  addRow,
  describeSkipped,
  emptyList,
  type PackageList,
  type SkippedRow,
  skippedRow,
} from "../lists/package-list.ts";
import { parseRow } from "../lists/row.ts";
import type { Target } from "../lists/target.ts";

/** Joins packages and lists into one list. It throws if that holds nothing that can be checked. */
export function gather(packages: readonly (string | PackageList)[]): PackageList {
  const lists = packages.map((each) => {
    if (typeof each !== "string") return each;
    const list = emptyList();
    addRow(list, { text: each }, () => parseRow(each));
    return list;
  });
  const [rows, skipped] = [lists.flatMap((list) => list.rows), lists.flatMap((list) => list.skipped)];
  const notes = lists.flatMap((list) => list.notes);
  if (rows.length > 0) return { rows, skipped, notes };
  throw new Error(
    [...skipped.map(describeSkipped), ...notes, "No package was given, so there is nothing to check."].join(
      "\n",
    ),
  );
}

/** The list's own skipped rows, with those for which finding no package shows nothing. */
export function uncheckedRows(list: PackageList, isInUse: (target: Target) => boolean): SkippedRow[] {
  const unsettled = list.rows.flatMap(({ place, targets }) => {
    const reason = targets.map(whyAbsenceShowsNothing).find(Boolean);
    return reason && !targets.some(isInUse) ? [skippedRow(place, reason)] : [];
  });
  return [...list.skipped, ...unsettled].sort(
    (a, b) => (a.source ?? "").localeCompare(b.source ?? "", "en") || (a.line ?? 0) - (b.line ?? 0),
  );
}

function whyAbsenceShowsNothing({ name, aliases, ecosystem, lookalike }: Target): string | undefined {
  if (lookalike)
    return `it may be ${lookalike}. If it is a package, put its ecosystem in front, as in npm:name`;
  if (ecosystem === "go" && ["stdlib", "toolchain"].includes(name))
    return "it is a part of Go itself, and no module";
  const hasGroup =
    name.includes(":") || aliases?.some((alias) => /^(?!(maven|mvn|gradle|java):).*:/i.test(alias));
  return ecosystem === "maven" && !hasGroup
    ? "a Maven name needs its group, as in group:artifact"
    : undefined;
}
