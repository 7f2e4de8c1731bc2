import { found } from "@codesec/mock";
import type { Repository } from "@codesec/types";
import { deployment } from "../data/deployment.ts";
import { MAIN_REF } from "../data/locations.ts";
import type { StoredProject } from "../data/store.ts";
import { now, toTimestamp } from "../data/time.ts";
import type { Handler } from "./handler.ts";
import { toProject } from "./projects.ts";

export const syncProject: Handler<"syncProject"> = (store, { path: { repoId } }) => {
  const project = found(store.project(repoId), "project", repoId);
  // Always later than the last, so that a test can see two syncs within one second.
  project.syncedAt = Math.max(now(), project.syncedAt + 1);
  return { repo: toRepository(project) };
};

function toRepository(project: StoredProject): Repository {
  const { id, name, url, tags, scmType, createTime, latestScanId, defaultBranchId } = toProject(project);
  const { archived, codeAccess, lastScanAt, local } = project;
  const ref = { id: String(defaultBranchId), ref: MAIN_REF };
  return {
    id: String(id),
    name,
    url,
    tags,
    scmType,
    provider: local ? undefined : "PROVIDER_GITHUB",
    deploymentId: deployment.id,
    provisionedAt: createTime,
    scmLastSyncedAt: project.syncedAt,
    isArchived: archived,
    isScmArchived: archived && !local,
    isPlatformArchived: archived && local,
    archivedAt: archived ? toTimestamp(lastScanAt ?? project.createdAt) : undefined,
    isDisconnected: false,
    isSetup: project.setup,
    hasCodeAccess: codeAccess,
    authorizedScopes: "REPO_SCOPE_READ_FINDING",
    tokenScopes: { readMetadata: !local, readContents: codeAccess, writeContents: false },
    ignoredFiles: [],
    linkedRepos: [],
    managedScans: project.managedScans,
    aiScans: project.aiScans,
    defaultBranch: "main",
    refs: [{ repoRefId: ref.id, ref: ref.ref, isDefault: true, isPrimary: true }],
    primaryRef: { ...ref, isOverride: false },
    defaultRef: ref,
    scaInfo: { dependencyCounts: dependencyCounts(project) },
    ...(lastScanAt !== undefined && {
      lastScannedRef: ref,
      latestFullScaScanAt: project.lockfiles.length > 0 ? toTimestamp(lastScanAt) : undefined,
      latestScan: {
        id: String(latestScanId),
        startedAt: toTimestamp(lastScanAt - 180),
        completedAt: toTimestamp(lastScanAt),
        exitCode: "0",
        hasLogs: true,
        isManagedScanPlaceholder: false,
      },
    }),
  };
}

function dependencyCounts({ lockfiles }: StoredProject): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { ecosystem } of lockfiles.flatMap((lockfile) => lockfile.dependencies)) {
    counts.set(ecosystem, (counts.get(ecosystem) ?? 0) + 1);
  }
  return Object.fromEntries(counts);
}
