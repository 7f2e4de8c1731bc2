import type { Finding } from "@codesec/drift";

export interface Changeset {
  summary: string;
  releases: { name: string; type: string }[];
}

export interface Release {
  /** The version that was last released. */
  version: string;
  /** The published packages. A changeset for any other releases nothing. */
  packages: string[];
  changesets: Changeset[];
}

/** Why a change may not be released, or undefined if it may. */
export function objection(finding: Finding, { version, packages, changesets }: Release): string | undefined {
  if (finding.severity !== "breaking") return undefined;
  if (finding.maturity !== "experimental" && finding.maturity !== "beta") {
    return "A stable operation may not break. Undo the change, or add a new operation beside it.";
  }
  const name = finding.operationId ?? finding.operation;
  const bumps = version.startsWith("0.") ? ["minor", "major"] : ["major"];
  const announced = changesets.some(
    ({ summary, releases }) =>
      names(summary, name) &&
      releases.some((release) => packages.includes(release.name) && bumps.includes(release.type)),
  );
  return announced ? undefined : `Add a ${bumps[0]} changeset that names ${name}: npx --no changeset`;
}

/** As a whole word, so that `getProjectTags` does not stand for `getProject`. */
function names(summary: string, name: string): boolean {
  const words = (text: string): string =>
    ` ${text
      .split(/[^\p{L}\d]+/u)
      .join(" ")
      .trim()} `;
  return words(summary).includes(words(name));
}
