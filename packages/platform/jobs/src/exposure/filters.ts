import type { DependencyFilter } from "@codesec/sdk";
import type { Versions } from "../lists/versions.ts";

/** Above every version, and within a 32-bit integer. */
export const HIGHEST_VERSION = "999999999.0.0";

/** Asks for one package. A filter that stands alone means the same however several would combine. */
export function packageFilter(name: string, versions: Versions = {}): DependencyFilter {
  return { packageFilters: [{ name, exactNameMatch: true, ...versions }] };
}

/** A name that no package has. */
export function absentName(): string {
  return `absent-${crypto.randomUUID()}`;
}
