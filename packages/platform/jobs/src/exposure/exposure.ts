import type { SkippedRow } from "../lists/package-list.ts";

export interface ExposedRepository {
  id: string;
  name: string;
  /** It may be empty: a repository that matched stays in even when no lockfile was listed for it. */
  lockfiles: string[];
  url: string | null;
  tags: string[];
  archived: boolean;
  /** The name that matched, when it is not the one that was asked for. */
  matchedAs?: string;
}

export interface PackageExposure {
  /** The package and its versions, as they were understood. */
  package: string;
  name: string;
  /** The versions that were asked for. */
  version: string;
  /** Whether any repository has any version of it. `false` may mean that the name is misspelt. */
  inUse: boolean;
  repositories: ExposedRepository[];
}

export interface Exposure {
  /**
   * `unsure` when there are `doubts`, or when nothing matched and rows were `skipped`.
   * `clean` speaks only of the projects that have dependency data.
   */
  verdict: "exposed" | "clean" | "unsure";
  /** Whether anything matched. `false` is no all-clear: `verdict` gives that. */
  exposed: boolean;
  totalProjects: number;
  /** How many projects have no dependency data. */
  uncheckedProjects: number;
  /** In the order given. */
  packages: PackageExposure[];
  /** The rows that are no package, or could not be read. */
  skipped: SkippedRow[];
  /** What could not be established about this server's answers. */
  doubts: string[];
  /** Limits of this search that leave the verdict standing. */
  notes: string[];
}
