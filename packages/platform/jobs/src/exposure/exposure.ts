import type { SkippedRow } from "../lists/package-list.ts";

/** One entry of a lockfile, as the server holds it. */
export interface FoundDependency {
  name: string;
  /** Empty if the server gave none. */
  version: string;
  ecosystem: string | null;
  transitivity: "direct" | "transitive" | "unknown";
  lockfile: string | null;
  line: number | null;
  /** A link to that line. */
  url: string | null;
}

export interface ExposedRepository {
  id: string;
  name: string;
  /** It may be empty: a repository that matched stays in even when the server names no lockfile. */
  lockfiles: string[];
  url: string | null;
  tags: string[];
  archived: boolean;
  /** The name that matched, when it is not the one that was asked for. */
  matchedAs?: string;
  /** The versions that were found. */
  versions: string[];
  /** `null` if it was never scanned, or is archived. */
  lastScanAt: string | null;
  dependencies: FoundDependency[];
  /** Only with a baseline: whether that lacks this hit. */
  new?: boolean;
}

/** A repository that may have the package, which someone must look at. */
export interface PossibleHit extends ExposedRepository {
  reason: string;
}

export interface PackageExposure {
  /** The package and its versions, as they were understood. */
  package: string;
  name: string;
  /** The versions that were asked for. */
  version: string;
  /** The ids of the advisories that name it. */
  advisories: string[];
  /** Whether any repository has any version of it. `false` may mean that the name is misspelt. */
  inUse: boolean;
  repositories: ExposedRepository[];
  possible: PossibleHit[];
}

/** A hit of the baseline that is shown to be gone. */
export interface FixedRepository {
  id: string;
  name: string;
  /** The package and its versions, as the baseline had them. */
  package: string;
  url: string | null;
  tags: string[];
}

export interface Exposure {
  host: string;
  deploymentId: string;
  /** Of this format. A report without it is from before baselines, and is read too. */
  version: 2;
  /** When the check began. */
  checkedAt: string;
  /**
   * `unsure` when there are `doubts`, or when nothing matched but rows were `skipped` or a hit is `possible`.
   * `clean` speaks only of the projects that have dependency data.
   */
  verdict: "exposed" | "clean" | "unsure";
  /** Whether anything matched. `false` is no all-clear: `verdict` gives that. */
  exposed: boolean;
  /** The tags to which the check was limited, if it was. */
  tags?: string[];
  totalProjects: number;
  /** How many projects have no dependency data. */
  uncheckedProjects: number;
  /** How many of the others were not scanned in the last `maxAge` days. */
  staleProjects: number;
  maxAge: number;
  /** In the order given. */
  packages: PackageExposure[];
  /** Only with a baseline. `unsure` when nothing is new but not everything could be checked. */
  sinceBaseline?: "new" | "nothing new" | "unsure";
  /** Only with a baseline. */
  fixed?: FixedRepository[];
  /** The rows that are no package, or could not be read. */
  skipped: SkippedRow[];
  /** What could not be established about this server's answers. */
  doubts: string[];
  /** Limits of this search that leave the verdict standing. */
  notes: string[];
}

export const REPORT_VERSION = 2;
