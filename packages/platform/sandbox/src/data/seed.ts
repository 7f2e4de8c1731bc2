import type { Readings } from "../readings.ts";
import { caller } from "./deployment.ts";
import { findingsOf } from "./findings.ts";
import { type Estate, seedProjects } from "./seed-projects.ts";
import { Store, type StoredProject } from "./store.ts";
import { DAY, toTimestamp } from "./time.ts";

export function seedStore(seed: number, estate: Estate, readings: Readings): Store {
  const store = new Store(seed, readings);
  seedProjects(store, estate);
  for (const project of store.projects.slice(0, 3)) suggestMemory(store, project);
  for (const project of store.projects.slice(0, 50)) notifyOfScan(store, project);
  for (const project of store.projects.slice(0, 1))
    store.addSbomExport({ project, specVersion: "1.4", isFinished: true });
  return store;
}

function suggestMemory(store: Store, project: StoredProject): void {
  const finding = findingsOf(store, project).next().value;
  if (!finding) return;
  const createdAt = toTimestamp(finding.openedAt + DAY);
  const source = {
    note: "Not a problem here",
    createdBy: caller.name,
    sampleIssueId: String(finding.id),
    createdAt,
  };
  store.addMemory({
    content: finding.rule.advice,
    ruleId: finding.rule.id,
    ruleName: finding.rule.name,
    repositoryId: String(project.id),
    repositoryName: project.name,
    createdAt,
    suggestionSources: { sources: [source] },
    preanalysisCounts: {
      newlyTruePositive: "0",
      newlyFalsePositive: "1",
      remainsTruePositive: "0",
      remainsFalsePositive: "0",
    },
  });
}

function notifyOfScan(store: Store, { id, name, lastScanAt }: StoredProject): void {
  if (lastScanAt === undefined) return;
  store.notifications.push({
    id: String(9001 + store.notifications.length),
    title: "Scan finished",
    description: `A full scan of ${name} has finished.`,
    createdAt: toTimestamp(lastScanAt),
    link: `/projects/${id}`,
    linkText: "View project",
    severity: "SEVERITY_INFO",
    status: "STATUS_DELIVERED",
    adminOnly: false,
    isExternalLink: false,
  });
}
