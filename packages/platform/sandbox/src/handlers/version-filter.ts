import { Refusal } from "@codesec/mock";
import type { PackageFilter } from "@codesec/types";
import { compareVersions, validate } from "compare-versions";

type VersionTest = (version: string) => boolean;

/** Whether a version passes a package filter. `field` names the filter in a refusal. */
export function versionTest(filter: PackageFilter, field: string): VersionTest {
  if (filter.exactVersion) return exactTest(filter.exactVersion);
  const lower = boundTest(filter.versionLowerBound, ">", `${field}.versionLowerBound`);
  const upper = boundTest(filter.versionUpperBound, "<", `${field}.versionUpperBound`);
  return (version) => lower(version) && upper(version);
}

function exactTest(wanted: string): VersionTest {
  if (!isOrdered(wanted)) return (version) => version === wanted;
  return (version) => isOrdered(version) && compareVersions(version, wanted) === 0;
}

/** A bound with no operator includes its version. A version that cannot be ordered is within every bound. */
function boundTest(bound: string | undefined, side: "<" | ">", field: string): VersionTest {
  if (!bound) return () => true;
  const [, operator, limit = ""] = /^([<>]=?)?\s*(.*)$/s.exec(bound.trim()) ?? [];
  if ((operator && !operator.startsWith(side)) || !isOrdered(limit)) {
    throw new Refusal(400, `${field} must be a version such as 1.2.3, ${side}1.2.3 or ${side}=1.2.3`);
  }
  return (version) => {
    if (!isOrdered(version)) return true;
    const order = compareVersions(version, limit);
    if (order === 0) return operator !== side;
    return side === "<" ? order < 0 : order > 0;
  };
}

// The library also reads wildcards and range prefixes, which are not versions.
function isOrdered(version: string): boolean {
  return /^v?[\d.]+([-+]|$)/.test(version) && validate(version);
}
