import { type Context, count } from "@codesec/command";
import { findUnchecked } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { markdownText } from "../markdown.ts";
import { withProgress } from "../progress.ts";
import { viewOf } from "../report-format.ts";
import type { CoverageFlags } from "./command.ts";

export async function runCoverage(this: Context, flags: CoverageFlags): Promise<void> {
  const view = viewOf(this, flags, ["id", "name", "status", "lastScanAt"]);
  const { client, source, heading } = await connect(this, flags);
  if (view.as === "table") this.stdout.print([heading, ""]);
  const coverage = await withProgress(this, (progress) =>
    findUnchecked(client, { tags: flags.tag, maxAge: flags["max-age"], progress, signal: this.signal }),
  );
  if (view.as === "json") return this.stdout.printJson({ ...source, ...coverage });

  const { totalProjects, unchecked, stale, maxAge } = coverage;
  const among = (some: unknown[]): string =>
    `${some.length.toLocaleString("en-US")} of ${count(totalProjects, "project")}`;
  const summary = [
    `No dependency data: ${among(unchecked)}.`,
    ...(stale.length > 0 ? [`No scan in ${count(maxAge, "day")}: ${among(stale)}.`] : []),
  ];
  if (view.as === "table") {
    const lines = [
      ...unchecked.map(({ id, name }) => `  ${name} (id ${id})`),
      ...stale.map(
        ({ id, name, lastScanAt }) =>
          `  ${name} (id ${id}): last scan ${lastScanAt?.slice(0, 10) ?? "unknown"}`,
      ),
    ];
    return this.stdout.print([...lines, ...(lines.length > 0 ? [""] : []), ...summary]);
  }
  if (view.as === "markdown")
    this.stdout.print(["# Coverage", "", markdownText(heading), "", ...summary, ""]);
  else this.stderr.print([heading, ...summary]);
  await view.printRows([
    ...unchecked.map((project) => ({ ...project, status: "unchecked", lastScanAt: null })),
    ...stale.map((project) => ({ ...project, status: "stale" })),
  ]);
}
