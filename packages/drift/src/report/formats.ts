import type { Finding } from "../finding.ts";
import type { LiveResult } from "../traffic/live.ts";
import { annotationData, annotationProperty, json, markdown, plain } from "./escape.ts";

interface Report extends Partial<LiveResult> {
  findings: Finding[];
  /** Those of the findings that fail the check. */
  failing: Set<Finding>;
  /** How many more the baseline accepted. */
  accepted: number;
}

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

function summary({ findings, failing, accepted, checked, skipped }: Report): string {
  const breaking = findings.filter(({ severity }) => severity === "breaking").length;
  const ignored = breaking > failing.size ? ` (${breaking - failing.size} below the --fail-on level)` : "";
  const failed = skipped?.filter((skip) => skip.failed).length;
  return [
    findings.length === 0
      ? "No drift found."
      : `${breaking} breaking${ignored}, ${findings.length - breaking} additive.`,
    accepted > 0 && `The baseline accepts ${count(accepted, "known difference")}.`,
    checked && `Checked ${count(checked.length, "operation")}, skipped ${skipped?.length}.`,
    failed && `The check is incomplete: ${count(failed, "call")} failed.`,
  ]
    .filter(Boolean)
    .join(" ");
}

// Every line starts with our own words, so text from a document can never begin a workflow command.
export const formats = {
  text: (report) => [
    ...report.findings.map(({ severity, message }) => `${severity}  ${plain(message)}`),
    ...(report.skipped ?? []).map(({ operationId, reason }) => `skipped   ${operationId}: ${reason}`),
    summary(report),
  ],

  markdown: (report) => [
    "### API drift",
    "",
    summary(report),
    ...table(
      ["Severity", "Route", "Change"],
      report.findings.map((it) => [it.severity, it.operation, it.message]),
    ),
    ...table(
      ["Skipped", "Why"],
      (report.skipped ?? []).map((it) => [it.operationId, it.reason]),
    ),
  ],

  github: (report) => [
    ...report.findings.map((found) => {
      const level = report.failing.has(found)
        ? "error"
        : found.severity === "breaking"
          ? "warning"
          : "notice";
      return annotation(level, `${found.severity} change in ${found.operation}`, found.message);
    }),
    ...(report.skipped ?? []).map(({ operationId, reason, failed }) =>
      failed
        ? annotation("error", "could not check", `${operationId}: ${reason}`)
        : `skipped ${operationId}: ${reason}`,
    ),
    summary(report),
  ],

  json: ({ findings, checked, skipped }) => [json({ findings, checked, skipped })],
} satisfies Record<string, (report: Report) => string[]>;

function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [head, head.map(() => "---"), ...rows.map((row) => row.map(markdown))];
  return ["", ...lines.map((cells) => `| ${cells.join(" | ")} |`)];
}

function annotation(level: string, title: string, message: string): string {
  return `::${level} title=${annotationProperty(title)}::${annotationData(message)}`;
}
