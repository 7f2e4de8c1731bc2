import { cached } from "@codesec/model";
import { withDependencies } from "./additions.ts";
import { deployment } from "./deployment.ts";
import { lockfileFiller, makeLockfiles } from "./packages.ts";
import { Random } from "./random.ts";
import { type Lockfile, SCANS_OFF, type Store, type StoredProject } from "./store.ts";
import { DAY, toSeconds } from "./time.ts";

const TEAMS = [
  "payments",
  "identity",
  "search",
  "checkout",
  "billing",
  "growth",
  "data",
  "mobile",
  "platform",
];
const KINDS = ["api", "web", "worker", "gateway", "cli", "sdk", "events", "admin", "scheduler", "docs"];

// Fixed, not today, so that the data is the same on every run.
const FIRST_CREATED = toSeconds("2023-01-01T00:00:00Z");
const LAST_SCANNED = toSeconds("2026-01-15T00:00:00Z");

const SCANS_ON = {
  managedScans: { diffScan: true, numConfigs: 1, fullScan: true },
  aiScans: SCANS_OFF.aiScans,
};
const NONE: readonly never[] = [];

export interface Estate {
  projects: number;
  dependenciesPerProject?: number | undefined;
}

export function seedProjects(store: Store, { projects: count, dependenciesPerProject }: Estate): void {
  const random = new Random(store.seed);
  // Projects draw on a pool, so that a million of them fit in memory and a query tests each lockfile once.
  const lockfileSets = Array.from({ length: 200 }, () => makeLockfiles(random));
  const owners = TEAMS.map((team) => ({
    teams: [team],
    names: KINDS.map((kind) => ({
      stem: `${deployment.name}/${team}${team === "platform" ? "/" : "-"}${kind}`,
      uses: team === "payments" && (kind === "api" || kind === "web") ? 1 : 0,
    })),
    tagSets: [[], ["tier-1"], ["tier-2"], ["tier-1", "internet-facing"]].map((more) => [
      `team:${team}`,
      ...more,
    ]),
  }));

  for (const project of specExamples(store.nextProjectId).slice(0, count)) store.addProject(project);
  while (store.projects.length < count) {
    const owner = random.pick(owners);
    const name = random.pick(owner.names);
    const createdAt = FIRST_CREATED + random.below(1000 * DAY);
    const setup = random.chance(92);
    const archived = random.chance(8);
    const local = random.chance(6);
    const codeAccess = !local && random.chance(90);
    const owned = random.chance(85);
    const { managedScans, aiScans } =
      setup && codeAccess && !archived && random.chance(40) ? SCANS_ON : SCANS_OFF;
    store.addProject({
      id: store.nextProjectId,
      name: ++name.uses === 1 ? name.stem : `${name.stem}-${name.uses}`,
      createdAt,
      lastScanAt: setup ? LAST_SCANNED - random.below((random.chance(80) ? 7 : 90) * DAY) : undefined,
      teams: owned ? owner.teams : NONE,
      archived,
      setup,
      local,
      codeAccess,
      hasFindings: setup,
      syncedAt: createdAt,
      tags: owned ? random.pick(owner.tagSets) : NONE,
      lockfiles: setup && random.chance(90) ? random.pick(lockfileSets) : NONE,
      managedScans,
      aiScans,
    });
  }
  if (dependenciesPerProject) {
    const fill = lockfileFiller(dependenciesPerProject, random);
    const filled = new Map<readonly Lockfile[], readonly Lockfile[]>();
    for (const project of store.projects) {
      const lockfiles = project.lockfiles.length > 0 ? project.lockfiles : random.pick(lockfileSets);
      project.lockfiles = cached(filled, lockfiles, () => fill(lockfiles));
    }
  }
}

/** The two projects that the spec's examples speak of. No seed changes them. */
function specExamples(firstId: number): StoredProject[] {
  const common = {
    lastScanAt: LAST_SCANNED - DAY,
    teams: ["payments"],
    archived: false,
    setup: true,
    local: false,
    codeAccess: true,
    hasFindings: true,
    syncedAt: LAST_SCANNED - DAY,
    ...SCANS_ON,
  };
  return [
    {
      ...common,
      id: firstId,
      name: "acme/payments-api",
      createdAt: toSeconds("2025-03-14T09:26:53Z"),
      tags: ["team:payments", "tier-1"],
      lockfiles: withDependencies(NONE, [
        { name: "express", version: "4.21.2" },
        { name: "lodash", version: "4.17.21" },
        { name: "lodash", version: "4.17.15", lockfilePath: "admin/yarn.lock" },
        { name: "react", version: "18.3.1", lockfilePath: "admin/yarn.lock" },
      ]),
    },
    {
      ...common,
      id: firstId + 1,
      name: "acme/payments-web",
      createdAt: toSeconds("2025-04-02T14:05:11Z"),
      tags: ["team:payments"],
      lockfiles: withDependencies(NONE, [
        { name: "@babel/core", version: "7.26.0" },
        { name: "react", version: "18.3.1" },
      ]),
    },
  ];
}
