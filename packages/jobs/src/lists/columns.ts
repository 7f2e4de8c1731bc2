import { ecosystemOfKind, joinName } from "./ecosystems.ts";
import { parseRow, undecorated } from "./row.ts";
import type { Target } from "./target.ts";
import { parseVersions } from "./versions.ts";

/** Which cells of a row say what. */
export interface Columns {
  /** The best first: a row takes the first that it fills. */
  names: number[];
  namespace: number | undefined;
  versions: number[];
  kinds: number[];
}

const AFFECTED = "(affected|impacted|vulnerable|malicious|compromised|infected|bad)";
const NAME_HEADERS = [
  /^(purl|packageurl)s?$/,
  new RegExp(`^${AFFECTED}?(npm|pypi)?(package|pkg)s?(names?)?$`),
  new RegExp(`^${AFFECTED}?(module|library|component|dependency|artifact|artifactid|gem|crate)s?(names?)?$`),
  /^names?$/,
  /^(indicator|ioc)s?(value)?$|^value$/,
];
const VERSION_HEADER = new RegExp(
  `^${AFFECTED}?(package|pkg)?(versions?|vers?|releases?|(version)?ranges?)${AFFECTED}?$`,
);
const NAMESPACE_HEADER = /^(namespace|scope|group|groupid|vendor)$/;
const KIND_HEADER = /^(package|pkg|artifact|indicator|ioc)?(ecosystem|type|kind|registry|manager|platform)$/;

/** The columns that a header names, or nothing if these cells are no header. */
export function columnsOf(header: readonly string[]): Columns | undefined {
  const words = header.map((cell) => cell.toLowerCase().replace(/\(.*\)|[^a-z\d]/g, ""));
  const matching = (pattern: RegExp): number[] =>
    words.flatMap((word, at) => (pattern.test(word) ? [at] : []));
  const names = NAME_HEADERS.flatMap(matching);
  const versions = matching(VERSION_HEADER);
  // A number marks a row or a title, as in "Packages, 3 May".
  const hasNumber = header.some((cell) => /\bv?\d/.test(cell));
  if (names.length === 0 || (hasNumber && versions.length === 0)) return undefined;
  return {
    names,
    namespace: matching(NAMESPACE_HEADER)[0],
    versions,
    kinds: matching(KIND_HEADER),
  };
}

export function parseCells(cells: readonly string[], columns: Columns): Target[] {
  const filled = (places: (number | undefined)[]): string[] =>
    places.map((at) => undecorated(cells[at ?? -1] ?? "")).filter(Boolean);
  const [name] = filled(columns.names);
  if (!name) throw new Error("it names no package");
  const ecosystem = filled(columns.kinds).map(ecosystemOfKind).find(Boolean);
  const [namespace] = filled([columns.namespace]);
  const ranges = filled(columns.versions);

  return parseRow(name, ecosystem).map((parsed) => {
    const target = namespace && /^[\w.-]+$/.test(parsed.name) ? inNamespace(parsed, namespace) : parsed;
    if (ranges.length === 0) return target;
    const own = target.versions.filter((versions) => Object.keys(versions).length > 0);
    const listed = ranges.flatMap((range) =>
      parseVersions(range.replaceAll(`${target.name}@`, ""), target.ecosystem),
    );
    const versions = new Map([...own, ...listed].map((each) => [JSON.stringify(each), each]));
    // A domain has no versions.
    const lookalike = target.lookalike === "a domain" ? undefined : target.lookalike;
    return { ...target, versions: [...versions.values()], lookalike };
  });
}

function inNamespace(target: Target, namespace: string): Target {
  const { name } = target;
  const ecosystem = namespace.startsWith("@") ? "npm" : target.ecosystem;
  if (!/^@?[\w./-]+$/.test(namespace)) return target;
  if (namespace.startsWith("@") || ["maven", "composer", "go"].includes(ecosystem ?? "")) {
    return { ...target, ecosystem, name: joinName(namespace, name, ecosystem) };
  }
  // A column called "group" or "scope" may be part of the name, or something else altogether.
  const candidates = ecosystem ? [ecosystem] : (["npm", "maven", "composer"] as const);
  return { ...target, aliases: candidates.map((each) => joinName(namespace, name, each)) };
}
