import { found, Refusal } from "@codesec/mock";
import { cached } from "@codesec/model";
import type { BulkEditChange, BulkEditFilters } from "@codesec/types";
import type { Store, StoredProject } from "../data/store.ts";
import type { Readings } from "../readings.ts";
import { is, timeOf } from "./filter-values.ts";
import type { Handler } from "./handler.ts";

export const bulkEditProjects: Handler<"bulkEditProjects"> = (store, { body }) => {
  const { change } = body;
  const filters = filtersRead(body.filters ?? {}, store.readings);
  const tags = change.updateTags ? [...new Set(change.tags)] : undefined;
  if (tags?.some((tag) => tag.trim() === "")) throw new Refusal(400, "change.tags must not hold a blank tag");
  if ((change.managedScans?.numConfigs ?? 0) < 0) {
    throw new Refusal(400, "change.managedScans.numConfigs must be >= 0");
  }
  const matches = matcher(store, filters);
  const excluded = new Set(body.excludeIds);
  const ids = filters.ids?.length ? new Set(filters.ids) : store.projects.map(({ id }) => String(id));

  const updatedRepoIds: string[] = [];
  const failedIds = new Map<string, string[]>();
  for (const id of ids) {
    const project = store.project(id);
    if (excluded.has(id) || (project && !matches(project))) continue;
    const problem = project ? obstacle(project, change) : "No such project";
    if (problem) cached(failedIds, problem, () => []).push(id);
    else if (project) {
      if (tags) store.setTags(project, tagsAfter(project, tags, store.readings));
      changeScans(project, change);
      updatedRepoIds.push(id);
    }
  }
  const code = "UPDATE_ERROR_CODE_BAD_REQUEST";
  return { updatedRepoIds, errors: Array.from(failedIds, ([message, ids]) => ({ code, message, ids })) };
};

function filtersRead(filters: BulkEditFilters, { falseFilters, bulkArchived }: Readings): BulkEditFilters {
  const set = Object.entries(filters).filter(([, value]) => value || falseFilters === "read");
  return { ...(bulkArchived === "skipped" && { archived: false }), ...Object.fromEntries(set) };
}

function tagsAfter(project: StoredProject, tags: string[], { bulkTags }: Readings): readonly string[] {
  if (bulkTags === "add") return [...new Set([...project.tags, ...tags])];
  return bulkTags === "replaceUnlessEmpty" && tags.length === 0 ? project.tags : tags;
}

function matcher(store: Store, filters: BulkEditFilters): (project: StoredProject) => boolean {
  const { search, invertSearch = false, tagId } = filters;
  const tag = tagId === undefined ? undefined : found(store.tagName(tagId), "tag in filters.tagId", tagId);
  const scannedSince = timeOf(filters.lastScanSince, "filters.lastScanSince");
  return (project) =>
    (!search || project.name.includes(search) !== invertSearch) &&
    (tag === undefined || project.tags.includes(tag)) &&
    (scannedSince === undefined || (project.lastScanAt ?? -Infinity) >= scannedSince) &&
    is(filters.codeAccess, project.codeAccess) &&
    is(filters.setup, project.setup) &&
    is(filters.archived, project.archived) &&
    is(filters.hasSmsSetup, Boolean(project.managedScans.diffScan || project.managedScans.fullScan)) &&
    is(filters.isScmRepository, !project.local) &&
    is(filters.isLocalScanProject, project.local);
}

function obstacle(project: StoredProject, { managedScans, aiScans }: BulkEditChange): string | undefined {
  if (!managedScans?.diffScan && !managedScans?.fullScan && !aiScans?.fullScan) return undefined;
  if (project.archived) return "Scans cannot be turned on for an archived project";
  return project.codeAccess ? undefined : "Scans cannot be turned on without access to the code";
}

function changeScans(project: StoredProject, { managedScans, aiScans }: BulkEditChange): void {
  if (managedScans) {
    const was = project.managedScans;
    const { diffScan = was.diffScan, fullScan = was.fullScan, numConfigs = was.numConfigs } = managedScans;
    project.managedScans = { diffScan, numConfigs, fullScan };
  }
  if (aiScans?.fullScan !== undefined) project.aiScans = { fullScan: aiScans.fullScan };
}
