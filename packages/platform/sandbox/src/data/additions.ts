import { argumentCheck, closedObject } from "@codesec/mock";
import { cached, type Schema } from "@codesec/model";
import type { Transitivity } from "@codesec/types";
import { type Lockfile, SCANS_OFF, type Store, type StoredProject } from "./store.ts";
import { now, toSeconds } from "./time.ts";

export interface NewDependency {
  name: string;
  version: string;
  /** @default "package-lock.json" */
  lockfilePath?: string;
  /** @default "npm" */
  ecosystem?: string;
  /** @default "MIT" */
  license?: string;
  /** @default "DIRECT" */
  transitivity?: Transitivity;
}

export interface NewProject {
  name: string;
  /** @default [] */
  tags?: readonly string[];
  /**
   * Its non-default teams.
   * @default []
   */
  teams?: readonly string[];
  /** @default [] */
  dependencies?: readonly NewDependency[];
  /** @default false */
  archived?: boolean;
  /** @default true */
  setup?: boolean;
  /**
   * Whether it comes from local scans, with no source code host.
   * @default false
   */
  local?: boolean;
  /** @default true, unless it is local */
  codeAccess?: boolean;
  /**
   * An ISO 8601 timestamp.
   * @default now, if it is set up
   */
  lastScanAt?: string;
}

const text: Schema = { type: "string", minLength: 1 };
const texts: Schema = { type: "array", items: text };
const flag: Schema = { type: "boolean" };
const dependencyFields = {
  name: text,
  version: text,
  lockfilePath: text,
  ecosystem: text,
  license: text,
  transitivity: { enum: ["DIRECT", "TRANSITIVE", "UNKNOWN_TRANSITIVITY"] },
};
const dependencies: Schema = { type: "array", items: closedObject(dependencyFields, ["name", "version"]) };
const checkDependencies = argumentCheck("addDependencies", { dependencies }, ["dependencies"]);
const checkProject = argumentCheck(
  "addProject",
  {
    name: text,
    tags: texts,
    teams: texts,
    dependencies,
    archived: flag,
    setup: flag,
    local: flag,
    codeAccess: flag,
    lastScanAt: text,
  },
  ["name"],
);

export function addProject(store: Store, project: NewProject): StoredProject {
  checkProject(project);
  const { name, archived = false, setup = true, local = false, codeAccess = !local } = project;
  const scannedAt = project.lastScanAt === undefined ? undefined : Math.floor(toSeconds(project.lastScanAt));
  if (Number.isNaN(scannedAt)) throw new TypeError("addProject: lastScanAt must be an ISO 8601 timestamp.");
  const createdAt = Math.min(now(), scannedAt ?? Infinity);
  return store.addProject({
    id: store.nextProjectId,
    name,
    createdAt,
    lastScanAt: scannedAt ?? (setup ? createdAt : undefined),
    teams: [...(project.teams ?? [])],
    archived,
    setup,
    local,
    codeAccess,
    hasFindings: false,
    syncedAt: createdAt,
    tags: [...new Set(project.tags)],
    lockfiles: withDependencies([], project.dependencies ?? []),
    ...SCANS_OFF,
  });
}

export function addDependencies(store: Store, id: string | number, added: readonly NewDependency[]): void {
  checkDependencies({ dependencies: added });
  const project = store.project(id);
  if (!project) throw new TypeError(`addDependencies: there is no project ${id}.`);
  project.lockfiles = withDependencies(project.lockfiles, added);
}

export function withDependencies(
  lockfiles: readonly Lockfile[],
  added: readonly NewDependency[],
): Lockfile[] {
  const byPath = new Map(lockfiles.map((lockfile) => [lockfile.path, [...lockfile.dependencies]]));
  for (const {
    name,
    version,
    lockfilePath = "package-lock.json",
    ecosystem = "npm",
    license = "MIT",
    transitivity = "DIRECT",
  } of added) {
    cached(byPath, lockfilePath, () => []).push({ name, version, ecosystem, license, transitivity });
  }
  return Array.from(byPath, ([path, held]) => ({ path, dependencies: held }));
}
