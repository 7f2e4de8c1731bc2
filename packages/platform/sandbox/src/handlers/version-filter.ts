import { Refusal } from "@codesec/mock";
import type { PackageFilter } from "@codesec/types";
import { compareVersions, validate } from "compare-versions";
import type { Readings } from "../readings.ts";

type VersionTest = (version: string) => boolean;

/** Whether a version passes a package filter. `field` names the filter in a refusal. */
export function versionTest(filter: PackageFilter, field: string, readings: Readings): VersionTest {
  if (filter.exactVersion) return exactTest(filter.exactVersion, readings);
  const lower = boundTest(filter.versionLowerBound, {
    side: ">",
    field: `${field}.versionLowerBound`,
    readings,
  });
  const upper = boundTest(filter.versionUpperBound, {
    side: "<",
    field: `${field}.versionUpperBound`,
    readings,
  });
  return (version) => lower(version) && upper(version);
}

function exactTest(wanted: string, { exactVersion }: Readings): VersionTest {
  if (exactVersion === "ignored") return () => true;
  if (exactVersion === "text" || !isOrdered(wanted)) return (version) => version === wanted;
  return (version) => isOrdered(version) && compareVersions(version, wanted) === 0;
}

function boundTest(
  bound: string | undefined,
  { side, field, readings }: { side: "<" | ">"; field: string; readings: Readings },
): VersionTest {
  const { bounds, versionOrder, unorderedVersions } = readings;
  if (!bound || bounds === "ignored") return () => true;
  const [, operator, limit = ""] = /^([<>]=?)?\s*(.*)$/s.exec(bound.trim()) ?? [];
  if (operator && bounds === "refused") throw new Refusal(400, `${field} must be a version such as 1.2.3`);
  if (operator && bounds === "unmatched") return () => false;
  if ((operator && !operator.startsWith(side)) || !isOrdered(limit)) {
    throw new Refusal(400, `${field} must be a version such as 1.2.3, ${side}1.2.3 or ${side}=1.2.3`);
  }
  const inclusive = bounds === "inclusive" || (bounds !== "exclusive" && operator !== side);

  return (version) => {
    if (versionOrder === "numbers" && !isOrdered(version)) return unorderedVersions === "within";
    const order = versionOrder === "text" ? compareText(version, limit) : compareVersions(version, limit);
    if (order === 0) return inclusive;
    return side === "<" ? order < 0 : order > 0;
  };
}

function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

// The library also reads wildcards and range prefixes, which are not versions.
function isOrdered(version: string): boolean {
  return /^v?[\d.]+([-+]|$)/.test(version) && validate(version);
}
