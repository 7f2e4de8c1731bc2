import {
  addRow,
  describeSkipped,
  type PackageList,
  type SkippedRow,
  skippedRow,
} from "../lists/package-list.ts";
import { parseRow } from "../lists/row.ts";
import { labelOf, type Target } from "../lists/target.ts";

const LIKE_AN_ARTIFACT =
  "a Maven artifact in use has this name, or starts with it. Write group:artifact, or put another ecosystem in front, as in npm:name";

/** Joins packages and lists into one list. It throws if that holds nothing that can be checked. */
export function gather(packages: readonly (string | PackageList)[]): PackageList {
  const lists = packages.map((each) => {
    if (typeof each !== "string") return each;
    const list: PackageList = { rows: [], skipped: [] };
    addRow(list, { text: each }, () => parseRow(each));
    return list;
  });
  const [rows, skipped] = [lists.flatMap((list) => list.rows), lists.flatMap((list) => list.skipped)];
  if (rows.length > 0) return { rows, skipped };
  throw new Error(
    [...skipped.map(describeSkipped), "No package was given, so there is nothing to check."].join("\n"),
  );
}

/** The targets of each line of the report. Rows that differ only in their ecosystem share one. */
export function byLabel({ rows }: PackageList): Map<string, [Target, ...Target[]]> {
  const grouped = new Map<string, [Target, ...Target[]]>();
  for (const target of rows.flatMap(({ targets }) => targets)) {
    const label = labelOf(target);
    const known = grouped.get(label);
    const isSame = ({ ecosystem, aliases, mayBeLowerCased }: Target): boolean =>
      ecosystem === target.ecosystem &&
      mayBeLowerCased === target.mayBeLowerCased &&
      String(aliases) === String(target.aliases);
    if (!known) grouped.set(label, [target]);
    else if (!known.some(isSame)) known.push(target);
  }
  return grouped;
}

/** The list's own skipped rows, with those for which finding no package shows nothing. */
export function uncheckedRows(
  list: PackageList,
  isInUse: (target: Target) => boolean,
  artifacts: ReadonlySet<Target>,
): SkippedRow[] {
  const unsettled = list.rows.flatMap(({ place, targets }) => {
    const reason = targets
      .map((target) => (artifacts.has(target) ? LIKE_AN_ARTIFACT : whyAbsenceShowsNothing(target)))
      .find(Boolean);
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
