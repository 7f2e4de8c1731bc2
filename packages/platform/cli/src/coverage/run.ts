import { type Context, count } from "@codesec/command";
import { findUnchecked } from "@codesec/jobs";
import { markdownLines, markdownText } from "../markdown.ts";
import { beginReport, tableOf } from "../report.ts";
import type { CoverageFlags } from "./command.ts";

const COLUMNS = ["id", "name", "status", "lastScanAt"];

export async function runCoverage(this: Context, flags: CoverageFlags): Promise<void> {
  const { client, heading, run, print } = await beginReport(this, flags, COLUMNS);
  const coverage = await run((options) =>
    findUnchecked(client, { ...options, tags: flags.tag, maxAge: flags["max-age"] }),
  );

  const { totalProjects, unchecked, stale, maxAge } = coverage;
  const among = (some: unknown[]): string =>
    `${some.length.toLocaleString("en-US")} of ${count(totalProjects, "project")}`;
  const remarks = [
    `No dependency data: ${among(unchecked)}.`,
    ...(stale.length > 0 ? [`No scan in ${count(maxAge, "day")}: ${among(stale)}.`] : []),
  ];
  const rows = [
    ...unchecked.map((project) => ({ ...project, status: "unchecked", lastScanAt: null })),
    ...stale.map((project) => ({ ...project, status: "stale" })),
  ];
  const lines = rows.map(({ id, name, status, lastScanAt }) => {
    const scan = status === "stale" ? `: last scan ${lastScanAt?.slice(0, 10) ?? "unknown"}` : "";
    return `  ${name} (id ${id})${scan}`;
  });
  await print({
    json: coverage,
    table: () => (lines.length > 0 ? [...lines, "", ...remarks] : remarks),
    markdown: () => [
      "# Coverage",
      "",
      markdownText(heading),
      "",
      ...remarks,
      "",
      ...markdownLines(tableOf(rows, COLUMNS)),
    ],
    rows: () => rows,
    remarks,
  });
}
