import { count } from "@codesec/command";
import {
  describeSkipped,
  type ExposedRepository,
  type Exposure,
  type PackageExposure,
  type PossibleHit,
} from "@codesec/jobs";

/** What a hit is. Markdown says the rest once, in its summary and its headings. */
export const HIT_COLUMNS = [
  "package",
  "version",
  "repository",
  "id",
  "url",
  "tags",
  "archived",
  "lockfile",
  "line",
  "found",
  "transitivity",
  "advisories",
] as const;

export const COLUMNS = [...HIT_COLUMNS, "lastScanAt", "checkedAt", "new", "status", "note"] as const;

export type ExposureRow = Partial<Record<(typeof COLUMNS)[number], unknown>>;

/** A repository that has a package, or may have it. */
export interface Hit {
  asked: PackageExposure;
  repository: ExposedRepository & Partial<PossibleHit>;
}

export function hitsOf({ packages }: Exposure): Hit[] {
  return packages.flatMap((asked) =>
    [...asked.repositories, ...asked.possible].map((repository) => ({ asked, repository })),
  );
}

export function repositoryCount(repositories: { id: string }[]): string {
  return count(new Set(repositories.map(({ id }) => id)).size, "repository", "repositories");
}

/** A row for each dependency of each hit. */
export function hitRows(hits: Hit[], checkedAt: string): ExposureRow[] {
  return hits.flatMap(({ asked: { version, advisories }, repository }) => {
    const { id, name, url, tags, archived, lastScanAt, reason } = repository;
    const common = { version, repository: name, id, url, tags, archived, advisories, lastScanAt, checkedAt };
    return repository.dependencies.map(({ name, version, lockfile, line, transitivity }) => ({
      ...common,
      package: name,
      found: version,
      lockfile,
      line,
      transitivity,
      new: repository.new,
      status: reason ? "possible" : "match",
      note: reason,
    }));
  });
}

/** All that the answer leaves open. */
export function caveatLines({ skipped, doubts, notes }: Exposure): string[] {
  return [...skipped.map(describeSkipped), ...doubts, ...notes];
}

/** The hits, and for an unsure run a row for each reason, since a file outlives its exit code. */
export function allRows(exposure: Exposure): ExposureRow[] {
  const { checkedAt, verdict, sinceBaseline } = exposure;
  const reasons = [verdict, sinceBaseline].includes("unsure")
    ? ["Not established: these rows may not be all.", ...caveatLines(exposure)]
    : [];
  return [
    ...hitRows(hitsOf(exposure), checkedAt),
    ...reasons.map((note) => ({ checkedAt, status: "unsure", note })),
  ];
}
