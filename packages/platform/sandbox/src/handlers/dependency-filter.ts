import { Refusal } from "@codesec/mock";
import { cached, groupBy } from "@codesec/model";
import type { DependencyFilter, PackageFilter } from "@codesec/types";
import type { Dependency, Lockfile, StoredProject } from "../data/store.ts";
import type { Readings } from "../readings.ts";
import { oneOf } from "./filter-values.ts";
import { versionTest } from "./version-filter.ts";

export interface DependencyQuery {
  covers(project: StoredProject): boolean;
  /** The positions of the lockfile's dependencies that match. */
  matching(lockfile: Lockfile): number[];
}

type DependencyTest = (dependency: Dependency) => boolean;

export function dependencyQuery(filter: DependencyFilter, readings: Readings): DependencyQuery {
  const hasId = oneOf(readings.repositoryId === "read" ? filter.repositoryId : []);
  const hasLicense = oneOf(filter.license);
  const hasEcosystem = oneOf(filter.ecosystem);
  const hasTransitivity = oneOf(filter.transitivity);
  const named = packageTest(
    { name: filter.name, exactVersion: filter.version },
    "dependencyFilter",
    readings,
  );
  const packaged = packagesTest(filtersRead(filter.packageFilters ?? [], readings), readings);
  const matches: DependencyTest = (added) => {
    const dependency = asStored(added, readings);
    return (
      hasEcosystem(dependency.ecosystem) &&
      hasTransitivity(dependency.transitivity) &&
      hasLicense(dependency.license) &&
      named(dependency) &&
      packaged(dependency)
    );
  };
  const known = new Map<Lockfile, number[]>();

  return {
    covers: (project) => coversArchiveState(project, filter, readings) && hasId(project.id),
    matching(lockfile) {
      if (filter.lockfilePath && lockfile.path !== filter.lockfilePath) return [];
      return cached(known, lockfile, () =>
        lockfile.dependencies.flatMap((each, position) => (matches(each) ? position : [])),
      );
    },
  };
}

function coversArchiveState(
  { archived }: StoredProject,
  filter: DependencyFilter,
  readings: Readings,
): boolean {
  if (readings.includeArchived === "ignored") return true;
  if (!filter.includeArchived) return !archived;
  return archived || readings.includeArchived === "too";
}

export function asStored(dependency: Dependency, { storedPackages }: Readings): Dependency {
  if (storedPackages === "asAdded") return dependency;
  const { ecosystem, name, version } = dependency;
  if (ecosystem === "gomod") return { ...dependency, version: version.replace(/^v/, "") };
  return /^(pypi|swift)/.test(ecosystem) ? { ...dependency, name: name.toLowerCase() } : dependency;
}

function filtersRead(filters: PackageFilter[], { manyFilters, filterLimit }: Readings): PackageFilter[] {
  if (filters.length <= filterLimit) return filters;
  switch (manyFilters) {
    case "read":
      return filters;
    case "first":
      return filters.slice(0, filterLimit);
    case "last":
      return filters.slice(-filterLimit);
    case "sorted":
      return filters.toSorted((a, b) => ((a.name ?? "") < (b.name ?? "") ? -1 : 1)).slice(0, filterLimit);
    case "ignored":
      return [];
    case "refused":
      throw new Refusal(400, `dependencyFilter.packageFilters must hold at most ${filterLimit} filters`);
  }
}

function packagesTest(filters: PackageFilter[], readings: Readings): DependencyTest {
  const { packageFilters } = readings;
  if (filters.length === 0 || packageFilters === "ignored") return () => true;

  // A dependency matches when all the filters of some one group hold.
  const tests = filters.map((filter, index) => ({
    group: { any: index, anyName: filter.name, all: "all" }[packageFilters],
    holds: packageTest(filter, `dependencyFilter.packageFilters[${index}]`, readings),
  }));
  const groups = [...groupBy(tests, ({ group }) => group).values()];

  // Many lockfiles share a dependency, and a call may hold a thousand filters.
  const verdicts = new Map<string, boolean>();
  return (dependency) =>
    cached(verdicts, `${dependency.name}\n${dependency.version}`, () =>
      groups.some((group) => group.every(({ holds }) => holds(dependency))),
    );
}

function packageTest(filter: PackageFilter, field: string, readings: Readings): DependencyTest {
  const fold = (name: string): string => (readings.packageNameCase === "ignored" ? name.toLowerCase() : name);
  const wanted = readings.packageNameCase === "exact" ? filter.name : filter.name?.toLowerCase();
  const whole = { read: filter.exactNameMatch, ignored: false, always: true }[readings.exactNameMatch];
  const hasVersion = versionTest(filter, field);
  return ({ name, version }) =>
    (!wanted || (whole ? fold(name) === wanted : fold(name).includes(wanted))) && hasVersion(version);
}
