import type { StoredProject } from "./store.ts";

/** Every project has this one branch. */
export const MAIN_REF = "refs/heads/main";

export function isMainRef(ref: string | undefined): boolean {
  return !ref || ref === MAIN_REF || ref === "main";
}

/** A project from local scans has no source code host, and so no URL. */
export function repositoryUrl({ name, local }: StoredProject): string | undefined {
  return local ? undefined : `https://git.example.com/${name}`;
}

export function lineUrl(project: StoredProject, path: string, line: number): string | undefined {
  const repository = repositoryUrl(project);
  return repository && `${repository}/blob/main/${path}#L${line}`;
}

/** The line on which a lockfile holds the dependency at this position. */
export function lockfileLine(position: number): number {
  return 10 + position * 5;
}
