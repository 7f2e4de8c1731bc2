// A CycloneDX BOM or VEX: https://cyclonedx.org/docs/1.6/json/

import { type Fields, fieldsOf, listIn, textOf } from "../fields.ts";
import { oneVersion, parseVersions } from "../versions/parse.ts";
import type { Range } from "../versions/range.ts";
import { parseCells } from "./cells.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { addRow, type PackageList } from "./package-list.ts";
import { parsePackageUrl } from "./package-url.ts";
import type { Target } from "./target.ts";

const PACKAGE_TYPES = ["library", "framework", "application", undefined];
const HARMLESS_STATES: unknown[] = ["not_affected", "false_positive"];
const NAME_COLUMNS = columnsOf(["group", "name"]) as Columns;

/** Reads what the document's vulnerabilities affect, or every component if it has none. */
export function readCycloneDx(list: PackageList, bom: Fields, source: string): void {
  const components = componentsIn(bom);
  const vulnerabilities = listIn(bom, "vulnerabilities").map(fieldsOf);
  if (vulnerabilities.length === 0) {
    for (const component of components) {
      const text = String(component.purl ?? component.name ?? "component");
      addRow(list, { source, text }, () => targetsOf(component));
    }
    return;
  }

  const subject = fieldsOf(fieldsOf(bom.metadata).component);
  const byRef = new Map([subject, ...components].map((component) => [component["bom-ref"], component]));
  for (const vulnerability of vulnerabilities) {
    const advisory = textOf(vulnerability.id);
    const title = advisory ?? "A vulnerability";
    const { state } = fieldsOf(vulnerability.analysis);
    if (HARMLESS_STATES.includes(state)) {
      list.notes.push(`${source}: ${title} is marked ${state}, and is not checked.`);
      continue;
    }
    const affects = listIn(vulnerability, "affects").map(fieldsOf);
    for (const affected of affects.length > 0 ? affects : [{}]) {
      // A link into another BOM ends in that BOM's own reference, which is often a package URL.
      const ref = String(affected.ref ?? "").replace(/^urn:cdx:[^#]*#/, "");
      addRow(list, { source, text: `${title} ${ref}`.trim() }, () => {
        const component = byRef.get(ref) ?? (ref.startsWith("pkg:") ? { purl: ref } : undefined);
        if (!component) throw new Error("it refers to no component of this document");
        return targetsOf(component).flatMap((target) => narrowed({ ...target, advisory }, affected));
      });
    }
  }
}

function componentsIn(parent: Fields): Fields[] {
  return listIn(parent, "components")
    .map(fieldsOf)
    .flatMap((component) => [component, ...componentsIn(component)]);
}

function targetsOf({ purl, type, group, name, version }: Fields): Target[] {
  if (!purl && !PACKAGE_TYPES.includes(textOf(type))) {
    throw new Error(`its type is "${type}", and only packages can be checked`);
  }
  const named = purl
    ? [parsePackageUrl(String(purl))]
    : parseCells([textOf(group) ?? "", textOf(name) ?? ""], NAME_COLUMNS);
  return named.map((target) =>
    version && target.versions.flat().length === 0
      ? { ...target, versions: [oneVersion(String(version))] }
      : target,
  );
}

/** A vulnerability may list versions, each affected or not, in place of the component's own. */
function narrowed(target: Target, affected: Fields): Target[] {
  const entries = listIn(affected, "versions").map(fieldsOf);
  const rangesOf = ({ version, range }: Fields): Range[] =>
    range === undefined ? [oneVersion(String(version))] : parseVers(String(range), target);
  const versions = entries.filter(({ status }) => status !== "unaffected").flatMap(rangesOf);
  if (versions.length > 0) return [{ ...target, versions }];
  const safe = entries.flatMap(({ version }) => textOf(version) ?? []);
  const excluded: Range = safe.map((version) => ({ operator: "!=", version }));
  return [{ ...target, versions: target.versions.map((range) => [...range, ...excluded]) }];
}

/** In `vers:npm/1.0.0|>=2.0.0|<3.0.0` the constraints are in order, so an upper bound closes the lower one before it. */
function parseVers(range: string, { ecosystem }: Target): Range[] {
  if (!range.startsWith("vers:")) return parseVersions(range, ecosystem);
  const constraints = decodeURIComponent(range.replace(/^vers:[^/]*\/|\s/g, "")).split("|");
  const excluded = constraints.filter((each) => each.startsWith("!="));
  const others = constraints.filter((each) => !each.startsWith("!=")).join("|");
  const ranges = parseVersions(others.replace(/(>[^|]+)\|(?=<)/g, "$1 ") || "*", ecosystem);
  return ranges.map((bounds) => [
    ...bounds,
    ...excluded.flatMap((each) => parseVersions(each, ecosystem).flat()),
  ]);
}
