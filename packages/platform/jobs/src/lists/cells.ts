import { ecosystemOfName, ecosystemsOfKind, joinName } from "../ecosystems.ts";
import { parseVersions } from "../versions/parse.ts";
import type { Range } from "../versions/range.ts";
import type { Columns } from "./columns.ts";
import { ADVISORY_ID } from "./not-packages.ts";
import { parseRow, undecorated } from "./row.ts";
import { type Target, withAliases } from "./target.ts";

const PLAIN_NAME = /^[\w.-]+$/;

/** Reads one row of a table. Where its columns could be taken in two ways, it gives both. */
export function parseCells(cells: readonly string[], columns: Columns): Target[] {
  const filled = (places: number[]): string[] =>
    places.map((at) => undecorated(cells[at] ?? "")).filter(Boolean);
  const [names, ...otherNames] = columns.names.map(filled).filter((each) => each.length > 0);
  if (!names) throw new Error("it names no package");
  const ecosystems = [...new Set(filled(columns.kinds).flatMap(ecosystemsOfKind))];
  const ecosystem = ecosystems.length === 1 ? ecosystems[0] : undefined;
  const unknownKind = filled(columns.strictKinds).find((kind) => !/package|librar|dependenc/i.test(kind));
  const [operator = ""] = filled(columns.operators);
  const ranges = filled(columns.versions).map((range) => operator + range);
  const advisory = filled(columns.advisories).find((id) => ADVISORY_ID.test(id));

  return names.flatMap((name) =>
    parseRow(name, ecosystem).map((parsed) => {
      const named = inNamespace(parsed, filled(columns.namespaces)[0], filled(columns.owners));
      const target = { ...withoutSafe(withRanges(named, ranges), filled(columns.safeVersions)), advisory };
      if (name.startsWith("pkg:")) return target;
      if (unknownKind && ecosystems.length === 0) target.lookalike = `of the type "${unknownKind}"`;
      // Beside "name", a column called "dependency" may hold the package, or a word such as "direct".
      return withAliases(
        target,
        otherNames.flat().filter((other) => /^@?[a-z][\w.:/-]*$/i.test(other)),
      );
    }),
  );
}

function withRanges(target: Target, ranges: string[]): Target {
  if (ranges.length === 0) return target;
  const own = target.versions.filter((versions) => versions.length > 0);
  const listed = ranges.flatMap((range) =>
    parseVersions(range.replaceAll(`${target.name}@`, ""), target.ecosystem ?? ecosystemOfName(target.name)),
  );
  const versions = own.length + listed.length > 1 ? distinct([...own, ...listed]) : listed;
  // Neither a domain nor a file has versions.
  const lookalike = ["a domain", "a file"].includes(target.lookalike ?? "") ? undefined : target.lookalike;
  return { ...target, versions, lookalike };
}

function distinct(ranges: Range[]): Range[] {
  return [...new Map(ranges.map((range) => [JSON.stringify(range), range])).values()];
}

/** A row that gives only a safe version means every other. Earlier ones may be safe too, or later ones not. */
function withoutSafe(target: Target, cells: string[]): Target {
  if (target.versions.some((range) => range.length > 0)) return target;
  const safe = cells.flatMap((cell) => cell.match(/\d+\.\d[\w.+-]*/g) ?? []);
  return { ...target, versions: [safe.map((version) => ({ operator: "!=", version }))] };
}

function inNamespace(target: Target, namespace: string | undefined, owners: string[]): Target {
  const { name, ecosystem } = target;
  if (!PLAIN_NAME.test(name)) return target;
  const isPart = (text: string | undefined): text is string => /^@?[\w./-]+$/.test(text ?? "");
  if (isPart(namespace) && namespace.startsWith("@")) {
    return { ...target, ecosystem: "npm", name: joinName(namespace, name, "npm") };
  }
  if (isPart(namespace) && ["maven", "composer", "go"].includes(ecosystem ?? "")) {
    return { ...target, name: joinName(namespace, name, ecosystem) };
  }
  // A column called "group" or "scope" may be part of the name, or something else altogether.
  const candidates = ecosystem ? [ecosystem] : (["npm", "maven", "composer"] as const);
  const parts = [namespace, ...owners].filter(isPart);
  return withAliases(
    target,
    parts.flatMap((part) => candidates.map((each) => joinName(part, name, each))),
  );
}
