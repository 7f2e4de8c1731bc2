import { createHash } from "node:crypto";
import type { Finding as FindingRecord } from "@codesec/types";
import { type Finding, placeOf, severityOf, statusAt } from "../data/findings.ts";
import { lineUrl, MAIN_REF, repositoryUrl } from "../data/locations.ts";
import { newestVersion } from "../data/packages.ts";
import { Random } from "../data/random.ts";
import type { Dependency, Store } from "../data/store.ts";
import { toTimestamp } from "../data/time.ts";
import { asStored } from "./dependency-filter.ts";

const EXPOSURES = ["reachable", "always_reachable", "conditionally_reachable", "unreachable", "unknown"];
const TRANSITIVITIES = { DIRECT: "direct", TRANSITIVE: "transitive", UNKNOWN_TRANSITIVITY: "unknown" };

export const exposureOf = ({ id }: Finding): string => new Random(id, EXPOSURES.length).pick(EXPOSURES);
export const transitivityOf = ({ transitivity }: Dependency): string => TRANSITIVITIES[transitivity];
export const confidenceOf = ({ rule }: Finding): string => (rule.category === "security" ? "high" : "medium");

/** A finding as the API gives it. */
export function toFinding(store: Store, finding: Finding, time: number): FindingRecord {
  const { id, project, rule, openedAt } = finding;
  const { path, line, dependency } = placeOf(finding);
  const { state = "untriaged", at, reason, note } = store.triage.get(id) ?? {};
  const confidence = confidenceOf(finding);
  const url = lineUrl(project, path, line);
  return {
    id,
    match_based_id: createHash("sha256").update(String(id)).digest("hex").slice(0, 32),
    ref: MAIN_REF,
    repository: { name: project.name, url: repositoryUrl(project) },
    severity: severityOf(finding),
    confidence,
    status: statusAt(store, finding, time),
    categories: [rule.category],
    created_at: toTimestamp(openedAt),
    relevant_since: toTimestamp(openedAt),
    triage_state: state,
    triage_reason: reason,
    triage_comment: note,
    triaged_at: at === undefined ? undefined : toTimestamp(at),
    line_of_code_url: url,
    location: { file_path: path, line, column: 1, end_line: line, end_column: 40 },
    rule: {
      name: rule.name,
      message: rule.message,
      category: rule.category,
      confidence,
      cwe_names: [],
      owasp_names: [],
    },
    ...(dependency && supplyChainFields(finding, asStored(dependency, store.readings), url)),
  };
}

function supplyChainFields(
  finding: Finding,
  dependency: Dependency,
  url: string | undefined,
): Partial<FindingRecord> {
  const { name, version, ecosystem } = dependency;
  // One version of a package has one advisory, wherever it is used. No real CVE is of the year 0.
  const number = createHash("sha256").update(`${name} ${version}`).digest().readUInt16BE();
  const fixed = newestVersion(name);
  return {
    vulnerability_identifier: `CVE-0000-${10_000 + number}`,
    is_malicious: false,
    reachability: exposureOf(finding).replace("_", " "),
    epss_score: { score: (number % 500) / 1000, percentile: (number % 500) / 500 },
    found_dependency: {
      package: name,
      version,
      ecosystem,
      transitivity: transitivityOf(dependency),
      lockfile_line_url: url,
    },
    fix_recommendations: fixed && fixed !== version ? [{ package: name, version: fixed }] : [],
  };
}
