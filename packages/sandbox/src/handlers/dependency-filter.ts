import type { DependencyFilter, PackageFilter } from "@codesec/types";
import { type CompareOperator, compare, validate } from "compare-versions";
import type { Dependency, Lockfile, StoredProject } from "../data/store.ts";
import { Refusal } from "../http/refusal.ts";
import { anyOf, oneOf } from "./filter-values.ts";

export interface DependencyQuery {
  covers(project: StoredProject): boolean;
  /** How many of a lockfile's dependencies match. */
  count(lockfile: Lockfile): number;
}

export function dependencyQuery(filter: DependencyFilter): DependencyQuery {
  const hasId = oneOf(filter.repositoryId);
  const hasLicense = oneOf(filter.license);
  const named = packageTest({ name: filter.name, exactVersion: filter.version }, "dependencyFilter");
  const packages = filter.packageFilters?.map((each, index) =>
    packageTest(each, `dependencyFilter.packageFilters[${index}]`),
  );
  const matches = (dependency: Dependency): boolean =>
    named(dependency) && hasLicense(dependency.license) && anyOf(packages, (test) => test(dependency));
  const counts = new Map<Lockfile, number>();

  return {
    covers: (project) => (filter.includeArchived || !project.archived) && hasId(project.id),
    count(lockfile) {
      if (filter.lockfilePath && lockfile.path !== filter.lockfilePath) return 0;
      const count = counts.get(lockfile) ?? lockfile.dependencies.filter(matches).length;
      counts.set(lockfile, count);
      return count;
    },
  };
}

function packageTest(filter: PackageFilter, field: string): (dependency: Dependency) => boolean {
  const { name, exactNameMatch, exactVersion } = filter;
  const versionTests = exactVersion
    ? [(version: string): boolean => isSameVersion(version, exactVersion)]
    : [
        boundTest(filter.versionLowerBound, ">", `${field}.versionLowerBound`),
        boundTest(filter.versionUpperBound, "<", `${field}.versionUpperBound`),
      ];
  return (dependency) =>
    (!name || (exactNameMatch ? dependency.name === name : dependency.name.includes(name))) &&
    versionTests.every((test) => test(dependency.version));
}

function boundTest(bound: string | undefined, side: "<" | ">", field: string): (version: string) => boolean {
  if (!bound) return () => true;
  const [, operator = `${side}=`, limit = ""] = /^([<>]=?)?\s*(.*)$/s.exec(bound.trim()) ?? [];
  if (!operator.startsWith(side) || !isOrdered(limit)) {
    throw new Refusal(400, `${field} must be a version such as 1.2.3, ${side}1.2.3 or ${side}=1.2.3`);
  }
  // A version that cannot be ordered stays in: a false alarm does less harm than a miss.
  return (version) => !isOrdered(version) || compare(version, limit, operator as CompareOperator);
}

function isSameVersion(a: string, b: string): boolean {
  return a === b || (isOrdered(a) && isOrdered(b) && compare(a, b, "="));
}

// The library also reads wildcards and range prefixes, which are not versions.
function isOrdered(version: string): boolean {
  return /^v?[\d.]+([-+]|$)/.test(version) && validate(version);
}
