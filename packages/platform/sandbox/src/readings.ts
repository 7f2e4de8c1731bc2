import { argumentCheck, closedObject, wholeNumber } from "@codesec/mock";
import { mapValues, type Schema } from "@codesec/model";

/**
 * Each point on which the API's documentation is silent or unconfirmed, with the ways in which a server may
 * plausibly behave. The first way is the default. docs/reference/readings.md is written from this table.
 */
export const READINGS = {
  includeArchived: {
    only: "`includeArchived: true` selects only archived repositories, as the provider documents.",
    too: "It selects archived repositories beside the others.",
    ignored: "Archived repositories are selected with or without it.",
  },
  packageFilters: {
    any: "A dependency matches when any of the package filters holds.",
    all: "A dependency matches when all of them hold.",
    anyName: "Filters with one name must all hold, and any name will do.",
    ignored: "Every dependency matches.",
  },
  manyFilters: {
    read: "Every package filter is read.",
    first: "Only the first `filterLimit` are read.",
    last: "Only the last `filterLimit` are read.",
    sorted: "Only the first `filterLimit` in order of name are read.",
    refused: "More than `filterLimit` get 400.",
    ignored: "With more than `filterLimit`, none is read.",
  },
  exactNameMatch: {
    read: "A package's name is a substring unless `exactNameMatch` is true.",
    ignored: "It is always a substring.",
    always: "It is always the whole name.",
  },
  packageNameCase: {
    exact: "Package names are compared with regard to case.",
    ignored: "They are compared without.",
    lowered: "Only the filter is put in lower case, so no name with capitals matches.",
  },
  storedPackages: {
    asAdded: "Names and versions are stored as they were added.",
    normalised: "PyPI and Swift names are lower-cased, and Go's versions lose their `v`.",
  },
  numDependencies: {
    matching: "`numDependencies` counts the dependencies that match the filter.",
    missing: "It is left out.",
  },
  emptyRepositories: {
    hidden: "A repository is listed only when a dependency of it matches.",
    unfiltered: "One with no dependency data is listed too, when the filter names no package.",
  },
  repositoryId: {
    read: "`repositoryId` narrows the dependency listing.",
    ignored: "It does not.",
  },
  archivedProjects: {
    listed: "`listProjects` includes archived projects unless `statuses` leaves them out.",
    hidden: "It includes them only when `statuses` asks for them.",
  },
  projectNames: {
    substring: "The `names` filter matches a part of the name, with regard to case.",
    caseless: "It matches without regard to case.",
    ignored: "It matches every project.",
  },
  bulkTags: {
    replace: "A bulk edit replaces a project's tags.",
    add: "It adds to them, and removes none.",
    replaceUnlessEmpty: "It replaces them, but an empty list changes nothing.",
  },
  bulkArchived: {
    edited: "A bulk edit reaches archived projects.",
    skipped: "It passes over them, unless `filters.archived` is true.",
  },
  archivedTagging: {
    allowed: "`addProjectTags` and `removeProjectTags` reach archived projects.",
    refused: "They answer 404 for one.",
  },
  falseFilters: {
    read: "`false` and `0` in a bulk edit's filters are values.",
    unset: "They count as not set.",
  },
  reportTags: {
    any: "A report counts a project that has any of the filter's tags, and any of its teams.",
    all: "It counts one that has all of them.",
  },
  bucketEdges: {
    since: "Backlog buckets are weeks from `since`, each ending where the next starts.",
    monday: "They start on Mondays, so the first may start before `since`.",
    lastSecond: "A bucket's `until` is its last second.",
  },
  bucketOrder: {
    oldest: "The oldest bucket comes first.",
    newest: "The newest does.",
  },
  ids: {
    documented: "Each id has the type that the reference gives it.",
    strings: "Every id, and `numDependencies`, is a string, as 64-bit integers often are.",
  },
  emptyValues: {
    sent: "Responses hold `0`, `false`, empty text and empty lists.",
    omitted: "Fields with those values are left out.",
  },
  pageSize: {
    read: "A page is as long as asked.",
    capped: "A page holds 7 items at most.",
  },
} as const;

type Ways = { -readonly [Name in keyof typeof READINGS]: keyof (typeof READINGS)[Name] };

/** How the sandbox behaves wherever the API may be read in more than one way. */
export interface Readings extends Ways {
  /**
   * The limit that `manyFilters` speaks of.
   * @default 10
   */
  filterLimit: number;
}

const waysByName = mapValues<object, string[]>(READINGS, (ways) => Object.keys(ways));
const defaultReadings = { ...mapValues(waysByName, ([first]) => first), filterLimit: 10 } as Readings;

/** Every reading that differs from the default in one point, to run a test under each. */
export const alternativeReadings: readonly Partial<Readings>[] = Object.entries(waysByName).flatMap(
  ([name, ways]) => ways.slice(1).map((way) => ({ [name]: way })),
);

const fields = { ...mapValues(waysByName, (ways) => ({ enum: ways })), filterLimit: wholeNumber(1) };
export const readingsSchema: Schema = closedObject(fields);

/** Reads the command's `--reading name=way` flags. */
export function parseReadings(flags: readonly string[]): Partial<Readings> {
  const pairs = flags.map((flag) => flag.split(/=(.*)/));
  const readings = Object.fromEntries(
    pairs.map(([name, way = ""]) => [name, /^\d+$/.test(way) ? Number(way) : way]),
  );
  argumentCheck("--reading", fields)(readings);
  return readings;
}

export function withDefaultReadings(readings: Partial<Readings> = {}): Readings {
  const given = Object.entries(readings).filter(([, way]) => way !== undefined);
  return { ...defaultReadings, ...Object.fromEntries(given) };
}
