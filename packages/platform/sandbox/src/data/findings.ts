import type { CodeSnippet } from "@codesec/types";
import { Random } from "./random.ts";
import { FIRST_PROJECT_ID, type Store, type StoredProject } from "./store.ts";
import { DAY } from "./time.ts";

export interface Rule {
  id: string;
  name: string;
  product: "code" | "sca" | "secrets";
  category: string;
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
  advice: "Ids under src/db/ are checked to be numbers before they reach a query.",
  snippet: { path: "src/db/orders.ts", content: 'db.query("SELECT * FROM orders WHERE id = " + id);' },
};
const UNCHECKED_RESULT: Rule = {
  id: "2",
  name: "unawaited-promise",
  product: "code",
  category: "correctness",
  advice: "Calls to metrics.flush are meant to run in the background.",
  snippet: { path: "src/jobs/report.ts", content: "metrics.flush();" },
};
const SECRET: Rule = {
  id: "3",
  name: "hard-coded-password",
  product: "secrets",
  category: "security",
  advice: "Keys under fixtures/ are test data, not live secrets.",
  snippet: { path: "fixtures/settings.env", content: "DB_PASSWORD=example-only" },
};
const DEPENDENCY: Rule = {
  id: "4",
  name: "vulnerable-dependency",
  product: "sca",
  category: "security",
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

export function snippetsOf({ id, project, rule }: Finding): CodeSnippet[] {
  if (rule.snippet) return [rule.snippet];
  const random = new Random(id);
  const { path, dependencies } = random.pick(project.lockfiles);
  const { name, version } = random.pick(dependencies);
  return [{ path, content: `${name} ${version}` }];
}
