import type { CodeSnippet, FindingSeverity, FindingStatus } from "@codesec/types";
import { lockfileLine } from "./locations.ts";
import { Random } from "./random.ts";
import { type Dependency, FIRST_PROJECT_ID, type Store, type StoredProject } from "./store.ts";
import { DAY } from "./time.ts";

export interface Rule {
  id: string;
  name: string;
  product: "code" | "sca" | "secrets";
  category: string;
  message: string;
  /** What a suggested memory says about this rule's findings. */
  advice: string;
  /** A supply-chain finding has none, and points to one of the project's lockfiles. */
  snippet?: CodeSnippet;
}

export interface Finding {
  id: number;
  project: StoredProject;
  rule: Rule;
  openedAt: number;
  fixedAt: number;
}

const SQL_INJECTION: Rule = {
  id: "1",
  name: "sql-string-concatenation",
  product: "code",
  category: "security",
  message: "A query is built from text that a user may control.",
  advice: "Ids under src/db/ are checked to be numbers before they reach a query.",
  snippet: { path: "src/db/orders.ts", content: 'db.query("SELECT * FROM orders WHERE id = " + id);' },
};
const UNCHECKED_RESULT: Rule = {
  id: "2",
  name: "unawaited-promise",
  product: "code",
  category: "correctness",
  message: "Nothing waits for this promise, so its failure is lost.",
  advice: "Calls to metrics.flush are meant to run in the background.",
  snippet: { path: "src/jobs/report.ts", content: "metrics.flush();" },
};
const SECRET: Rule = {
  id: "3",
  name: "hard-coded-password",
  product: "secrets",
  category: "security",
  message: "A password is written in the source.",
  advice: "Keys under fixtures/ are test data, not live secrets.",
  snippet: { path: "fixtures/settings.env", content: "DB_PASSWORD=example-only" },
};
const DEPENDENCY: Rule = {
  id: "4",
  name: "vulnerable-dependency",
  product: "sca",
  category: "security",
  message: "This version has a known vulnerability.",
  advice: "This dependency is used at build time only.",
};

/** Each rule stands here as often as it is common. */
const RULES = [SECRET, UNCHECKED_RESULT, SQL_INJECTION, SQL_INJECTION, ...Array<Rule>(5).fill(DEPENDENCY)];

const FIRST_ISSUE_ID = 1001;
const IDS_PER_PROJECT = 1000;

/**
 * A project's findings, oldest first. They are worked out from the seed and not stored, so they cost no
 * memory, and run on for decades, so that "the last 90 days" has a trend whenever it is asked for.
 */
export function* findingsOf(store: Store, project: StoredProject): Generator<Finding, undefined> {
  if (!project.hasFindings) return;
  const random = new Random(store.seed, project.id);
  const firstId = FIRST_ISSUE_ID + (project.id - FIRST_PROJECT_ID) * IDS_PER_PROJECT;
  let openedAt = project.createdAt;
  for (let id = firstId; id < firstId + IDS_PER_PROJECT; id++) {
    const drawn = random.pick(RULES);
    const rule = drawn === DEPENDENCY && project.lockfiles.length === 0 ? SQL_INJECTION : drawn;
    const fixedAt = openedAt + DAY + random.below((rule === SECRET ? 30 : 150) * DAY);
    yield { id, project, rule, openedAt, fixedAt };
    openedAt += random.below(60 * DAY);
  }
}

export function findingById(store: Store, id: string): Finding | undefined {
  const project = store.projects[Math.floor((Number(id) - FIRST_ISSUE_ID) / IDS_PER_PROJECT)];
  return project && [...findingsOf(store, project)].find((finding) => String(finding.id) === id);
}

/** The findings that had been opened by then in projects that are not archived, as reports and listings count them. */
export function* findingsUntil(store: Store, projects: StoredProject[], time: number): Generator<Finding> {
  for (const project of projects) {
    if (project.archived) continue;
    for (const finding of findingsOf(store, project)) {
      if (finding.openedAt >= time) break;
      yield finding;
    }
  }
}

/** From when a finding is given a state in triage, that state holds. */
export function statusAt(store: Store, { id, fixedAt }: Finding, time: number): FindingStatus {
  const { state, at = Infinity } = store.triage.get(id) ?? {};
  if (state && at <= time) return state === "reopened" ? "open" : state;
  return fixedAt < time ? "fixed" : "open";
}

const SEVERITIES: FindingSeverity[] = [
  "low",
  "low",
  "medium",
  "medium",
  "medium",
  "high",
  "high",
  "critical",
];

export function severityOf({ id }: Finding): FindingSeverity {
  return new Random(id, SEVERITIES.length).pick(SEVERITIES);
}

/** Where a finding is. One in the supply chain is on the line of one of its project's dependencies. */
export function placeOf({ id, project, rule }: Finding): {
  path: string;
  line: number;
  dependency?: Dependency;
} {
  const random = new Random(id);
  if (rule.snippet) return { path: rule.snippet.path, line: 1 + random.below(400) };
  const { path, dependencies } = random.pick(project.lockfiles);
  const position = random.below(dependencies.length);
  return { path, line: lockfileLine(position), dependency: dependencies[position] };
}

export function snippetsOf(finding: Finding): CodeSnippet[] {
  const { path, dependency } = placeOf(finding);
  return [finding.rule.snippet ?? { path, content: `${dependency?.name} ${dependency?.version}` }];
}
