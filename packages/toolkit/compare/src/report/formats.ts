import type { Severity } from "../findings/difference.ts";
import type { Finding } from "../findings/finding.ts";
import type { Skipped } from "../live/live.ts";
import { annotationData, annotationProperty, json, markdown, plain } from "./escape.ts";

export interface Coverage {
  /** The ids of the operations that were checked, or their routes. */
  checked: string[];
  /** Those that were asked for and not checked, or only in part. */
  skipped?: Skipped[];
}

interface Report extends Coverage {
  findings: Finding[];
  /** Those of the findings that fail the check. */
  failing: Set<Finding>;
  /** How many more the baseline accepted. */
  accepted: number;
  verbose: boolean;
  /** What to do next, if anything. */
  advice: string | undefined;
}

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

function tally({ findings, failing }: Report): string {
  const of = (severity: Severity): Finding[] => findings.filter((found) => found.severity === severity);
  const spared = of("breaking").filter((found) => !failing.has(found)).length;
  const parts = [
    `${of("breaking").length} breaking${spared > 0 ? ` (${spared} below the --fail-on level)` : ""}`,
    of("unjudged").length > 0 && `${of("unjudged").length} not judged`,
    `${of("additive").length} additive`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

function summary(report: Report): string {
  const { findings, accepted, checked, skipped, verbose } = report;
  const failed = skipped?.filter((skip) => skip.failed).length;
  const showsCount = findings.length === 0 || skipped || verbose;
  return [
    findings.length === 0 ? "No drift found." : tally(report),
    accepted > 0 && `The baseline accepts ${count(accepted, "known difference")}.`,
    showsCount &&
      `Checked ${count(checked.length, "operation")}${skipped ? `, skipped ${skipped.length}` : ""}.`,
    failed && `The check is incomplete: ${count(failed, "call")} failed.`,
    report.advice,
  ]
    .filter(Boolean)
    .join(" ");
}

const listed = ({ checked, verbose }: Report): string[] => (verbose ? checked : []);

// Every line starts with our own words, so text from a document can never begin a workflow command.
export const formats: Record<"text" | "markdown" | "github" | "json", (report: Report) => string[]> = {
  text: (report) => [
    ...report.findings.map(({ severity, message }) => `${severity}  ${plain(message)}`),
    ...listed(report).map((name) => `checked   ${plain(name)}`),
    ...(report.skipped ?? []).map(({ operationId, reason }) => plain(`skipped   ${operationId}: ${reason}`)),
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
      ["Checked"],
      listed(report).map((name) => [name]),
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
        : found.severity === "additive"
          ? "notice"
          : "warning";
      return annotation(level, `${found.severity} change in ${found.operation}`, found.message);
    }),
    ...listed(report).map((name) => `checked ${plain(name)}`),
    ...(report.skipped ?? []).map(({ operationId, reason, failed }) =>
      failed
        ? annotation("error", "could not check", `${operationId}: ${reason}`)
        : plain(`skipped ${operationId}: ${reason}`),
    ),
    summary(report),
  ],

  json: ({ findings, checked, skipped }) => [json({ findings, checked, skipped })],
};

function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [head, head.map(() => "---"), ...rows.map((row) => row.map(markdown))];
  return ["", ...lines.map((cells) => `| ${cells.join(" | ")} |`)];
}

function annotation(level: string, title: string, message: string): string {
  return `::${level} title=${annotationProperty(title)}::${annotationData(message)}`;
}
