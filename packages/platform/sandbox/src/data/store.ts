import type {
  AiScans,
  CombinedTask,
  CombinedTaskFilter,
  InAppNotification,
  ManagedScans,
  Memory,
  ReviewCommentContent,
  SurveyResponse,
  Transitivity,
} from "@codesec/types";
import type { Readings } from "../readings.ts";

export interface Dependency {
  readonly name: string;
  readonly version: string;
  readonly ecosystem: string;
  readonly license: string;
  readonly transitivity: Transitivity;
}

export interface Lockfile {
  readonly path: string;
  readonly dependencies: readonly Dependency[];
}

/** A project. Its lists and objects are shared with other projects to save memory: replace, never edit. */
export interface StoredProject {
  readonly id: number;
  readonly name: string;
  readonly createdAt: number;
  readonly lastScanAt: number | undefined;
  /** Its non-default teams. */
  readonly teams: readonly string[];
  readonly archived: boolean;
  readonly setup: boolean;
  /** Scanned from someone's machine, with no source code host behind it. */
  readonly local: boolean;
  readonly codeAccess: boolean;
  readonly hasFindings: boolean;
  syncedAt: number;
  tags: readonly string[];
  lockfiles: readonly Lockfile[];
  managedScans: Readonly<ManagedScans>;
  aiScans: Readonly<AiScans>;
}

/** What the latest triage of a finding left. */
export interface Triage {
  state?: "ignored" | "reviewing" | "fixing" | "reopened" | "provisionally_ignored" | undefined;
  /** When it was given that state. */
  at?: number | undefined;
  reason?: string | undefined;
  note?: string | undefined;
}

export interface SbomExport {
  readonly project: StoredProject;
  readonly specVersion: string;
  readonly failure?: string | undefined;
  /** It is in progress until it has been asked about once. */
  isFinished: boolean;
}

export interface Records {
  /** Every tag, with the id that `tagId` and `projectTagId` take. */
  tags: { id: number; name: string }[];
  combinedTasks: { task?: CombinedTask; filter?: CombinedTaskFilter }[];
  reviewCommentContents: ReviewCommentContent[];
  /** The body of each `addDeploymentUser` call. */
  addedUsers: Record<string, unknown>[];
  surveyResponses: SurveyResponse[];
}

/** Ids start where the spec's examples do, so that those work as they stand. */
export const FIRST_PROJECT_ID = 42;
const FIRST_MEMORY_ID = 301;

export const SCANS_OFF = {
  managedScans: { diffScan: false, numConfigs: 0, fullScan: false },
  aiScans: { fullScan: false },
};

export class Store {
  readonly seed: number;
  readonly readings: Readings;
  /** In order of id, with no gaps. */
  readonly projects: StoredProject[] = [];
  readonly tagIds: Map<string, number> = new Map();
  readonly memories: Map<string, Memory> = new Map();
  /** By the finding's id. */
  readonly triage: Map<number, Triage> = new Map();
  /** By task token. */
  readonly sbomExports: Map<string, SbomExport> = new Map();
  readonly notifications: InAppNotification[] = [];
  readonly written: Omit<Records, "tags"> = {
    combinedTasks: [],
    reviewCommentContents: [],
    addedUsers: [],
    surveyResponses: [],
  };
  readonly #byName = new Map<string, StoredProject>();
  #named = 0;
  #nextTagId = 1;
  #nextMemoryId = FIRST_MEMORY_ID;

  constructor(seed: number, readings: Readings) {
    this.readings = readings;
    this.seed = seed;
  }

  get nextProjectId(): number {
    return FIRST_PROJECT_ID + this.projects.length;
  }

  project(id: string | number): StoredProject | undefined {
    const project = this.projects[Number(id) - FIRST_PROJECT_ID];
    return String(project?.id) === String(id) ? project : undefined;
  }

  /** The newest project of this name. The index is built on demand, since few runs need it. */
  projectNamed(name: string): StoredProject | undefined {
    for (const project of this.projects.slice(this.#named)) this.#byName.set(project.name, project);
    this.#named = this.projects.length;
    return this.#byName.get(name);
  }

  addProject(project: StoredProject): StoredProject {
    this.projects.push(project);
    this.setTags(project, project.tags);
    return project;
  }

  setTags(project: StoredProject, tags: readonly string[]): void {
    project.tags = tags;
    for (const tag of tags) if (!this.tagIds.has(tag)) this.tagIds.set(tag, this.#nextTagId++);
  }

  tagName(id: string | number): string | undefined {
    return [...this.tagIds].find(([, tagId]) => tagId === id)?.[0];
  }

  addMemory(fields: Omit<Memory, "id">): Memory {
    const memory = { ...fields, id: String(this.#nextMemoryId++) };
    this.memories.set(memory.id, memory);
    return memory;
  }

  /** Gives its task token. */
  addSbomExport(sbomExport: SbomExport): string {
    const taskToken = `sbom-${this.sbomExports.size + 1}`;
    this.sbomExports.set(taskToken, sbomExport);
    return taskToken;
  }

  records(): Records {
    const tags = Array.from(this.tagIds, ([name, id]) => ({ id, name }));
    return JSON.parse(JSON.stringify({ tags, ...this.written }));
  }
}
