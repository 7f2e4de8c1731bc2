import { Refusal } from "@codesec/mock";
import type { FindingStatus } from "@codesec/types";
import { type Finding, findingsUntil, placeOf, severityOf, statusAt } from "../data/findings.ts";
import { isMainRef } from "../data/locations.ts";
import type { Store } from "../data/store.ts";
import { now } from "../data/time.ts";
import { anyOf, is, oneOf } from "./filter-values.ts";
import { confidenceOf, exposureOf, toFinding, transitivityOf } from "./finding-record.ts";
import type { Handler } from "./handler.ts";
import { numberedPage } from "./paging.ts";

/** The filters that the listing and triage share. */
interface Selection {
  issue_type?: string;
  repos?: string[];
  rules?: string[];
  categories?: string[];
  severities?: string[];
  ref?: string;
  status?: FindingStatus;
  since?: number | string;
}

export const listFindings: Handler<"listFindings"> = (store, { query }) => {
  const time = now();
  const [hasId, hasExposure, hasTransitivity] = [
    oneOf(query.repository_ids),
    oneOf(query.exposures),
    oneOf(query.transitivities),
  ];
  function passesSupplyChainFilters(finding: Finding): boolean {
    const { dependency } = placeOf(finding);
    if (!dependency) return true;
    return (
      hasExposure(exposureOf(finding)) &&
      hasTransitivity(transitivityOf(dependency)) &&
      is(query.is_malicious, false)
    );
  }
  const findings = selected(store, query, time).filter(
    (finding) =>
      hasId(finding.project.id) &&
      (!query.confidence || query.confidence === confidenceOf(finding)) &&
      passesSupplyChainFilters(finding),
  );
  return { findings: numberedPage(findings, query).map((finding) => toFinding(store, finding, time)) };
};

export const triageFindings: Handler<"triageFindings"> = (store, { body }) => {
  const { new_triage_state: state, new_triage_reason: reason, new_note: note } = body;
  if (!state && !note) throw new Refusal(400, "new_triage_state or new_note is required");
  if (reason && state !== "ignored")
    throw new Refusal(400, "new_triage_reason needs the new_triage_state ignored");
  if (Number.isNaN(Number(body.since ?? 0))) throw new Refusal(400, "since must be seconds since 1970");

  const time = now();
  const [hasId, hasDependency] = [oneOf(body.issue_ids), oneOf(body.dependencies)];
  const reachesFixed = Boolean(body.status || body.issue_ids?.length);
  const ids = selected(store, body, time)
    .filter(
      (finding) =>
        hasId(finding.id) &&
        (reachesFixed || statusAt(store, finding, time) !== "fixed") &&
        anyOf(body.project_tags, (tag) => finding.project.tags.includes(tag)) &&
        hasDependency(placeOf(finding).dependency?.name ?? ""),
    )
    .slice(0, body.limit)
    .map(({ id }) => id);
  for (const id of ids) {
    store.triage.set(id, {
      ...store.triage.get(id),
      ...(state && { state, reason, at: time }),
      ...(note && { note }),
    });
  }
  return { num_triaged: ids.length, triaged_issues: ids };
};

/** Newest first. As on the platform, no `issue_type` means `sast`. */
function selected(store: Store, selection: Selection, time: number): Finding[] {
  const { issue_type: type = "sast", status, since = 0 } = selection;
  const product = type === "sast" ? "code" : type;
  const [hasName, hasRule] = [oneOf(selection.repos), oneOf(selection.rules)];
  const [hasCategory, hasSeverity] = [oneOf(selection.categories), oneOf(selection.severities)];
  const projects = isMainRef(selection.ref) ? store.projects.filter(({ name }) => hasName(name)) : [];
  return [...findingsUntil(store, projects, time)]
    .filter(
      (finding) =>
        finding.rule.product === product &&
        finding.openedAt >= Number(since) &&
        hasRule(finding.rule.name) &&
        hasCategory(finding.rule.category) &&
        (!status || status === statusAt(store, finding, time)) &&
        hasSeverity(severityOf(finding)),
    )
    .sort((a, b) => b.openedAt - a.openedAt);
}
