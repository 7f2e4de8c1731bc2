/** Which cells of a row say what. */
export interface Columns {
  /** Sets of like columns, the best first. A row's packages are in the first set that it fills. */
  names: number[][];
  namespaces: number[];
  /** These may hold a part of the name, or something else altogether. */
  owners: number[];
  operators: number[];
  versions: number[];
  /** These hold a version that is not affected. */
  safeVersions: number[];
  advisories: number[];
  kinds: number[];
  /** Those of `kinds` in which a word that is no ecosystem leaves it open whether the row is a package. */
  strictKinds: number[];
}

export const AFFECTED = "(affected|impacted|vulnerable|malicious|compromised|infected|bad)";
const INDICATOR_HEADER = /^(indicator|ioc)s?(value)?$|^value$/;
const NAME_HEADERS = [
  /^(purl|packageurl)s?$/,
  new RegExp(`^${AFFECTED}?(npm|pypi)?(package|pkg)s?(names?)?$`),
  new RegExp(`^${AFFECTED}?(module|library|component|dependency|artifact|artifactid|gem|crate)s?(names?)?$`),
  /^names?$/,
  INDICATOR_HEADER,
];
const VERSION_HEADER = new RegExp(
  `^(other|additional)?${AFFECTED}?(package|pkg)?(versions?|vers?|releases?|(version)?ranges?)${AFFECTED}?\\d*$`,
);
const UNAFFECTED = /\b(fix(ed)?|patched|safe|clean|good|latest|unaffected|not affected)\b/i;
const SAFE_HEADER =
  /^(first|last|min(imum)?)?(known)?(versions?)?(fix(ed)?|patched|safe|clean|good|unaffected|notaffected)(in)?(versions?|packages?)?$/;
const ADVISORY_HEADER = /^(advisory|vulnerability|cve|ghsa|osv)(id)?$|^id$/;
const NAMESPACE_HEADERS = [/^(namespace|groupid)$/, /^group$/, /^scope$/];
const OWNER_HEADER = /^(vendor|org|organi[sz]ation|owner|publisher)$/;
const KIND_HEADER = /^(package|pkg|artifact|indicator|ioc)?(ecosystem|type|kind|registry|manager|platform)$/;
const ECOSYSTEM_HEADER = /ecosystem|registry|manager/;

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** Whether a column or a field is called something like "fixed in" or "safeVersion". */
export function namesSafeVersions(name: string): boolean {
  return SAFE_HEADER.test(lettersOf(name));
}

/** The columns that a header names, or nothing if these cells are no header. */
export function columnsOf(header: readonly string[]): Columns | undefined {
  const words = header.map((cell) => lettersOf(cell.replace(/\(.*\)/, "")));
  const matching = (pattern: RegExp): number[] =>
    words.flatMap((word, at) => (pattern.test(word) ? [at] : []));
  const names = NAME_HEADERS.map(matching).filter((places) => places.length > 0);
  const versions = matching(VERSION_HEADER).filter((at) => !UNAFFECTED.test(header[at] ?? ""));
  // A number marks a row or a title, as in "Packages, 3 May".
  const hasNumber = header.some((cell) => /\bv?\d/.test(cell));
  if (names.length === 0 || (hasNumber && versions.length === 0)) return undefined;

  // A spreadsheet pads the header when a row's versions run on into further cells.
  for (const [at, cell] of header.entries()) if (cell === "" && versions.includes(at - 1)) versions.push(at);
  const kinds = matching(KIND_HEADER);
  const listsIndicators = matching(INDICATOR_HEADER).length === names.flat().length;
  return {
    names,
    namespaces: NAMESPACE_HEADERS.flatMap(matching),
    owners: matching(OWNER_HEADER),
    operators: matching(/^(version)?(operator|comparator)$/),
    versions,
    safeVersions: header.flatMap((cell, at) => (namesSafeVersions(cell) ? [at] : [])),
    advisories: matching(ADVISORY_HEADER),
    kinds,
    strictKinds: kinds.filter((at) => listsIndicators || ECOSYSTEM_HEADER.test(words[at] ?? "")),
  };
}
